"""Stores requests so that a whole burst is acknowledged in time."""

import threading

from bot.channels.slack.records import FILES_JOB, JOB, PICTURES_JOB, QueuedRequest
from bot.service.queue import Queue

_DEADLINE = 3  # seconds, for Slack's acknowledgement


class Inbox:
    def __init__(self, queue: Queue) -> None:
        self._queue = queue
        # Writers that meet in SQLite sleep and retry, which takes far longer than taking turns.
        self._turn = threading.Lock()

    def put(self, dedupe_id: str, request: QueuedRequest) -> None:
        alone = self._turn.acquire(blocking=False)
        # A longer wait means that the database hangs, and each request should find that out.
        held = alone or self._turn.acquire(timeout=_DEADLINE)
        try:
            # In a burst the answers start later, so that they do not compete with the rest of it.
            delay = 0 if alone else _DEADLINE
            self._queue.enqueue(_job_for(request), dedupe_id, request.model_dump(), delay)
        finally:
            if held:
                self._turn.release()


def _job_for(request: QueuedRequest) -> str:
    if any(file.mimetype.startswith("image/") for file in request.files):
        return PICTURES_JOB
    return FILES_JOB if request.files else JOB
