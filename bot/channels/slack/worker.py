"""Carries out a stored request."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot import chat, consultation
from bot.channels.slack import replies
from bot.channels.slack.client import RefusedError, Slack
from bot.channels.slack.delivery import Delivery
from bot.channels.slack.files import read_files
from bot.channels.slack.records import (
    MODEL_JOB,
    QueuedRequest,
    Seal,
    Topic,
)
from bot.channels.slack.replies import SlackMessage
from bot.chat import ANSWER_BUTTONS, Scene, Turn
from bot.conversation import Conversation
from bot.engine import Engine
from bot.intake.excerpt import read_text
from bot.intake.job import Intake
from bot.intake.records import InputError
from bot.intake.selection import Budget
from bot.responder.script import command_for, script_for
from bot.responder.slack import escape
from bot.service.conversations import Conversations
from bot.service.database import UNAVAILABLE
from bot.service.feedback import Feedback
from bot.service.jobs import Job, RetryAfter
from bot.service.queue import Queue

log = logging.getLogger(__name__)

_SCOPE = "slack"
_ATTEMPTS_BEFORE_TELLING = 3  # someone is waiting, so say so before the queue gives up


@dataclass(frozen=True)
class _AnswerAndQuestion:
    """Our own answer, and what the language model is asked once that is delivered."""

    message: SlackMessage
    topic: str  # sealed
    question: str | None


_Result = SlackMessage | _AnswerAndQuestion


@dataclass(frozen=True)
class Worker:
    slack: Slack
    seal: Seal
    delivery: Delivery
    queue: Queue
    engine: Engine
    conversations: Conversations
    feedback: Feedback
    max_file_bytes: int

    def __call__(self, job: Job) -> None:
        request = QueuedRequest.model_validate(job.payload)
        will_retry = job.attempt < _ATTEMPTS_BEFORE_TELLING
        try:
            message = self._carry_out(request, will_retry)
        except InputError as error:
            message = replies.notice(escape(str(error)))
        except RetryAfter as wait:
            self.delivery.tell_later(
                request.asker, "wait", replies.notice(replies.rate_limited(wait.seconds))
            )
            raise
        except UNAVAILABLE:
            raise
        except Exception:
            if will_retry:
                raise
            log.exception("cannot carry out a Slack request")
            message = replies.notice(replies.FAILED)
        if isinstance(message, _AnswerAndQuestion):
            asker, question = request.asker, message.question or ""
            self.delivery.tell(asker, message.message, will_retry)
            asking = QueuedRequest(action="model", asker=asker, topic=message.topic, text=question)
            self.queue.enqueue(MODEL_JOB, f"ask/{asker.response_url}", asking.model_dump())
        elif message:
            self.delivery.tell(request.asker, message, will_retry)

    def _carry_out(self, request: QueuedRequest, will_retry: bool) -> _Result | None:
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
            case "model":
                if asking := consultation.about(Scene(self.engine, past), request.text):
                    self.delivery.tell_later(
                        request.asker, "model", replies.from_the_model(asking.ask())
                    )
                return None
        if meaning := request.choice or ANSWER_BUTTONS.get(request.action):
            return self._answer(topic, past, chat.press(Scene(self.engine, past), meaning))
        return self._read(request, topic, past, will_retry)

    def _read(
        self, request: QueuedRequest, topic: Topic, past: Conversation, will_retry: bool
    ) -> _Result:
        scene, typed = Scene(self.engine, past), None
        if request.text:  # it was masked before it was queued, so reading it again finds no secret
            typed = read_text("paste", request.text, self.engine.site_patterns)
            typed = replace(typed, secrets=typed.secrets + request.secrets)
        if not request.files:  # with no text either, it was too long for a job and is stored
            turn = chat.hear(scene, typed) if typed else Turn("evidence", scene)
            return self._answer(topic, past, turn)
        budget = Budget(len(request.files) or 1, self.engine.site_patterns)
        intake = Intake(budget, self.max_file_bytes)
        excerpts, problems = read_files(self.slack, self.seal, request.files, intake, will_retry)
        # A remark beside a log that cannot be read is no ground for a cause.
        if problems and not excerpts and not (typed and self.engine.read([typed]).shows_an_error):
            return replies.unreadable(problems)
        turn = chat.hear(scene, typed, excerpts) if typed else chat.show(scene, excerpts)
        return self._answer(topic, past, turn, problems)

    def _answer(
        self, topic: Topic, past: Conversation, turn: Turn, problems: Sequence[str] = ()
    ) -> _Result:
        for case, vote in turn.votes.items():
            self.feedback.vote(topic.subject, case, vote, _SCOPE)
        if turn.diagnosis and turn.shows_the_answer:
            self.feedback.record(topic.subject, turn.diagnosis, _SCOPE)
        update: dict[str, object] = {"cases": tuple(case.id for case in turn.cases)}
        if replace(turn.conversation, choices=past.choices) != past:  # buttons carry their choice
            update["conversation"] = self.conversations.create(turn.conversation)
        sealed = self.seal.close_topic(topic.model_copy(update=update))
        message = replies.answer(turn, sealed, problems)
        asking = consultation.after(turn)
        return _AnswerAndQuestion(message, sealed, asking.question) if asking else message

    def _send_script(self, request: QueuedRequest, past: Conversation) -> SlackMessage | None:
        """A direct message takes a file whatever channel the user asked in."""
        diagnosis = Scene(self.engine, past).diagnosis
        script, how = script_for(diagnosis), replies.how_to_run(command_for(diagnosis))
        try:
            direct = self.slack.send_file(request.asker.user, "preflight.sh", script.encode(), how)
        except RefusedError as refusal:
            return replies.script_not_sent(refusal.code)
        self.delivery.tell_later(
            request.asker, "sent", replies.script_sent(direct, how, request.topic)
        )
        return None

    def _share(
        self, request: QueuedRequest, topic: Topic, past: Conversation
    ) -> SlackMessage | None:
        asker = request.asker
        if topic.cases:
            cases = tuple(filter(None, map(self.engine.cases.get, topic.cases)))
            if not cases:
                return replies.notice(replies.EXPIRED)
            message = replies.shared_cases(cases, asker.user)
        else:
            message = replies.shared(Scene(self.engine, past).shown, request.topic, asker.user)
        is_shared = self.delivery.share(asker, topic, message)
        return None if is_shared else replies.notice(replies.not_shared(topic.channel))
