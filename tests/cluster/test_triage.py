"""`firstfault triage` on folders."""

import csv
import io
import json
import os
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

from bot.cluster import workers
from bot.cluster.folders import jobs_in
from tests.samples import JOB, steps

ECC = "RuntimeError: CUDA error: uncorrectable ECC error encountered"
NODE_DOWN = (
    "srun: error: Node failure on {}\nslurmstepd: error: *** JOB 7 ON head01 CANCELLED AT "
    "2026-03-01T10:00:02 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS ***\n"
)


def failure(error, host=None):
    exit_line = f"srun: error: {host}: task 0: Exited with exit code 1\n" if host else ""
    return (
        'step 1 loss 2.0\nTraceback (most recent call last):\n  File "train.py", line 9, in '
        f"<module>\n    train(batch)\n{error}\n{exit_line}"
    )


def write(*logs):
    Path("logs").mkdir(exist_ok=True)
    for number, log in enumerate(logs, 1):
        Path(f"logs/slurm-{number}.out").write_text(log)


@pytest.fixture
def report(command):
    def run(*words):
        status, printed = command("triage", *(words or ["logs"]), "--format", "json")
        assert status == 0, printed
        return json.loads(printed)

    return run


def test_json_holds_the_contract(report):
    write(JOB, JOB, "step 1 loss 2.0\nTraining finished\n")
    found = report()
    assert {
        "id": "1", "paths": ["logs/slurm-1.out"], "outcome": "failed", "verdict": "diagnosed",
        "cause": "open-files-limit", "blame": "environment", "rerun": "no", "host": "node7",
    }.items() <= found["jobs"][0].items()  # fmt: skip
    assert (found["jobs"][2]["outcome"], found["jobs"][2]["group"]) == ("finished", None)
    (group,) = found["groups"]
    assert (group["count"], group["jobs"], group["draft"]) == (2, ["1", "2"], None)
    assert "ulimit" in group["fix"]["command"]
    assert found["suspect_nodes"] == []


def test_unexplained_jobs_are_grouped_by_their_error_and_can_be_drafted(report, command):
    lost = "LedgerError: shard {} of /data/{}/index is not sealed"
    keys = [f"KeyError: '{key}'" for key in ("label", "label", "label", "image")]
    write(*map(failure, [*keys, lost.format(3, "ana"), lost.format(41, "bo")]))
    groups = report()["groups"]
    assert [group["jobs"] for group in groups] == [["1", "2", "3"], ["5", "6"], ["4"]]
    status, draft = command(*shlex.split(groups[1]["draft"])[1:])
    assert (status, "is not sealed" in draft) == (0, True)


def test_jobs_whose_error_is_missing_are_told_how_to_get_it(report):
    write("srun: error: gpu01: task 0: Exited with exit code 1\n")
    (group,) = report()["groups"]
    assert (group["id"], bool(group["fix"]["text"])) == ("need-log", True)


def test_the_suspect_is_where_hardware_faults_meet(report, command):
    write(*[failure(ECC, "gpu07")] * 3, *[failure("KeyError: 'x'", "gpu01")] * 9)
    (suspect,) = report()["suspect_nodes"]
    assert (suspect["host"], suspect["jobs"]) == ("gpu07", ["1", "2", "3"])
    assert "--exclude=gpu07\n" in command("triage", "logs")[1]


def test_the_host_of_the_batch_script_is_not_the_node_that_failed(report):
    write(*[NODE_DOWN.format("gpu11")] * 3, *[NODE_DOWN.partition("\n")[2]] * 3)
    found = report()
    assert [job["host"] for job in found["jobs"]] == ["gpu11"] * 3 + [None] * 3
    assert [each["host"] for each in found["suspect_nodes"]] == ["gpu11"]


def test_bad_files_do_not_stop_the_rest(report):
    write(JOB, "")
    Path("logs/slurm-3.out").write_bytes(bytes(range(256)) * 9)
    Path("logs/slurm-4.out").symlink_to("gone")
    Path("logs/metrics.json").write_text('{"error": 0.3}')
    Path(os.fsdecode(b"logs/\xff\x1b[2J.log")).write_text(JOB)
    jobs = report()["jobs"]
    assert [bool(job["error"]) for job in jobs] == [False, True, True, True, False]
    assert "\x1b" not in jobs[-1]["id"]


def test_a_fault_amid_a_long_quiet_log_is_found(report):
    write(steps(3000) + JOB + "wandb: waiting for the upload\n" * 3000)
    assert report()["jobs"][0]["cause"] == "open-files-limit"


def test_log_text_stays_text_in_csv_and_secrets_stay_out(command):
    write(failure("LedgerError: password=hunter2hunter2 is stale"))
    Path("logs/=cmd|'x'!A1.log").write_text(JOB)
    printed = command("triage", "logs", "--format", "csv")[1]
    assert [row["id"] for row in csv.DictReader(io.StringIO(printed))] == ["1", "'=cmd|'x'!A1"]
    assert "hunter2" not in printed + command("triage", "logs", "--format", "json")[1]


def test_shards_merge_into_the_whole_report(report):
    write(*[failure(ECC, "gpu07")] * 3, *[JOB] * 8)
    for n in range(4):
        Path(f"{n}.json").write_text(json.dumps(report("logs", "--shard", f"{n}/4")), "utf-8-sig")
    assert report("--merge", "3.json", "0.json", "2.json", "1.json", "./1.json") == report()
    assert "1/4, 3/4" in report("--merge", "0.json", "2.json")["notes"][-1]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("", "give one of"),
        ("nowhere", "no file or folder"),
        ("logs/slurm-1.out", "is empty"),
        ("logs --shard 4/4", "0/8 to 7/8"),
        ("--merge logs/slurm-1.out", "not a whole report"),
        ("--since now-1day", "sacct cannot be run here"),
        ("--jobs 1,x", "not a Slurm job id"),
    ],
)
def test_unusable_input_gets_one_line_and_status_2(command, words, reason):
    write("")
    status, printed = command("triage", *words.split())
    assert (status, printed.count("\n")) == (2, 1)
    assert reason in printed


class Fatal(str):
    """Ends the process that receives it, as running out of memory would."""

    def __reduce__(self):
        return os._exit, (1,)


@pytest.mark.slow
def test_a_job_that_kills_its_process_does_not_stop_the_rest(command):
    write(*[JOB] * 100)
    jobs = jobs_in(["logs"])
    jobs[0] = replace(jobs[0], id=Fatal("1"))
    first, *others = (row for row, _ in workers.results_of(jobs, 2))
    assert "died" in first.error
    assert [(row.id, row.cause) for row in others] == [
        (str(n), "open-files-limit") for n in range(2, 101)
    ]
