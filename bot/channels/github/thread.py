"""An issue and its comments as a conversation: what was known at each step, and who said stop."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bot import conversation as talk
from bot.answer import Answer
from bot.channels.github.attachments import Attachments, Unread
from bot.channels.github.comment import Marker, read_marker
from bot.channels.github.config import Config
from bot.channels.github.records import Comment, Issue
from bot.channels.github.text import command_in, has_code, issue_text, reply_text
from bot.conversation import Conversation
from bot.engine import Engine
from bot.intake.excerpt import read_text
from bot.intake.records import Excerpt, InputError
from bot.service.feedback import Vote

ISSUE = 0  # the step of the issue itself; a comment's step is its id


@dataclass(frozen=True)
class Step:
    id: int
    conversation: Conversation
    before: Conversation = Conversation()  # noqa: RUF009 (it is frozen)
    asked: bool = False
    unread: tuple[Unread, ...] = ()
    secrets: int = 0  # posted in this step
    vote: tuple[str, Vote] | None = None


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

    def is_reporter(self, comment: Comment) -> bool:
        return bool(comment.user.login) and comment.user.login == self.issue.user.login

    def is_stopped(self, is_maintainer: Callable[[Comment], bool]) -> bool:
        """The reporter or a maintainer can stop us. Only they or a maintainer can ask again."""
        stopped_by = None
        for comment in self.comments:
            command, login = command_in(comment.body), comment.user.login
            if command == "stop" and is_maintainer(comment):
                stopped_by = login
            elif command == "stop" and self.is_reporter(comment):
                stopped_by = stopped_by or login
            elif (
                command == "ask" and stopped_by and (login == stopped_by or is_maintainer(comment))
            ):
                stopped_by = None
        return stopped_by is not None

    def steps(self, engine: Engine, config: Config, attachments: Attachments) -> Iterator[Step]:
        """The issue, each reply of the reporter, and each request for a diagnosis."""
        text, logs, unread = attachments.take(issue_text(self.issue.title, self.issue.body))
        excerpts = _read("issue", text) + logs
        last = Step(ISSUE, _add(Conversation(), excerpts), unread=tuple(unread))
        yield replace(last, secrets=_secrets(excerpts))
        our_ids = {comment.id for _, comment in self.ours.values()}
        our_texts = [comment.body for _, comment in self.ours.values()]
        follows_us = False
        for comment in self.comments:
            command, reporter = command_in(comment.body), self.is_reporter(comment)
            asked = command == "ask" and not config.ignores_author(comment.user.login)
            if comment.id not in our_ids and command != "stop" and (reporter or asked):
                text, logs, unread = attachments.take(reply_text(comment.body, our_texts))
                said = _read("reply", text)
                step = Step(comment.id, last.conversation, last.conversation, asked, tuple(unread))
                step = replace(step, secrets=_secrets(said + logs))
                if reporter:
                    if said and follows_us:
                        step = _understand(engine, step, text)
                    evidence = said if has_code(text) or _is_evidence(engine, said) else []
                    step = replace(step, conversation=_add(step.conversation, evidence + logs))
                elif _is_evidence(engine, said + logs):  # someone else's job, kept apart
                    step = replace(step, conversation=_add(Conversation(), said + logs))
                if asked and step.conversation == last.conversation:
                    step = replace(step, unread=step.unread or last.unread)
                last = step if reporter else last
                yield step
            follows_us = comment.id in our_ids


def digest_of(diagnosis: Answer) -> str:
    """Equal for two diagnoses that tell the reporter the same thing."""
    causes = [candidate.case.cause for candidate in diagnosis.candidates]
    if diagnosis.verdict == "unknown" and diagnosis.first_fault:
        causes = [diagnosis.first_fault.fingerprint]
    # Posted comments hold this digest, so what is hashed must stay a plain string and a list.
    gist = str(diagnosis.verdict), causes[:1] if diagnosis.verdict == "diagnosed" else causes
    return hashlib.sha256(repr(gist).encode()).hexdigest()[:12]


def _understand(engine: Engine, step: Step, text: str) -> Step:
    """Takes "yes", "that did not help" or "fixed". Only right after our comment is it for us."""
    try:
        turn = talk.say(engine, step.conversation, text, "reply")
    except InputError:  # the conversation is full
        return step
    if turn.kind not in ("answered", "ruled-out", "fixed"):
        return step
    vote: Vote = "fixed" if turn.kind == "fixed" else "wrong"
    conversation = replace(turn.conversation, excerpts=step.conversation.excerpts)
    voted = (turn.cases[0].id, vote) if turn.cases else None
    return replace(step, conversation=conversation, vote=voted)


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
