"""A repository's closed issues: indexing their first faults, and finding the same fault again."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.channels.github.api import Api, RefusedError
from bot.channels.github.records import Issue
from bot.channels.github.store import Known, Store
from bot.channels.github.text import issue_text
from bot.engine import Engine
from bot.intake.excerpt import read_text
from bot.intake.records import Excerpt, InputError
from indexer.issues import Fault, IssueIndex, embed

PAGE = 100
LINKS = 3
_LOADED_REPOSITORIES = 32


@dataclass
class _Loaded:
    added_at: float
    revision: int = 0
    index: IssueIndex = field(default_factory=IssueIndex)
    lock: threading.Lock = field(default_factory=threading.Lock)


class History:
    def __init__(self, store: Store, engine: Engine) -> None:
        self._store, self._engine = store, engine
        self._lock = threading.Lock()
        self._loaded: OrderedDict[int, _Loaded] = OrderedDict()

    def catch_up(self, api: Api, repository: int) -> Iterator[int]:
        """Indexes what was closed or changed since last time, and yields each page's size.

        It goes by time of update, which unlike a page number stays true while issues change.
        """
        while known := self._store.get(repository):
            query = {"state": "closed", "sort": "updated", "direction": "asc"}
            query |= {"since": known.since} if known.since else {}
            path = f"/repos/{known.name}/issues"
            page = api.get(path, per_page=PAGE, page=known.page, **query)
            issues, more = [Issue.model_validate(item) for item in page], api.next_page
            self.remember(known.id, issues)
            since = page[-1]["updated_at"] if page else known.since
            if since != known.since:
                self._store.change(known.id, since=since, page=1)
            elif more:  # a whole page was updated in one second
                self._store.change(known.id, page=known.page + 1)
            yield len(issues)
            if not more:
                yield from self._embed_again(known)
                return
            api.keep_reserve()

    def remember(self, repository: int, issues: Iterable[Issue]) -> None:
        faults = [
            Fault(issue.number, self._fingerprint_of_issue(issue))
            for issue in issues
            if issue.pull_request is None
        ]
        self._save(repository, faults)

    def forget_issue(self, repository: int, number: int) -> None:
        self._save(repository, [Fault(number, "")])

    def forget(self, repository: int) -> None:
        with self._lock:
            self._loaded.pop(repository, None)

    def similar(
        self, api: Api, known: Known, issue: Issue, excerpts: Sequence[Excerpt]
    ) -> list[Issue]:
        """Each is read again, since it may have been deleted, moved or reopened."""
        found: list[Issue] = []
        for number in self._search(known, issue.number, self._fingerprint(excerpts)):
            try:
                other = Issue.model_validate(api.get(f"/repos/{issue.repository}/issues/{number}"))
            except RefusedError:
                continue
            if other.repository == issue.repository and other.state == "closed":
                found.append(other)
            if len(found) == LINKS:
                break
        return found

    def _search(self, known: Known, number: int, fingerprint: str) -> list[int]:
        if not (fingerprint and known.revision):
            return []
        with self._lock:
            loaded = self._loaded.pop(known.id, None)
            if not loaded or loaded.added_at != known.added_at:
                loaded = _Loaded(known.added_at)
            self._loaded[known.id] = loaded
            if len(self._loaded) > _LOADED_REPOSITORIES:
                self._loaded.popitem(last=False)
        [vector] = embed([fingerprint], self._engine.embedder)
        with loaded.lock:
            if known.revision > loaded.revision:
                loaded.index.update(
                    self._store.faults_after(known.id, loaded.revision, self._model)
                )
                loaded.revision = known.revision
            return loaded.index.search(Fault(number, fingerprint, vector), 2 * LINKS)

    def _embed_again(self, known: Known) -> Iterator[int]:
        """After a change of model. It needs no call to GitHub."""
        while known.revision and self._model:
            stale = self._store.faults_of_other_models(known.id, self._model, PAGE)
            if not stale:
                return
            self._save(known.id, stale)
            yield len(stale)

    def _save(self, repository: int, faults: Sequence[Fault]) -> None:
        fingerprints = [fault.fingerprint for fault in faults]
        if not any(fingerprints):  # no reason to load the model
            if faults:
                self._store.save_faults(repository, faults, "")
            return
        vectors = embed(fingerprints, self._engine.embedder)
        embedded = [replace(fault, vector=v) for fault, v in zip(faults, vectors, strict=True)]
        self._store.save_faults(repository, embedded, self._model)

    @property
    def _model(self) -> str:
        embedder = self._engine.embedder
        return embedder.name if embedder else ""

    def _fingerprint_of_issue(self, issue: Issue) -> str:
        if issue.state != "closed":
            return ""
        try:
            return self._fingerprint([read_text("issue", issue_text(issue.title, issue.body))])
        except InputError:
            return ""

    def _fingerprint(self, excerpts: Sequence[Excerpt]) -> str:
        """For indexing and for searching alike, and so without a repository's own cases."""
        fault = self._engine.read(excerpts).first_fault
        return fault.fingerprint if fault and fault.from_log else ""
