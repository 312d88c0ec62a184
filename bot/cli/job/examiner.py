"""The process that reads along and diagnoses. It may crash or stall; the job never notices."""

import json
import os
import signal
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from bot.cli.job.signals import FORWARDED, dies_with
from bot.cli.job.streams import say, write_all

_STALL_SECONDS = 30  # how long the job's output waits for a reader that takes nothing
_ANSWER_SECONDS = 300
_ANSWER_SECONDS_WHEN_TOLD_TO_STOP = 5  # `docker stop` follows with SIGKILL after 10
_SHUTDOWN_SECONDS = 60  # from a signal to the end that it causes; torchrun allows its ranks 30
_STOPS = {signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM}

# Without these bytes, binary output beside the log cannot get the whole taken for a binary file.
_NOT_TEXT = bytes([*range(7), *range(14, 27), *range(28, 32)])


class Examiner:
    def __init__(self, command: Sequence[str], cases: Path | None) -> None:
        log, self._log = os.pipe()
        status, self._status = os.pipe()
        self._listening = True
        tie_to_us = dies_with(os.getpid())
        self._pid = os.fork()
        if self._pid == 0:
            try:
                os.close(self._log)
                os.close(self._status)
                tie_to_us()
                _examine(log, status, command, cases)
            finally:
                os._exit(1)
        os.close(log)
        os.close(status)
        with suppress(OSError):
            os.setpgid(self._pid, self._pid)
        os.set_blocking(self._log, False)
        write_all(self._log, b"\0")  # so that no archive's magic number comes first

    def feed(self, lines: bytes) -> None:
        if self._listening:
            try:
                write_all(self._log, lines.translate(None, _NOT_TEXT), _STALL_SECONDS)
            except OSError:
                self._listening = False

    def report(self, status: int, ended: float, signals_since: Callable[[float], set[int]]) -> None:
        """Wait for the answer to be printed, unless we are told to stop."""
        lately = signals_since(ended - _SHUTDOWN_SECONDS)
        if signal.SIGINT in lately:  # whoever pressed Ctrl-C knows why the job ended
            return
        hurried = bool(_STOPS & lately)
        seconds = _ANSWER_SECONDS_WHEN_TOLD_TO_STOP if hurried else _ANSWER_SECONDS
        deadline = time.monotonic() + seconds
        with suppress(OSError):
            os.write(self._status, json.dumps([status, hurried]).encode())
        os.close(self._log)
        while self._listening and time.monotonic() < deadline:
            if _STOPS & signals_since(ended):
                return
            gone, how = os.waitpid(self._pid, os.WNOHANG)
            if gone and how == 0:
                return
            if gone:
                break
            time.sleep(0.05)
        say("the diagnosis did not finish; give the job's output to `firstfault diagnose`")

    def dismiss(self) -> None:
        with suppress(OSError):
            os.killpg(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)


def _examine(log: int, status: int, command: Sequence[str], cases: Path | None) -> NoReturn:
    for number in FORWARDED:  # a scheduler signals every process, and the answer is still wanted
        signal.signal(number, lambda *_: None)
    signal.signal(signal.SIGTTOU, signal.SIG_IGN)
    os.setpgid(0, 0)
    # Libraries' own warnings and crashes stay out of the job's output.
    stderr = os.dup(2)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)

    from bot.cli.job import postmortem

    with open(log, "rb") as stream:
        excerpt = postmortem.read(stream, cases)
    code, hurried = json.loads(os.read(status, 64))

    def answer() -> NoReturn:
        text = postmortem.explain(excerpt, code, command, cases)
        write_all(stderr, f"\n{text}\n".encode(errors="replace"))
        os._exit(0)

    # The limit that killed the job may leave no room for the model, so that try is a child's.
    if hurried or not _succeeds_in_child(answer):
        os.environ["FIRSTFAULT_MODEL"] = "none"
        answer()
    os._exit(0)


def _succeeds_in_child(work: Callable[[], NoReturn]) -> bool:
    try:
        child = os.fork()
    except OSError:
        return False
    if child == 0:
        try:
            signal.signal(signal.SIGALRM, signal.SIG_DFL)
            signal.alarm(_ANSWER_SECONDS // 2)
            work()
        finally:
            os._exit(1)
    return os.waitpid(child, 0)[1] == 0
