"""Carries out a stored request, and gets the answer to the user by whichever way still works."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot import conversation as talk
from bot.channels.slack import replies
from bot.channels.slack.client import RefusedError, Slack
from bot.channels.slack.files import read_files
from bot.channels.slack.records import JOB, RESPONSE_URL_SECONDS, Asker, Request, Seal, Topic
from bot.channels.slack.replies import Message
from bot.conversation import Conversation, Turn
from bot.engine import Engine
from bot.intake.excerpt import read_text
from bot.intake.job import Intake
from bot.intake.records import InputError
from bot.intake.selection import Budget
from bot.responder.script import script_for
from bot.responder.slack import escape
from bot.service.conversations import Conversations
from bot.service.database import UNAVAILABLE
from bot.service.feedback import Feedback, Vote
from bot.service.jobs import Job, RetryAfter
from bot.service.queue import Queue

log = logging.getLogger(__name__)

_SCOPE = "slack"
_ATTEMPTS_BEFORE_TELLING = 3  # someone is waiting, so say so before the queue gives up


@dataclass(frozen=True)
class Worker:
    slack: Slack
    seal: Seal
    queue: Queue
    engine: Engine
    conversations: Conversations
    feedback: Feedback
    max_file_bytes: int

    def __call__(self, job: Job) -> None:
        request = Request.model_validate(job.payload)
        will_retry = job.attempt < _ATTEMPTS_BEFORE_TELLING
        try:
            message = self._carry_out(request, will_retry)
        except InputError as error:
            message = replies.notice(escape(str(error)))
        except RetryAfter as wait:
            self._tell_later(request, "wait", replies.notice(replies.rate_limited(wait.seconds)))
            raise
        except UNAVAILABLE:
            raise
        except Exception:
            if will_retry:
                raise
            log.exception("cannot carry out a Slack request")
            message = replies.notice(replies.FAILED)
        if message:
            self._tell(request.asker, message, will_retry)

    def _carry_out(self, request: Request, will_retry: bool) -> Message | None:
        if request.message:
            return request.message
        topic = self.seal.open_topic(request.topic)
        if topic is None:
            return replies.notice(replies.EXPIRED)
        past = self.conversations.get(topic.conversation) if topic.conversation else Conversation()
        if past is None:
            return replies.notice(replies.EXPIRED)
        match request.action:
            case "script":
                return self._send_script(request, past)
            case "share":
                return self._share(request, topic, past)
            case "yes" | "no":
                return self._answer(topic, talk.reply(self.engine, past, request.action == "yes"))
            case "fixed":
                return self._answer(topic, talk.fixed(self.engine, past))
            case "wrong":
                return self._answer(topic, talk.did_not_help(self.engine, past))
        return self._read(request, topic, past, will_retry)

    def _read(
        self, request: Request, topic: Topic, past: Conversation, will_retry: bool
    ) -> Message:
        if request.text and not request.files:
            turn = talk.say(self.engine, past, request.text)
            return self._answer(topic, _count_secrets(turn, past, request.secrets))
        budget = Budget(len(request.files) or 1, self.engine.site_patterns)
        intake = Intake(budget, self.max_file_bytes)
        excerpts, problems = read_files(self.slack, self.seal, request.files, intake, will_retry)
        words = []
        if request.text:
            words = [replace(read_text("paste", request.text), secrets=request.secrets)]
        # A remark beside a log that cannot be read is no ground for a cause.
        if problems and not excerpts and not self.engine.read(words).shows_an_error:
            return replies.unreadable(problems)
        if not request.files:  # text too long for a job, which was stored as a conversation
            return self._answer(topic, Turn("evidence", past, talk.diagnose(self.engine, past)))
        return self._answer(topic, talk.show(self.engine, past, [*excerpts, *words]), problems)

    def _answer(self, topic: Topic, turn: Turn, problems: Sequence[str] = ()) -> Message:
        if turn.kind in ("fixed", "ruled-out"):
            vote: Vote = "fixed" if turn.kind == "fixed" else "wrong"
            self.feedback.vote(topic.subject, turn.cases[0].id, vote, _SCOPE)
        if turn.kind == "lookup":
            topic = topic.model_copy(update={"cases": tuple(case.id for case in turn.cases)})
        elif turn.diagnosis and turn.kind not in ("fixed", "unchanged"):
            self.feedback.record(topic.subject, turn.diagnosis, _SCOPE)
            stored = self.conversations.create(turn.conversation)
            topic = topic.model_copy(update={"conversation": stored, "cases": ()})
        return replies.answer(turn, self.seal.close_topic(topic), problems)

    def _send_script(self, request: Request, past: Conversation) -> Message | None:
        """A direct message takes a file whatever channel the user asked in."""
        script = script_for(talk.diagnose(self.engine, past) if past.excerpts else None)
        try:
            direct = self.slack.send_file(
                request.asker.user, "preflight.sh", script.encode(), replies.RUN_THE_SCRIPT
            )
        except RefusedError as refusal:
            return replies.script_not_sent(refusal.code)
        self._tell_later(request, "sent", replies.script_sent(direct, request.topic))
        return None

    def _share(self, request: Request, topic: Topic, past: Conversation) -> Message | None:
        asker = request.asker
        if topic.cases:
            cases = tuple(filter(None, map(self.engine.cases.get, topic.cases)))
            if not cases:
                return replies.notice(replies.EXPIRED)
            turn = Turn("lookup", past, None, cases=cases)
        else:
            turn = Turn("evidence", past, talk.diagnose(self.engine, past))
        message = _in_thread(replies.shared(turn, request.topic, asker.user), topic.thread)
        # The button may be on a late answer, in a direct message.
        if asker.channel == topic.channel and self._respond(asker, message, public=True):
            return None
        try:
            self.slack.post(topic.channel, message)
        except RefusedError:
            return replies.notice(replies.not_shared(topic.channel))
        return None

    def _tell_later(self, request: Request, occasion: str, message: Message) -> None:
        """As a job of its own, so that its retries repeat nothing else."""
        notice = Request(action="notice", asker=request.asker, message=message)
        self.queue.enqueue(JOB, f"{occasion}/{request.asker.response_url}", notice.model_dump())

    def _tell(self, asker: Asker, message: Message, will_retry: bool) -> None:
        try:
            if self._respond(asker, _in_thread(message, asker.thread)):
                return
        except OSError:
            if will_retry:
                raise
        try:
            self.slack.post(asker.user, replies.with_preface(replies.late(asker.channel), message))
        except RefusedError:
            log.error("Slack refuses every way to reach a user; run `firstfault slack check`")

    def _respond(self, asker: Asker, message: Message, public: bool = False) -> bool:
        """False if the `response_url` is expired, used up or not Slack's."""
        url = self.seal.open(asker.response_url, RESPONSE_URL_SECONDS)
        if url is None:
            return False
        try:
            self.slack.respond(url, message, public)
        except RefusedError as refusal:
            log.warning("a response_url was refused", extra={"code": refusal.code})
            return False
        return True


def _in_thread(message: Message, thread: str | None) -> Message:
    return {**message, "thread_ts": thread} if thread else message


def _count_secrets(turn: Turn, past: Conversation, secrets: int) -> Turn:
    """The text was masked before it was queued, so reading it again found none."""
    if turn.diagnosis is None or turn.conversation.excerpts == past.excerpts:
        return turn
    *earlier, newest = turn.conversation.excerpts
    excerpts = (*earlier, replace(newest, secrets=newest.secrets + secrets))
    return replace(
        turn,
        conversation=replace(turn.conversation, excerpts=excerpts),
        diagnosis=replace(turn.diagnosis, secrets_masked=turn.diagnosis.secrets_masked + secrets),
    )
