"""What may be said about a ranking. A confident wrong answer costs more than an unsure one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.answer import Outcome, Verdict
from bot.attribution.records import ROUTINE, Story, Symptom
from bot.matcher.matches import POINTS, SignatureMatch
from bot.matcher.measured import CheckResult
from bot.matcher.passages import Clarity, Origin, clarity_of
from bot.matcher.scoring import PossibleCause

# Levels of the fitted confidence.
SURE = 0.9  # `diagnosed` from here; such answers must be right 19 times in 20 on average
_BEYOND_DOUBT = 0.95
_MORE_LIKELY_THAN_NOT = 0.5
_WORTH_A_GUESS = 1 / 3
_WORTH_SHOWING = 0.1
_WORTH_SHOWING_FOR_AN_EXCEPTION = 0.75  # one that no case knows is mostly the program's own bug
_TELLING = (Symptom.ERROR, Symptom.OWN_EXIT, Symptom.LOST_PEER)


@dataclass(frozen=True)
class RankedCause:
    cause: PossibleCause
    confidence: float
    check: CheckResult | None


@dataclass(frozen=True)
class Grounds:
    """All that a verdict rests on."""

    story: Story
    ranked: Sequence[RankedCause]  # best first
    from_another_field: bool

    @property
    def confidence(self) -> float:
        return self.ranked[0].confidence if self.ranked else 0

    @property
    def match(self) -> SignatureMatch | None:
        return self.ranked[0].cause.match if self.ranked else None

    @property
    def failed_check(self) -> CheckResult | None:
        check = self.ranked[0].check if self.ranked else None
        return check if check and check.failed else None

    @property
    def symptom(self) -> Symptom | None:
        return self.story.fault.symptom if self.story.fault else None


def verdict_on(grounds: Grounds) -> tuple[str, Verdict]:
    """The first rule that applies, by name, and its verdict."""
    return next((name, verdict) for name, verdict, applies in _RULES if applies(grounds))


def _measured_on_the_node(grounds: Grounds) -> bool:
    check = grounds.failed_check
    return check is not None and not check.elsewhere and grounds.confidence >= SURE


def _a_lost_part_may_hold_the_fault(grounds: Grounds) -> bool:
    return _nothing_failed(grounds) and grounds.story.lacks_part_of_the_log


def _nothing_failed(grounds: Grounds) -> bool:
    return not grounds.story.failed and not grounds.failed_check


def _the_error_is_missing(grounds: Grounds) -> bool:
    """Only a launcher's report or a cut traceback, and nothing else that tells the cause."""
    if grounds.symptom not in (*ROUTINE, Symptom.CUT_OFF) or grounds.failed_check:
        return False
    if grounds.symptom is Symptom.CUT_OFF:  # its frames, or the words beside it, may tell
        return grounds.match is None and grounds.confidence < _WORTH_A_GUESS
    return grounds.confidence < _MORE_LIKELY_THAN_NOT


def _there_is_nothing_to_read(grounds: Grounds) -> bool:
    """A person says that it failed, and neither an error nor a clear symptom shows how."""
    report = grounds.story.report
    if grounds.story.fault or grounds.failed_check or grounds.match or report.names_the_bug:
        return False
    return report.has_a_picture or grounds.confidence < _WORTH_A_GUESS


def _nothing_is_close(grounds: Grounds) -> bool:
    if grounds.failed_check or (
        grounds.match and grounds.match.passage.origin is Origin.FIRST_FAULT
    ):
        return False
    only_an_error = grounds.symptom in _TELLING and not grounds.story.report.words
    if grounds.match:
        return only_an_error and grounds.confidence < _WORTH_SHOWING
    return grounds.confidence < (
        _WORTH_SHOWING_FOR_AN_EXCEPTION if only_an_error else _WORTH_SHOWING
    )


def _only_a_description(grounds: Grounds) -> bool:
    """A person's words count as a message if they are a decisive one, and the report's subject."""
    match, report = grounds.match, grounds.story.report
    if not match or match.passage.origin is not Origin.REPORTER or grounds.story.fault:
        return False
    is_the_subject = match.quote == report.words[0] or report.complaint >= 2
    return not (match.signature.strength == "decisive" and is_the_subject)


def is_hearsay(ranked: RankedCause) -> bool:
    """Only the reporter's words name its message."""
    passages = (each.match.passage for each in (ranked.cause, *ranked.cause.siblings) if each.match)
    return all(
        each.origin is Origin.REPORTER or (each.group and each.group.first.secondhand)
        for each in passages
    )


def _another_error_is_pasted(grounds: Grounds) -> bool:
    """Beside its traceback, an error that they mention below the title is often an earlier one."""
    story = grounds.story
    if not (story.fault and story.fault.first.frames and grounds.symptom is Symptom.ERROR):
        return False
    assert grounds.match
    return is_hearsay(grounds.ranked[0]) and grounds.match.quote not in story.report.words[:1]


def _the_job_went_on(grounds: Grounds) -> bool:
    fault = grounds.story.fault
    return bool(fault and fault.is_perhaps_outlived) and grounds.story.outcome is not Outcome.FAILED


def _only_within_a_sentence(grounds: Grounds) -> bool:
    """As in "setting the limit to lower the risk of ...". A reporter who names it has met it."""
    assert grounds.match
    story, quote = grounds.story, grounds.match.quote
    events = (*(group.first for group in story.groups), *story.warnings)
    is_unclear = any(event.is_told_unclearly and quote in event.message for event in events)
    return is_unclear and not story.report.words


def _signature_has_other_causes(grounds: Grounds) -> bool:
    """A `possible` message, or a signal short of `decisive`, unless clues make up for it."""
    match = grounds.match
    assert match
    points = POINTS[match.signature.strength] + grounds.ranked[0].cause.clue_points
    return points <= POINTS["possible"] if match.signature.match else points < POINTS["decisive"]


def _a_rival_fits_too(grounds: Grounds) -> bool:
    """A `likely` signature does not rule out another cause's on the same error; a clue may."""
    top, *rivals = (each.cause for each in grounds.ranked)
    assert top.match
    if top.match.signature.strength == "decisive" or grounds.confidence >= _BEYOND_DOUBT:
        return False
    on_the_same = (
        each for each in rivals if each.match and each.match.passage is top.match.passage
    )
    return any(each.clue_points >= top.clue_points for each in on_the_same)


def _beside_the_fault(grounds: Grounds) -> bool:
    """The case knows a line that the job may have survived, and not the error that ended it."""
    assert grounds.match
    passage, story = grounds.match.passage, grounds.story
    aside = passage.origin in (Origin.SUSPECT, Origin.SURVIVED, Origin.WARNING, Origin.LAST_LINES)
    agrees = any(
        each.match and each.match.passage.origin is Origin.FIRST_FAULT
        for each in grounds.ranked[0].cause.siblings
    )
    return aside and not agrees and clarity_of(story) is not Clarity.REPORT


_RULES: Sequence[tuple[str, Verdict, Callable[[Grounds], bool]]] = [
    ("measured-on-the-node", Verdict.DIAGNOSED, _measured_on_the_node),
    ("part-is-lost", Verdict.NEED_LOG, _a_lost_part_may_hold_the_fault),
    ("nothing-failed", Verdict.NO_FAILURE, _nothing_failed),
    ("error-is-missing", Verdict.NEED_LOG, _the_error_is_missing),
    ("nothing-to-read", Verdict.NEED_LOG, _there_is_nothing_to_read),
    ("nothing-is-close", Verdict.UNKNOWN, _nothing_is_close),
    ("not-confident", Verdict.UNCERTAIN, lambda grounds: grounds.confidence < SURE),
    ("only-resemblance", Verdict.UNCERTAIN, lambda grounds: grounds.match is None),
    ("from-another-field", Verdict.UNCERTAIN, lambda grounds: grounds.from_another_field),
    ("only-a-description", Verdict.UNCERTAIN, _only_a_description),
    ("another-error-is-pasted", Verdict.UNCERTAIN, _another_error_is_pasted),
    ("job-went-on", Verdict.UNCERTAIN, _the_job_went_on),
    ("within-a-sentence", Verdict.UNCERTAIN, _only_within_a_sentence),
    ("has-other-causes", Verdict.UNCERTAIN, _signature_has_other_causes),
    ("rival-fits-too", Verdict.UNCERTAIN, _a_rival_fits_too),
    ("beside-the-fault", Verdict.UNCERTAIN, _beside_the_fault),
    ("confident-and-known", Verdict.DIAGNOSED, lambda grounds: True),
]
