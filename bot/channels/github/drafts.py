"""Decides whether a step of a thread is worth a comment, and what the comment says.

`_TABLE`, at the end, is the whole decision: the first row that applies writes the draft.
"""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot import conversation as talk
from bot.answer import Answer, Verdict
from bot.channels.github import comment, log_request
from bot.channels.github.marker import Marker
from bot.channels.github.precedent_text import precedents_block
from bot.channels.github.precedents import Precedent
from bot.channels.github.setups import Setup
from bot.channels.github.thread import ISSUE, Step, Thread, digest_of
from bot.chat import Turn
from bot.conversation import Conversation
from bot.intake.records import Excerpt

# In a marker, in place of the digest of a diagnosis.
_NO_ANSWER = "none"
_LOG_WANTED = "log-wanted"
_EVEN_ODDS = 0.5
_WHY_NO_ANSWER = {
    Verdict.DIAGNOSED: "the cause is below the threshold",
    Verdict.UNCERTAIN: "uncertain, but too weak to post",
    Verdict.UNKNOWN: "no case explains the error",
    Verdict.NEED_LOG: "there is no error to read",
    Verdict.NO_FAILURE: "no failure is reported",
}


@dataclass(frozen=True)
class Draft:
    marker: Marker
    body: str
    worth_posting: bool
    why: str  # for the operator
    diagnosis: Answer | None = None  # if the body shows one
    verdict: Verdict | None = None  # whose labels go with it


@dataclass(frozen=True)
class Drafter:
    setup: Setup
    thread: Thread
    find_precedents: Callable[[Sequence[Excerpt]], list[Precedent]]
    web_url: str

    def draft(self, step: Step, last_answer: str | None = None) -> Draft:
        """`last_answer` is from the marker of our latest comment before this step."""
        now = _Situation(self, step, last_answer, self.diagnose(step.conversation))
        return next(write(now) for applies, write in _TABLE if applies(now))

    def diagnose(self, conversation: Conversation) -> Answer:
        if not conversation.evidence:
            return Answer(Verdict.NO_FAILURE)
        return talk.diagnose(self.setup.engine, conversation)

    def is_strong(self, diagnosis: Answer) -> bool:
        """Whether it is worth a comment that nobody asked for."""
        from_a_log = bool(diagnosis.first_fault and diagnosis.first_fault.from_log)
        if diagnosis.verdict is Verdict.NEED_LOG:
            return from_a_log or bool(diagnosis.unread)
        if diagnosis.verdict not in (Verdict.DIAGNOSED, Verdict.UNCERTAIN):
            return False
        is_grounded = diagnosis.verdict is Verdict.DIAGNOSED or (
            from_a_log and not _is_a_long_shot(diagnosis)
        )
        return is_grounded and diagnosis.candidates[0].confidence >= self.setup.config.threshold


@dataclass
class _Situation:
    drafter: Drafter
    step: Step
    last_answer: str | None
    diagnosis: Answer

    def __post_init__(self) -> None:
        step, diagnosis = self.step, self.diagnosis
        self.setup = self.drafter.setup
        self.answer = digest_of(diagnosis)
        self.is_strong = self.drafter.is_strong(diagnosis)
        self.failed = diagnosis.verdict is not Verdict.NO_FAILURE
        # A request for the log says nothing that the reporter could follow up.
        turn = step.turn if step.asked or self.last_answer != _LOG_WANTED else None
        self.said = turn.to_markdown() if turn else ""
        thread, posted_as = self.drafter.thread, comment.without_backlinks(self.said).strip()
        is_a_repeat = any(posted_as in body for body in thread.our_words(before=step.id))
        self.is_wanted = bool(turn and self.said and _is_worth_saying(turn) and not is_a_repeat)
        # These two are worth telling with no diagnosis, as long as a job did fail.
        leaked = step.secrets > 0 or (self.last_answer is None and diagnosis.secrets_masked > 0)
        # The edit history keeps a secret, so the warning outlasts the edit that takes it out.
        was_warned = step.id in thread.ours and comment.ROTATE in thread.ours[step.id][1].body
        self.rotate = comment.ROTATE if leaked or was_warned else ""
        self.unread = comment.unread_block(step.unread)
        from_a_log = diagnosis.first_fault and diagnosis.first_fault.from_log
        self.is_urgent = bool((leaked and from_a_log) or (self.unread and self.failed))

    @cached_property
    def precedents(self) -> list[Precedent]:
        """It takes calls to GitHub, so only the rows that show them ask."""
        return self.drafter.find_precedents(self.step.conversation.evidence) if self.failed else []

    @property
    def precedents_text(self) -> str:
        return precedents_block(self.precedents, self.drafter.web_url)

    def is_news(self) -> bool:
        """Whether this step itself made the answer, and not an earlier one or a new release."""
        if self.step.id == ISSUE:
            return True
        if self.step.conversation == self.step.before:
            return False
        before = self.drafter.diagnose(self.step.before)
        grew_strong = self.is_strong and not self.drafter.is_strong(before)
        return digest_of(before) != self.answer or grew_strong

    def draft(self, answer: str, blocks: Sequence[str], worth: bool, why: str) -> Draft:
        marker = Marker(self.step.id, answer)
        return Draft(marker, comment.compose(marker, blocks), worth, why)


def _broken_settings(now: _Situation) -> Draft:
    digest = hashlib.sha256(repr(now.setup.problems).encode()).hexdigest()[:12]
    report = comment.paused_block(now.setup.problems)
    worth = now.step.asked or (now.is_strong and now.step.id == ISSUE)
    return now.draft(digest, [report], worth, "the settings are broken")


def _is_a_follow_up(now: _Situation) -> bool:
    is_short = bool(now.said and now.step.turn and not now.step.turn.shows_the_answer)
    return is_short and (now.step.asked or now.last_answer is not None)


def _follow_up(now: _Situation) -> Draft:
    assert now.step.turn
    worth = now.step.asked or now.is_urgent or now.is_wanted
    blocks, why = [now.rotate, now.said, now.unread], f"a follow-up, {now.step.turn.intent}"
    return now.draft(now.last_answer or _NO_ANSWER, blocks, worth, why)


def _same_answer(now: _Situation) -> Draft:
    worth = now.step.asked or now.is_urgent or now.is_wanted
    blocks = [now.rotate, now.said, comment.UNCHANGED, now.unread]
    return now.draft(now.answer, blocks, worth, "the answer is the same")


def _diagnosis(now: _Situation) -> Draft:
    """What resolved the fault here before goes ahead of a cause that we are not sure of."""
    diagnosis = now.diagnosis
    # Our warning about secrets stands first, in place of the usual remark.
    shown = comment.diagnosis_block(replace(diagnosis, secrets_masked=0))
    if not now.failed:
        return _answering(now, [shown, log_request.IF_IT_FAILED], diagnosis)
    is_resolved = any(each.resolution for each in now.precedents)
    leads = is_resolved and diagnosis.verdict is not Verdict.DIAGNOSED
    return _answering(
        now, [now.precedents_text, shown] if leads else [shown, now.precedents_text], diagnosis
    )


def _is_known_only_here(now: _Situation) -> bool:
    return now.diagnosis.verdict is Verdict.UNKNOWN and bool(now.precedents)


def _the_repositorys_answer(now: _Situation) -> Draft:
    """Without our plain reading of the error, which tells a maintainer nothing."""
    bare = replace(now.diagnosis, candidates=())
    return _answering(now, [comment.fault_block(bare), now.precedents_text], bare)


def _answering(now: _Situation, blocks: Sequence[str], diagnosis: Answer) -> Draft:
    problems = comment.skipped_cases_block(now.setup.problems)
    worth = now.step.asked or now.is_urgent or now.is_news()
    why = diagnosis.verdict if worth else "the reply does not change the answer"
    draft = now.draft(now.answer, [now.rotate, now.said, *blocks, now.unread, problems], worth, why)
    return replace(draft, diagnosis=diagnosis, verdict=diagnosis.verdict)


def _lacks_its_log(now: _Situation) -> bool:
    """Not if they took a log out, or attached one that could not be read: we say that instead."""
    thread = now.drafter.thread
    had_a_log = ISSUE in thread.ours and thread.ours[ISSUE][0].answer != _LOG_WANTED
    may_ask = (
        now.setup.config.ask_for_log and now.step.id == ISSUE and not (had_a_log or now.unread)
    )
    return may_ask and log_request.is_needed(thread.issue, now.diagnosis)


def _request_for_the_log(now: _Situation) -> Draft:
    thread = now.drafter.thread
    worth = all(each.user.is_a_bot for each in thread.comments)
    why = "asks for the log" if worth else "people are already talking"
    draft = now.draft(_LOG_WANTED, [now.rotate, log_request.text_for(thread.issue)], worth, why)
    return replace(draft, verdict=Verdict.NEED_LOG)


def _no_answer(now: _Situation) -> Draft:
    blocks = [now.rotate, now.precedents_text, now.unread]
    is_the_first = now.last_answer in (None, _LOG_WANTED)
    worth = now.is_urgent or bool(now.precedents and is_the_first and now.is_news())
    blocks = blocks if any(blocks) else [comment.WITHDRAWN]
    return now.draft(_NO_ANSWER, blocks, worth, _WHY_NO_ANSWER[now.diagnosis.verdict])


def _is_a_long_shot(diagnosis: Answer) -> bool:
    """The case only resembles the error, or is unlikely beside an error that none explains."""
    best = diagnosis.candidates[0]
    set_one_aside = any(error.case is None for error in diagnosis.noise)
    return not best.evidence or (set_one_aside and best.confidence < _EVEN_ODDS)


def _is_worth_saying(turn: Turn) -> bool:
    """Unasked: a change other than "that fixed it", or a question that the cases do answer."""
    if turn.kind != "unchanged":
        return turn.kind != "fixed"
    return not turn.intent.changes_the_diagnosis and turn.open_question is None


_TABLE: Sequence[tuple[Callable[[_Situation], bool], Callable[[_Situation], Draft]]] = (
    (lambda now: now.setup.paused, _broken_settings),
    (_is_a_follow_up, _follow_up),
    (lambda now: now.answer == now.last_answer, _same_answer),
    (lambda now: now.is_strong or now.step.asked, _diagnosis),
    (_is_known_only_here, _the_repositorys_answer),
    (_lacks_its_log, _request_for_the_log),
    (lambda now: True, _no_answer),
)
