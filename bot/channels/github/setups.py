"""Fetches a repository's settings file and its own cases, from its default branch."""

import base64
import threading
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from cachetools import LRUCache

from bot.channels.github.api import Api, RefusedError, UninstalledError
from bot.channels.github.config import Config, parse_config
from bot.engine import Engine
from kb.check import load_checks
from kb.parse import parse_case
from kb.problems import MAX_CASE_BYTES, CaseError, Problem
from kb.schema import Case

FILES = (".github/firstfault.yml", ".github/firstfault.yaml")
MAX_CASES = 100
MAX_FOLDERS = 20
_CACHED_REPOSITORIES = 32


@dataclass(frozen=True)
class Setup:
    config: Config
    engine: Engine  # with the repository's own cases
    problems: tuple[Problem, ...] = ()
    # The settings file itself is broken. It may have been meant to silence us, so we pause.
    paused: bool = False


def read_case(name: str, content: bytes) -> Case:
    """A backslash at the end of an address would undo its Markdown link, and free its text."""
    case = parse_case(name, content, list(load_checks()))
    sources = [it.model_copy(update={"url": it.url.replace("\\", "%5C")}) for it in case.sources]
    return case.model_copy(update={"sources": tuple(sources)})


class Setups:
    """Reads a repository's setup for each job, and its case files only when they change."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._lock = threading.Lock()
        self._cache = LRUCache[int, tuple[object, Engine, list[Problem]]](_CACHED_REPOSITORIES)

    def read(self, api: Api, repository: int, name: str) -> Setup:
        config, problems = _read_config(api, name)
        if problems or not config.cases:
            return Setup(config, self._engine, tuple(problems), paused=bool(problems))
        files, problems = _list_cases(api, name, config.cases)
        version = [(file["path"], file["sha"]) for file in files]
        with self._lock:
            cached = self._cache.get(repository)
        if not cached or cached[0] != version:
            cases, broken = self._read_cases(api, name, files)
            cached = version, self._engine.with_cases(cases), broken
        with self._lock:
            self._cache[repository] = cached
        return Setup(config, cached[1], (*problems, *cached[2]))

    def forget(self, repository: int) -> None:
        with self._lock:
            self._cache.pop(repository, None)

    def _read_cases(
        self, api: Api, name: str, files: list[dict[str, Any]]
    ) -> tuple[list[Case], list[Problem]]:
        cases: dict[str, Case] = {}
        problems = []
        for path in (file["path"] for file in files):
            try:
                content = _content(path, _fetch(api, name, path))
                case = read_case(path, content)
                if case.id in cases:
                    raise CaseError([Problem(path, 1, f"the id `{case.id}` is already in use")])
                cases[case.id] = case
            except CaseError as error:
                problems += error.problems
        return list(cases.values()), problems


def _read_config(api: Api, name: str) -> tuple[Config, list[Problem]]:
    try:
        for path in FILES:
            if (entry := _fetch(api, name, path)) is not None:
                return parse_config(path, _content(path, entry))
    except CaseError as error:
        return Config(), error.problems
    return Config(), []


def _list_cases(api: Api, name: str, top: str) -> tuple[list[dict[str, Any]], list[Problem]]:
    files, folders = [], [top]
    for count, folder in enumerate(folders, 1):
        if count > MAX_FOLDERS:
            return [], [Problem(top, 1, f"more than {MAX_FOLDERS} folders; no case is used")]
        entries = _fetch(api, name, folder)
        if not isinstance(entries, list):
            return [], [Problem(folder, 1, "`cases` names this folder, which does not exist")]
        folders += [entry["path"] for entry in entries if entry["type"] == "dir"]
        files += [
            entry
            for entry in entries
            if entry["type"] == "file"
            and entry["name"].lower().endswith((".yml", ".yaml"))
            and entry["path"] not in FILES
        ]
    if len(files) > MAX_CASES:
        return [], [Problem(top, 1, f"more than {MAX_CASES} case files; none is used")]
    return files, []


def _fetch(api: Api, name: str, path: str) -> Any:
    """A file's entry, a folder's entries, or None."""
    try:
        return api.get(f"/repos/{name}/contents/{quote(path)}")
    except UninstalledError:
        raise
    except RefusedError as error:
        if error.status == 404:
            return None
        message = "cannot be read; grant the permission to read contents"
        raise CaseError([Problem(path, 1, message)]) from None


def _content(path: str, entry: Any) -> bytes:
    if not isinstance(entry, dict) or "content" not in entry:
        raise CaseError([Problem(path, 1, "is not a file")])
    if entry.get("size", 0) > MAX_CASE_BYTES:  # GitHub sends a large file with no content
        raise CaseError([Problem(path, 1, f"the file is over {MAX_CASE_BYTES // 1024} KiB")])
    return base64.b64decode(entry["content"])
