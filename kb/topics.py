"""Loads a file of named patterns: `brief` and `mentions` for a log, the others for a person."""

from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from kb.data import read_data
from kb.format import Patterns, regex
from kb.patterns import Scanner


class Topic:
    def __init__(self, rule: Patterns) -> None:
        self.rule = rule

    @cached_property
    def _scanner(self) -> Scanner:
        return Scanner([self.rule.match])

    def fits(self, text: str) -> bool:
        return bool(self._scanner.hits(text)) and not self.rule.excludes(text)

    def parts_of(self, text: str) -> list[str]:
        """What the first pattern that fits finds in the text."""
        patterns = self.rule.match if self.fits(text) else ()
        parts = ([found[0] for found in regex(each).finditer(text)] for each in patterns)
        return next(filter(None, parts), [])


@cache
def topics(file: Literal["brief", "mentions", "tone", "tracker"]) -> dict[str, Topic]:
    rules = read_data(Path(__file__).with_name(f"{file}.yaml"))
    return {name: Topic(Patterns.model_validate(rule)) for name, rule in rules.items()}
