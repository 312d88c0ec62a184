"""What happens within Slack's 3 seconds: mask, store the job, acknowledge."""

import hashlib
import json
import logging
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from slack_bolt import Ack, App
from slack_bolt.authorization import AuthorizeResult

from bot.channels.slack import form, replies
from bot.channels.slack.client import RefusedError, Slack
from bot.channels.slack.inbox import Inbox
from bot.channels.slack.records import Asker, File, QueuedRequest, Seal, Topic
from bot.channels.slack.text import as_typed, message_text, straighten
from bot.chat import LABELS, Meaning
from bot.conversation import Conversation
from bot.intake.excerpt import read_text
from bot.intake.records import Excerpt, InputError
from bot.intake.secrets import mask
from bot.responder.slack import escape
from bot.service.conversations import Conversations
from bot.service.database import UNAVAILABLE
from bot.service.queue import MAX_PAYLOAD_BYTES
from bot.service.quota import StoreFullError

log = logging.getLogger(__name__)

SHORTCUT = "diagnose_message"
_MOST_FILES = 10  # as in one Slack message
_LONGEST_NAME = 120

Body = dict[str, Any]


@dataclass(frozen=True)
class Listeners:
    slack: Slack
    seal: Seal
    inbox: Inbox
    conversations: Conversations

    def bolt_app(self) -> App:
        app = App(
            name="firstfault",
            client=self.slack.web_client(),
            # With a token, Bolt would ask Slack who it is before the first acknowledgement.
            authorize=lambda: AuthorizeResult(enterprise_id=None, team_id=None),
            # Listeners then run in the caller's thread, not in Bolt's pool of five.
            process_before_response=True,
            request_verification_enabled=False,  # transport.py does it, before any parsing
        )
        app.command(re.compile(""))(self.command)  # an admin may rename the command
        app.message_shortcut(SHORTCUT)(self.shortcut)
        app.view_submission(form.CALLBACK)(self.submission)
        app.block_action(re.compile(f"^({'|'.join(replies.BUTTONS)})$"))(self.button)
        app.block_action(re.compile(f"^{replies.CHOICE}({'|'.join(LABELS)})$"))(self.button)
        app.block_action(re.compile(f"^{replies.TYPED}"))(self.typed)
        return app

    def command(self, ack: Ack, body: Body) -> None:
        asker = self._asker(body["user_id"], body["channel_id"], body)
        topic = Topic(subject=_digest(body), channel=asker.channel)
        text = as_typed(body.get("text", "").strip())
        word = text.strip().lower().replace("-", "")
        if not text.strip():
            ack(self._open_form(body, asker, self.seal.close_topic(topic), follow_up=False))
        elif word == "help":
            ack(replies.HELP)
        elif word == "preflight":
            request = QueuedRequest(
                action="script", asker=asker, topic=self.seal.close_topic(topic)
            )
            ack(_trouble(lambda: self._enqueue(body, request)) or replies.SENDING)
        else:
            ack(_trouble(lambda: self._read(body, asker, topic, text, [])) or replies.READING)

    def shortcut(self, ack: Ack, body: Body) -> None:
        message = body["message"]
        thread = message.get("thread_ts")
        asker = self._asker(body["user"]["id"], body["channel"]["id"], body, thread)
        topic = Topic(subject=_digest(body), channel=asker.channel, thread=thread or message["ts"])
        try:
            self._read(body, asker, topic, message_text(message), message.get("files") or [])
        except StoreFullError as error:
            self._notify(body, asker, escape(str(error)))
        except InputError:
            self._notify(body, asker, replies.NOTHING_TO_READ)
        ack()  # not reached if nothing was stored, so Slack tells the user that it failed

    def submission(self, ack: Ack, body: Body) -> None:
        origin, text, files = form.read(body["view"])
        topic = self.seal.open_topic(origin.topic)
        if topic is None:
            trouble = replies.EXPIRED
        elif not (text.strip() or files):
            trouble = replies.EMPTY_FORM
        else:
            typed = straighten(text)  # Slack does not mark up a form's text
            trouble = _trouble(lambda: self._read(body, origin.asker, topic, typed, files))
        ack(**(form.refusal(trouble) if trouble else {}))

    def button(self, ack: Ack, body: Body) -> None:
        action, topic = body["actions"][0]["action_id"], body["actions"][0]["value"]
        asker = self._asker_at_a_message(body)
        if action.startswith(replies.CHOICE):
            choice = Meaning(action.removeprefix(replies.CHOICE))
            self._enqueue(
                body, QueuedRequest(action="choice", asker=asker, topic=topic, choice=choice)
            )
        elif action != replies.PASTE:
            self._enqueue(body, QueuedRequest(action=action, asker=asker, topic=topic))
        elif trouble := self._open_form(body, asker, topic, follow_up=True):
            self._notify(body, asker, trouble)
        ack()

    def typed(self, ack: Ack, body: Body) -> None:
        action, asker = body["actions"][0], self._asker_at_a_message(body)
        topic = self.seal.open_topic(replies.topic_of_the_box(action))
        text = straighten(action.get("value") or "")
        if topic is None:
            self._notify(body, asker, replies.EXPIRED)
        elif text.strip() and (
            trouble := _trouble(lambda: self._read(body, asker, topic, text, []))
        ):
            self._notify(body, asker, trouble)
        ack()

    def _asker_at_a_message(self, body: Body) -> Asker:
        thread = body.get("container", {}).get("thread_ts")
        return self._asker(body["user"]["id"], body["channel"]["id"], body, thread)

    def _asker(self, user: str, channel: str, body: Body, thread: str | None = None) -> Asker:
        sealed = self.seal.close(body["response_url"])
        return Asker(user=user, channel=channel, thread=thread, response_url=sealed)

    def _open_form(self, body: Body, asker: Asker, topic: str, follow_up: bool) -> str:
        """Returns what went wrong, if anything. A trigger_id would not survive the queue."""
        view = form.view(form.Origin(asker=asker, topic=topic), follow_up)
        try:
            self.slack.call("views.open", json={"trigger_id": body["trigger_id"], "view": view})
        except RefusedError as refusal:
            return replies.form_not_opened(refusal.code)
        except Exception:
            log.warning("cannot open the form", exc_info=True)
            return replies.form_not_opened("Slack is busy")
        return ""

    def _read(
        self, body: Body, asker: Asker, topic: Topic, text: str, files: Sequence[Mapping[str, Any]]
    ) -> None:
        excerpt = read_text("paste", text) if text.strip() or not files else None
        masked = _as_text(excerpt) if excerpt else ""
        if excerpt and not topic.conversation and len(json.dumps(masked)) > MAX_PAYLOAD_BYTES // 2:
            stored = self.conversations.create(Conversation((excerpt,)))
            topic, masked = topic.model_copy(update={"conversation": stored}), ""
        request = QueuedRequest(
            action="read",
            asker=asker,
            topic=self.seal.close_topic(topic),
            text=masked,
            secrets=excerpt.secrets if excerpt else 0,
            files=tuple(map(self._file, files[:_MOST_FILES])),
        )
        self._enqueue(body, request)

    def _file(self, file: Mapping[str, Any]) -> File:
        url = file.get("url_private")
        return File(
            id=file["id"],
            name=mask(file.get("name") or "The file")[-_LONGEST_NAME:],
            mimetype=file.get("mimetype") or "",
            size=file.get("size") or 0,
            url=url and self.seal.close(url),
        )

    def _notify(self, body: Body, asker: Asker, mrkdwn: str) -> None:
        self._enqueue(
            body, QueuedRequest(action="notice", asker=asker, message=replies.notice(mrkdwn))
        )

    def _enqueue(self, body: Body, request: QueuedRequest) -> None:
        self.inbox.put(_digest(body), request)


def _trouble(store: Callable[[], None]) -> str:
    try:
        store()
    except StoreFullError as error:
        return escape(str(error))
    except InputError as error:
        return escape(f"The {error}.")
    except UNAVAILABLE:
        log.warning("cannot store a request", exc_info=True)
        return replies.NOT_STORED
    return ""


def _digest(body: Body) -> str:
    """The same for a request that is delivered twice, and for no two others."""
    return hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()[:32]


def _as_text(excerpt: Excerpt) -> str:
    """Its lines at their own numbers. The parts of a redrawn line are joined as they came."""
    lines: list[list[str]] = [[] for _ in range(excerpt.total_lines)]
    for number, part in excerpt.lines:
        lines[number - 1].append(part)
    return "\n".join(map("\r".join, lines))
