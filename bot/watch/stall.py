"""`--stall`: notices that a job's progress has stopped, and looks at its ranks."""

import io
import os
import threading
import time
from collections.abc import Callable
from typing import Any

from bot.intake.excerpt import read_text
from bot.intake.records import Excerpt
from bot.watch.knowledge import load_engine, load_site
from bot.watch.pulse import Pulse
from bot.watch.pyspy import NoStacksError
from bot.watch.records import JobSpec, Stall, Stalled
from bot.watch.stacks import Stacks, stacks_under, with_their_answer


class StallWatch(io.RawIOBase):
    """The job's output, which a thread beside its reader watches for a stall."""

    def __init__(
        self, source: int, job: JobSpec, stall: Stall, pid: int, tell: Callable[[Stalled], None]
    ) -> None:
        self._source, self._job, self._stall, self._pid, self._tell = source, job, stall, pid, tell
        self._pulse = Pulse()
        self._ended = threading.Event()
        self._lock = threading.Lock()  # nothing is told once the output has ended
        self._stacks: tuple[float, str] | None = None  # with the last progress before them
        self.ended_the_job = False
        threading.Thread(target=self._watch, daemon=True).start()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        """What the job prints as we end it is not how it failed, so the output ends there."""
        while (data := os.read(self._source, len(buffer))) and self.ended_the_job:
            pass
        if data:
            self._pulse.hear(data)
        else:
            with self._lock:
                self._ended.set()
        buffer[: len(data)] = data
        return len(data)

    def evidence(self) -> list[Excerpt]:
        """What the last look found, unless steps followed. A timeout's message may well."""
        if self._stacks and (self.ended_the_job or self._stacks[0] >= (self._pulse.last_step or 0)):
            return [read_text("stacks", self._stacks[1])]
        return []

    def _watch(self) -> None:
        looked = 0.0
        told_of: tuple[float, bool] | None = None  # the stall, and whether all ranks moved in it
        while not self.ended_the_job:
            last = self._pulse.last
            if self._ended.wait(max(last, looked) + self._stall.seconds - time.monotonic()):
                return
            if self._pulse.last == last and told_of != (last, False):
                stacks = self._look()
                state = last, isinstance(stacks, Stacks) and stacks.all_move
                if self._pulse.last == last and state != told_of:
                    self._report(stacks, last, kill=self._stall.kill and not state[1])
                    told_of = state
            looked = time.monotonic() if self._pulse.last == last else 0

    def _look(self) -> Stacks | str:
        """The stacks, or why there are none."""
        try:
            return stacks_under([self._pid])
        except (NoStacksError, OSError) as error:
            return f"firstfault: no stacks: {error}"

    def _report(self, stacks: Stacks | str, last: float, kill: bool) -> None:
        heading = f"firstfault: no progress for {self._stall.as_given}"
        heading += ", so the job is ended" * kill
        if isinstance(stacks, str):
            evidence, text = heading * kill, f"{heading}\n{stacks}"
        elif stacks.all_move:
            evidence, text = (
                "",
                f"{heading}, but every rank's stack keeps changing: this is no hang",
            )
        elif kill:  # the answer follows the job's end
            evidence = text = f"{heading}\n\n{stacks.text}"
        else:
            answer = load_engine(load_site(self._job.cases)).diagnose(
                [read_text("stacks", stacks.text)]
            )
            evidence, text = stacks.text, f"{heading}\n\n{with_their_answer(stacks, answer)}"
        text += "\n\nfirstfault: the job runs on" * (not kill)
        with self._lock:
            if not self._ended.is_set():
                self._pulse.ignore(text)
                self._stacks = (last, evidence) if evidence else None
                self.ended_the_job = kill
                self._tell(Stalled(text, kill))
