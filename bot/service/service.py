"""What a channel is given."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import ParamSpec, TypeVar

import anyio
from anyio import from_thread, to_thread
from fastapi import Request

from bot.answer import Answer, ModelReply
from bot.brief import brief_of
from bot.consultation import Consultation, brief_of_scene
from bot.engine import Engine
from bot.intake.archives import may_be_packed
from bot.intake.records import Excerpt
from bot.llm import LanguageModel
from bot.service.bodies import Body, upload_of
from bot.service.conversations import Conversations
from bot.service.database import Database
from bot.service.feedback import Feedback
from bot.service.lifecycle import Lifecycle
from bot.service.limits import BUSY, BoundedLane, stream_body
from bot.service.queue import Queue
from bot.service.settings import MEGABYTE, Settings

_P = ParamSpec("_P")
_T = TypeVar("_T")
_LARGE_BYTES = MEGABYTE // 2
_UPLOADS_WAITING = 32
_PICTURES_WAITING = 4  # requests
_BUSY_WITH_PICTURES = "Too many pictures wait to be read. Try again shortly, or send the text."
_LARGE_LINES = 5000  # kept ones, which a diagnosis takes time in proportion to


@dataclass(frozen=True)
class Service:
    settings: Settings
    engine: Engine
    database: Database
    queue: Queue
    conversations: Conversations
    feedback: Feedback
    lifecycle: Lifecycle
    #: Exact paths that need no access token and have no rate limit: probes and signed webhooks.
    open_paths: set[str] = field(default_factory=set)
    # Threads apart from FastAPI's, so that diagnoses never delay a webhook's acknowledgement.
    _threads: anyio.CapacityLimiter = field(default_factory=lambda: anyio.CapacityLimiter(4))
    # These never wait for the database. With more than two, answers only slow each other down.
    _quick_lane: anyio.CapacityLimiter = field(default_factory=lambda: anyio.CapacityLimiter(2))
    _slow_lane: anyio.CapacityLimiter = field(default_factory=lambda: anyio.CapacityLimiter(1))
    # This waits for the OCR process, so that pictures never take more than one.
    _picture_lane: BoundedLane = field(
        default_factory=lambda: BoundedLane(
            anyio.CapacityLimiter(1), _PICTURES_WAITING, _BUSY_WITH_PICTURES
        )
    )
    # These wait for the language model, which itself refuses all but a few at once.
    _model_calls: anyio.CapacityLimiter = field(default_factory=lambda: anyio.CapacityLimiter(16))
    # These wait for their clients.
    _upload_lane: BoundedLane = field(
        default_factory=lambda: BoundedLane(anyio.CapacityLimiter(8), _UPLOADS_WAITING, BUSY)
    )

    async def run(self, work: Callable[_P, _T], *args: _P.args, **kwargs: _P.kwargs) -> _T:
        """Runs CPU-bound work, such as rendering a page, off the event loop."""
        return await to_thread.run_sync(partial(work, *args, **kwargs), limiter=self._threads)

    async def diagnose(self, excerpts: Sequence[Excerpt]) -> Answer:
        return await to_thread.run_sync(
            self.engine.diagnose, excerpts, limiter=self._lane(excerpts)
        )

    async def brief(self, excerpts: Sequence[Excerpt], answer: Answer) -> str:
        work = partial(brief_of, self.engine, excerpts, answer)
        return await to_thread.run_sync(work, limiter=self._lane(excerpts))

    async def ask(
        self, model: LanguageModel, brief: str, question: str | None = None
    ) -> ModelReply:
        return await to_thread.run_sync(model.ask, brief, question, limiter=self._model_calls)

    async def consult(self, asking: Consultation) -> ModelReply:
        lane = self._lane(asking.scene.conversation.evidence)
        brief = await to_thread.run_sync(brief_of_scene, asking.scene, limiter=lane)
        return await self.ask(asking.model, brief, asking.question)

    def _lane(self, excerpts: Sequence[Excerpt]) -> anyio.CapacityLimiter:
        """Large jobs take turns on a thread of their own, so that pastes never wait behind them."""
        large = sum(len(excerpt.lines) for excerpt in excerpts) > _LARGE_LINES
        return self._slow_lane if large else self._quick_lane

    async def read_logs(self, request: Request, name: str = "paste") -> list[Excerpt]:
        """The logs in a body: JSON, a multipart form or a raw log. Raises InputError."""
        length = request.headers.get("content-length", "")
        is_small = length.isdecimal() and int(length) < _LARGE_BYTES
        stream_body(request.scope)
        held = await request.body() if is_small else None
        body = Body(
            _chunks_from_a_thread(request) if held is None else iter([held]),
            request.headers.get("content-type", ""),
            name,
            self.settings.max_held_mb * MEGABYTE,
            self.settings.max_unpacked_mb * MEGABYTE,
            self.engine.site_patterns,
        )
        if held is not None and not may_be_packed(held):
            upload = await to_thread.run_sync(upload_of, body, limiter=self._quick_lane)
        else:
            upload = await self._upload_lane.run(partial(upload_of, body))
        if not upload.pictures:
            return upload.excerpts()
        return await self._picture_lane.run(upload.excerpts)


def _chunks_from_a_thread(request: Request) -> Iterator[bytes]:
    """The client sends no faster than the thread reads, so memory stays flat."""
    stream = request.stream()

    async def next_chunk() -> bytes:
        return await anext(stream, b"")

    return iter(partial(from_thread.run, next_chunk), b"")
