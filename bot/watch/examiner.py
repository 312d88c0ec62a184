"""The process that reads along and diagnoses. It may crash or stall; the job never notices."""

import io
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import cast

from bot.watch.log_dir import LogDir
from bot.watch.records import Findings, JobSpec, Stalled
from bot.watch.signals import CRASHES, FORWARDED, dies_with
from bot.watch.writing import write_all

_PATIENCE_SECONDS = 30  # how long the job's output waits for a reader that takes nothing
_POLL_SECONDS = 0.05

# Without these bytes, binary output beside the log cannot get the whole taken for a binary file.
_NOT_TEXT = bytes([*range(7), *range(14, 27), *range(28, 32)])


class Examiner:
    """The supervisor's handle on that process."""

    def __init__(self, job: JobSpec) -> None:
        log, self._log = os.pipe()
        self._line, theirs = Pipe()
        self._listening = True
        log_dir = LogDir.of(job.command)  # before the job adds to it
        tie_to_us = dies_with(os.getpid())
        self._pid = os.fork()
        if self._pid == 0:
            try:
                os.close(self._log)
                self._line.close()
                tie_to_us()
                _step_aside()
                _examine(job, log, log_dir, theirs)
            finally:
                os._exit(0)
        os.close(log)
        theirs.close()
        with suppress(OSError):
            os.setpgid(self._pid, self._pid)
        os.set_blocking(self._log, False)
        write_all(self._log, b"\0")  # so that no archive's magic number comes first

    def feed(self, lines: bytes) -> None:
        if self._listening:
            try:
                write_all(self._log, lines.translate(None, _NOT_TEXT), _PATIENCE_SECONDS)
            except OSError:
                self._listening = False

    def started(self, pid: int) -> None:
        with suppress(OSError):
            self._line.send(pid)

    def stalled(self) -> Stalled | None:
        """What it has to say while the job runs, if anything."""
        with suppress(OSError, EOFError):
            if self._line.poll():
                return cast(Stalled, self._line.recv())
        return None

    def ask(self, status: int | None, time_is_up: Callable[[], bool]) -> Findings | None:
        """The best that it finds in that time. `status` is None for a job that we ended."""
        best: Findings | None = None
        with suppress(OSError):
            self._line.send(status)
            os.close(self._log)
        while not (best and best.model_follows) and (better := self._next(time_is_up)):
            best = better
        return best

    def paragraph(self, time_is_up: Callable[[], bool]) -> str | None:
        """The language model's, after findings that announce it."""
        findings = self._next(time_is_up)
        return findings.text if findings else None

    def _next(self, time_is_up: Callable[[], bool]) -> Findings | None:
        with suppress(OSError, EOFError):
            while self._listening and not time_is_up():
                message = self._line.recv() if self._line.poll(_POLL_SECONDS) else None
                if isinstance(message, Findings):  # word of a stall may have come too late
                    return message
        return None

    def dismiss(self) -> None:
        with suppress(OSError):  # not waited for: on a dead file system, it may never end
            os.killpg(self._pid, signal.SIGKILL)


def _step_aside() -> None:
    """Out of reach of the job's signals, and with nothing to add to its output."""
    for number in FORWARDED - CRASHES:  # a scheduler signals every process
        signal.signal(number, lambda *_: None)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.setpgid(0, 0)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)


def _examine(job: JobSpec, log: int, log_dir: LogDir | None, line: Connection) -> None:
    from bot.watch import postmortem  # here, so that the supervisor stays small
    from bot.watch.stall import StallWatch

    pid = line.recv()
    if log_dir:
        log_dir.follow(os.getppid())
    watch = StallWatch(log, job, job.stall, pid, line.send) if job.stall else None
    with io.BufferedReader(watch or io.FileIO(log)) as stream:
        output = postmortem.read(stream, job.cases)
    stacks = watch.evidence() if watch else []
    for findings in postmortem.explain(job, output, line.recv(), log_dir, stacks):
        line.send(findings)
