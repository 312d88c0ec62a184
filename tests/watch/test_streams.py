"""`firstfault run` passes the job's streams through untouched."""

import os
import random
import signal
import subprocess
import sys
import termios
import time

import pytest

from tests.service.server import wait_until
from tests.watch.jobs import PATIENCE, on_terminal, python, read_until, run, shell, started

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="these read /proc"),
    pytest.mark.usefixtures("in_own_folder"),
]


def test_bytes_pass_through_both_streams_and_standard_input():
    data = random.Random(0).randbytes(3 << 20)
    job = "import sys; d = sys.stdin.buffer.read(); sys.stdout.buffer.write(d)"
    done = run(python(f"{job}; sys.stderr.buffer.write(d[::-1])"), input=data)
    assert (done.returncode, done.stdout, done.stderr) == (0, data, data[::-1])


def test_an_unfinished_line_is_not_held_back():
    with started(shell("printf 'go on? '; read answer; echo $answer")) as wrapper:
        read_until(wrapper.stdout, b"go on? ")
        assert wrapper.communicate(b"yes\n", PATIENCE)[0] == b"yes\n"


def test_streams_that_share_a_target_keep_their_order():
    job = shell("for n in $(seq 500); do echo out $n; echo err $n >&2; done")
    expected = "".join(f"out {n}\nerr {n}\n" for n in range(1, 501))
    assert run(job, stderr=subprocess.STDOUT).stdout.decode() == expected


@pytest.mark.slow
def test_a_slow_reader_on_a_non_blocking_pipe_gets_everything():
    ours, theirs = os.pipe()
    os.set_blocking(theirs, False)
    with started(shell("head -c 120000 /dev/zero; touch done"), stdout=theirs) as wrapper:
        os.close(theirs)
        time.sleep(4)  # longer than the job's surviving children are waited for
        with open(ours, "rb") as reader:
            assert reader.read() == bytes(120000)
        assert wrapper.wait(PATIENCE) == 0


def test_a_closed_stream_stays_closed():
    done = run(shell("test -e /proc/$$/fd/1 || echo closed >&2"), shell('exec "$0" "$@" >&- <&-'))
    assert (done.returncode, done.stderr) == (0, b"closed\n")


def test_a_terminal_stays_a_terminal():
    job = """
import os, time
print([os.isatty(n) for n in range(3)], *os.get_terminal_size(2))
print("read", input())
while os.get_terminal_size(1).columns != 120:
    time.sleep(0.05)
"""
    with on_terminal(python(job)) as (wrapper, terminal):
        assert read_until(terminal, b"\n") == b"[True, True, True] 97 31\r\n"
        terminal.write(b"y\n")
        read_until(terminal, b"read y\r\n")
        termios.tcsetwinsize(terminal, (40, 120))
        assert wrapper.wait(PATIENCE) == 0


@pytest.mark.slow
def test_a_reader_that_leaves_breaks_the_jobs_pipe():
    with started(["yes"], stderr=subprocess.DEVNULL) as wrapper:
        wrapper.stdout.close()
        assert wrapper.wait(PATIENCE) == -signal.SIGPIPE


def test_a_full_disk_fails_the_job_as_it_would_alone():
    with open("/dev/full", "wb") as full:
        alone = subprocess.run(python("print(1)"), stdout=full, stderr=subprocess.PIPE)
        done = run(python("print(1)"), stdout=full)
    assert done.returncode == alone.returncode != 0
    assert done.stderr.startswith(alone.stderr)


def test_the_job_can_sync_and_seek_in_a_file(tmp_path):
    job = "import os, sys; print('ab', flush=True); os.fsync(1); print(sys.stdout.tell())"
    with open("log", "wb") as log:
        assert run(python(job), stdout=log, stderr=log).returncode == 0
    assert (tmp_path / "log").read_text() == "ab\n3\n"


SURVIVOR = "(until test -e go; do sleep 0.1; done; echo late; touch done) & echo early"


@pytest.mark.slow
def test_a_surviving_child_neither_holds_a_pipe_open_nor_dies(tmp_path):
    try:
        done = run(shell(SURVIVOR))
    finally:
        (tmp_path / "go").touch()
    assert (done.returncode, done.stdout) == (0, b"early\n")
    assert b"left a process running" in done.stderr
    wait_until((tmp_path / "done").exists, seconds=PATIENCE)


@pytest.mark.slow
def test_a_surviving_child_still_writes_to_a_file(tmp_path):
    try:
        with open("log", "wb") as log:
            assert run(shell(SURVIVOR), stdout=log, stderr=log).returncode == 0
    finally:
        (tmp_path / "go").touch()
    wait_until(lambda: (tmp_path / "log").read_text() == "early\nlate\n", seconds=PATIENCE)
