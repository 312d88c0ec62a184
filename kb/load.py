"""Reads folders of cases."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from kb import common, site
from kb.cache import CacheFile, cache_folder
from kb.check import load_checks, read_site_checks
from kb.format import read_site_formats
from kb.lookup import Lookup, lookup_of
from kb.problems import MAX_CASE_BYTES, CaseError, Problem
from kb.schema import ALREADY_CHECKED, Case

_KB = Path(__file__).parent
BUILT_IN = _KB / "cases"
HEALTHY_LOGS = _KB / "healthy"

# This stops no command, since the shell makes the file before `kb new > FILE` has run.
_EMPTY = "the file is empty"
_SHAPE_THE_CACHE = ("schema.py", "lookup.py", "literals.py")
_LOOKUP = "_lookup"  # the cache's one entry that is no case


class Cases(Mapping[str, Case]):
    """By id. An answer needs few of them, so a cached one is parsed when it is first asked for."""

    def __init__(self, entries: Mapping[str, Case | bytes]) -> None:
        self._entries = entries

    def __getitem__(self, key: str) -> Case:
        entry = self._entries[key]
        return _parsed(entry) if isinstance(entry, bytes) else entry

    def __contains__(self, key: object) -> bool:
        return key in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __or__(self, more: Mapping[str, Case]) -> "Cases":
        return Cases({**self._entries, **more})


@cache
def _parsed(entry: bytes) -> Case:
    return Case.model_validate_json(entry, context=ALREADY_CHECKED)


def built_in_cases() -> Cases:
    return _built_in()[0]


def built_in_lookup() -> Lookup:
    return _built_in()[1]


@cache
def _built_in() -> tuple[Cases, Lookup]:
    cases, lookup, problems = _read_cases(BUILT_IN, [*load_checks()], cache_folder())
    _refuse(problems)
    return cases, lookup


def case_files(folder: Path) -> list[Path]:
    files = site.files(folder, ".yaml", ".yml")
    return [path for path in files if not path.name.lower().endswith(site.FORMATS)]


def load_folder(folder: Path, cache: Path | None = None) -> Cases:
    """Raises CaseError with every problem."""
    cases, problems = read_folder(folder, cache)
    _refuse(problems)
    return cases


def read_folder(folder: Path, cache: Path | None = None) -> tuple[Cases, list[Problem]]:
    """The sound cases, and what is wrong with the other files, checks and formats too."""
    checks, problems = read_site_checks(folder)
    problems += read_site_formats(folder)[1]
    cases, _, more = _read_cases(folder, [*load_checks(), *checks], cache)
    return cases, problems + more


def _refuse(problems: list[Problem]) -> None:
    if serious := [problem for problem in problems if problem.message != _EMPTY]:
        raise CaseError(serious)


def _read_cases(
    folder: Path, checks: list[str], cache: Path | None
) -> tuple[Cases, Lookup, list[Problem]]:
    """Checking cases is slow, so a folder of sound ones is cached."""
    files, problems = _contents(case_files(folder))
    rules = [*(_KB / name for name in _SHAPE_THE_CACHE), *common.files()]
    sources = [*map(Path.read_bytes, rules), *map(str.encode, checks), *files.values()]
    cached = CacheFile(cache, "cases", folder, sources) if cache and not problems else None
    if cached and (entries := cached.read()):
        lookup = Lookup(*json.loads(entries.pop(_LOOKUP)))
        return Cases(entries), lookup, []
    cases, more = _parse_all(files, checks)
    lookup = lookup_of(cases.values())
    if cached and not more:
        as_json = {key: case.model_dump_json(exclude_defaults=True) for key, case in cases.items()}
        cached.write({_LOOKUP: json.dumps(lookup)} | as_json)
    return Cases(cases), lookup, problems + more


def _contents(paths: list[Path]) -> tuple[dict[Path, bytes], list[Problem]]:
    files, problems = {}, []
    for path in paths:
        try:
            with path.open("rb") as file:
                files[path] = file.read(MAX_CASE_BYTES + 1)
        except OSError as error:
            problems.append(Problem(str(path), 1, f"cannot be read: {error.strerror}"))
    return files, problems


def _parse_all(
    files: Mapping[Path, bytes], checks: list[str]
) -> tuple[dict[str, Case], list[Problem]]:
    from kb.parse import line_of, parse_case, read_yaml

    cases: dict[str, Case] = {}
    homes: dict[str, Path] = {}
    problems: list[Problem] = []
    for path, content in files.items():
        if not content.strip():
            problems.append(Problem(str(path), 1, _EMPTY))
            continue
        try:
            case = parse_case(str(path), content, checks)
        except CaseError as error:
            problems += error.problems
            continue
        if case.id in homes:
            line = line_of(read_yaml(str(path), content)[1], ["id"])
            problems.append(Problem(str(path), line, f"{homes[case.id]} has the same id"))
        else:
            cases[case.id], homes[case.id] = case, path
    return cases, problems
