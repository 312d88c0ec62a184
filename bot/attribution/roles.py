"""Tells faults from suspects and consequences, among the errors that the job did not survive."""

from collections.abc import Sequence
from dataclasses import replace

from bot.attribution.course import Course
from bot.attribution.records import (
    LOGGED,
    WAITING,
    ErrorGroup,
    Role,
    Symptom,
    first_that_applies,
)
from bot.attribution.role_rules import RULES
from bot.attribution.timeline import Timeline
from bot.parse.records import Event, EventType

# Where nothing else failed, the first of these that the log shows is all that is known.
_KNOCK_ON = {
    Symptom.TIMEOUT: "a rank waited in vain for the one that failed",
    Symptom.LOST_PEER: "a process lost contact with the one that failed",
    Symptom.CUT_OFF: "this traceback is cut off, and follows the failure",
    Symptom.CHILD_FAILED: "the launcher reports the failure and ends the rest",
    Symptom.CLEAN_UP: "the launcher reports the failure and ends the rest",
}


def assign_roles(groups: Sequence[ErrorGroup], course: Course) -> list[ErrorGroup]:
    timeline = Timeline(groups, course)
    judged = [_judged(group, timeline) for group in groups]
    faults = [each for each in judged if each.role is Role.FAULT and each.symptom not in _KNOCK_ON]
    leading = _leading_knock_on(judged, faults)
    return [
        replace(each, role=Role.CONSEQUENCE, rule="knock-on", reason=_KNOCK_ON[each.symptom])
        if each.role is Role.FAULT and each.symptom in _KNOCK_ON and each.symptom is not leading
        else each
        for each in judged
    ]


def first_fault(groups: Sequence[ErrorGroup]) -> ErrorGroup | None:
    """The earliest of the faults that say most. This is the only place that chooses it."""
    faults = (group for group in groups if group.role is Role.FAULT)
    return min(
        faults, key=lambda group: (group.first.secondhand, _says_little(group)), default=None
    )


def with_silence(groups: Sequence[ErrorGroup], limit: Event) -> tuple[list[ErrorGroup], ErrorGroup]:
    """The job had hung long before its time limit, so the stop is not what went wrong."""
    hang = ErrorGroup(
        Symptom.SILENCE,
        (limit,),
        rule="silent-until-the-limit",
        reason="the job had long made no progress",
    )
    rest = [
        replace(
            each,
            role=Role.CONSEQUENCE,
            rule="stopped-after-a-hang",
            reason="the job had hung by then",
        )
        if each.symptom is Symptom.STOP
        else each
        for each in groups
        if each.first is not limit
    ]
    return [hang, *rest], hang


def _says_little(group: ErrorGroup) -> int:
    event = group.first
    if event.type not in LOGGED or group.rule == "gives-the-native-reason":
        return 0
    return 1 + (event.fault is None) if event.type is EventType.ERROR_LINE else 2


def _judged(group: ErrorGroup, timeline: Timeline) -> ErrorGroup:
    rule = first_that_applies(RULES[group.symptom], group, timeline)
    return replace(group, role=rule.role, rule=rule.name, reason=rule.reason) if rule else group


def _leading_knock_on(groups: Sequence[ErrorGroup], faults: Sequence[ErrorGroup]) -> Symptom | None:
    shown = [each for each in faults if not each.first.secondhand]
    if any(each.first.type not in LOGGED for each in shown):
        return None
    present = {each.symptom for each in groups if each.role is Role.FAULT}
    leading = next((symptom for symptom in _KNOCK_ON if symptom in present), None)
    # A logged error says more than the launcher's bare report, but less than a rank's timeout.
    says_more = any(
        each.first.type in (EventType.ERROR_LINE, EventType.EXCEPTION) or each.first.is_well_known
        for each in faults
    )
    return None if says_more and leading not in WAITING else leading
