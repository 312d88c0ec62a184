"""What the Action runs: the responder and the index, without a server."""

import json
import os
import secrets
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path

from github import Auth

from bot.channels.github.api import Api, GitHubError, RateLimitedError, RefusedError
from bot.channels.github.attachments import DownloadError
from bot.channels.github.events import Event, Task, task_of
from bot.channels.github.gate import WORKFLOW_LOGIN, Work, work_for
from bot.channels.github.history import History
from bot.channels.github.queries import read_repository
from bot.channels.github.records import Comment, Issue, Repository
from bot.channels.github.responder import DELETED_LABEL, Responder, Result
from bot.channels.github.settings import GitHubSettings
from bot.channels.github.setups import Setups
from bot.channels.github.store import NO_INSTALLATION, Store, StoredRepository
from bot.engine import Engine
from bot.errors import UsageError
from bot.service.database import open_database
from bot.service.feedback import Feedback
from bot.service.jobs import RetryAfter
from bot.service.settings import Settings, load

_PAGES_FOR_AN_ANSWER = 10  # a workflow's token has 1,000 calls an hour
_INDEXING_SECONDS = 300  # with an install and a slow last page, within the job's 15 minutes
_ATTEMPTS = 6
_LONGEST_WAIT = 180  # seconds; a runner's time is paid for


def run_action() -> int:
    """Does what a workflow's event asks for. Returns 1 if the repository's files are broken."""
    kind, path, token, url = map(
        _from_runner, ("GITHUB_EVENT_NAME", "GITHUB_EVENT_PATH", "GITHUB_TOKEN", "GITHUB_API_URL")
    )
    try:
        payload = json.loads(Path(path).read_bytes())
        event = Event.model_validate(payload)
    except (OSError, ValueError):
        raise UsageError("GITHUB_EVENT_PATH does not name the file of an event") from None
    work, task = work_for(kind, payload), task_of(kind, event)
    if work is Work.NONE:
        print("silent: this event needs no answer")
        return 0
    web_url = os.environ.get("GITHUB_SERVER_URL")
    settings = load(GitHubSettings).model_copy(
        update={"github_api_url": url.rstrip("/"), "github_web_url": web_url}
    )
    engine = Engine.load()
    with (
        closing(open_database(load(Settings))) as database,
        Api(settings.github_api_url, Auth.Token(token)) as api,
    ):
        store = Store(database)
        repo = store.add(event.repository or _workflows_repository(api), NO_INSTALLATION)
        if work is Work.RECORD_DELETION and event.issue:
            record = partial(_record_deletion, api, Setups(engine), repo, event.issue)
            result = _with_retries(lambda _: record())
        elif task:
            result = _answer(api, settings, engine, store, repo, task)
        else:
            result = _index(api, History(store, engine, settings.attachment_origins), repo)
    _report(result)
    return 1 if result.problems else 0


def _workflows_repository(api: Api) -> Repository:
    """A scheduled run's event need not name it."""
    return read_repository(api, _from_runner("GITHUB_REPOSITORY"))


def _index(api: Api, history: History, repo: StoredRepository) -> Result:
    """It ends well wherever it stops, so that what it read is saved."""
    deadline, count = time.monotonic() + _INDEXING_SECONDS, 0
    try:
        for closed in history.catch_up(api, repo.id):
            count += closed
            if time.monotonic() > deadline:
                return Result(f"indexed {count} closed issues; the next run goes on")
    except RefusedError:
        raise
    except GitHubError as error:
        return Result(f"indexed {count} closed issues; the next run goes on: {error}")
    return Result(f"indexed {count} closed issues")


def _answer(
    api: Api,
    settings: GitHubSettings,
    engine: Engine,
    store: Store,
    repo: StoredRepository,
    task: Task,
) -> Result:
    """What the cache lacks is read for this answer alone, so attachments get little time."""
    history = History(store, engine, settings.attachment_origins, seconds_a_page=5)
    try:
        pages = islice(history.catch_up(api, repo.id), _PAGES_FOR_AN_ANSWER)
        print(f"read {sum(pages)} closed issues")
    except GitHubError as error:
        print(f"not all closed issues were read: {error}")
    feedback = Feedback(store.database, load(Settings))
    responder = Responder(settings, store, engine, feedback, _is_the_workflow)
    return _with_retries(partial(responder.respond, api, store.get(repo.id) or repo, task))


def _record_deletion(api: Api, setups: Setups, repo: StoredRepository, issue: Issue) -> Result:
    if setups.read(api, repo.id, repo.name).config.dry_run:
        return Result("dry run: our comment was deleted")
    api.write("POST", f"{issue.path}/labels", {"labels": [DELETED_LABEL]})
    return Result("labelled: our comment was deleted")


def _report(result: Result) -> None:
    print(result.summary)
    if result.withheld:  # it quotes the log, and the runner obeys lines that start with ::
        resume = secrets.token_hex(16)
        print(f"::stop-commands::{resume}\n{result.withheld}\n::{resume}::")
    for problem in result.problems:
        file = _escaped(problem.file).replace(":", "%3A").replace(",", "%2C")
        print(f"::error file={file},line={problem.line}::{_escaped(problem.message)}")


def _with_retries(work: Callable[[int], Result]) -> Result:
    """`work` is told which attempt it is, from 1."""
    attempt = 0
    while True:
        attempt += 1
        try:
            return work(attempt)
        except RefusedError as error:
            if "not accessible" in str(error):
                raise UsageError("give the workflow `permissions: issues: write`") from None
            return Result(f"silent: {error}")
        except RetryAfter as later:
            wait = later.seconds
        except (GitHubError, DownloadError) as error:
            wait = 2.0 ** (attempt - 1)
            if isinstance(error, RateLimitedError):
                wait = 60 * wait if error.seconds is None else error.seconds
            if attempt >= _ATTEMPTS or wait > _LONGEST_WAIT:
                raise
        time.sleep(wait)


def _is_the_workflow(comment: Comment) -> bool:
    return comment.user.is_a_bot and comment.user.login == WORKFLOW_LOGIN


def _from_runner(name: str) -> str:
    if not (value := os.environ.get(name)):
        raise UsageError(f"{name} is not set; this command runs inside the GitHub Action")
    return value


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
