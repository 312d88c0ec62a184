"""When a plain reading of a Python error stands in for a known cause.

A `last_resort` case fits a whole class of errors, such as every KeyError, so it does not compete
with the others. It speaks only where they have less to say.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.answer import Verdict
from bot.matcher.matches import POINTS
from bot.matcher.scoring import PossibleCause
from bot.matcher.verdict import SURE, RankedCause, is_hearsay

_WORTH_MORE_THAN_A_READING = 0.35  # the confidence of another cause


def with_reading(
    reading: PossibleCause, verdict: Verdict, causes: Sequence[RankedCause]
) -> tuple[Verdict, Sequence[RankedCause]]:
    """Short of `decisive`, a reading says what failed and not why, so the cause stays unknown."""
    in_the_log = (each.cause for each in causes if each.cause.match and not is_hearsay(each))
    known = max((each.points for each in in_the_log), default=0)
    is_measured = any(each.check and each.check.failed for each in causes)
    if is_measured or (verdict is not Verdict.UNKNOWN and reading.points <= known):
        return verdict, causes
    none_of_the_others = max(0, 1 - sum(each.confidence for each in causes))
    ranked = RankedCause(reading, none_of_the_others, None)
    if reading.points >= POINTS["decisive"]:
        return Verdict.DIAGNOSED, [replace(ranked, confidence=max(SURE, none_of_the_others))]
    if verdict is Verdict.UNKNOWN:
        return verdict, [ranked]
    if verdict is not Verdict.UNCERTAIN or not is_a_plain_slip(reading):
        return verdict, causes
    if not known or causes[0].confidence < _WORTH_MORE_THAN_A_READING:
        return Verdict.UNKNOWN, [ranked]
    return verdict, sorted([*causes, ranked], key=lambda each: -each.confidence)


def is_a_plain_slip(reading: PossibleCause) -> bool:
    """Whether the fault is surely in the user's own code."""
    return reading.case.last_resort and reading.points >= POINTS["likely"]
