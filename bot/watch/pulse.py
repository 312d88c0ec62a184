"""Tells progress from heartbeats in a live job's output."""

import time
from collections import deque
from collections.abc import Iterable

from bot.intake.clean import clean_lines
from bot.intake.records import Excerpt
from bot.parse.lines import LineReader
from bot.parse.progress import read_steps
from bot.parse.records import NOBODY
from kb.patterns import DIGITS_TO_ZERO

_LAST_BYTES, _LAST_LINES = 8192, 20  # of each read; a flood must cost the job nothing
_REMEMBERED = 1000
_ANY_MONTH = (2000, 1)


class Pulse:
    """When the job last made progress.

    Once it has logged steps, a line that only repeats with other numbers is a heartbeat. Before
    that, its steps may be of a form that no format knows, so any output counts.
    """

    def __init__(self) -> None:
        self.last = time.monotonic()
        self.last_step: float | None = None
        self._seen: deque[object] = deque(maxlen=_REMEMBERED)
        self._ours: frozenset[str] = frozenset()

    def ignore(self, text: str) -> None:
        """What we print to the job's output file comes back to us."""
        self._ours = frozenset(line for _, line in clean_lines(text, 1))

    def hear(self, data: bytes) -> None:
        tail = data[-_LAST_BYTES:].partition(b"\n")[2] if len(data) > _LAST_BYTES else data
        lines = clean_lines(tail.decode(errors="replace"), 1)
        theirs = tuple(each for each in lines if each[1] not in self._ours)[-_LAST_LINES:]
        read = list(LineReader(_ANY_MONTH).read(Excerpt("", theirs, len(theirs)), 0, NOBODY))
        steps = [
            step.line.body if step.step is None else (step.step, step.loss)
            for step in read_steps(read)
        ]
        shapes = [line.body.encode().translate(DIGITS_TO_ZERO) for line in read]
        if self._is_new(steps):
            self.last = self.last_step = time.monotonic()
        if self._is_new(shapes) or (read and self.last_step is None):
            self.last = time.monotonic()

    def _is_new(self, things: Iterable[object]) -> bool:
        new = [each for each in dict.fromkeys(things) if each not in self._seen]
        self._seen += new
        return bool(new)
