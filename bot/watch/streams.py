"""Gets the job's stdout and stderr to where ours go, and shows their lines to a listener.

A file is the job's to write, so that it can sync it, seek in it and find its disk full. We read
behind it. A pipe or a terminal cannot be read that way, so those go through us.
"""

import fcntl
import os
import select
import stat
import subprocess
import sys
import termios
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from bot.watch.signals import unblock
from bot.watch.writing import say, write_all

_CHUNK = 1 << 16
_POLL_SECONDS = 0.1
_CHUNKS_IN_A_TURN = 64  # of a file, before the other stream gets its turn
_STRAGGLER_SECONDS = 2  # how long the job's children get to close the streams after its end
_CHUNKS_IN_FLIGHT = 32  # more reads than it takes to empty a pipe or terminal


Listener = Callable[[bytes], None]


class _Lines:
    """Hands on whole lines and redrawn bars, so that those of two streams do not mix."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._unfinished = b""

    def add(self, data: bytes) -> None:
        text = self._unfinished + data
        whole = len(text) if len(text) > 4 * _CHUNK else max(map(text.rfind, b"\n\r")) + 1
        self._unfinished = text[whole:]
        self._listener(text[:whole])

    def end(self) -> None:
        if self._unfinished:
            self.add(b"\n")


@dataclass
class _Channel:
    source: int
    target: int
    terminal: bool
    lines: _Lines


class _File:
    """What is written to a file from now on."""

    def __init__(self, target: int, lines: _Lines) -> None:
        self.lines = lines
        self._source = os.open(f"/proc/self/fd/{target}", os.O_RDONLY)
        appends = fcntl.fcntl(target, fcntl.F_GETFL) & os.O_APPEND
        self._position = os.fstat(target).st_size if appends else os.lseek(target, 0, os.SEEK_CUR)

    def chunks_left(self) -> int:
        size = os.fstat(self._source).st_size
        if size < self._position:  # it was emptied, as `echo > /dev/stderr` does
            self._position = 0
        return -((self._position - size) // _CHUNK)

    def read(self, chunks: int) -> None:
        for _ in range(chunks):
            data = os.pread(self._source, _CHUNK, self._position)
            self._position += len(data)
            self.lines.add(data)


def open_outputs() -> list[int]:
    """Which of 1 and 2 are open. A closed one is plugged, for us only, so no pipe lands on it."""
    plugged = []
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        plugged.append(descriptor)
    os.close(descriptor)
    return [output for output in (1, 2) if output not in plugged]


class Relay:
    def __init__(self, outputs: list[int], listener: Listener) -> None:
        self.job_ends: dict[int, int] = {}  # by the descriptor that the job knows it as
        self._channels: dict[int, _Channel] = {}
        self._files: list[_File] = []
        for target in outputs:
            if target == 2 and 1 in outputs and os.path.sameopenfile(1, 2):
                if 1 in self.job_ends:
                    self.job_ends[2] = self.job_ends[1]  # one channel keeps their order
            elif _can_be_relayed(target):
                terminal = os.isatty(target)
                source, self.job_ends[target] = _terminal_like(target) if terminal else os.pipe()
                self._channels[source] = _Channel(source, target, terminal, _Lines(listener))
            elif stat.S_ISREG(os.fstat(target).st_mode):
                try:
                    self._files.append(_File(target, _Lines(listener)))
                except OSError as error:
                    say(f"cannot read the file that takes the job's output: {error.strerror}")
        self.resize()

    def copy_until_exit(self, job: subprocess.Popen[bytes], each_turn: Callable[[], None]) -> int:
        for end in set(self.job_ends.values()):
            os.close(end)
        while job.poll() is None:
            each_turn()
            behind = self._follow(_CHUNKS_IN_A_TURN)
            self._copy(0 if behind else _POLL_SECONDS)
        return job.returncode

    def copy_while(self, wanted: Callable[[], bool]) -> None:
        while wanted():
            self._copy(_POLL_SECONDS)

    def finish(self) -> None:
        """Copy what is left, without waiting for children that outlive the job."""
        deadline = time.monotonic() + _STRAGGLER_SECONDS
        while self._channels and time.monotonic() < deadline:
            self._copy(_POLL_SECONDS)
        for _ in range(_CHUNKS_IN_FLIGHT):  # a slow reader may have used up the time
            self._copy(0)
        for channel in list(self._channels.values()):
            _hand_over(channel)
            self._close(channel)

    def read_files_to_their_end(self) -> None:
        self._follow(sys.maxsize)
        for file in self._files:
            file.lines.end()

    def resize(self) -> None:
        for channel in list(self._channels.values()):
            if channel.terminal:
                with suppress(termios.error, OSError):
                    termios.tcsetwinsize(channel.source, termios.tcgetwinsize(channel.target))

    def _follow(self, most: int) -> bool:
        """True if more is waiting. Errors must not overtake the steps that came before them."""
        with suppress(OSError):  # a file system's trouble is the job's to report
            waiting = [(file, file.chunks_left()) for file in reversed(self._files)]
            for file, chunks in reversed(waiting):
                file.read(min(chunks, most))
                if chunks > most:
                    return True
        return False

    def _copy(self, wait: float) -> None:
        for source in select.select(list(self._channels), [], [], wait)[0]:
            channel = self._channels[source]
            try:
                data = os.read(source, _CHUNK)
            except OSError:  # how a terminal says that its last writer has gone
                data = b""
            still_wanted = _deliver(channel, data)
            channel.lines.add(data)
            if not (data and still_wanted):
                self._close(channel)

    def _close(self, channel: _Channel) -> None:
        del self._channels[channel.source]
        os.close(channel.source)
        channel.lines.end()


def _can_be_relayed(target: int) -> bool:
    """/dev/null is among them, or a job that is run quietly could not be diagnosed."""
    is_null = os.path.samestat(os.fstat(target), os.stat(os.devnull))
    return is_null or os.isatty(target) or _is_a_pipe(target)


def _is_a_pipe(descriptor: int) -> bool:
    mode = os.fstat(descriptor).st_mode
    return stat.S_ISFIFO(mode) or stat.S_ISSOCK(mode)


def _terminal_like(target: int) -> tuple[int, int]:
    ours, theirs = os.openpty()
    with suppress(termios.error):
        modes = termios.tcgetattr(target)
        modes[1] &= ~termios.OPOST  # the real terminal translates line ends, once
        termios.tcsetattr(theirs, termios.TCSANOW, modes)
    return ours, theirs


def _deliver(channel: _Channel, data: bytes) -> bool:
    """False once the reader has gone: closing our end then tells the job, as it would be told."""
    try:
        write_all(channel.target, data)
    except OSError:
        return False
    return True


def _hand_over(channel: _Channel) -> None:
    """Leave `cat` to serve the job's surviving children, which a closed pipe would kill."""
    awaited = _is_a_pipe(channel.target)  # its reader waits for every writer
    if awaited:
        name = "stdout" if channel.target == 1 else "stderr"
        say(f"the job left a process running; what it writes to {name} from now on is dropped")
    with suppress(OSError):
        subprocess.Popen(
            ["cat"],
            stdin=channel.source,
            stdout=subprocess.DEVNULL if awaited else channel.target,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            preexec_fn=unblock,
        )
