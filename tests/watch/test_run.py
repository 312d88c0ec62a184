"""`firstfault run` starts the job as it would start alone, and ends as it ended."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.watch.jobs import (
    PATIENCE,
    helpers_of,
    read_until,
    run,
    shell,
    started,
)

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="these read /proc"),
    pytest.mark.usefixtures("in_own_folder"),
]


@pytest.mark.parametrize("locale", [{}, {"LC_CTYPE": "C"}, {"LANG": "C.UTF-8"}])
def test_the_environment_is_unchanged(locale):
    environment = {"PATH": os.environ["PATH"], "ODD": "a=b\n\udcff", **locale}
    direct = subprocess.run(["env", "-0"], env=environment, capture_output=True).stdout
    through = run(["env", "-0"], env=environment).stdout
    assert sorted(through.split(b"\0")) == sorted(direct.split(b"\0"))


@pytest.mark.parametrize(
    "job",
    [["grep", "^Sig[IB]", "/proc/self/status"], ["ls", "/proc/self/fd"], ["echo", "--", "-h"]],
    ids=["ignored signals", "descriptors", "arguments"],
)
def test_the_job_inherits_what_it_would_without_us(job):
    before = shell('trap "" HUP PIPE; trap - PIPE; exec "$0" "$@" 7< /dev/null')
    assert run(job, before).stdout == subprocess.run([*before, *job], capture_output=True).stdout


@pytest.mark.parametrize(
    ("code", "status"),
    [("exit 2", 2), ("exit 137", 137), ("kill -KILL $$", -9), ("kill -SEGV $$", -11)],
)
def test_the_status_passes_through(code, status):
    done = run(shell(f"ulimit -c 0; {code}"))
    assert (done.returncode, done.stdout) == (status, b"")


def test_a_command_that_cannot_start_gets_the_shells_status(tmp_path):
    (tmp_path / "job").write_text("echo $1\n")
    missing = run(["no-such-launcher"])
    assert (missing.returncode, run(["./job"]).returncode, run([]).returncode) == (127, 126, 2)
    assert missing.stderr == b"firstfault: cannot run no-such-launcher: No such file or directory\n"
    (tmp_path / "job").chmod(0o755)
    assert run(["./job", "no first line"]).stdout == b"no first line\n"


def test_the_status_survives_a_caller_that_ignores_its_children():
    done = run(shell("exit 3"), preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN))
    assert done.returncode == 3


@pytest.mark.slow
@pytest.mark.parametrize("flood", ["yes 'step 1 loss 0.5'", "tr '\\0' x < /dev/zero"])
def test_memory_is_flat(flood):
    parts = f"for n in 40000000 360000000; do {flood} | head -c $n; echo written >&2; read _; done"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with started(shell(f"echo $$ >&2; {parts}"), **quiet) as wrapper:
        pid = int(read_until(wrapper.stderr, b"written\n").split()[0])
        ours = wrapper.pid, *helpers_of(wrapper, pid)
        early = sum(map(peak_kb, ours))
        wrapper.stdin.write(b"\n")
        read_until(wrapper.stderr, b"written\n")
        assert sum(map(peak_kb, ours)) - early < 15_000


def peak_kb(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0])


def test_the_job_outlives_our_helpers():
    job = shell("echo $$; read _; seq 100000; exit 5")
    with started(job, stderr=subprocess.PIPE) as wrapper:
        helpers = helpers_of(wrapper, int(read_until(wrapper.stdout, b"\n")))
        assert helpers
        for pid in helpers:
            os.kill(pid, signal.SIGKILL)
        out, err = wrapper.communicate(b"\n", PATIENCE)
    assert (wrapper.returncode, len(out.split())) == (5, 100000)
    assert b"the diagnosis did not finish" in err


def test_a_job_runs_alone_when_there_are_no_descriptors_to_watch_it_with():
    done = run(shell("echo ran; exit 4"), shell('ulimit -n 8; exec "$0" "$@"'))
    assert (done.returncode, done.stdout) == (4, b"ran\n")
    assert b"runs alone" in done.stderr
