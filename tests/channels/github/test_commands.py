"""firstfault github, and the settings."""

import html
import json
import re
import shlex
import threading
import webbrowser

import httpx
import pytest

from bot.channels.github import channel
from bot.channels.github.settings import GitHubSettings
from bot.cli.main import main
from bot.engine import Engine
from bot.errors import UsageError
from bot.service.app import create_app
from bot.service.settings import Settings, load
from tests.channels.github import logs, payloads
from tests.channels.github.fake import SECRET, key_pair
from tests.channels.github.web import Answer


@pytest.fixture(autouse=True)
def _loaded_once(monkeypatch, plain_engine):
    load = Engine.load
    monkeypatch.setattr(Engine, "load", lambda cases=None: load(cases) if cases else plain_engine)


def test_register_writes_settings_that_pass_the_check(
    github, repository, tmp_path, monkeypatch, capsys
):
    seen, done = {}, threading.Event()

    def browse(page):
        with httpx.Client(trust_env=False) as browser:
            form = browser.get(page).text
            action, manifest = map(html.unescape, re.findall(r'(?:action|value)="([^"]*)"', form))
            seen.update(json.loads(manifest), action=action)
            back = f"{seen['redirect_url']}?code=the-code&state="
            seen["forged"] = browser.get(back + "guess").status_code
            browser.get(back + action.partition("state=")[2])
        done.set()

    monkeypatch.setattr(webbrowser, "open", browse)
    output = tmp_path / "github.env"
    words = ["github", "register", "--url", "https://ff.example/", "--output", str(output)]
    assert main([*words, "--org", "lab"]) == 0 and done.wait(30)
    assert seen["action"].startswith(f"{github.url}/organizations/lab/settings/apps/new?")
    assert seen["hook_attributes"] == {"url": "https://ff.example/github/webhook"}
    assert (seen["default_permissions"], seen["forged"]) == (payloads.PERMISSIONS, 404)
    assert output.stat().st_mode & 0o777 == 0o600 and SECRET not in capsys.readouterr().out

    saved = output.read_text()
    assert main(words) == 2 and output.read_text() == saved
    for line in shlex.split(saved):
        monkeypatch.setenv(*line.split("=", 1))
    assert main(["github", "check", repository.name]) == 0
    assert "FAIL" not in capsys.readouterr().out


def test_check_names_each_remedy(github, repository, monkeypatch, capsys):
    github.permissions = {"issues": "read", "metadata": "read"}
    github.attempts.append(payloads.delivery(1, "guid", "issues", 401, False))
    repository.configure("treshold: 1")
    monkeypatch.setenv("FIRSTFAULT_PUBLIC_URL", "https://ff.example")
    assert main(["github", "check", repository.name]) == 1
    out = capsys.readouterr().out
    for words in ("issues: write, contents: read", "change it to", "WEBHOOK_SECRET", "treshold"):
        assert words in out
    monkeypatch.setenv("FIRSTFAULT_GITHUB_PRIVATE_KEY", key_pair("another")[0])
    assert main(["github", "check"]) == 1
    assert "FAIL credentials" in capsys.readouterr().out


def test_check_fails_for_a_repository_that_the_app_is_not_installed_on(repository, capsys):
    repository.installed = False
    assert main(["github", "check", repository.name]) == 1
    assert f"FAIL {repository.name}: check the name, and add it" in capsys.readouterr().out


@pytest.mark.parametrize("installed", [True, False])
def test_preview_shows_replies_and_posts_nothing(github, repository, capsys, installed):
    repository.installed = installed
    repository.issue(logs.OOM, state="closed")
    repository.issue(logs.OOM, title="OOM \x1b[2J")
    repository.issue(logs.OOM, is_pull=True)
    repository.issue(logs.REQUEST, title="Theme")
    assert main(["github", "preview", repository.name, "--limit", "2"]) == 0
    out = capsys.readouterr().out
    assert (
        "#4 Theme\n  silent: no failure is reported" in out
        and "[Issue 1]" in out
        and "\x1b" not in out
    )
    assert "on 1 of 2 issues" in out and github.writes == []


def test_preview_shows_endings_attachments_and_requests(github, repository, capsys):
    log = github.attach("train.log", logs.UNKNOWN.encode())
    repository.issue(log, state="closed").reply("Please upgrade the ledger.", "owner", "OWNER")
    repository.issue(logs.UNKNOWN), repository.issue("It crashes after an hour.")
    assert main(["github", "preview", repository.name]) == 0
    out = capsys.readouterr().out
    assert "Please upgrade the ledger." in out and "comment: asks for the log" in out


def test_cases_are_drafted_from_the_commonest_resolved_faults(repository, tmp_path, capsys):
    rare, open_ended = (logs.traceback(f"VaultError: {it}") for it in ("a bad key", "no quorum"))
    for body in (rare, logs.UNKNOWN, logs.UNKNOWN.replace("12", "7"), *[logs.OOM] * 3):
        cure = f"Unseal it. Use {logs.TOKEN} for that."
        repository.issue(body, state="closed").reply(cure, "owner", "OWNER")
    for _ in range(3):
        repository.issue(open_ended, state="closed").reply("Use `unseal` for that.", "stranger")
    folder = tmp_path / "drafts"
    command = ["github", "cases", repository.name, "--output", str(folder)]
    assert main([*command, "--limit", "1"]) == 0
    [file] = folder.iterdir()
    text = file.read_text()
    assert "refused the seal" in text and "#issuecomment-" in text and logs.TOKEN not in text
    test = ["kb", "test", "--cases", str(folder), file.stem]
    assert main(test) == 1 and "still says TODO" in capsys.readouterr().out
    file.write_text(text.replace("TODO ", ""))
    assert main(command) == 0 and len(list(folder.iterdir())) == 2
    assert main(test) == 0


def test_index_shows_progress(bot, repository, capsys):
    repository.issue(logs.UNKNOWN, state="closed")
    assert main(["github", "index", repository.name]) == 0
    assert "closed issues read: 1" in capsys.readouterr().err
    assert bot(repository.issue(logs.UNKNOWN).opened()).summary == "commented: unknown"


def test_an_unknown_repository_is_one_line(github, capsys):
    assert main(["github", "preview", "lab/none"]) == 2
    assert "check the name" in capsys.readouterr().err


@pytest.mark.parametrize("status", [301, 307])
def test_a_token_never_follows_a_redirect_to_another_server(github, repository, elsewhere, status):
    moved = Answer(status, headers={"Location": f"{elsewhere.url}/moved"})
    github.once("GET", f"{repository.name}$", lambda _: moved)
    assert main(["github", "preview", repository.name]) == 2
    assert elsewhere.requests == []


@pytest.mark.parametrize(
    ("api", "web", "hosts"),
    [
        ("https://api.github.com", "https://github.com", 5),
        ("https://git.example/api/v3/", "https://git.example", 1),
        ("https://api.lab.ghe.com", "https://lab.ghe.com", 1),
    ],
)
def test_the_web_root_follows_the_api_root(api, web, hosts):
    settings = GitHubSettings(github_api_url=api)
    assert (settings.web_url, len(settings.attachment_origins)) == (web, hosts)


@pytest.mark.parametrize(
    ("name", "value"),
    [("PRIVATE_KEY", "app.pem"), ("ATTACHMENT_HOSTS", "ftp://files"), ("WEBHOOK_SECRET", "")],
)
def test_a_wrong_or_missing_setting_stops_the_server(github, monkeypatch, name, value):
    monkeypatch.setenv(f"FIRSTFAULT_GITHUB_{name}", value)
    with pytest.raises(UsageError, match=f"FIRSTFAULT_GITHUB_{name}"):
        create_app(load(Settings), [channel])
