"""The rules that make an error a consequence or a suspect. One that none fits is a fault."""

from collections import defaultdict
from collections.abc import Callable

from bot.attribution.records import (
    LOGGED,
    MILD,
    ErrorGroup,
    Role,
    Rule,
    Symptom,
    Test,
)
from bot.attribution.symptoms import is_a_schedulers_stop
from bot.attribution.timeline import Timeline, is_a_workers_exit
from bot.parse.records import Event, EventType, Reach
from kb.kinds import Kind

_PREFETCHED_STEPS = 32  # a loader whose worker died still hands out the batches that it holds
_LINES_NEAR_AN_EXIT = 8

RULES: dict[Symptom, list[Rule[ErrorGroup, Timeline]]] = defaultdict(list)  # in the order below


def _rule(
    *symptoms: Symptom, role: Role, reason: str
) -> Callable[[Test[ErrorGroup, Timeline]], None]:
    def add(applies: Test[ErrorGroup, Timeline]) -> None:
        for symptom in symptoms:
            RULES[symptom].append(Rule(role, reason, applies))

    return add


@_rule(
    Symptom.ERROR,
    Symptom.SIGNAL,
    role=Role.CONSEQUENCE,
    reason="it came after the job was told to end",
)
def _after_the_stop(group: ErrorGroup, timeline: Timeline) -> bool:
    return Kind.KILL_RECORD not in group.first.kinds and timeline.stop_notices.before(group.first)


@_rule(Symptom.ERROR, role=Role.CONSEQUENCE, reason="its rank had already lost another")
def _on_a_rank_that_had_failed(group: ErrorGroup, timeline: Timeline) -> bool:
    return timeline.was_already_a_victim(group.first) and Kind.KILL_RECORD not in group.first.kinds


@_rule(Symptom.ERROR, role=Role.FAULT, reason="it gives the reason for the exception below it")
def _gives_the_native_reason(group: ErrorGroup, timeline: Timeline) -> bool:
    """C++ libraries and compilers print the reason first, and Python's exception follows."""
    event = group.first
    if not (event.type is EventType.ERROR_LINE and event.is_native and event.fault):
        return False
    adds_something = event.is_well_known and event.fault.cause not in timeline.fatal_causes
    is_first = not timeline.fatal_errors.before(event)
    return adds_something and is_first and timeline.native_errors.after(event)


@_rule(Symptom.ERROR, role=Role.CONSEQUENCE, reason="it came after the job had begun to fail")
def _logged_while_failing(group: ErrorGroup, timeline: Timeline) -> bool:
    event = group.first
    failing = (
        timeline.victims.before(event)
        or timeline.failing_exits.before(event)
        or timeline.deaths.before(event)
    )
    is_reported = event.type is EventType.ERROR_LINE or (
        event.reach is Reach.CAUGHT and timeline.failing_exits.before(event)
    )
    return is_reported and failing and event.fault is None


@_rule(Symptom.ERROR, role=Role.SUSPECT, reason="it was only logged, and the job died later")
def _logged_before_a_death(group: ErrorGroup, timeline: Timeline) -> bool:
    event = group.first
    if event.type not in LOGGED:
        return False
    dies = timeline.deaths.after(event) or timeline.stops.after(event)
    went_on = timeline.course.other_lines_after(event) > _LINES_NEAR_AN_EXIT
    return dies or (
        went_on and timeline.course.fails_after(event) and timeline.course.report.complaint <= 0
    )


@_rule(Symptom.ERROR, role=Role.SUSPECT, reason="it was caught, and the job died later")
def _caught_before_a_death(group: ErrorGroup, timeline: Timeline) -> bool:
    is_caught = group.first.reach is Reach.CAUGHT and not group.reached_the_top
    return is_caught and _something_else_ends_the_job(group.first, timeline)


@_rule(Symptom.ERROR, role=Role.SUSPECT, reason="only a helper died of it, and the job died later")
def _helper_died_long_before(group: ErrorGroup, timeline: Timeline) -> bool:
    event = group.first
    if event.reach is not Reach.HELPER or group.reached_the_top:
        return False
    steps = timeline.course.steps_after(event).count
    if steps > _PREFETCHED_STEPS:
        return True
    if Kind.IN_DATALOADER in event.all_kinds:  # the job cannot go on for long without it
        return steps > 0 and timeline.errors_outside_the_loader.after(event)
    return _something_else_ends_the_job(event, timeline)


@_rule(Symptom.ERROR, role=Role.FAULT, reason="the job went on, but too little to clear it")
def _perhaps_outlived(group: ErrorGroup, timeline: Timeline) -> bool:
    """A reporter who complains knows better."""
    event, course = group.first, timeline.course
    if not group.is_only_logged or course.fails_after(event) or course.report.complaint > 0:
        return False
    if event.type is EventType.WARNING:
        return event.says_handled
    return Kind.SCRIPT_GOES_ON in event.kinds and course.lines_after(event) > 0


def _something_else_ends_the_job(event: Event, timeline: Timeline) -> bool:
    is_stopped = timeline.stops.after(event) and not timeline.is_the_last_word(event)
    return timeline.independent_errors.after(event) or timeline.kills.after(event) or is_stopped


@_rule(Symptom.SIGNAL, role=Role.CONSEQUENCE, reason="a rank that waits in vain aborts")
def _aborted_by_the_watchdog(group: ErrorGroup, timeline: Timeline) -> bool:
    return group.first.signal == "SIGABRT" and bool(timeline.victims)


@_rule(Symptom.SIGNAL, role=Role.CONSEQUENCE, reason="the launcher kills ranks that hang")
def _killed_after_a_timeout(group: ErrorGroup, timeline: Timeline) -> bool:
    """A rank that hangs in a collective ignores SIGTERM, so the clean-up ends in SIGKILL."""
    return group.first.signal == "SIGKILL" and timeline.timeouts.before(group.first)


@_rule(Symptom.STOP, role=Role.CONSEQUENCE, reason="it came after the job was told to end")
def _passes_the_stop_on(group: ErrorGroup, timeline: Timeline) -> bool:
    event = group.first
    is_an_echo = event.type is EventType.EXCEPTION or is_a_workers_exit(event)
    return is_an_echo and timeline.stop_notices.before(event)


@_rule(Symptom.STOP, role=Role.CONSEQUENCE, reason="the job had already failed by then")
def _stopped_after_a_failure(group: ErrorGroup, timeline: Timeline) -> bool:
    event = group.first
    earlier = (timeline.deaths, timeline.last_words, timeline.timeouts)
    if any(moments.before(event) for moments in earlier):
        return True
    if is_a_schedulers_stop(event) or (event.exit and event.exit.first):
        return timeline.deaths.perhaps_before(event) and not timeline.stops.in_another_file(event)
    if is_a_workers_exit(event):  # a launcher lists the workers that it ended in any order
        return bool(timeline.deaths or timeline.victims or timeline.failing_exits)
    others = (timeline.deaths, timeline.timeouts)
    return (
        timeline.victims.before(event)
        or timeline.failing_exits.before(event)
        or any(moments.perhaps_before(event) for moments in others)
    )


@_rule(
    Symptom.DIVERGED,
    role=Role.SUSPECT,
    reason="the loss stayed NaN from there, but another error ended the job",
)
def _job_died_of_something_else(group: ErrorGroup, timeline: Timeline) -> bool:
    return timeline.unrelated_errors.after(group.first)


@_rule(Symptom.TIMEOUT, Symptom.LOST_PEER, role=Role.SUSPECT, reason="it is only a warning")
def _only_a_hint(group: ErrorGroup, timeline: Timeline) -> bool:
    return group.first.type in MILD and timeline.course.failed
