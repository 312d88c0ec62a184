"""Weighs one job's story: which causes, and how likely each is."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.answer import Verdict
from bot.attribution.records import Story, Symptom
from bot.matcher import measured
from bot.matcher.field import is_foreign
from bot.matcher.last_resort import with_reading
from bot.matcher.matches import CaseTester
from bot.matcher.passages import Origin, passages_of
from bot.matcher.scoring import (
    Features,
    PossibleCause,
    Stage,
    Weights,
    best_reading,
    logit,
    possible_causes,
    softmax,
)
from bot.matcher.verdict import Grounds, RankedCause, verdict_on
from indexer.index import Similarity
from kb.check import Check
from kb.signatures import Signatures

ANSWER_ODDS = 2.0  # log-odds of a yes or a no: people misremember, and questions are coarse
_OUT_OF_REACH = 0.97


@dataclass(frozen=True)
class Knowledge:
    signatures: Signatures
    checks: Mapping[str, Check]
    calibration: Mapping[str, Weights]  # by stage


@dataclass(frozen=True)
class UserReplies:
    """What the user said in the conversation."""

    answers: Mapping[str, bool] = field(default_factory=dict)  # by the id of the asking case
    ruled_out: Collection[str] = ()  # causes


@dataclass(frozen=True)
class Ranking:
    verdict: Verdict
    rule: str  # that gave the verdict
    causes: Sequence[RankedCause]  # best first
    rest: Features  # those of "none of these causes"
    tester: CaseTester  # to make their fixes fit the log

    @property
    def has_no_rival(self) -> bool:
        """A signature's cause leads by more than embeddings would move it."""
        best = next(iter(self.causes), None)
        return bool(best and best.cause.match and best.confidence >= _OUT_OF_REACH)


class Matcher:
    """Matches one job's signatures once, and ranks with or without similarity."""

    def __init__(self, story: Story, knowledge: Knowledge, replies: UserReplies) -> None:
        self._story, self._knowledge, self._replies = story, knowledge, replies
        passages = passages_of(story) if story.failed else []
        self._is_foreign = is_foreign(passages)
        self._tester = CaseTester(passages, story)
        self.matches = self._tester.matches(knowledge.signatures)
        self._reading = best_reading(knowledge.signatures, self._tester)

    def rank(self, similarity: Similarity | None = None) -> Ranking:
        story, signatures = self._story, self._knowledge.signatures
        stage: Stage = (
            "signatures" if similarity is None else "embeddings" if similarity.meaning else "words"
        )
        weights = self._knowledge.calibration[stage]
        found = possible_causes(signatures, self._tester, self.matches, similarity or Similarity())
        signed = any(each.match for each in found)
        if self._signal_is_explained():
            found = [each for each in found if each.match]
        found = found if signed else self._with_failed_checks(found)
        found = measured.with_proven_rivals(found, story, self._knowledge.checks, signatures.cases)
        rest = self._rest(found)
        found = [self._best_by_checks(each) for each in found]
        checks = [self._check_of(each) for each in found]
        if signed:
            checks = measured.against_each_other(checks)
        logits = [
            logit(each.features, weights) + self._said(each) + (check.odds if check else 0)
            for each, check in zip(found, checks, strict=True)
        ]
        if story.failed:
            shares = softmax([*logits, logit(rest, weights)])
        else:  # several failed checks are several findings, not rivals
            shares = [measured.confidence_alone(check) for check in checks]
        ranked: Sequence[RankedCause] = sorted(
            (
                RankedCause(each, share, check)
                for each, share, check in zip(found, shares, checks, strict=False)
                if each.case.cause not in self._replies.ruled_out
            ),
            key=lambda each: -each.confidence,
        )
        rule, verdict = verdict_on(Grounds(story, ranked, self._is_foreign))
        if self._reading and self._reading.case.cause not in self._replies.ruled_out:
            verdict, ranked = with_reading(self._reading, verdict, ranked)
        return Ranking(verdict, rule, ranked, rest, self._tester)

    def is_open(self, ranking: Ranking) -> bool:
        """Whether a search by similarity could change this answer from signatures alone."""
        words, fault = self._story.report.words, self._story.fault
        if ranking.verdict is Verdict.NEED_LOG:
            return self._story.failed and len(words) > bool(fault)
        if ranking.verdict is not Verdict.UNCERTAIN:
            return ranking.verdict is Verdict.UNKNOWN
        # A bare signal or timeout has no words of its own for similarity to work on.
        return bool(words) or bool(fault and fault.symptom is Symptom.ERROR)

    def _signal_is_explained(self) -> bool:
        """A signal that was parsed is a fact, so no cause may beat it by resemblance alone."""
        fault = self._story.fault
        by_signal = fault is not None and fault.symptom in (Symptom.SIGNAL, Symptom.STOP)
        return by_signal and any(
            each.passage.origin is Origin.FIRST_FAULT for each in self.matches.values()
        )

    def _with_failed_checks(self, found: list[PossibleCause]) -> list[PossibleCause]:
        """Where no signature explains the failure, a failed check is a candidate of its own."""
        knowledge = self._knowledge
        by_cause = {each.case.cause: each for each in found}
        for each in self._story.measurements:
            check = knowledge.checks.get(each.check)
            if check and each.status == "FAIL":
                case = measured.case_for(check, knowledge.signatures.cases)
                if case and (case.cause not in by_cause or check.proves):
                    features = by_cause[case.cause].features if case.cause in by_cause else {}
                    by_cause[case.cause] = PossibleCause(case, None, (), features)
        return list(by_cause.values())

    def _check_of(self, cause: PossibleCause) -> measured.CheckResult | None:
        return measured.result_for(cause, self._story, self._knowledge.checks)

    def _best_by_checks(self, cause: PossibleCause) -> PossibleCause:
        """A failed check also tells the cases of one cause apart."""
        failed = {each.check for each in self._story.measurements if each.status == "FAIL"}
        options = (cause, *cause.siblings)
        best = next((each for each in options if failed & set(each.case.checks)), cause)
        return replace(best, features=cause.features, siblings=cause.siblings)

    def _rest(self, found: Sequence[PossibleCause]) -> Features:
        fault = self._story.fault
        explained = any(
            each.match and each.match.passage.origin is Origin.FIRST_FAULT for each in found
        )
        unexplained = bool(fault and fault.symptom is Symptom.ERROR and not explained)
        has_stack = bool(fault and fault.first.frames)
        return {
            "none": 1.0,
            "none: the exception fits no signature": float(unexplained and has_stack),
            "none: the error line fits no signature": float(unexplained and not has_stack),
            "none: not about training": float(self._is_foreign),
        }

    def _said(self, cause: PossibleCause) -> float:
        answer = self._replies.answers.get(cause.case.id)
        if cause.case.cause in self._replies.ruled_out:
            return -2 * ANSWER_ODDS  # its fix may have been applied wrongly, so doubt remains
        return 0 if answer is None else ANSWER_ODDS if answer else -ANSWER_ODDS
