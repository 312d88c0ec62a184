"""`firstfault stacks` and `run --stall` on real processes. tests/lab has them on real ranks."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from bot.watch.pulse import Pulse
from bot.watch.ranks import ranks_under
from tests.service.server import wait_until
from tests.watch.jobs import PATIENCE, RUN, is_gone, python, read_until, run, shell, started

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="these read /proc"),
    pytest.mark.usefixtures("in_own_folder"),
]

STACKS = [RUN[0], "stacks"]
SLEEPS = "import os, time; print(os.getpid(), flush=True); time.sleep(600)"


@pytest.mark.parametrize(
    ("before", "line", "is_progress"),
    [
        ("step 1 loss 2.0", "step 2 loss 1.9", True),
        ("step 1 loss 2.0", "Saving the model", True),
        ("it=1 l=2.0", "it=2 l=1.9", True),
        (" 10%|#  | 1/10 [00:01<00:09, 1it/s]\r", " 20%|## | 2/10 [00:02<00:08, 1it/s]\r", True),
        ("step 1 loss 2.0\nalive for 10 s", "alive for 20 s", False),
        ("10:00:01 step 1 loss 2.0", "10:00:31 step 1 loss 2.0", False),
    ],
)
def test_what_counts_as_progress(before, line, is_progress):
    pulse = Pulse()
    pulse.hear(f"{before}\n".encode())
    last = pulse.last
    pulse.hear(f"{line}\n".encode())
    assert (pulse.last > last) is is_progress


@pytest.mark.parametrize(
    ("settings", "numbers"),
    [
        (["RANK=8 LOCAL_RANK=0", "RANK=9 LOCAL_RANK=1"], [8, 9]),
        (["RANK=8", "RANK=9", "SLURM_PROCID=1"], [8, 9]),
        (["OMPI_COMM_WORLD_RANK=3", "OMPI_COMM_WORLD_RANK=2"], [2, 3]),
        (["LOCAL_RANK=1 NODE_RANK=1"], [2, 3]),
    ],
    ids=["torchrun", "beside a helper", "mpirun", "Lightning"],
)
def test_ranks_are_found_under_a_launcher(settings, numbers):
    ranks = "".join(f"{each} {sys.executable} -c '{SLEEPS}' & " for each in settings)
    with started(python(f"import os; os.system({ranks + 'wait'!r})")) as wrapper:
        for _ in settings:
            read_until(wrapper.stdout, b"\n")
        assert [rank.number for rank in ranks_under([wrapper.pid])] == numbers


def test_a_stall_is_reported_once_and_the_job_runs_on():
    Path("job.py").write_text("print('step 1 loss 2.0', flush=True)\ninput()\nprint('went on')\n")
    command = [*RUN, "--stall", "1s", "--report", "r.json", "--", sys.executable, "job.py"]
    with (
        open("log", "wb") as log,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log) as wrapper,
    ):
        wait_until(lambda: "stacks show" in Path("log").read_text(), seconds=PATIENCE)
        time.sleep(2)
        wrapper.communicate(b"\n", PATIENCE)
    text = Path("log").read_text()
    assert (wrapper.returncode, text.count("no progress for 1s")) == (0, 1)
    assert "job.py:2): input()" in text
    assert text.endswith("went on\n")
    assert json.loads(Path("r.json").read_text())["verdict"] == "no-failure"


@pytest.mark.slow
def test_kill_ends_a_child_that_ignores_sigterm_and_outlives_its_parent():
    job = shell("(trap '' TERM; exec sleep 600) & echo $!; trap 'exit 0' TERM; wait")
    done = run(job, options=["--stall", "1", "--kill", "--report", "r.json"])
    assert done.returncode == 124
    wait_until(lambda: is_gone(int(done.stdout)), seconds=5)
    answer = json.loads(Path("r.json").read_text())
    assert (answer["outcome"], answer["diagnoses"][0]["cause"]) == ("failed", "job-hung")


@pytest.mark.slow
def test_kill_spares_a_silent_job_that_is_at_work():
    work = "\n".join(f"    total = sum(range(50_000 + {n}))" for n in range(40))
    Path("job.py").write_text(f"import os\nwhile not os.path.exists('done'):\n{work}\n")
    command = [*RUN, "--stall", "1s", "--kill", "--", sys.executable, "job.py"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, bufsize=0) as wrapper:
        try:
            read_until(wrapper.stderr, b"this is no hang\n")
        finally:
            Path("done").touch()
        wrapper.communicate(timeout=PATIENCE)
    assert wrapper.returncode == 0


@pytest.mark.parametrize("options", [["--kill"], ["--stall", "soon"], ["--stall", "0"]])
def test_a_wrong_option_stops_it_before_the_job(options):
    done = run(shell("echo ran"), options=options)
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"10m" in done.stderr


def test_without_py_spy_it_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    with pytest.raises(Exception, match="pip install py-spy"):
        ranks_under([os.getpid()])


@pytest.mark.skipif(os.geteuid() != 0, reason="it drops a capability of root's")
def test_where_ptrace_is_forbidden_it_says_what_to_do():
    without = ["setpriv", "--bounding-set", "-sys_ptrace"]
    done = subprocess.run([*without, *STACKS, str(os.getpid())], capture_output=True)
    assert done.returncode == 2
    assert b"--cap-add SYS_PTRACE" in done.stderr


def test_it_does_not_take_itself_for_a_rank():
    done = subprocess.run(["sh", "-c", '"$@" $$; exit $?', "sh", *STACKS], capture_output=True)
    assert (done.returncode, b"no Python process runs under" in done.stderr) == (2, True)


def test_a_pid_with_no_python_under_it_is_refused():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as cat:
        done = subprocess.run([*STACKS, str(cat.pid)], capture_output=True)
    assert (done.returncode, b"no Python process runs under" in done.stderr) == (2, True)
