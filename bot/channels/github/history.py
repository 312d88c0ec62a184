"""Indexes the first faults of a repository's closed issues."""

import time
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

from bot.channels.github.api import Api
from bot.channels.github.attachments import Attachments
from bot.channels.github.records import Issue
from bot.channels.github.settings import Origin
from bot.channels.github.store import Store, StoredRepository
from bot.channels.github.text import issue_text
from bot.engine import Engine
from bot.intake.excerpt import read_text
from bot.intake.records import Excerpt, InputError
from indexer.issues import Fault, embed

PAGE = 100
_THE_START = "2000-01-01T00:00:00Z"
_DOWNLOAD_SECONDS = 10  # for one closed issue


def evidence_of(
    issue: Issue, origins: Collection[Origin], seconds: float = _DOWNLOAD_SECONDS
) -> list[Excerpt]:
    """Its text, and the attached logs that arrive in time."""
    attachments = Attachments(origins, seconds_left=seconds)
    text, logs, _ = attachments.take(issue_text(issue.title, issue.body))
    with suppress(InputError):  # empty, or not text
        return [read_text("issue", text), *logs]
    return logs


class History:
    def __init__(
        self, store: Store, engine: Engine, origins: Collection[Origin], seconds_a_page: float = 180
    ) -> None:
        """Closed issues' attachments come from `origins`, and a page of issues waits so long."""
        self._store, self._engine = store, engine
        self._origins, self._seconds_a_page = origins, seconds_a_page

    def catch_up(self, api: Api, repository: int) -> Iterator[int]:
        """Indexes what changed since last time, then older issues from the newest back.

        It yields the number of closed issues on each page, and may be left after any.
        """
        repo = self._store.get(repository)
        changes_are_left = bool(repo and repo.since)
        while repo and (changes_are_left or repo.backlog is not None):
            if changes_are_left:
                issues, changes_are_left = self._next_changes(api, repo)
            else:
                issues = self._next_of_the_backlog(api, repo)
            yield sum(issue.state == "closed" and not issue.pull_request for issue in issues)
            repo = self._store.get(repository)
            if repo and (changes_are_left or repo.backlog is not None):
                api.keep_reserve()
        if repo:
            yield from self._embed_again(repo)

    def _next_changes(self, api: Api, repo: StoredRepository) -> tuple[list[Issue], bool]:
        """It goes by time of update, which unlike a page number stays true while issues change."""
        page = api.get(
            f"/repos/{repo.name}/issues", state="closed", sort="updated", direction="asc",
            since=repo.since, per_page=PAGE, page=repo.page,
        )  # fmt: skip
        issues, more = [Issue.model_validate(item) for item in page], bool(api.next_page)
        self.remember(repo.id, issues)
        since = page[-1]["updated_at"] if page else repo.since
        if since != repo.since:
            self._store.change(repo.id, since=since, page=1)
        elif more:  # a whole page was updated in one second
            self._store.change(repo.id, page=repo.page + 1)
        return issues, more

    def _next_of_the_backlog(self, api: Api, repo: StoredRepository) -> list[Issue]:
        """Open issues are listed too, so that none moves to an earlier page when one reopens."""
        query: dict[str, str | int] = {"state": "all", "per_page": PAGE}
        query.update(parse_qsl(repo.backlog))
        page = api.get(f"/repos/{repo.name}/issues", **query)
        issues = [Issue.model_validate(item) for item in page]
        backlog = urlsplit(api.next_page).query if api.next_page else None
        self.remember(repo.id, [issue for issue in issues if issue.state == "closed"])
        since = repo.since or max((item["updated_at"] for item in page), default=_THE_START)
        self._store.change(repo.id, since=since, backlog=backlog)
        return issues

    def remember(self, repository: int, issues: Iterable[Issue]) -> None:
        deadline = time.monotonic() + self._seconds_a_page
        faults = [
            Fault(issue.number, self._fingerprint_of_issue(issue, deadline))
            for issue in issues
            if issue.pull_request is None
        ]
        self._save(repository, faults)

    def forget_issue(self, repository: int, number: int) -> None:
        self._save(repository, [Fault(number, "")])

    def _embed_again(self, repo: StoredRepository) -> Iterator[int]:
        """After a change of model. It needs no call to GitHub."""
        while repo.revision and model_of(self._engine):
            stale = self._store.faults_of_other_models(repo.id, model_of(self._engine), PAGE)
            if not stale:
                return
            self._save(repo.id, stale)
            yield len(stale)

    def _save(self, repository: int, faults: Sequence[Fault]) -> None:
        fingerprints = [fault.fingerprint for fault in faults]
        if not any(fingerprints):  # no reason to load the model
            if faults:
                self._store.save_faults(repository, faults, "")
            return
        vectors = embed(fingerprints, self._engine.embedder)
        embedded = [replace(fault, vector=v) for fault, v in zip(faults, vectors, strict=True)]
        self._store.save_faults(repository, embedded, model_of(self._engine))

    def _fingerprint_of_issue(self, issue: Issue, deadline: float) -> str:
        if issue.state != "closed":
            return ""
        seconds = min(_DOWNLOAD_SECONDS, deadline - time.monotonic())
        return fingerprint_of(self._engine, evidence_of(issue, self._origins, seconds))


def fingerprint_of(engine: Engine, excerpts: Sequence[Excerpt]) -> str:
    """For indexing and for searching alike, so `engine` is without a repository's own cases."""
    fault = engine.read(excerpts).first_fault
    return fault.fingerprint if fault and fault.from_log else ""


def model_of(engine: Engine) -> str:
    return engine.embedder.name if engine.embedder else ""
