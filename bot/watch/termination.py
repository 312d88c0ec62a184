"""`--kill`: ends every process of a job. A stuck rank may well outlive its launcher."""

import os
import signal
import time
from contextlib import suppress

from bot.watch.processes import birth_of, children_by_parent, descendants

_SECONDS_TO_END = 10


class Termination:
    """SIGTERM, and SIGKILL a while later. The caller copies the job's output meanwhile."""

    def __init__(self, job: int) -> None:
        self.has_begun = False
        self._births = {job: birth_of(job)}
        self._deadline: float | None = None

    def begin(self) -> None:
        self.has_begun = True
        self._deadline = time.monotonic() + _SECONDS_TO_END
        self._send(signal.SIGTERM)
        self._send(signal.SIGCONT)  # a stopped process takes no other signal

    def press_on(self) -> bool:
        """Whether processes are left that still have time to end."""
        if self._deadline is None or not self._alive():
            return False
        if time.monotonic() > self._deadline:
            self._deadline = None
            self._send(signal.SIGKILL)
        return self._deadline is not None

    def _alive(self) -> list[int]:
        return [pid for pid, birth in self._births.items() if birth and birth_of(pid) == birth]

    def _send(self, number: int) -> None:
        children = children_by_parent()
        for pid in self._alive():
            self._births |= {child: birth_of(child) for child in descendants(pid, children)}
        for pid in self._alive():
            with suppress(OSError):
                os.kill(pid, number)
