"""firstfault github: register, check, index, preview and cases."""

import argparse
import os
import re
import sys
import tempfile
import textwrap
import threading
import time
import webbrowser
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain, islice
from pathlib import Path

from github import Auth
from pydantic import TypeAdapter, ValidationError
from tqdm import tqdm

from bot.channels.github import checkup, register
from bot.channels.github.action import run_action
from bot.channels.github.api import (
    Api,
    GitHubError,
    RateLimitedError,
    RefusedError,
    as_installation,
)
from bot.channels.github.case_drafts import draft_cases
from bot.channels.github.history import PAGE, History, evidence_of
from bot.channels.github.precedents import Precedents
from bot.channels.github.preview import preview
from bot.channels.github.queries import installation_of, issues_of, read_repository
from bot.channels.github.records import REPOSITORY_NAME, Issue
from bot.channels.github.settings import GitHubSettings
from bot.channels.github.setups import Setups
from bot.channels.github.store import NO_INSTALLATION, Store
from bot.engine import Engine
from bot.errors import UsageError
from bot.intake.secrets import mask
from bot.service.database import open_database
from bot.service.settings import BaseUrl, Settings, load


def configure(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    new = commands.add_parser("register", help="create the App, and write its settings to a file")
    new.add_argument("--url", help="where GitHub reaches the server (FIRSTFAULT_PUBLIC_URL)")
    new.add_argument("--org", help="the organisation that will own the App (default: you)")
    new.add_argument("--output", type=Path, default=Path("github.env"), help="default: github.env")
    new.add_argument("--port", type=int, default=0, help="of the local page (default: any)")
    new.add_argument("--no-browser", action="store_true", help="only print the page's address")
    new.set_defaults(command=_register)

    check = commands.add_parser("check", help="check the credentials, and a repository's files")
    check.add_argument("repository", metavar="OWNER/REPO", type=_name, nargs="?")
    check.set_defaults(command=_check)

    index = commands.add_parser("index", help="index a repository's closed issues now")
    index.add_argument("repository", metavar="OWNER/REPO", type=_name)
    index.set_defaults(command=_index)

    trial = commands.add_parser("preview", help="show the replies to recent issues; post nothing")
    trial.add_argument("repository", metavar="OWNER/REPO", type=_name)
    trial.add_argument("--limit", type=_count, default=20, help="recent issues (default: 20)")
    trial.add_argument(
        "--closed", type=_count, default=300, help="closed issues to compare with (default: 300)"
    )
    trial.set_defaults(command=_preview)

    cases = commands.add_parser("cases", help="draft cases from the commonest resolved faults")
    cases.add_argument("repository", metavar="OWNER/REPO", type=_name)
    cases.add_argument("--limit", type=_count, default=10, help="cases to draft (default: 10)")
    cases.add_argument(
        "--closed", type=_count, default=1000, help="closed issues to read (default: 1000)"
    )
    cases.add_argument("--output", type=Path, default=Path("drafts"), help="default: drafts")
    cases.set_defaults(command=_cases)

    action = commands.add_parser("action", help="answer a workflow's event; the Action runs this")
    action.set_defaults(command=lambda *_: run_action())


def run(args: argparse.Namespace) -> int:
    try:
        return int(args.command(args, load(GitHubSettings)))
    except GitHubError as error:
        hint = "; check the name, and that the App or token may read it"
        raise UsageError(f"{error}{hint if error.status == 404 else ''}") from None


def _register(args: argparse.Namespace, settings: GitHubSettings) -> int:
    try:
        url = TypeAdapter(BaseUrl).validate_python(args.url or load(Settings).public_url)
    except ValidationError:
        raise UsageError("give --url, such as https://firstfault.example.com") from None

    def show(page: str) -> None:
        print(f"Open {page} and confirm on GitHub.", flush=True)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()

    try:  # first, because GitHub hands the key out only once
        descriptor = os.open(args.output, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except OSError as error:
        raise UsageError(f"--output: cannot create {args.output}: {error.strerror}") from None
    with open(descriptor, "w") as output:
        try:
            app = register.register(settings, url, args.org, args.port, show)
        except BaseException:
            args.output.unlink()
            raise
        output.write(register.environment_file(app, settings))
    print(f"The App's settings are in {args.output}. Keep it secret, and start the server with it.")
    print(f"Then install the App at {app['html_url']}/installations/new")
    return 0


def _check(args: argparse.Namespace, settings: GitHubSettings) -> int:
    findings = checkup.check(settings, load(Settings).public_url)
    if args.repository:
        findings = chain(findings, checkup.check_repository(settings, args.repository))
    failed = False
    for passed, text in findings:
        print("PASS" if passed else "FAIL", _printable(text))
        failed |= not passed
    return int(failed)


def _index(args: argparse.Namespace, settings: GitHubSettings) -> int:
    installation = installation_of(settings, args.repository)
    with (
        closing(open_database(load(Settings))) as database,
        as_installation(settings, installation) as api,
        tqdm(desc="closed issues read", unit="") as progress,
    ):
        store = Store(database)
        repo = store.add(read_repository(api, args.repository), installation)
        history = History(store, Engine.load(), settings.attachment_origins)
        while True:
            try:
                for count in history.catch_up(api, repo.id):
                    progress.update(count)
                return 0
            except RateLimitedError as limit:
                progress.write(f"{limit}. Waiting; Ctrl-C loses nothing.", sys.stderr)
                time.sleep(limit.seconds or 60)


def _preview(args: argparse.Namespace, settings: GitHubSettings) -> int:
    with (
        _reader(settings, args.repository) as api,
        tempfile.TemporaryDirectory() as folder,
        closing(open_database(_scratch(Path(folder)))) as database,
    ):
        store, engine = Store(database), Engine.load()
        repo = store.add(read_repository(api, args.repository), NO_INSTALLATION)
        setup = Setups(engine).read(api, repo.id, repo.name)
        for problem in setup.problems:
            print(f"firstfault: {_printable(str(problem))}", file=sys.stderr)
        if setup.paused:
            return 2
        history = History(store, engine, settings.attachment_origins)
        closed = _closed_issues(api, repo.name, args.closed)
        while page := list(islice(closed, PAGE)):
            history.remember(repo.id, page)
        repo = store.get(repo.id) or repo
        precedents, seen, answered = Precedents(store, engine), 0, 0
        for issue, draft in preview(api, settings, precedents, repo, setup, args.limit):
            speaks = draft is not None and draft.worth_posting
            seen, answered = seen + 1, answered + speaks
            verb, why = "comment" if speaks else "silent", draft.why if draft else "ignored"
            print(_printable(f"#{issue.number} {mask(issue.title)}\n  {verb}: {why}"))
            if draft and speaks:
                print(_printable(textwrap.indent(f"\n{draft.body}\n", "    ")))
    print(f"Would have commented on {answered} of {seen} issues. Nothing was posted.")
    return 0


def _cases(args: argparse.Namespace, settings: GitHubSettings) -> int:
    with _reader(settings, args.repository) as api:
        repository = read_repository(api, args.repository)
        engine = Setups(Engine.load()).read(api, repository.id, repository.full_name).engine
        closed = _closed_issues(api, repository.full_name, args.closed)
        read = ((issue, evidence_of(issue, settings.attachment_origins)) for issue in closed)
        drafted = 0
        for draft in islice(draft_cases(api, engine, read, settings.web_url), args.limit):
            path, drafted = args.output / f"{draft.id}.yaml", drafted + 1
            note = "" if _create(path, draft.text) else "; the file exists, and is left as it is"
            print(f"{path}: the fault of {draft.issues} of the closed issues{note}")
    if drafted:
        print(f"Replace each TODO, then run `firstfault kb test --cases {args.output}`.")
    else:
        print("No closed issue has a resolved fault that the cases do not explain.")
    return 0


def _create(path: Path, text: str) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists():
            return False
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise UsageError(f"--output: cannot create {path}: {error.strerror}") from None
    return True


def _closed_issues(api: Api, name: str, limit: int) -> Iterator[Issue]:
    closed = islice(issues_of(api, name, "closed"), limit)
    yield from tqdm(closed, "closed issues read", disable=None, leave=False)


def _scratch(folder: Path) -> Settings:
    return load(Settings).model_copy(update={"data_dir": folder, "database_url": None})


def _reader(settings: GitHubSettings, name: str) -> Api:
    """A token if there is one, or else the App, or else nobody, which public repositories allow."""
    if token := os.environ.get("GITHUB_TOKEN", "").strip():
        return Api(settings.github_api_url, Auth.Token(token))
    if settings.github_app_id:
        with suppress(RefusedError):  # it is not installed there yet
            return as_installation(settings, installation_of(settings, name))
    return Api(settings.github_api_url, None)


def _name(text: str) -> str:
    name = re.sub(r"^https?://[^/]+/", "", text.strip()).rstrip("/").removesuffix(".git")
    if not re.match(REPOSITORY_NAME, name):
        raise argparse.ArgumentTypeError("should look like OWNER/REPO")
    return name


def _count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise argparse.ArgumentTypeError("should be a whole number, 0 or more")
    return int(text)


def _printable(text: str) -> str:
    """Strangers wrote it, and a terminal obeys escape codes."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)
