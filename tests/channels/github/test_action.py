import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from bot.channels.github import responder
from bot.cli.main import main
from tests.channels.github import logs
from tests.channels.github.fake import WORKFLOW_TOKEN, error
from tests.programs import missing

ROOT = Path(__file__).parents[3]
STEPS = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]


@pytest.fixture
def act(github, tmp_path, monkeypatch, plain_engine):
    """Runs the Action's command as on a runner whose caches are empty."""
    monkeypatch.setattr("bot.engine.Engine.load", lambda: plain_engine)
    for name in github.settings:
        monkeypatch.delenv(f"FIRSTFAULT_{name}")

    def run(event):
        (tmp_path / "event.json").write_text(json.dumps(event.payload | {"installation": None}))
        runner = {
            "GITHUB_EVENT_NAME": event.kind,
            "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
            "GITHUB_API_URL": github.root,
            "GITHUB_SERVER_URL": github.url,
            "GITHUB_TOKEN": WORKFLOW_TOKEN,
            "FIRSTFAULT_DATA_DIR": str(tmp_path / event.guid),
        }
        for name, value in runner.items():
            monkeypatch.setenv(name, value)
        return main(["github", "action"])

    return run


def test_it_comments_once_links_and_updates(act, repository):
    repository.issue(logs.OOM, state="closed")
    issue = repository.issue(logs.SUMMARY)
    assert [act(issue.opened()), act(issue.opened()), act(issue.edit(logs.OOM))] == [0, 0, 0]
    assert len(issue.answers) == 1 and "[Issue 1]" in issue.answers[0]


@pytest.mark.parametrize("saved", [True, False])
def test_a_502_leaves_one_comment(act, github, repository, monkeypatch, saved):
    monkeypatch.setattr(responder, "SETTLE_SECONDS", 1.5)
    github.once("POST", "/comments", lambda serve: (saved and serve(), error(502, "Down"))[1])
    issue = repository.issue(logs.OOM)
    assert act(issue.opened()) == 0 and len(issue.answers) == 1


def test_a_dry_run_cannot_command_the_runner(act, github, repository, capsys):
    repository.configure("dry_run: true")
    assert act(repository.issue(logs.traceback(f"{logs.OOM_LINE} ##[error]x")).opened()) == 0
    out = capsys.readouterr().out
    guarded = re.search(r"(?s)^(.*)::stop-commands::(\w{32})\n(.*)\n::\2::\n$", out)
    assert "##[error]" in guarded[3] and "##[" not in guarded[1] and github.writes == []


def test_a_broken_file_fails_the_run_at_its_line(act, repository, capsys):
    repository.configure('\n"a\\n::warning::b": 1')
    assert act(repository.issue(logs.REQUEST).opened()) == 1
    [command] = [line for line in capsys.readouterr().out.splitlines() if line.startswith("::")]
    assert command.startswith("::error file=.github/firstfault.yml,line=2::unknown key")


def test_a_missing_permission_is_named(act, github, repository, capsys):
    github.once("POST", "/comments", lambda _: error(403, "Resource not accessible by integration"))
    assert act(repository.issue(logs.OOM).opened()) == 2
    assert "issues: write" in capsys.readouterr().err


@pytest.mark.slow
def test_the_steps_that_need_no_runner_work_in_bash(github, repository, tmp_path):
    checkout = tmp_path / "an action"
    checkout.mkdir()
    for name in ("requirements.lock", "deploy"):
        (checkout / name).symlink_to(ROOT / name)
    (checkout / ".venv").symlink_to(sys.prefix)
    issue = repository.issue(logs.OOM)
    (tmp_path / "event.json").write_text(json.dumps(issue.opened().payload))
    runner = os.environ | {
        "GITHUB_ACTION_PATH": str(checkout),
        "GITHUB_OUTPUT": str(tmp_path / "output"),
        "GITHUB_EVENT_NAME": "issues",
        "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
        "GITHUB_API_URL": github.root,
        "GITHUB_SERVER_URL": github.url,
        "GITHUB_TOKEN": WORKFLOW_TOKEN,
    }
    for step in (STEPS[0], STEPS[-1]):
        subprocess.run(["bash", "-eo", "pipefail", "-c", step["run"]], env=runner, check=True)
    assert f"venv={checkout.resolve()}/.venv" in (tmp_path / "output").read_text()
    assert len(issue.answers) == 1


def test_no_expression_is_pasted_into_a_script():
    assert not [step for step in STEPS if "${{" in step.get("run", "")]


def test_actionlint_accepts_the_action_and_the_documented_workflow(tmp_path):
    if not shutil.which("actionlint"):
        missing("actionlint")
    manual = (ROOT / "docs/github.md").read_text()
    workflow = re.search(r"(?s)```yaml\n(name: firstfault\n.*?)```", manual)[1]
    # actionlint reads a local action's metadata, but checks steps only inside a workflow.
    inputs = {"model": {"type": "string"}}
    job = {"runs-on": "ubuntu-latest", "steps": STEPS}
    inlined = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}}
    (tmp_path / ".git").mkdir()
    (folder := tmp_path / ".github/workflows").mkdir(parents=True)
    shutil.copy(ROOT / "action.yml", tmp_path)
    (folder / "example.yml").write_text(re.sub(r"uses: \S+", "uses: ./", workflow))
    (folder / "steps.yml").write_text(yaml.safe_dump(inlined))
    result = subprocess.run(["actionlint"], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
