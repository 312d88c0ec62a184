"""What `firstfault run` says and measures when the job fails."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from bot.watch.command import job_python, runs_elsewhere
from tests.watch.jobs import python, run, shell

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="these read /proc"),
    pytest.mark.usefixtures("in_own_folder"),
]

OPENS_FILES = python("files = [open('/dev/null') for _ in range(300)]")
FEW_FILES = shell('ulimit -S -n 256; exec "$0" "$@"')


def test_a_failure_is_diagnosed_and_measured_under_the_jobs_limits(engine):
    done = run(OPENS_FILES, FEW_FILES)
    own, answer = done.stderr.decode().split("\nfirstfault: the job exited with status 1.")
    assert own.endswith("Too many open files: '/dev/null'\n")
    assert engine.cases["open-files-limit"].title in answer
    assert "soft=256" in answer


def test_a_job_in_a_container_is_not_measured_from_outside(tmp_path):
    (tmp_path / "docker").write_text('#!/bin/sh\nexec "$@"\n')
    (tmp_path / "docker").chmod(0o755)
    answer = run(["env", "A=1", "B=2", "./docker", *OPENS_FILES], FEW_FILES).stderr
    assert b"soft=256" not in answer
    assert b"firstfault preflight" in answer


@pytest.mark.parametrize(
    ("command", "elsewhere"),
    [
        (["srun", "-N2", "python", "train.py"], True),
        (["timeout", "-k", "5", "1h", "/usr/bin/salloc", "./train"], True),
        (["bash", "-c", "cd x;srun python train.py"], True),
        (["bash", "submits.sh"], True),
        (["mpirun", "-np", "16", "--hostfile", "hosts", sys.executable], True),
        (["mpirun", "-np", "2", sys.executable, "train.py"], False),
        ([sys.executable, "train.py", "--launcher", "srun"], False),
        (["bash", "trains.sh"], False),
    ],
)
def test_where_a_command_runs(command, elsewhere):
    Path("submits.sh").write_text("module load cuda\nsrun \\\n  python train.py\n")
    Path("trains.sh").write_text("# start this with srun\npython train.py\n")
    assert runs_elsewhere(command) is elsewhere


@pytest.mark.parametrize(("host", "measured"), [(socket.gethostname(), True), ("far-07", False)])
def test_only_the_host_that_failed_is_measured(host, measured):
    lines = [
        f"{host}:41:41 [0] NCCL INFO comm 0x1 rank 0 nranks 2 cudaDev 0 busId 1000 - Init COMPLETE",
        "[rank0]: OSError: [Errno 24] Too many open files",
    ]
    answer = run(shell(f"echo '{lines[0]}'; echo '{lines[1]}'; exit 1"), FEW_FILES).stderr
    assert (b"soft=256" in answer) is measured


def test_output_in_files_is_read_from_where_this_job_began():
    Path("err").write_text("OSError: [Errno 28] No space left on device\n")
    with open("out", "wb") as out, open("err", "ab") as err:
        job = python("print('step 7 loss 0.5'); import no_such_module")
        assert run(job, options=["--report", "r.json"], stdout=out, stderr=err).returncode == 1
    answer = json.loads(Path("r.json").read_text())
    assert "no_such_module" in answer["first_fault"]["text"]
    assert answer["progress"]["step"] == 7
    assert "No space" not in json.dumps(answer)
    assert "firstfault: the job exited with status 1." in Path("err").read_text()


def test_no_model_is_fetched_and_no_heavy_library_is_loaded(tmp_path, monkeypatch):
    for library in ("numpy", "torch", "huggingface_hub", "fastapi", "sqlalchemy"):
        (tmp_path / f"{library}.py").write_text(f"open('imported {library}', 'w')")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), *sys.path]))
    monkeypatch.setenv("FIRSTFAULT_MODEL", "a-model/not-on-this-machine")
    answer = run(shell("echo 'WidgetError: the flux went sideways'; exit 1")).stderr
    assert b"the flux went sideways" in answer
    assert not list(tmp_path.glob("imported *"))


def test_an_open_answer_does_not_miss_the_model_that_run_never_loads():
    answer = run(python("raise RuntimeError('the ledger refused lease 17')")).stderr
    assert (b"[firstfault]" in answer, b"embedding" in answer) == (True, False)


def test_broken_site_cases_are_reported_and_skipped(tmp_path, monkeypatch):
    stored = Path(__file__).parents[1] / "stored/6cf2b62/inputs"
    (tmp_path / "good.yaml").write_bytes((stored / "cases/vault-lease.yaml").read_bytes())
    (tmp_path / "empty.yaml").touch()
    (tmp_path / "typo.yaml").write_text("id: [")
    monkeypatch.setenv("FIRSTFAULT_CASES", str(tmp_path))
    done = run(shell(f"cat {stored}/site.log; exit 7"), options=["--report", "r.json"])
    assert done.returncode == 7
    assert b"empty.yaml" in done.stderr
    assert b"typo.yaml" in done.stderr
    assert json.loads(Path("r.json").read_text())["diagnoses"][0]["case"] == "vault-lease"


def test_a_missing_folder_of_cases_is_reported(monkeypatch):
    monkeypatch.setenv("FIRSTFAULT_CASES", "no-such-folder")
    done = run(shell("exit 7"))
    assert done.returncode == 7
    assert b"no-such-folder" in done.stderr


@pytest.mark.slow
def test_of_torchruns_log_dir_only_this_launch_is_read():
    Path("train.py").write_text("""
import os, time
os.makedirs("logs/other_job/attempt_0/0")
open("logs/other_job/attempt_0/0/stderr.log", "w").write("OSError: No space left on device")
time.sleep(2)
import no_such_module
""")
    torchrun = [sys.executable, "-m", "torch.distributed.run", "--standalone"]
    answer = run([*torchrun, "--log-dir", "logs", "--redirects=3", "train.py"]).stderr.decode()
    own, _, answer = answer.partition("firstfault: the job exited")
    assert "no_such_module" not in own
    assert "No module named 'no_such_module'" in answer
    assert "No space" not in answer


def test_a_silent_death_is_diagnosed_from_the_status():
    assert b"Process exited with exit code -9" in run(shell("echo step 1; kill -9 $$")).stderr


def test_a_bare_status_gets_no_guess():
    assert b"Its output shows no error." in run(shell("echo step 1; exit 1")).stderr


def test_a_fault_is_found_between_binary_output_and_a_flood_and_secrets_are_masked():
    token = "hf_" + "a1B2" * 9
    flood = "yes 'waiting for the other ranks' | head -c 20000000"
    error = f"OSError: [Errno 28] No space left on device: {token}"
    job = shell(f"head -c 99999 /bin/sh; echo; {flood}; echo; echo '{error}'; {flood}; exit 1")
    answer = run(job, stdout=subprocess.DEVNULL).stderr.decode()
    assert "No space left on device" in answer
    assert token not in answer


@pytest.mark.parametrize(
    "opening", ["#!{0}\n", "#!/usr/bin/env {0}\n", '#!/bin/sh\n\'\'\'exec\' "{0}" "$0" "$@"\n']
)
def test_checks_use_the_launchers_python(tmp_path, opening):
    interpreter, launcher = tmp_path / "python3.12", tmp_path / "torchrun"
    interpreter.touch(0o755)
    launcher.touch(0o755)
    launcher.write_text(opening.format(interpreter))
    assert job_python(["env", "A=1", str(launcher), "train.py"]) == str(interpreter)
    assert job_python([str(interpreter), "train.py"]) == str(interpreter)
    assert job_python(["sh", "train.sh"]) is None
