"""Which files a Slurm job wrote."""

import os
import time
from dataclasses import replace

import pytest

from bot.cluster.outputs import OutputFinder
from bot.cluster.records import SlurmRecord
from tests.samples import JOB


@pytest.fixture
def record(tmp_path):
    now = time.time()
    return SlurmRecord(
        id="512", number="512", name="sft", user="ana", uid=os.getuid(), state="FAILED", reason="",
        exit_code="1:0", nodes="n[1-2]", start=now - 60, end=now, run_time="", time_limit="",
        memory="", gpus=None, folder=str(tmp_path),
    )  # fmt: skip


@pytest.mark.parametrize(
    ("commands", "expected"),
    [
        (["sbatch job.sh"], "slurm-512.out"),
        (["sbatch -J sft --output logs/%u.txt job.sh -o results"], "logs/ana.txt slurm-512.out"),
        (["sbatch --parsable job.sh -o results"], "slurm-512.out"),
        (
            ["sbatch job.sh", "srun -N2 -ologs/%j-%t.log python x.py"],
            "slurm-512.out logs/512-0.log",
        ),
    ],
)
def test_outputs_that_a_command_line_names(record, tmp_path, commands, expected):
    (tmp_path / "logs").mkdir()
    for name in ["slurm-512.out", "logs/ana.txt", "logs/512-0.log", "logs/5120-0.log", "results"]:
        (tmp_path / name).touch()
    found = OutputFinder().of(replace(record, commands=tuple(commands)))
    assert found.paths == tuple(str(tmp_path / name) for name in expected.split())


def test_a_log_that_nothing_names_is_found_by_its_id(record, tmp_path):
    (tmp_path / "logs").mkdir()
    for name in ["run_512.err", "run_5120.err", "rank-512.log", "step-512.pt"]:
        (tmp_path / "logs" / name).touch()
    assert OutputFinder().of(record).paths == (str(tmp_path / "logs/run_512.err"),)


@pytest.mark.parametrize(
    ("change", "why"),
    [({"start": 1e9, "end": 1e9 + 9}, "by a later job"), ({"uid": 54321}, "does not belong")],
)
def test_a_file_that_is_not_the_jobs_own_is_left_unread(record, tmp_path, change, why):
    (tmp_path / "train.log").write_text(JOB)
    found = OutputFinder().of(replace(record, outputs=("train.log",), **change))
    assert (found.paths, why in found.notes[0]) == ((), True)
