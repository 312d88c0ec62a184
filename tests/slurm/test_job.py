"""`firstfault job` and `triage` on a real Slurm."""

import json
import os
import shutil

import pytest

from bot.cli.main import main
from tests.samples import OPEN_FILES, traceback
from tests.slurm.cluster import wait_until

pytestmark = pytest.mark.slow

FAIL = f"cat >&2 <<'END'\n{traceback(OPEN_FILES)}END\nexit 1"
TRAIN = "echo step 6 loss 2.6\necho step 7 loss 2.5\nsleep 300"


@pytest.fixture
def ask(slurm, tmp_path, monkeypatch, capsys):
    """Runs the command here, with Slurm's own commands passed on to the cluster."""
    for program in ("sacct", "scontrol"):
        words = [shutil.which(slurm.prefix[0]), *slurm.prefix[1:], shutil.which(program)]
        (tmp_path / program).write_text(f'#!/bin/sh\nexec {" ".join(words)} "$@"\n')
        (tmp_path / program).chmod(0o755)
    monkeypatch.setenv("FIRSTFAULT_MODEL", "none")

    def run(*words, form="json"):
        with monkeypatch.context() as patch:
            patch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
            assert main([*words, "--format", form]) == 0, capsys.readouterr().err
        printed = capsys.readouterr().out
        return json.loads(printed) if form == "json" else printed

    def forget():
        """As scontrol does some minutes after a job's end."""
        (tmp_path / "scontrol").write_text(
            "#!/bin/sh\necho 'slurm_load_jobs error: Invalid job id specified' >&2; exit 1\n"
        )

    run.forget = forget
    return run


def case(answer):
    return answer["verdict"] == "diagnosed" and answer["diagnoses"][0]["case"]


def test_a_custom_error_file_is_found_also_once_slurm_has_forgotten_it(slurm, ask):
    work = slurm.folder / "my work"
    (work / "deep/er").mkdir(parents=True)
    (work / "job.sh").write_text(f"#!/bin/sh\n#SBATCH -e deep/er/%x-%5j.%N.txt\necho hi\n{FAIL}\n")
    submit = 'cd "my work" && sbatch --parsable -J "sft|2" -o %x-%j.out job.sh'
    job = slurm.run("sh", "-c", submit).stdout.strip()
    slurm.await_states(job, "FAILED")
    slurm.await_folder(job)
    paths = [f"{work}/sft|2-{job}.out", f"{work}/deep/er/sft|2-{job:0>5}.node01.txt"]
    for _ in range(2):
        answer = ask("job", job)
        assert answer["job"]["paths"] == paths
        assert (answer["job"]["state"], answer["job"]["exit_code"]) == ("FAILED", "1:0")
        assert answer["diagnoses"][0]["cause"] == "open-files-limit"
        assert answer["first_fault"]["host"] == "node01"
        ask.forget()
    for path in paths:
        os.remove(path)
    assert f"firstfault job {job} LOG" in " ".join(ask("job", job, form="text").split())


def test_a_pending_job_then_a_running_one_then_a_cancelled_one(slurm, ask):
    job = slurm.submit(TRAIN, "--hold")
    answer = ask("job", job)
    assert (answer["outcome"], answer["job"]["reason"]) == (None, "JobHeldUser")
    assert "scontrol release" in answer["diagnoses"][0]["fixes"][0]["text"]
    slurm.run("scontrol", "release", job)
    slurm.await_output(job, "step 7")
    answer = ask("job", job)
    assert (answer["verdict"], answer["outcome"]) == ("no-failure", "unfinished")
    assert answer["progress"]["step"] == 7
    slurm.run("scancel", job)
    slurm.await_states(job, "CANCELLED")
    answer = ask("job", job)
    assert (case(answer), answer["outcome"]) == ("cancelled-on-request", "failed")


def test_a_job_that_is_cancelled_while_it_waits_has_no_earlier_run(slurm, ask):
    job = slurm.submit(TRAIN, "--begin=now+1hour")
    slurm.run("scancel", job)
    slurm.await_states(job, "CANCELLED")
    answer = ask("job", job)
    assert (answer["job"]["earlier_states"], answer["notes"]) == ([], ["It never started."])
    assert answer["job"]["state"] == "CANCELLED by 0"


def test_a_time_limit_with_no_output_at_all(slurm, ask):
    job = slurm.submit("sleep 300", "--time=5", "--output=/dev/null")
    slurm.await_states(job, "RUNNING")
    slurm.expire(job)
    slurm.await_states(job, "TIMEOUT")
    answer = ask("job", job)
    assert (case(answer), answer["job"]["paths"]) == ("wall-time-limit", [])


def test_a_preempted_job_while_it_waits_and_after_its_second_run(slurm, ask):
    job = slurm.submit(f'[ -z "$SLURM_RESTART_COUNT" ] || exit 0\n{TRAIN}', "--open-mode=append")
    slurm.await_output(job, "step 7")
    slurm.preempt()
    wait_until(lambda: slurm.states(job)[0] != "RUNNING", lambda: slurm.states(job))
    answer = ask("job", job)
    assert (case(answer), answer["rerun"]) == ("job-preempted", "yes")
    assert "Do not submit it again" in answer["notes"][0]
    commands = [fix["command"] or "" for fix in answer["diagnoses"][0]["fixes"]]
    assert (commands[0], "--requeue" in "".join(commands)) == (f"squeue --start -j {job}", False)
    slurm.resume(job)
    wait_until(lambda: slurm.states(job)[-1] == "COMPLETED", lambda: slurm.states(job))
    answer = ask("job", job)
    assert (answer["verdict"], answer["outcome"]) == ("no-failure", "finished")
    assert "run 2" in answer["notes"][0]


def test_an_array_by_its_id_by_a_task_and_in_triage(slurm, ask):
    job = slurm.submit(f'[ "$SLURM_ARRAY_TASK_ID" = 2 ] || exit 0\n{FAIL}', "--array=1-3")
    wait_until(lambda: sorted(slurm.states(job)) == ["COMPLETED", "COMPLETED", "FAILED"], list)
    slurm.await_folder(job)
    answer = ask("job", job)
    assert (answer["job"]["id"], answer["outcome"]) == (f"{job}_2", "failed")
    assert "2 COMPLETED, 1 FAILED" in answer["notes"][0]
    answer = ask("job", f"{job}_3")
    assert (answer["outcome"], answer["notes"][0]) == ("finished", "It printed nothing.")
    files = [str(path) for path in slurm.folder.glob(f"slurm-{job}_*")]
    for words in (["--jobs", job], ["--since", "now-1hour"], files):
        rows = [row for row in ask("triage", *words)["jobs"] if row["id"].startswith(f"{job}_")]
        assert [(row["outcome"], row["cause"], row["host"]) for row in rows] == [
            ("finished", None, "node01"),
            ("failed", "open-files-limit", "node01"),
            ("finished", None, "node01"),
        ]
