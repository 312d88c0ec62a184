"""`firstfault job` where the real Slurm of tests/slurm cannot go: no accounting, and few nodes."""

import json
import os
import time
from pathlib import Path

import pytest

from bot.cluster import slurm
from tests.llm.server import SAYS
from tests.samples import JOB

NO_ACCOUNTING = "echo 'Slurm accounting storage is disabled' >&2; exit 1"
UNKNOWN_JOB = "echo 'slurm_load_jobs error: Invalid job id specified' >&2; exit 1"


def install(**programs):
    Path(".bin").mkdir(exist_ok=True)
    for name, script in programs.items():
        Path(".bin", name).write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
        Path(".bin", name).chmod(0o755)


def shows(state):
    return f"echo 'JobId=7 JobName=a b\n   {state}\n   NodeList=n[1-2]\n   WorkDir={Path.cwd()}'"


def accounts(*rows, fields="JobID JobIDRaw State NodeList Start End MaxRSS AllocTRES"):
    """sacct, with only these fields."""
    lines = "\n".join(row.replace("|", "\x1f") for row in rows)
    return f"[ $1 = --helpformat ] && echo {fields} || echo '{lines}'"


@pytest.fixture
def answer(command):
    return lambda *words: json.loads(command("job", *words, "--format", "json")[1])


@pytest.mark.parametrize(
    ("sacct", "reason"),
    [(NO_ACCOUNTING, "storage is disabled"), ("exec sleep 60", "sacct gave no answer")],
)
def test_without_accounting_it_says_why_and_what_to_pass(
    command, answer, monkeypatch, sacct, reason
):
    monkeypatch.setattr(slurm, "SECONDS_FOR_A_JOB", 1)
    install(sacct=sacct, scontrol=UNKNOWN_JOB)
    status, printed = command("job", "7")
    assert (status, reason in printed, "firstfault job 7 LOG" in printed) == (2, True, True)
    Path("train.log").write_text(JOB)
    assert answer("7", "train.log")["diagnoses"][0]["cause"] == "open-files-limit"


def test_an_ordinary_wait_is_told_in_plain_words(answer):
    install(sacct=NO_ACCOUNTING, scontrol=shows("JobState=PENDING Reason=Priority"))
    found = answer("7")
    assert (found["verdict"], found["outcome"]) == ("no-failure", None)
    assert "waits for jobs with a higher priority" in found["notes"][0]


def test_a_task_that_the_array_lacks_is_unknown_and_no_trouble_of_slurms(command):
    install(sacct=accounts(), scontrol="echo 'Job 7_9 not found'; exit 1")
    assert "Slurm has no record of job 7_9." in command("job", "7_9")[1]


@pytest.mark.parametrize(
    ("limit", "shown"), [("UNLIMITED", "00:00:09"), ("01:00:00", "00:00:09 of 01:00:00")]
)
def test_the_heading_gives_a_time_limit_if_there_is_one(command, limit, shown):
    state = f"JobState=FAILED ExitCode=1:0 RunTime=00:00:09 TimeLimit={limit}"
    install(sacct=NO_ACCOUNTING, scontrol=shows(state))
    heading = f"Job 7 (a b): FAILED, exit code 1:0, {shown}, on n[1-2]\n"
    assert command("job", "7")[1].startswith(heading)


@pytest.mark.parametrize(("minutes", "may_hang"), [(2, False), (90, True)])
def test_a_running_job_that_has_long_been_silent_may_hang(answer, minutes, may_hang):
    install(sacct=NO_ACCOUNTING, scontrol=shows("JobState=RUNNING"))
    Path("slurm-7.out").write_text("step 1 loss 2\n")
    os.utime("slurm-7.out", (0, time.time() - minutes * 60))
    notes = " ".join(answer("7", "slurm-7.out")["notes"])
    assert (f"not grown for {minutes} minutes" in notes) == may_hang


def test_a_requeued_job_says_what_keeps_it_from_starting(answer):
    pending = "echo 'JobId=7\n   JobState=PENDING Reason=BadConstraints'"
    install(sacct=accounts("7|7|NODE_FAIL|n1||||"), scontrol=pending)
    found = answer("7")
    assert found["diagnoses"][0]["case"] == "node-failure"
    assert "cannot start for now (BadConstraints)" in found["notes"][1]


@pytest.mark.parametrize(("name", "earlier"), [("allocation", ["PREEMPTED"]), ("eval", [])])
def test_a_run_that_sacct_has_not_named_is_still_the_same_job(answer, name, earlier):
    rows = ["7|sft|PREEMPTED", f"7|{name}|COMPLETED"]
    install(sacct=accounts(*rows, fields="JobID JobName State"), scontrol=UNKNOWN_JOB)
    assert answer("7")["job"]["earlier_states"] == earlier


def test_a_running_job_is_said_to_be_running(command):
    install(sacct=NO_ACCOUNTING, scontrol=shows("JobState=RUNNING"))
    Path("slurm-7.out").write_text("step 1 loss 2.1\nstep 2 loss 2.0\n")
    assert "The job is running. It last logged step 2" in command("job", "7", "slurm-7.out")[1]


def test_the_preflight_command_keeps_the_sites_cases(command):
    Path("own").mkdir()
    Path("slurm-7.out").write_text(JOB)
    assert "preflight --cases own slurm-7.out >" in command("job", "7", "--cases", "own")[1]


def test_the_sites_language_model_is_asked(site_model, answer):
    Path("slurm-7.out").write_text(JOB)
    assert answer("7")["llm"]["text"] == SAYS


def test_a_silent_failure_asks_for_a_trace(answer):
    install(sacct=NO_ACCOUNTING, scontrol=shows("JobState=FAILED ExitCode=0:9"))
    Path("slurm-7.out").touch()
    found = answer("7", "slurm-7.out")
    assert (found["verdict"], found["outcome"]) == ("need-log", "failed")
    assert "set -x" in found["advice"][0]["command"]
    assert found["notes"][0].startswith("Signal 9")


def test_peak_memory_is_the_largest_steps(answer):
    steps = [f"7.{n}|7.{n}|FAILED|n1|||{size}|" for n, size in enumerate(["900M", "31.5G", "99K"])]
    install(sacct=accounts("7|7|OUT_OF_MEMORY|n1||||", *steps), scontrol=UNKNOWN_JOB)
    found = answer("7")
    assert (found["job"]["peak_memory"], found["blame"]) == ("31.5G", "resources")


def test_groups_are_ordered_by_lost_gpu_hours(command):
    def row(job, state, hours, gpus):
        times = f"2026-03-01T00:00:00|2026-03-01T{hours:02}:00:00"
        return f"{job}|{job}|{state}|n{job}|{times}||cpu=8,gres/gpu:h100={gpus},gres/gpu={gpus}"

    short = [row(job, "OUT_OF_MEMORY", 1, 1) for job in (1, 2, 3)]
    install(sacct=accounts(*short, row(4, "TIMEOUT", 12, 8), row(5, "COMPLETED", 20, 8)))
    report = json.loads(command("triage", "--since", "2026-03-01", "--format", "json")[1])
    assert [(each["count"], each["gpu_hours"]) for each in report["groups"]] == [(1, 96), (3, 3)]
    assert "job 4, Slurm's record: JobState=TIMEOUT" in command("triage", "--jobs", "4")[1]


def test_a_requeued_job_keeps_the_nodes_of_the_run_that_failed(command):
    runs = [f"7|7|NODE_FAIL|n[1-2]|{time.strftime('%FT%T')}|||", "7|7|PENDING|None assigned||||"]
    install(sacct=accounts(*runs))
    Path("slurm-7.out").write_text("step 1 loss 2\n")
    (row,) = json.loads(command("triage", ".", "--format", "json")[1])["jobs"]
    assert (row["state"], row["nodes"], row["blame"]) == ("PENDING", "n[1-2]", "hardware")


def test_another_clusters_log_does_not_get_this_ones_record(command):
    install(sacct=accounts("7|7|NODE_FAIL|n1|2020-03-01T00:00:00|2020-03-01T01:00:00||"))
    Path("slurm-7.out").write_text(JOB)
    (row,) = json.loads(command("triage", ".", "--format", "json")[1])["jobs"]
    assert (row["state"], row["host"]) == (None, "node7")
