"""An issue and its comments as a conversation: what was known at each step, and who said stop."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot import chat
from bot import conversation as talk
from bot.answer import Answer, Verdict
from bot.channels.github.attachments import Attachments, UnreadFile
from bot.channels.github.config import Config
from bot.channels.github.marker import Marker, read_marker
from bot.channels.github.records import Comment, Issue
from bot.channels.github.text import (
    Command,
    command_in,
    has_code,
    issue_text,
    mentions_someone,
    reply_text,
)
from bot.chat import Intent, Meaning, Scene, Turn
from bot.conversation import Conversation
from bot.engine import Engine
from bot.intake.excerpt import read_text
from bot.intake.records import Excerpt, InputError

ISSUE = 0  # the step of the issue itself; a comment's step is its id
# Unasked, we leave these to the people in the thread.
_NOT_FOR_US = (Intent.OTHER, Intent.UNSURE)


@dataclass(frozen=True)
class Step:
    id: int
    conversation: Conversation
    before: Conversation = Conversation()  # noqa: RUF009 (it is frozen)
    asked: bool = False
    unread: tuple[UnreadFile, ...] = ()
    secrets: int = 0  # posted in this step
    turn: Turn | None = None  # of a follow-up that was meant for us


@dataclass(frozen=True)
class _Reply:
    comment: Comment
    said: list[Excerpt]  # its text, unless that is empty
    logs: list[Excerpt]  # attached
    unread: tuple[UnreadFile, ...]
    has_code: bool
    asks: bool  # with `/firstfault`
    is_for_us: bool

    @property
    def excerpts(self) -> list[Excerpt]:
        return self.said + self.logs


@dataclass(frozen=True)
class Thread:
    issue: Issue
    comments: Sequence[Comment]
    ours: dict[int, tuple[Marker, Comment]]  # by step

    @classmethod
    def of(
        cls, issue: Issue, comments: Sequence[Comment], is_ours: Callable[[Comment], bool]
    ) -> "Thread":
        """Anyone can paste the marker, so the author counts too."""
        ours: dict[int, tuple[Marker, Comment]] = {}
        for comment in comments:
            if (marker := read_marker(comment.body)) and is_ours(comment):
                ours.setdefault(marker.step, (marker, comment))
        return cls(issue, comments, ours)

    def is_stopped(self, is_maintainer: Callable[[Comment], bool]) -> bool:
        """The reporter or a maintainer can stop us. Only they or a maintainer can ask again."""
        stopped_by = None
        for comment in self.comments:
            command, login = command_in(comment.body), comment.user.login
            if command is Command.STOP and is_maintainer(comment):
                stopped_by = login
            elif command is Command.STOP and self.issue.is_reporters(comment):
                stopped_by = stopped_by or login
            elif (
                command is Command.ASK
                and stopped_by
                and (login == stopped_by or is_maintainer(comment))
            ):
                stopped_by = None
        return stopped_by is not None

    def our_words(self, before: int) -> list[str]:
        """The bodies of our comments on the steps before this one."""
        return [comment.body for step, (_, comment) in self.ours.items() if step < before]

    def steps(self, engine: Engine, config: Config, attachments: Attachments) -> Iterator[Step]:
        """The issue, each reply of the reporter, and each request for a diagnosis."""
        text, logs, unread = attachments.take(issue_text(self.issue.title, self.issue.body))
        excerpts = _read("issue", text) + logs
        conversation = _add(Conversation(), excerpts)
        last = Step(ISSUE, conversation, unread=tuple(unread), secrets=_secrets(excerpts))
        yield last
        others: dict[str, Conversation] = {}  # by login, of those who brought a job of their own
        for reply in self._replies(config, attachments):
            login = reply.comment.user.login
            before = others.get(login, last.conversation)
            secrets = _secrets(reply.excerpts)
            step = Step(reply.comment.id, before, before, reply.asks, reply.unread, secrets)
            is_reporters = self.issue.is_reporters(reply.comment)
            if is_reporters:
                step = self._of_the_reporter(engine, step, reply)
            elif _is_evidence(engine, reply.excerpts):
                own = replace(step, conversation=others.get(login, Conversation()))
                step = _with_evidence(engine, own, reply.excerpts)
                others[login] = step.conversation
            elif reply.said:
                step = _question_of_another(engine, step, reply.said[0])
            if step.asked and step.conversation == last.conversation:
                step = replace(step, unread=step.unread or last.unread)
            last = step if is_reporters else last
            yield step

    def _replies(self, config: Config, attachments: Attachments) -> Iterator[_Reply]:
        our_ids = {comment.id for _, comment in self.ours.values()}
        our_texts = [comment.body for _, comment in self.ours.values()]
        follows_us = False
        for comment in self.comments:
            command, is_reporters = command_in(comment.body), self.issue.is_reporters(comment)
            asks = command is Command.ASK and not config.ignores_author(comment.user.login)
            if comment.id not in our_ids and command is not Command.STOP and (is_reporters or asks):
                text, logs, unread = attachments.take(reply_text(comment.body, our_texts))
                is_for_us = asks or (follows_us and not mentions_someone(text))
                said = _read("reply", text)
                yield _Reply(comment, said, logs, tuple(unread), has_code(text), asks, is_for_us)
            follows_us = comment.id in our_ids or (follows_us and is_reporters)

    def _of_the_reporter(self, engine: Engine, step: Step, reply: _Reply) -> Step:
        if reply.said and reply.is_for_us:
            step = self._follow_up(engine, step, reply.said[0], reply.logs)
        if step.turn:
            return step
        # Prose may be talk with the maintainers, so only a log is evidence.
        is_a_log = reply.has_code or _is_evidence(engine, reply.said)
        return _with_evidence(engine, step, reply.excerpts if is_a_log else reply.logs)

    def _follow_up(self, engine: Engine, step: Step, said: Excerpt, logs: list[Excerpt]) -> Step:
        scene = Scene(engine, step.conversation)
        request = chat.classify(scene, said, logs)
        if request.meaning is Meaning.OBSERVATION:
            return step
        if request.meaning.intent in _NOT_FOR_US and not step.asked:
            return step
        try:
            turn = chat.apply(scene, request)
        except InputError:  # the conversation is full
            return step
        if turn.intent is Intent.NOT_FIXED:
            turn = self._as_it_was_answered(step, scene, turn)
        return replace(step, conversation=turn.conversation, turn=turn)

    def _as_it_was_answered(self, step: Step, scene: Scene, turn: Turn) -> Turn:
        """An earlier release ruled a cause out at the first "did not help".

        Where our comment shows that it did, the later replies are about the next cause.
        """
        posted = self.ours[step.id][0].answer if step.id in self.ours else None

        def was_posted(it: Turn) -> bool:
            return it.diagnosis is not None and digest_of(it.diagnosis) == posted

        if not (posted and scene.candidates) or was_posted(turn):
            return turn
        ruled_out = chat.rule_out(scene, scene.candidates[0])
        return ruled_out if was_posted(ruled_out) else turn


def digest_of(diagnosis: Answer) -> str:
    """Equal for two diagnoses that tell the reporter the same thing."""
    causes = [candidate.case.cause for candidate in diagnosis.candidates]
    if diagnosis.verdict is Verdict.UNKNOWN and diagnosis.first_fault:
        causes = [diagnosis.first_fault.fingerprint]
    # Posted comments hold this digest, so what is hashed must stay a plain string and a list.
    gist = str(diagnosis.verdict), causes[:1] if diagnosis.verdict is Verdict.DIAGNOSED else causes
    return hashlib.sha256(repr(gist).encode()).hexdigest()[:12]


def _with_evidence(engine: Engine, step: Step, evidence: Sequence[Excerpt]) -> Step:
    with suppress(InputError):  # a full conversation keeps its answer
        if evidence:
            turn = chat.show(Scene(engine, step.conversation), evidence)
            return replace(step, conversation=turn.conversation)
    return step


def _question_of_another(engine: Engine, step: Step, said: Excerpt) -> Step:
    """Anyone may ask about the answer, and only the reporter may change it."""
    scene = Scene(engine, step.conversation)
    request = chat.classify(scene, said)
    intent = request.meaning.intent
    if intent.changes_the_diagnosis or intent in _NOT_FOR_US:
        return step
    return replace(step, turn=replace(chat.apply(scene, request), choices=()))


def _is_evidence(engine: Engine, excerpts: Sequence[Excerpt]) -> bool:
    """Log or script output, as opposed to talk with the maintainers."""
    story = engine.read(excerpts)
    return story.shows_an_error or bool(story.measurements)


def _read(name: str, text: str) -> list[Excerpt]:
    with suppress(InputError):  # empty, or not text
        return [read_text(name, text)]
    return []


def _add(conversation: Conversation, excerpts: Sequence[Excerpt]) -> Conversation:
    with suppress(InputError):  # a full conversation keeps its answer
        return talk.add(conversation, excerpts)
    return conversation


def _secrets(excerpts: Sequence[Excerpt]) -> int:
    return sum(excerpt.secrets for excerpt in excerpts)
