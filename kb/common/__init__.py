"""Patterns, fixes and values that several cases use, each written once in this folder."""

import re
from functools import cache
from pathlib import Path
from typing import Any, Literal

from kb.data import read_data

FOLDER = Path(__file__).parent

_REFERENCE = re.compile(r"\(\?&([a-z0-9-]+)\)")  # RE2 has no meaning of its own for this

Section = Literal["patterns", "fixes", "values"]


def files() -> list[Path]:
    return sorted(FOLDER.glob("*.yaml"))


@cache
def section(name: Section) -> dict[str, Any]:
    """One section of all the files, by name."""
    entries: dict[str, Any] = {}
    for path in files():
        more = read_data(path).get(name, {})
        if twice := entries.keys() & more.keys():
            raise ValueError(f"{path.name}: another file has {name} named {sorted(twice)}")
        entries |= more
    return entries


def expanded(pattern: str) -> str:
    """With each `(?&name)` replaced by the common pattern of that name."""
    return _REFERENCE.sub(lambda name: f"(?:{_entry('patterns', name[1])['match']})", pattern)


def with_used_fix(fix: dict[str, Any]) -> dict[str, Any]:
    """With `use: name` replaced by that common fix's keys. The case's own keys win."""
    own = dict(fix)
    return {**_entry("fixes", str(own.pop("use"))), **own} if "use" in own else own


def _entry(kind: Section, name: str) -> dict[str, Any]:
    if name not in section(kind):
        raise ValueError(f"kb/common has no `{name}` among its {kind}")
    return dict(section(kind)[name])
