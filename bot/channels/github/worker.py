"""The App's jobs: what each event is stored as, and what runs for it."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import cached_property, partial
from itertools import islice

from bot import llm
from bot.channels.github import deliveries
from bot.channels.github.api import (
    Api,
    Pace,
    RateLimitedError,
    RefusedError,
    UninstalledError,
    as_app,
    as_installation,
)
from bot.channels.github.events import Event, Task, task_of
from bot.channels.github.history import History
from bot.channels.github.queries import find_issue
from bot.channels.github.records import Comment
from bot.channels.github.responder import HasPicturesError, Responder, Result
from bot.channels.github.settings import GitHubSettings
from bot.channels.github.store import NO_INSTALLATION, Store, StoredRepository
from bot.service.jobs import Handler, Job, RetryAfter
from bot.service.service import Service

log = logging.getLogger(__name__)

_REPLY_THREADS = 4
_REDELIVERY_WINDOW = timedelta(days=7)  # Enterprise Server's; github.com has 3
_LATENESS = timedelta(minutes=15)  # of an attempt in GitHub's list
_PAGES_A_TURN = 10  # then other repositories get theirs
_DAY = 86400
_INSTALLED = ("installation", "created")


class Worker:
    def __init__(self, service: Service, settings: GitHubSettings) -> None:
        self._service, self._settings = service, settings
        self._store = Store(service.database)
        self._history = History(self._store, service.engine, settings.attachment_origins)
        self._responder = Responder(
            settings, self._store, service.engine, service.feedback, self._is_ours
        )
        self._paces: defaultdict[int, Pace] = defaultdict(Pace)
        self._swept_at = datetime.now(UTC) - _REDELIVERY_WINDOW
        handle = service.queue.handle
        waiting_for_the_model = llm.AT_ONCE if llm.configured() else 0
        threads = _REPLY_THREADS + waiting_for_the_model
        handle("github-reply", self._in_repository(self._reply), attempts=20, concurrency=threads)
        with_pictures = self._in_repository(self._reply_with_pictures)
        handle("github-pictures", with_pictures, attempts=20, concurrency=1)
        handle("github-closed", self._in_repository(self._index_one), concurrency=1)
        handle("github-index", self._in_repository(self._index), concurrency=1)
        handle("github-redeliver", self._redeliver, concurrency=1)
        service.lifecycle.every("github-deliveries", 300, self._ask_for_missed)
        service.lifecycle.every("github-catch-up", 3600, self._catch_up)

    def accept(self, kind: str, delivery: str, event: Event) -> None:
        """All that the event asks for is stored when this returns."""
        if not event.installation:
            return
        installation, enqueue = event.installation.id, self._service.queue.enqueue
        if kind == "installation" and event.action == "deleted":
            self._forget(installation=installation)
        elif kind == "installation_repositories" or (kind, event.action) == _INSTALLED:
            for removed in event.repositories_removed:
                self._forget(installation=installation, id=removed.id or 0)
            for repository in event.repositories + event.repositories_added:
                self._start_index(self._store.add(repository, installation))
        elif event.repository and event.issue and event.issue.pull_request is None:
            task, issue = task_of(kind, event), event.issue
            changes_history = kind == "issues" and (
                event.action in ("closed", "reopened", "deleted", "transferred")
                or (event.action == "edited" and issue.state == "closed")
            )
            if not (task or changes_history):
                return
            repo = self._store.add(event.repository, installation)
            if task:
                enqueue("github-reply", delivery, task.to_payload())
            if changes_history:
                enqueue("github-closed", delivery, {"repository": repo.id, "number": issue.number})
            if not repo.since:
                self._start_index(repo)

    def _reply(self, api: Api, repo: StoredRepository, job: Job) -> None:
        task = Task.from_payload(job.payload)
        try:
            _log(task, self._responder.respond(api, repo, task, job.attempt, defer_pictures=True))
        except HasPicturesError:
            self._service.queue.enqueue("github-pictures", f"{task}/{job.enqueued_at}", job.payload)

    def _reply_with_pictures(self, api: Api, repo: StoredRepository, job: Job) -> None:
        task = Task.from_payload(job.payload)
        _log(task, self._responder.respond(api, repo, task, job.attempt))

    def _index_one(self, api: Api, repo: StoredRepository, job: Job) -> None:
        number = job.payload["number"]
        if issue := find_issue(api, repo.name, number):
            self._history.remember(repo.id, [issue])
        else:
            self._history.forget_issue(repo.id, number)

    def _index(self, api: Api, repo: StoredRepository, _: Job) -> None:
        with self._service.database.lock(f"github-index/{repo.id}", wait=0):
            pages = list(islice(self._history.catch_up(api, repo.id), _PAGES_A_TURN))
        if now := self._store.get(repo.id):
            progress = {"repository": repo.id, "issues": sum(pages), "done": now.backlog is None}
            log.info("indexed closed issues", extra=progress)
        if len(pages) == _PAGES_A_TURN:
            raise RetryAfter(0)

    def _in_repository(self, work: Callable[[Api, StoredRepository, Job], None]) -> Handler:
        def handler(job: Job) -> None:
            repo = self._store.get(job.payload["repository"])
            if repo is None:  # uninstalled meanwhile
                return
            pace = self._paces[repo.installation]
            try:
                with as_installation(self._settings, repo.installation, pace) as api:
                    _waiting_for_limits(job, partial(work, api, repo, job))
            except UninstalledError:
                self._forget(installation=repo.installation)
            except RefusedError as error:
                log.info("GitHub refused", extra={"repository": repo.id, "status": error.status})

        return handler

    def _start_index(self, repo: StoredRepository) -> None:
        today = f"{repo.id}/{repo.added_at}/{time.time() // _DAY}"
        self._service.queue.enqueue("github-index", today, {"repository": repo.id})

    def _catch_up(self) -> None:
        """Once a day for each repository. It also notices an uninstall that we never heard of."""
        for repo in self._store.all():
            if repo.installation != NO_INSTALLATION:
                self._start_index(repo)

    def _ask_for_missed(self) -> None:
        started = datetime.now(UTC)
        with as_app(self._settings, self._paces[NO_INSTALLATION]) as app:
            for attempt in deliveries.missed(app, self._swept_at - _LATENESS):
                self._service.queue.enqueue("github-redeliver", str(attempt), {"id": attempt})
        self._swept_at = started

    def _redeliver(self, job: Job) -> None:
        path = f"/app/hook/deliveries/{job.payload['id']}/attempts"
        try:
            with as_app(self._settings, self._paces[NO_INSTALLATION]) as app:
                _waiting_for_limits(job, partial(app.write, "POST", path))
        except RefusedError as error:
            log.warning("a missed delivery cannot be had again", extra={"status": error.status})

    def _forget(self, **which: int) -> None:
        for repo in self._store.all(**which):
            self._service.feedback.forget_scope(repo.scope)
            self._store.delete(repo.id)
            self._responder.forget(repo.id)

    def _is_ours(self, comment: Comment) -> bool:
        if not comment.user.is_a_bot:
            return False
        app = comment.performed_via_github_app or {"id": None}
        if self._settings.github_app_id in (str(app.get("id")), app.get("client_id")):
            return True
        return comment.user.login == self._login

    @cached_property
    def _login(self) -> str:
        with as_app(self._settings) as app:
            return f"{app.get('/app')['slug']}[bot]"


def _log(task: Task, result: Result) -> None:
    log.info(result.summary, extra={"repository": task.repository, "issue": task.number})


def _waiting_for_limits(job: Job, work: Callable[[], object]) -> None:
    try:
        work()
    except RateLimitedError as limit:
        # With no time given, waiting as long as the job is old doubles the wait each time.
        growing = min(max(60, time.time() - job.enqueued_at), 3600)
        raise RetryAfter(growing if limit.seconds is None else limit.seconds) from None
