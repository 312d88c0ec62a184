"""Runs the rules on one attempt, and says whether it shows a failure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.attribution import roles, survival
from bot.attribution.course import Course
from bot.attribution.culprit import with_own_exits
from bot.attribution.groups import group, in_order_of_time
from bot.attribution.records import (
    LOGGED,
    MILD,
    ErrorGroup,
    Role,
    Run,
    Symptom,
    first_that_applies,
)
from bot.attribution.roster import Roster
from bot.attribution.silent_faults import Silence, divergences, silence_before
from bot.parse.records import Event, EventType, ParsedLog, Report
from kb.kinds import Kind

_SECONDS_THAT_A_WRECK_LASTS = 3600


@dataclass(frozen=True)
class Judged:
    """An attempt, with a role for each of its errors."""

    run: Run
    groups: Sequence[ErrorGroup]
    fault: ErrorGroup | None
    silence: Silence | None


def judge(run: Run, log: ParsedLog, roster: Roster) -> Judged:
    """Gives each of an attempt's errors its role, and chooses the first fault."""
    course = Course(run, log)
    survived: dict[tuple[str, str], list[Event]] = {}
    live = list(divergences(run.steps))
    for event in (each for each in run.events if _needs_a_role(each, run)):
        if rule := first_that_applies(survival.RULES, event, course):
            survived.setdefault((rule.name, rule.reason), []).append(event)
        else:
            live.append(event)
    groups = with_own_exits(group(in_order_of_time(live)), roster, was_running=bool(run.steps))
    groups = roles.assign_roles(groups, course)
    fault = roles.first_fault(groups)
    silence = None
    if fault and fault.symptom is Symptom.STOP:
        limits = (each.first for each in groups if Kind.TIME_LIMIT in each.first.kinds)
        if (limit := next(limits, None)) and (
            silence := silence_before(limit, run, course.timed_steps, log.files)
        ):
            groups, fault = roles.with_silence(groups, limit)
    noise = [
        replace(each, role=Role.SURVIVED, rule=name, reason=reason)
        for (name, reason), events in survived.items()
        for each in group(events)
    ]
    return Judged(
        run, [*sorted(noise, key=lambda each: each.first.line.order), *groups], fault, silence
    )


def _needs_a_role(event: Event, run: Run) -> bool:
    """Warnings that no case knows are no errors, and `divergences` speaks for each NaN."""
    if Kind.DIVERGED in event.kinds and event.type is EventType.KNOWN_LINE:
        return len(run.steps) == 1
    return event.type is not EventType.WARNING or bool(
        event.fault or event.harmless or Kind.SIDE_ERROR in event.kinds
    )


def died_of_the_wreck(attempt: Judged, before: Judged) -> bool:
    """It never trained, and failed on what the one before had left behind, such as a port."""
    if not (attempt.fault and before.fault) or attempt.run.steps:
        return False
    event = attempt.fault.first
    later = (event.line.clock or 0) - (before.run.events[-1].line.clock or event.line.clock or 0)
    is_wreck = Kind.LEFTOVER in event.all_kinds or attempt.fault.symptom in (
        Symptom.TIMEOUT,
        Symptom.LOST_PEER,
    )
    return is_wreck and later < _SECONDS_THAT_A_WRECK_LASTS


def shows_a_failure(attempt: Judged, report: Report) -> bool:
    event = attempt.fault.first if attempt.fault else None
    is_error = event is not None and event.type not in MILD
    if event and is_error and not event.secondhand:
        return event.type not in LOGGED or event.fault is not None or report.complaint >= 0
    if not report.words:
        return event is not None and _is_enough_alone(event, bool(attempt.run.steps))
    # People who ask for a feature may name an error too; they seldom paste one.
    harmless = bool(report.harmless) or any(each.first.harmless for each in attempt.groups)
    pasted = event is not None and not event.secondhand
    if event or report.known:
        return report.complaint >= harmless - pasted
    return report.complaint >= 2 + harmless


def _is_enough_alone(event: Event, was_running: bool) -> bool:
    """A line that only a case calls a fault must be surer if it is a warning, or follows steps."""
    doubts = (event.type is EventType.WARNING) + was_running
    enough = ("decisive", "likely", "possible")[: 3 - doubts]
    return event.fault is not None and event.fault.strength in enough
