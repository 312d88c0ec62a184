"""The `slurm-` checks, and the manual's job script, on a real Slurm."""

import re
import sys
from pathlib import Path

import pytest

from tests.checks.node import general_script, results, run, script, shows

pytestmark = pytest.mark.slow

MANUAL = Path(__file__).parents[2] / "docs" / "preflight.md"
CHECKS = ("slurm-cancelled", "slurm-time-limit", "slurm-memory")
WAITS = "echo started; sleep 300 & wait"


def statuses(found):
    return [found[check][0] for check in CHECKS]


def checked(slurm, job):
    return results(run(script(*CHECKS), "--job", job, before=slurm.prefix))


def test_each_task_of_an_array_reads_its_own_row(slurm):
    # The last task takes the array's own id, for which sacct gives every task's rows.
    array = slurm.submit('[ "$SLURM_ARRAY_TASK_ID" = 1 ] || sleep 300', "--array=1-2")
    slurm.await_states(array, "COMPLETED", "RUNNING")
    slurm.run("scancel", f"{array}_2")
    slurm.await_states(array, "COMPLETED", "CANCELLED")
    for job in (array, f"{array}_2"):
        assert shows(checked(slurm, job)["slurm-cancelled"], "FAIL state=CANCELLED by_uid=0")
    assert statuses(checked(slurm, f"{array}_1")) == ["PASS"] * 3


def test_a_preempted_job_fails_from_outside_and_may_resume(slurm):
    (slurm.folder / "general.sh").write_text(general_script(*CHECKS))
    job = slurm.submit(f"sh general.sh || exit 1; echo run ${{SLURM_RESTART_COUNT:-0}}; {WAITS}")
    slurm.await_output(job, "run 0")
    slurm.preempt()
    assert shows(checked(slurm, job)["slurm-cancelled"], "FAIL state=PREEMPTED")
    slurm.resume(job)
    slurm.await_output(job, "run 1")
    assert shows(checked(slurm, job)["slurm-cancelled"], "FAIL state=PREEMPTED")
    slurm.run("scancel", job)
    slurm.await_states(job, "PREEMPTED", "CANCELLED")
    assert shows(checked(slurm, job)["slurm-cancelled"], "FAIL state=CANCELLED")


def test_a_time_limit_and_a_cancellation_are_told_apart(slurm, tmp_path):
    """By `run` inside the ending job, afterwards, and with no accounting."""
    # A step's own output, as `run` reads it, holds no word from Slurm.
    firstfault = Path(sys.executable).with_name("firstfault")
    step = f"srun {firstfault} run -- sh -c 'echo step 1 loss 2.3; exec sleep 300'"
    cancelled, expired = (slurm.submit(f"trap wait TERM; {step} & wait", "-t30") for _ in range(2))
    for job in (cancelled, expired):
        slurm.await_output(job, "step 1")
    assert statuses(checked(slurm, expired)) == ["SKIP", "SKIP", "PASS"]
    slurm.expire(expired)
    slurm.run("scancel", cancelled)
    slurm.await_output(cancelled, "FAIL slurm-cancelled")
    slurm.await_output(expired, "FAIL slurm-time-limit")
    assert "at its time limit" in slurm.output(expired)
    slurm.await_states(expired, "TIMEOUT")
    assert statuses(checked(slurm, expired)) == ["PASS", "FAIL", "PASS"]

    settings = tmp_path / "slurm.conf"
    settings.write_text(re.sub("AccountingStorageType=.*", "", slurm.settings.read_text()))
    assert "disabled" in slurm.run(f"SLURM_CONF={settings}", "sacct", check=False).stderr
    before = [*slurm.prefix, f"SLURM_CONF={settings}"]
    found = results(run(script(*CHECKS), "--job", expired, before=before))
    assert shows(found["slurm-time-limit"], "FAIL state=TIMEOUT")


def test_a_job_that_never_was(slurm):
    assert statuses(checked(slurm, "987654")) == ["SKIP"] * 3


def test_the_manuals_line_runs_once_a_node_whatever_the_job_asks_for(slurm):
    (slurm.folder / "preflight.sh").write_text(general_script("slurm-tasks"))
    line = re.search(r"(?m)^srun .*exit 1", MANUAL.read_text())[0]
    job = slurm.submit(f"#SBATCH --ntasks-per-node=4\n{line}\nsh preflight.sh --ranks 2")
    slurm.await_states(job, "COMPLETED")
    first, second = re.findall(
        r"(?m)^(\w+) slurm-tasks host=node01 (.*?)(?:  #|$)", slurm.output(job)
    )
    assert first[0] == "SKIP"
    assert second == ("WARN", "nodes=1 tasks=4 expected=2")
