"""The lines around the user's frame."""

import os

import pytest

from bot.cli.main import main
from tests.service.logs import SECRET

CODE = f'import torch\nrecipe = 1\ntoken = "{SECRET}"\n\ndef step():\n    loss.backward()\n'


def log(file, line=6):
    return (
        f'Traceback (most recent call last):\n  File "{file}", line {line}, in step\n'
        "    loss.backward()\nValueError: no\n"
    )


@pytest.fixture
def project(tmp_path):
    (tmp_path / "project/src").mkdir(parents=True)
    (tmp_path / "project/src/train.py").write_text(CODE)
    (tmp_path / "outside.py").write_text(CODE)
    return tmp_path / "project"


@pytest.mark.parametrize(
    "file", ["src/train.py", "{}/src/train.py", "/workspace/src/train.py", r"C:\me\src\train.py"]
)
def test_the_file_is_found_wherever_the_job_ran(brief, project, file):
    made = brief(log(file.format(project)), project=project)
    assert "2  recipe = 1\n" in made
    assert "6>     loss.backward()\n" in made
    assert SECRET not in made


def test_the_indentation_stays_true_where_line_numbers_grow_a_digit(brief, project):
    (project / "a.py").write_text(CODE + "    pass\n" * 4)
    assert "\n 9      pass\n10      pass\n" in brief(log("a.py"), project=project)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "latin-1"])
def test_as_editors_save_it(brief, project, encoding):
    (project / "a.py").write_bytes(
        CODE.replace("\n", "\r\n").replace("torch", "é").encode(encoding)
    )
    assert "2  recipe = 1\n" in brief(log("a.py"), project=project)


@pytest.mark.parametrize(
    "file", ["../outside.py", "{}/../outside.py", "link.py", "notes.txt", "named.py", "pipe.py"]
)
def test_nothing_else_is_read(brief, project, file):
    (project / "link.py").symlink_to(project.parent / "outside.py")
    (project / "notes.txt").write_text(CODE)
    (project / "named.py").symlink_to(project / "notes.txt")
    os.mkfifo(project / "pipe.py")
    assert "recipe" not in brief(log(file.format(project)), project=project)


def test_a_file_that_has_changed_since_is_not_quoted(brief, project):
    assert "recipe" not in brief(log("src/train.py", line=5), project=project)


def test_only_the_command_reads_it(brief, project, monkeypatch, capsys):
    monkeypatch.chdir(project)
    monkeypatch.setenv("FIRSTFAULT_MODEL", "none")
    (project / "job.log").write_text(log("src/train.py"))
    assert main(["diagnose", "--format", "brief", "job.log"]) == 0
    assert "recipe = 1" in capsys.readouterr().out
    assert "recipe" not in brief(log("src/train.py"))
