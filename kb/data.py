"""The YAML files that every answer needs. YAML is slow to parse, so they are cached as JSON."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from kb.cache import CacheFile, cache_folder

_ROOT = Path(__file__).parent
_FOLDERS = (".", "common", "formats")


def read_data(path: Path) -> Any:
    return json.loads(_as_json()[_name(path)])


@cache
def _as_json() -> Mapping[str, str | bytes]:
    paths = sorted(path for folder in _FOLDERS for path in (_ROOT / folder).glob("*.yaml"))
    files = {_name(path): path.read_bytes() for path in paths}
    cached = CacheFile(cache_folder(), "data", _ROOT, [*map(str.encode, files), *files.values()])
    if entries := cached.read():
        return entries
    converted = {_name(path): _converted(path) for path in paths}
    cached.write(converted)
    return converted


def _converted(path: Path) -> str:
    import yaml

    with path.open("rb") as file:  # so that an error names the file
        return json.dumps(yaml.load(file, yaml.CSafeLoader))


def _name(path: Path) -> str:
    return path.relative_to(_ROOT).as_posix()
