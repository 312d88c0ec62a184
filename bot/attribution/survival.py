"""Which errors the job survived. This is the only place that decides it.

Order in a file is weak proof: buffered steps are flushed after a fatal traceback, and other ranks
go on for a while. So the more surely an error ends its process, the more it takes to clear it.
"""

from collections.abc import Callable

from bot.attribution.course import Course
from bot.attribution.records import LOGGED, MILD, WAITING, Role, Rule, Symptom, Test
from bot.attribution.symptoms import is_a_known_fault, is_a_schedulers_stop, symptom_of
from bot.parse.records import Event, EventType, Level, Reach, Telling
from kb.kinds import Kind

_LINES_IN_A_BUFFER = 200  # Python holds back 8 KiB of output
_OPEN_BARS = 8
_OTHER_LINES_AFTER_AN_ERROR = 3  # fewer may be a batch script's last words
_OTHER_LINES_AFTER_A_KNOWN_FAULT = 8

RULES: list[Rule[Event, Course]] = []  # in the order below


def _survived(reason: str) -> Callable[[Test[Event, Course]], None]:
    return lambda applies: RULES.append(Rule(Role.SURVIVED, reason, applies))


@_survived("a case of this site says that it is harmless")
def _silenced_by_the_site(event: Event, course: Course) -> bool:
    return event.is_silenced


@_survived("healthy runs print it too")
def _known_to_be_harmless(event: Event, course: Course) -> bool:
    is_a_line = event.type in LOGGED or event.type is EventType.CRASH or not event.frames
    return event.harmless is not None and is_a_line and event.fault is None


@_survived("it was only reported, and the program went on")
def _never_raised_further(event: Event, course: Course) -> bool:
    return event.reach is Reach.IGNORED


@_survived("it is from a tool beside the job")
def _of_a_side_tool(event: Event, course: Course) -> bool:
    return Kind.SIDE_ERROR in event.kinds and event.type in LOGGED


@_survived("it only warns of what may happen")
def _only_warns_of_what_may_happen(event: Event, course: Course) -> bool:
    return event.type in MILD and Kind.HYPOTHETICAL in event.kinds and not is_a_known_fault(event)


@_survived("the line only speaks of that error")
def _only_mentioned(event: Event, course: Course) -> bool:
    """A reporter who speaks of an error has met it."""
    is_reported = event.secondhand or course.report.complaint > 0
    return event.telling is Telling.MENTION and not is_reported


@_survived("the job only waited for a server to start")
def _an_ordinary_wait(event: Event, course: Course) -> bool:
    return Kind.POLL in event.kinds and event.type in LOGGED and not course.ends_waiting(event)


@_survived("the job was already ending in good order")
def _part_of_an_orderly_end(event: Event, course: Course) -> bool:
    """Processes that end at different moments see each other vanish, and are interrupted."""
    if course.exit_failed:
        return False
    symptom = symptom_of(event)
    if course.shuts_down_in_order(event):
        return symptom in (
            Symptom.STOP,
            Symptom.LOST_PEER,
            Symptom.CLEAN_UP,
        ) and not is_a_schedulers_stop(event)
    is_knock_on = symptom in WAITING and event.reach is not Reach.UNCAUGHT
    is_a_remark = event.type in LOGGED and (event.is_native or event.fault is None)
    return course.finished_before(event) and (is_knock_on or is_a_remark)


@_survived("the program caught it and went on")
def _said_to_be_handled(event: Event, course: Course) -> bool:
    if not event.says_handled or event.reach is Reach.UNCAUGHT or event.type is EventType.EXIT:
        return False
    goes_on = course.steps_after(event).count or course.other_lines_after(event)
    if event.type in LOGGED:
        return (
            not is_a_known_fault(event)
            or course.other_lines_after(event) >= _OTHER_LINES_AFTER_AN_ERROR
        )
    return event.type is EventType.EXCEPTION and (event.reach is Reach.CAUGHT or bool(goes_on))


@_survived("the job was trying batch sizes, and found one that fits")
def _part_of_a_batch_size_search(event: Event, course: Course) -> bool:
    is_a_trial = event.fault is not None and event.fault.cause == "gpu-oom"
    return is_a_trial and _may_be_outlived(event) and course.finds_a_batch_size_after(event)


@_survived("the job made progress after it")
def _progress_follows(event: Event, course: Course) -> bool:
    """Other workers finish loading while one fails, so before a failure only training counts."""
    last = course.steps_after(event).last
    if last is None or not _may_be_outlived(event):
        return False
    return Kind.STEP in last.line.kinds or not (event.frames and course.fails_after(event))


@_survived("the job ran to its end all the same")
def _the_job_finished(event: Event, course: Course) -> bool:
    if _may_be_outlived(event):
        return course.finishes_after(event) or (
            course.finished_elsewhere(event) and not course.failed
        )
    # A batch script prints its own "done" whatever happened, so real work must lie between.
    worked = course.steps_after(event).count > 0 or event.reach is Reach.HELPER
    return (
        _is_unconfirmed(event)
        and worked
        and course.finishes_after(event)
        and not course.exit_failed
    )


@_survived("the job logged steps at a later time")
def _later_steps_elsewhere(event: Event, course: Course) -> bool:
    clock, last = event.line.clock, course.last_step_clock
    return _may_be_outlived(event) and bool(event.line.time and clock and last and last > clock)


@_survived("the job was started again after it")
def _steps_begin_again_after_a_stop(event: Event, course: Course) -> bool:
    """For a stop in standard error, whose steps are in standard output."""
    return is_a_schedulers_stop(event) and course.pauses_at(event)


@_survived("only a helper died, and the job went on")
def _helper_died_but_the_job_went_on(event: Event, course: Course) -> bool:
    """If the job later hangs or fails, the helper stays a suspect."""
    goes_on = course.steps_after(event).count > 0 or course.finished_elsewhere(event)
    return event.reach is Reach.HELPER and goes_on and not course.fails_after(event)


@_survived("the job made progress after it")
def _progress_provably_follows(event: Event, course: Course) -> bool:
    """For an error that looks fatal: progress that no buffer can have held back."""
    after, before = course.steps_after(event), course.steps_before(event)
    if not (_is_unconfirmed(event) and after.last) or event.reach is Reach.HELPER:
        return False
    if course.steps_before_next_error(event) > 1:
        return True  # a process dies only once
    if course.exit_failed or event.type is EventType.CRASH:
        return False
    last = after.last.line
    if event.line.time and last.time and after.count > 1:
        return (last.clock or 0) > (event.line.clock or 0) + 1
    if Kind.BAR in last.kinds:  # never buffered, but each is drawn once more as the process exits
        return after.count > _OPEN_BARS or bool(after.last.at_total and before.last is None)
    counts_on = bool(before.last and (before.last.step or 0) < (after.last.step or 0))
    return counts_on and last.quote.line - event.last_line > _LINES_IN_A_BUFFER


@_survived("the job had survived the same error before")
def _survived_before(event: Event, course: Course) -> bool:
    first = course.first_like(event)
    goes_on = course.steps_after(first).count > course.steps_after(event).count
    can_recur = _may_be_outlived(event) or (_is_unconfirmed(event) and event.reach is Reach.UNKNOWN)
    return can_recur and goes_on and not course.exit_failed


@_survived("the job went on with other work")
def _other_work_follows(event: Event, course: Course) -> bool:
    """In a log with no steps. A reporter who complains knows better."""
    if (
        not _may_be_outlived(event)
        or event.secondhand
        or course.report.complaint > 0
        or course.fails_after(event)
    ):
        return False
    fits_a_case = event.fault is not None and event.type is EventType.ERROR_LINE
    is_serious = fits_a_case or event.type is EventType.EXCEPTION or event.line.level is Level.FATAL
    needed = _OTHER_LINES_AFTER_A_KNOWN_FAULT if is_serious else _OTHER_LINES_AFTER_AN_ERROR
    return course.other_lines_after(course.first_like(event)) >= needed


def _may_be_outlived(event: Event) -> bool:
    """A logged line, a caught exception, or the exit of some command that a script ran."""
    if event.type is EventType.EXCEPTION:
        is_logged = event.reach is Reach.UNKNOWN and not event.frames
        return event.reach is Reach.CAUGHT or (is_logged and not event.line.uncaught)
    if event.type is EventType.EXIT:
        return event.exit is not None and not event.exit.launcher and not event.signal
    return event.type in LOGGED or (event.type is EventType.CUT_OFF and not event.line.uncaught)


def _is_unconfirmed(event: Event) -> bool:
    """It looks fatal, but no launcher or hook says that it ended a rank."""
    if event.type is EventType.EXIT:
        return event.exit is not None and not event.exit.launcher
    return event.reach is not Reach.UNCAUGHT and event.type in (
        EventType.EXCEPTION,
        EventType.CRASH,
        EventType.CUT_OFF,
    )
