"""Under `firstfault run`, each signal reaches the job once."""

import os
import signal
import subprocess
import sys

import pytest

from tests.service.server import wait_until
from tests.watch.jobs import (
    PATIENCE,
    helpers_of,
    is_gone,
    on_terminal,
    python,
    read_until,
    rest_of,
    shell,
    started,
)

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="these read /proc"),
    pytest.mark.usefixtures("in_own_folder"),
]

NOT_FOR_THE_JOB = {
    signal.Signals[f"SIG{n}"] for n in ("KILL", "STOP", "CHLD", "TSTP", "TTIN", "TTOU")
}
# Prints each signal as it comes. It waits for them, so none is merged in a Python handler.
LISTENER = """
import os, signal
names = signal.valid_signals()
signal.pthread_sigmask(signal.SIG_BLOCK, names)
print("ready", os.getpid(), flush=True)
while (got := signal.sigwait(names)) != signal.SIGUSR2:
    print(getattr(got, "name", got), flush=True)
signal.sigtimedwait(names, 1) and print("late signal")
"""


@pytest.mark.slow
@pytest.mark.parametrize("send", [os.kill, os.killpg])
@pytest.mark.parametrize("before", [[], ["setsid"]], ids=["same group", "own group"])
def test_each_signal_arrives_once(send, before):
    with started([*before, *python(LISTENER)]) as wrapper:
        read_until(wrapper.stdout, b"\n")
        for number in sorted(signal.valid_signals() - NOT_FOR_THE_JOB - {signal.SIGUSR2}):
            send(wrapper.pid, number)
            heard = read_until(wrapper.stdout, b"\n").decode()
            assert heard == f"{getattr(number, 'name', number)}\n"
        wrapper.send_signal(signal.SIGUSR2)
        assert (wrapper.stdout.read(), wrapper.wait(PATIENCE)) == (b"", 0)


@pytest.mark.parametrize("name", ["SIGRTMIN", "SIGPWR"])
def test_a_checkpoint_handler_runs_to_its_end(name):
    job = f"""
import signal, sys, time
signal.signal(signal.{name}, lambda *_: (time.sleep(0.5), print("saved"), sys.exit(0)))
print("ready", flush=True)
time.sleep(600)
"""
    with started(python(job)) as wrapper:
        read_until(wrapper.stdout, b"\n")
        wrapper.send_signal(signal.Signals[name])
        assert (wrapper.stdout.read(), wrapper.wait(PATIENCE)) == (b"saved\n", 0)


def test_queued_signals_all_arrive():
    with started(python(LISTENER)) as wrapper:
        read_until(wrapper.stdout, b"\n")
        for _ in range(3):
            wrapper.send_signal(signal.SIGRTMIN)
        read_until(wrapper.stdout, b"SIGRTMIN\n" * 3)


def test_a_signal_sent_to_every_process_arrives_once():
    with started(python(LISTENER)) as wrapper:
        job = int(read_until(wrapper.stdout, b"\n").split()[1])
        for pid in (job, *helpers_of(wrapper, job), wrapper.pid):
            os.kill(pid, signal.SIGTERM)
        wrapper.send_signal(signal.SIGUSR2)
        assert (wrapper.stdout.read(), wrapper.wait(PATIENCE)) == (b"SIGTERM\n", 0)


def test_ctrl_c_arrives_once():
    with on_terminal(python(LISTENER)) as (wrapper, terminal):
        read_until(terminal, b"\n")
        terminal.write(b"\x03")
        read_until(terminal, b"SIGINT\r\n")
        wrapper.send_signal(signal.SIGUSR2)
        assert rest_of(terminal).replace(b"^C", b"") == b""


def test_a_job_ended_by_ctrl_c_is_not_diagnosed():
    with on_terminal(shell("echo ready; exec sleep 600")) as (wrapper, terminal):
        read_until(terminal, b"\n")
        terminal.write(b"\x03")
        assert b"firstfault" not in rest_of(terminal)
        assert wrapper.wait(PATIENCE) == -signal.SIGINT


def test_a_job_that_the_scheduler_ends_is_diagnosed():
    with started(shell("echo ready; exec sleep 600"), stderr=subprocess.PIPE) as wrapper:
        read_until(wrapper.stdout, b"\n")
        for number in (signal.SIGCONT, signal.SIGTERM):  # as Slurm sends them
            os.killpg(wrapper.pid, number)
        assert b"the job was ended by SIGTERM" in wrapper.stderr.read()


def test_a_closed_terminal_hangs_up_on_the_job():
    with on_terminal(shell("echo ready; exec sleep 600")) as (wrapper, terminal):
        read_until(terminal, b"\n")
        terminal.close()
        assert wrapper.wait(PATIENCE) == -signal.SIGHUP


def test_sigkill_takes_the_job_and_the_helpers_along():
    with started(python(LISTENER)) as wrapper:
        job = int(read_until(wrapper.stdout, b"\n").split()[1])
        everyone = [job, *helpers_of(wrapper, job)]
        wrapper.kill()
        wait_until(lambda: all(map(is_gone, everyone)), seconds=PATIENCE)
