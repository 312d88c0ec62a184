import json
import re
import shutil
import subprocess

import pytest
import yaml

from bot.channels.github import history, responder
from bot.cli.main import main
from tests.channels.github import logs, payloads
from tests.channels.github.fake import WORKFLOW_TOKEN, error
from tests.channels.github.runner import ROOT, STEPS, Run, Runner, Timer
from tests.pictures.shots import ERROR, screenshot
from tests.programs import missing


@pytest.fixture
def runner(github, repository, tmp_path):
    return Runner(github, repository, tmp_path)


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


def test_a_deleted_comment_stays_deleted_with_no_cache(act, repository):
    issue = repository.issue(logs.SUMMARY)
    act(issue.opened())
    assert act(issue.delete_comment(issue.comments[0])) == 0
    act(issue.edit(logs.OOM)), act(issue.opened())
    assert (issue.answers, issue.labels) == ([], [responder.DELETED_LABEL])
    act(issue.reply("/firstfault"))
    assert len(issue.answers) == 1


def test_a_dry_run_records_no_deletion(act, github, repository):
    issue = repository.issue(logs.OOM)
    act(issue.opened())
    repository.configure("dry_run: true")
    assert act(issue.delete_comment(issue.comments[0])) == 0 and issue.labels == []


def test_with_no_cache_the_newest_closed_issues_are_searched(act, repository, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    for days in range(40, 10, -1):
        when = payloads.stamp(days)
        body = logs.UNKNOWN if days in (40, 12) else logs.REQUEST
        repository.issue(body, state="closed", created_at=when, updated_at=when)
    issue = repository.issue(logs.UNKNOWN)
    act(issue.opened())
    assert re.findall(r"\[Issue (\d+)\]", issue.answers[0]) == ["29"]


def test_indexing_that_meets_the_rate_limit_ends_well(act, github, repository, monkeypatch, capsys):
    monkeypatch.setattr(history, "PAGE", 1)
    monkeypatch.setenv("GITHUB_REPOSITORY", repository.name)
    repository.issue(logs.OOM, state="closed"), repository.issue(logs.OOM, state="closed")
    github.calls_left = 900
    assert act(Timer("schedule")) == 0
    assert "indexed 1 closed issues; the next run goes on" in capsys.readouterr().out


def test_an_event_that_needs_no_answer_installs_and_restores_nothing(runner, repository):
    issue, locked = repository.issue(logs.OOM), repository.issue(logs.OOM, locked=True)
    old = repository.issue("", created_at=payloads.stamp(30))
    others = issue.reply("Same here", "bystander"), issue.delete_comment(issue.comments[0])
    for event in (*others, locked.opened(), old.edit(logs.OOM), issue.close(), Timer("push")):
        assert runner.run(event) == Run(steps=["Decide what the event needs"])


@pytest.mark.slow
def test_issue_events_alone_answer_from_a_light_install(runner, repository):
    repository.issue(logs.OOM, state="closed")
    issue = repository.issue(logs.OOM)
    run = runner.run(issue.opened())
    assert (run.installs, run.warnings, runner.cache) == (["--light"], [], {})
    assert "[Issue 1]" in issue.answers[0]


@pytest.mark.slow
def test_a_light_install_gets_ocr_for_an_issue_with_a_screenshot(runner, github, repository):
    issue = repository.issue(github.paste_picture(screenshot()))
    assert runner.run(issue.opened()).installs == ["--light --ocr"] and ERROR in issue.answers[0]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["schedule", "workflow_dispatch"])
def test_a_timer_saves_what_issue_events_restore(runner, github, repository, kind):
    log = github.attach("train.log", logs.UNKNOWN.strip("`").encode())
    repository.issue(f"See {log}", state="closed")
    runner.inputs["model"] = "none"
    assert runner.run(Timer(kind)).warnings == [] and len(runner.cache) == 2
    issue = repository.issue(logs.UNKNOWN)
    run = runner.run(issue.opened())
    assert (run.installs, run.warnings) == ([], []) and "[Issue 1]" in issue.answers[0]
    listings = [request for request in github.requests if request.path.endswith("/issues")]
    assert ["since" in request.query for request in listings] == [False, True]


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
