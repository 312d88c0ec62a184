"""Finds the closed issues that had the same fault, with how each ended."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field

from cachetools import LRUCache

from bot.channels.github.api import Api
from bot.channels.github.endings import EndingKind, IssueEnding, ending_of
from bot.channels.github.history import fingerprint_of, model_of
from bot.channels.github.queries import find_issue
from bot.channels.github.records import Issue
from bot.channels.github.store import Store, StoredRepository
from bot.engine import Engine
from bot.intake.records import Excerpt
from indexer.issues import Fault, IssueIndex, embed

_SHOWN = 3
_LOADED_REPOSITORIES = 32


@dataclass(frozen=True)
class Precedent:
    issue: Issue
    ending: IssueEnding
    original: "Precedent | None" = None  # the issue that it duplicates

    @property
    def resolution(self) -> "Precedent | None":
        """Of itself and its original, the one that was resolved."""
        return next((it for it in (self, self.original) if it and it.ending.resolves), None)


def with_its_ending(api: Api, issue: Issue) -> Precedent:
    """A duplicate leads to its original, and no further."""
    ending = ending_of(api, issue)
    is_named = ending.kind is EndingKind.DUPLICATE and ending.name
    original = find_issue(api, issue.repository, int(ending.name)) if is_named else None
    if not original:
        return Precedent(issue, ending)
    is_closed = original.state == "closed"
    its_ending = ending_of(api, original) if is_closed else IssueEnding(EndingKind.UNKNOWN)
    return Precedent(issue, ending, Precedent(original, its_ending))


@dataclass
class _Loaded:
    added_at: float
    revision: int = 0
    index: IssueIndex = field(default_factory=IssueIndex)
    lock: threading.Lock = field(default_factory=threading.Lock)


class Precedents:
    def __init__(self, store: Store, engine: Engine) -> None:
        self._store, self._engine = store, engine
        self._lock = threading.Lock()
        self._loaded = LRUCache[int, _Loaded](_LOADED_REPOSITORIES)

    def find(
        self, api: Api, repo: StoredRepository, issue: Issue, excerpts: Sequence[Excerpt]
    ) -> list[Precedent]:
        """The resolved first. Each is read again, since it may be deleted, moved or reopened."""
        found: list[Precedent] = []
        told = {issue.number}
        for number in self._search(repo, issue.number, fingerprint_of(self._engine, excerpts)):
            other = None if number in told else find_issue(api, issue.repository, number)
            if not other or other.state != "closed":
                continue
            ended = with_its_ending(api, other)
            original = (ended.original or ended).issue.number
            if original not in told:
                found.append(ended)
            told |= {number, original}
            if sum(each.resolution is not None for each in found) == _SHOWN:
                break
        return sorted(found, key=lambda each: each.resolution is None)[:_SHOWN]

    def _search(self, repo: StoredRepository, number: int, fingerprint: str) -> list[int]:
        if not (fingerprint and repo.revision):
            return []
        with self._lock:
            loaded = self._loaded.get(repo.id)
            if not loaded or loaded.added_at != repo.added_at:
                loaded = self._loaded[repo.id] = _Loaded(repo.added_at)
        [vector] = embed([fingerprint], self._engine.embedder)
        with loaded.lock:
            if repo.revision > loaded.revision:
                loaded.index.update(
                    self._store.faults_after(repo.id, loaded.revision, model_of(self._engine))
                )
                loaded.revision = repo.revision
            return loaded.index.search(Fault(number, fingerprint, vector), 2 * _SHOWN)

    def forget(self, repository: int) -> None:
        with self._lock:
            self._loaded.pop(repository, None)
