"""Quick refusals: too many requests from one address, a body too large, too much at once."""

import math
import time
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import TypeVar

import anyio
from anyio import to_thread
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.service.errors import error_response
from bot.service.settings import MEGABYTE, Settings

_T = TypeVar("_T")
BUSY = "Too many large uploads are under way. Try again shortly."
_STREAMED = "firstfault.streamed"
_SILENCE_SECONDS = 60
_LARGEST_BODIES_AT_ONCE = 8


@dataclass
class RateLimit:
    """Counts each address's requests in one-minute windows, on this replica."""

    app: ASGIApp
    per_minute: int
    exempt: Collection[str]
    clock: Callable[[], float] = time.monotonic
    _window_ends: float = 0
    _counts: Counter[str] = field(default_factory=Counter)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self.app
        if scope["type"] == "http" and self.per_minute and scope["path"] not in self.exempt:
            now = self.clock()
            if now >= self._window_ends:
                self._window_ends, self._counts = now + 60, Counter()
            address = scope["client"][0] if scope.get("client") else ""
            self._counts[address] += 1
            if self._counts[address] > self.per_minute:
                wait = math.ceil(self._window_ends - now)
                message = f"The limit is {self.per_minute} requests a minute. Wait {wait} s."
                answer = error_response(429, message, {"Retry-After": str(wait)})
        await answer(scope, receive, send)


def stream_body(scope: Scope) -> None:
    """A route that does not hold its body in memory calls this, and gets the limit for uploads."""
    scope[_STREAMED] = True


@dataclass
class BodyLimit:
    """Bounds one body, and the memory that all held bodies take together."""

    app: ASGIApp
    settings: Settings
    _held: int = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        declared = Headers(scope=scope).get("content-length", "")
        declared_size = int(declared) if declared.isdecimal() else 0
        size, held, complete = 0, 0, False

        async def receive_within_limits() -> Message:
            nonlocal size, held, complete
            streamed = scope.get(_STREAMED, False)
            megabytes = self.settings.max_upload_mb if streamed else self.settings.max_held_mb
            _refuse_past(megabytes, declared_size)
            try:
                with anyio.fail_after(None if complete else _SILENCE_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(408, "The upload stalled.") from None
            complete = not message.get("more_body")
            size += len(message.get("body", b""))
            _refuse_past(megabytes, size)
            if not streamed:
                self._held, held = self._held + size - held, size
                if size > MEGABYTE and self._held > _LARGEST_BODIES_AT_ONCE * megabytes * MEGABYTE:
                    raise _too_busy(BUSY)
            return message

        try:
            await self.app(scope, receive_within_limits, send)
        finally:
            self._held -= held


@dataclass
class BoundedLane:
    """Threads for one kind of work, and a bound on the requests that wait for them."""

    threads: anyio.CapacityLimiter
    most_waiting: int
    refusal: str
    # The limiter's own count lags by a turn of the event loop, in which a whole burst would pass.
    _admitted: int = 0

    async def run(self, work: Callable[[], _T]) -> _T:
        if self._admitted >= self.threads.total_tokens + self.most_waiting:
            raise _too_busy(self.refusal)
        self._admitted += 1
        try:
            return await to_thread.run_sync(work, limiter=self.threads)
        finally:
            self._admitted -= 1


def _too_busy(refusal: str) -> HTTPException:
    return HTTPException(429, refusal, {"Retry-After": "5"})


def _refuse_past(megabytes: int, size: int) -> None:
    if size > megabytes * MEGABYTE:
        advice = "Compress the log with gzip, or run `firstfault diagnose` on it."
        raise HTTPException(413, f"The request is over {megabytes} MB. {advice}")
