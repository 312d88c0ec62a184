"""Small jobs, and running them under `firstfault run`."""

import fcntl
import os
import pty
import select
import signal
import subprocess
import sys
import termios
from contextlib import contextmanager, suppress
from pathlib import Path

RUN = [str(Path(sys.executable).with_name("firstfault")), "run"]
PATIENCE = 120


def python(code):
    return [sys.executable, "-c", code]


def shell(code):
    return ["sh", "-c", code]


def run(job, before=(), options=(), **how):
    how = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **how}
    return subprocess.run([*before, *RUN, *options, "--", *job], timeout=PATIENCE, **how)


@contextmanager
def started(job, **options):
    options = {"stdout": subprocess.PIPE, "stdin": subprocess.PIPE, **options}
    command = [*RUN, "--", *job]
    with subprocess.Popen(command, bufsize=0, start_new_session=True, **options) as wrapper:
        try:
            yield wrapper
        finally:
            with suppress(ProcessLookupError):
                os.killpg(wrapper.pid, signal.SIGKILL)


@contextmanager
def on_terminal(job):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (31, 97))
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    with (
        started(job, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY), **streams) as wrapper,
        open(ours, "r+b", buffering=0) as terminal,
    ):
        os.close(theirs)
        yield wrapper, terminal


def read_until(stream, end):
    text = b""
    while not text.endswith(end):
        assert select.select([stream], [], [], PATIENCE)[0], text
        byte = stream.read(1)
        assert byte, text
        text += byte
    return text


def rest_of(terminal):
    text = b""
    with suppress(OSError):
        while more := terminal.read(4096):
            text += more
    return text


def helpers_of(wrapper, job):
    children = Path(f"/proc/{wrapper.pid}/task/{wrapper.pid}/children").read_text().split()
    return [int(pid) for pid in children if int(pid) != job]


def is_gone(pid):
    with suppress(OSError):
        return "zombie" in Path(f"/proc/{pid}/status").read_text()
    return True
