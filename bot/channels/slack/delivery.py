"""Gets a message to the user, or to the channel, by whichever way still works."""

import logging
from dataclasses import dataclass

from bot.channels.slack import replies
from bot.channels.slack.client import RefusedError, Slack
from bot.channels.slack.records import JOB, RESPONSE_URL_SECONDS, Asker, QueuedRequest, Seal, Topic
from bot.channels.slack.replies import SlackMessage
from bot.service.queue import Queue

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Delivery:
    slack: Slack
    seal: Seal
    queue: Queue

    def tell_later(self, asker: Asker, occasion: str, message: SlackMessage) -> None:
        """As a job of its own, so that its retries repeat nothing else."""
        notice = QueuedRequest(action="notice", asker=asker, message=message)
        self.queue.enqueue(JOB, f"{occasion}/{asker.response_url}", notice.model_dump())

    def tell(self, asker: Asker, message: SlackMessage, will_retry: bool) -> None:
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

    def share(self, asker: Asker, topic: Topic, message: SlackMessage) -> bool:
        """With the channel that it was asked in. False if the app may not post there."""
        message = _in_thread(message, topic.thread)
        # The button may be on a late answer, in a direct message.
        if asker.channel == topic.channel and self._respond(asker, message, public=True):
            return True
        try:
            self.slack.post(topic.channel, message)
        except RefusedError:
            return False
        return True

    def _respond(self, asker: Asker, message: SlackMessage, public: bool = False) -> bool:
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


def _in_thread(message: SlackMessage, thread: str | None) -> SlackMessage:
    return {**message, "thread_ts": thread} if thread else message
