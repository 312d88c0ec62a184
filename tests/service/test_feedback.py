import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from bot.cli.main import main
from bot.intake.excerpt import read_text
from bot.service.feedback import CaseRecord, Feedback
from tests.service.logs import OUT_OF_MEMORY, SECRET, UNEXPLAINED


@pytest.fixture
def feedback(database, settings):
    return Feedback(database, settings)


@pytest.fixture
def answer(engine):
    return lambda text: engine.diagnose([read_text("log", text)])


def test_a_subject_counts_once_and_its_last_vote_stands(feedback, answer):
    diagnosis = answer(OUT_OF_MEMORY)
    case = diagnosis.candidates[0].case.id
    for subject, vote in [("a", "wrong"), ("a", "fixed"), ("b", "wrong"), ("c", "fixed")]:
        feedback.vote(subject, case, vote)
        feedback.record(subject, diagnosis)
    feedback.record("silent", diagnosis)
    assert feedback.by_case() == [CaseRecord(case, shown=4, fixed=2, wrong=1)]
    assert feedback.unexplained(10) == []


def test_unexplained_failures_are_grouped_until_more_log_explains_them(feedback, answer):
    for subject, number in [("a", "17"), ("a", "17"), ("b", "4096"), ("c", "512")]:
        feedback.record(subject, answer(UNEXPLAINED.replace("17", number)))
    feedback.record("d", answer(UNEXPLAINED.replace("the quokka ledger", f"wombat {SECRET}")))
    assert [failure.times for failure in feedback.unexplained(10)] == [3, 1]
    assert SECRET not in repr(feedback.unexplained(10))
    feedback.record("c", answer(OUT_OF_MEMORY))
    assert [failure.times for failure in feedback.unexplained(1)] == [2]


def test_a_row_is_masked_again_when_it_is_read(feedback, answer, monkeypatch):
    secret = "Made" + "Up7" * 3
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr("bot.intake.secrets._mask_once", lambda data: (data, 0))
        feedback.record("a", answer(f"{UNEXPLAINED.rstrip()} in sshpass -p {secret} ssh"))
    [failure] = feedback.unexplained(10)
    assert "[masked]" in failure.example and "madeup" not in repr(failure).lower()


def test_a_long_number_does_not_split_a_group(feedback, answer):
    for number in ("17", "4096"):
        feedback.record(number, answer(UNEXPLAINED.replace("17", number)))
    assert [failure.times for failure in feedback.unexplained(10)] == [2]


def test_records_are_forgotten_by_subject_scope_and_age(feedback, answer):
    for subject in "abc":
        feedback.record(subject, answer(UNEXPLAINED), scope=f"site:{subject}")
        feedback.vote(subject, "a-case", "wrong", scope=f"site:{subject}")
    feedback.forget("a")
    feedback.forget_scope("site:b")
    feedback.purge()
    assert (feedback.by_case()[0].shown, feedback.unexplained(1)[0].times) == (1, 1)
    replace(feedback, clock=lambda: time.time() + 181 * 86400).purge()
    assert feedback.by_case() + feedback.unexplained(1) == []


def test_the_command_prints_hit_rates_and_a_line_that_drafts_a_case(
    feedback, answer, database_url, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("FIRSTFAULT_DATA_DIR", str(feedback.settings.data_dir))
    monkeypatch.setenv("FIRSTFAULT_DATABASE_URL", database_url)
    monkeypatch.setenv("FIRSTFAULT_MODEL", "none")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    for subject, vote in zip("abcd", ["fixed", "fixed", "fixed", "wrong"], strict=True):
        feedback.vote(subject, "a-case", vote)
    feedback.record("e", answer(UNEXPLAINED.replace("17", "' $(touch ran) '")))

    assert main(["feedback", "--format", "json"]) == 0
    assert json.loads(capsys.readouterr().out)["cases"][0]["hit_rate"] == 0.75
    assert main(["feedback"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].split() == ["4", "3", "1", "75%", "a-case"]
    draft = subprocess.check_output(["sh", "-c", lines[-1]], cwd=tmp_path, text=True)
    assert "signatures:" in draft and "quokka" in draft
    assert not (tmp_path / "ran").exists()


def test_the_command_says_when_it_looks_in_the_wrong_place(capsys):
    assert main(["feedback"]) == 2
    assert "FIRSTFAULT_DATA_DIR" in capsys.readouterr().err
