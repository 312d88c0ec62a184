"""Loads kb/secrets.yaml: how secrets appear in logs. Its header explains the keys."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import re2
from pydantic import BeforeValidator, Field

from kb.data import read_data
from kb.schema import Record

FILE = Path(__file__).with_suffix(".yaml")


class Look(IntEnum):
    """How much a value resembles a secret, whatever stands beside it."""

    HARMLESS = 0  # a placeholder, code, a path or a measurement
    PROSE = 1  # a word that a sentence goes on from
    WORD = 2
    ODD = 3  # letters among digits or signs, as people choose passwords
    RANDOM = 4
    NEVER = 5  # a threshold that no value reaches


Threshold = Annotated[Look, BeforeValidator(lambda name: Look[name.upper()])]


class Rule(Record):
    match: str
    unless: str | None = None
    masked_from: Threshold = Look.PROSE
    counted_from: Threshold = Look.PROSE
    may_be_an_id: bool = False
    samples: Annotated[tuple[str, ...], Field(min_length=1)]
    lookalikes: tuple[str, ...] = ()


class Secrets(Record):
    """Each section holds rules by their names."""

    parts: dict[str, str]
    names: dict[str, Rule]
    layouts: dict[str, Rule]
    formats: dict[str, Rule]
    commands: dict[str, Rule]
    urls: dict[str, Rule]
    unnamed: dict[str, Rule]
    harmless: dict[str, Rule]
    code: dict[str, Rule]
    identifiers: dict[str, Rule]

    def finders(self) -> Iterator[Rule]:
        """The rules that are searched for in a text."""
        for section in (self.layouts, self.formats, self.commands, self.urls, self.unnamed):
            yield from section.values()

    def expand(self, pattern: str) -> str:
        return re.sub(
            r"\{([a-z_]+)\}", lambda use: f"(?:{self.expand(self.parts[use[1]])})", pattern
        )


@cache
def secrets() -> Secrets:
    return Secrets.model_validate(read_data(FILE))


@cache
def regex(pattern: str) -> Any:
    """Compile one of the file's patterns, for matching bytes."""
    return re2.compile(secrets().expand(pattern).encode())


@cache
def any_of(section: Literal["harmless", "code", "identifiers"]) -> Any:
    """One pattern for all the rules of a section."""
    return regex("|".join(f"(?:{rule.match})" for rule in getattr(secrets(), section).values()))
