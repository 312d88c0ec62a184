"""The command, as a user runs it."""

import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest

import firstfault
from tests.kb.test_parse import CASE
from tests.samples import JOB, OPEN_FILES, steps, traceback

COMMAND = Path(sys.executable).with_name("firstfault")


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FIRSTFAULT_MODEL", "none")
    Path("train.log").write_text(JOB)
    return lambda *args, stdin="": subprocess.run(
        [COMMAND, *args], input=stdin, capture_output=True, text=True, check=False
    )


def test_json_holds_the_contract(cli):
    answer = json.loads(cli("diagnose", "train.log", "--format", "json").stdout)
    assert (answer["schema_version"], answer["verdict"]) == (1, "diagnosed")
    where = {"rank": 1, "local_rank": 1, "host": "node7", "source": "train.log", "line": 19}
    assert (where | {"text": OPEN_FILES}).items() <= answer["first_fault"].items()
    keys = {"cause", "case", "title", "confidence", "evidence", "fixes", "sources"}
    assert keys <= answer["diagnoses"][0].keys()
    assert answer == firstfault.diagnose(Path("train.log"))


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_standard_input(cli, form):
    result = cli("diagnose", "--format", form, stdin=JOB)
    assert (result.returncode, result.stderr) == (0, "")
    assert OPEN_FILES in result.stdout


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"", "empty"), (b" \n\n", "empty"), (bytes(range(256)) * 9, "binary"), (None, "No such")],
    ids=["empty", "blank", "binary", "missing"],
)
def test_unusable_input_gets_one_line_and_status_2(cli, data, reason):
    if data is not None:
        Path("bad").write_bytes(data)
    result = cli("diagnose", "bad")
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert reason in result.stderr


def test_output_that_cannot_show_a_character_escapes_it(cli, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    result = cli("diagnose", stdin=traceback("KeyError: '标签'"))
    assert (result.returncode, "KeyError: '\\u6807\\u7b7e'" in result.stdout) == (0, True)


def test_a_log_without_a_command_is_shown_the_command(cli):
    result = cli("train.log")
    assert result.returncode == 2
    assert "firstfault diagnose train.log" in result.stderr


def test_each_keeps_the_order_and_reports_a_bad_path(cli):
    Path("fine.log").write_text(steps(3))
    result = cli("diagnose", "--each", "--format", "json", "fine.log", "gone.log", "train.log")
    fine, gone, failed = map(json.loads, result.stdout.splitlines())
    assert (fine["verdict"], failed["verdict"], result.returncode) == ("no-failure", "diagnosed", 2)
    assert "gone.log" in gone["error"]["message"]


REPORT = "Bus error in Docker\n\nI get Bus error (core dumped) when I train in a container."


@pytest.mark.parametrize("paste", [JOB, REPORT], ids=["log", "report"])
def test_signatures_and_words_settle_a_paste_without_the_model(cli, monkeypatch, paste):
    monkeypatch.delenv("FIRSTFAULT_MODEL")
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = cli("diagnose", stdin=paste).stderr
    assert "bot.matcher" in imported
    assert not any(f" {heavy}\n" in imported for heavy in ("torch", "numpy", "fastapi"))


def test_site_cases_add_and_override(cli, monkeypatch):
    Path("site").mkdir()
    Path("site/purge.yaml").write_text(CASE)
    assert (
        "nightly purge"
        in cli("diagnose", "--cases", "site", stdin="OSError: purged by policy").stdout
    )
    built_in = firstfault.diagnose(JOB)["diagnoses"][0]
    copy = cli("kb", "show", built_in["case"], "--yaml").stdout
    Path("site/ours.yaml").write_text(copy.replace("\ntitle: ", "\ntitle: Ask the help desk. ", 1))
    monkeypatch.setenv("FIRSTFAULT_CASES", "site")
    assert cli("diagnose", "train.log").stdout.startswith("Ask the help desk.")


def test_broken_site_case_stops_the_command_with_its_line(cli):
    Path("site").mkdir()
    Path("site/a.yaml").write_text(CASE.replace("decisive", "sure"))
    result = cli("diagnose", "--cases", "site", "train.log")
    assert result.returncode == 2
    assert "site/a.yaml:7:" in result.stderr


def test_kb_test_fails_on_a_wrong_example(cli):
    Path("site").mkdir()
    Path("site/a.yaml").write_text(CASE.replace("'OSError: purged by policy'", repr(OPEN_FILES)))
    result = cli("kb", "test", "--cases", "site", "scratch-purged")
    assert result.returncode == 1
    assert "scratch-purged: example 1 gave diagnosed" in result.stdout


def test_kb_browsing(cli):
    assert "shm-removed-by-systemd" in cli("kb", "list", "--cause", "shm-files-removed").stdout
    assert "enable-linger" in cli("kb", "show", "shm-removed-by-systemd").stdout
    assert "shm-removed-by-systemd" in cli("kb", "show", "shm-removed").stderr
    assert cli("kb", "search", "port already in use").stdout.startswith("port-in-use")


def test_python_api():
    assert doctest.testmod(firstfault) == (0, 3)
    assert [name for name in dir(firstfault) if name[0] != "_"] == sorted(firstfault.__all__)
    assert "check_open_files" in firstfault.preflight(JOB)
    with pytest.raises(firstfault.InputError):
        firstfault.diagnose("")


def test_debug_names_the_rule_behind_each_role(cli):
    result = cli("diagnose", "--debug", "--format", "json", "train.log")
    assert json.loads(result.stdout)["verdict"] == "diagnosed"
    assert "train.log:8  survived, by the rule " in result.stderr
    assert "train.log:19  FIRST FAULT, by the rule unexplained" in result.stderr
    assert "train.log:26  consequence, by the rule knock-on" in result.stderr


def test_each_line_names_its_source(cli):
    lines = cli("diagnose", "--each", "train.log", "gone.log", "--format", "json").stdout
    assert [json.loads(line)["source"] for line in lines.splitlines()] == ["train.log", "gone.log"]


def test_a_folder_of_several_jobs_points_to_triage(cli):
    Path("logs").mkdir()
    Path("logs/slurm-1.out").write_text(JOB)
    assert "triage" not in cli("diagnose", "logs").stdout
    Path("logs/slurm-2.out").write_text(JOB)
    assert "`firstfault triage logs`" in " ".join(cli("diagnose", "logs").stdout.split())
    named = " ".join(cli("diagnose", "logs/slurm-1.out", "logs/slurm-2.out").stdout.split())
    assert "2 jobs, but they were read as one. To tell them apart, run `firstfault triage" in named
