"""Loads kb/formats/: how each launcher, scheduler and library prints. See docs/formats.md."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError

from kb import site
from kb.data import read_data
from kb.kinds import Kind
from kb.patterns import Scanner, check
from kb.problems import CaseError, Problem
from kb.schema import Condition, FactName, Fix, Number, Record, one_or_many

FOLDER = Path(__file__).parent / "formats"


def _line_alone(value: Any) -> Any:
    return {"line": value} if isinstance(value, str) else value


class Sample(Record):
    line: str
    gives: dict[str, str] = Field(default={})  # what the pattern's named groups must capture


class Patterns(Record):
    """Fits a line that holds one of `match` and not `unless`."""

    match: Annotated[tuple[str, ...], BeforeValidator(one_or_many), Field(min_length=1)]
    unless: str | None = None
    samples: Annotated[
        tuple[Annotated[Sample, BeforeValidator(_line_alone)], ...], Field(min_length=1)
    ]
    lookalikes: tuple[str, ...] = ()

    def fits(self, text: str) -> bool:
        return any(regex(each).search(text) for each in self.match) and not self.excludes(text)

    def captures(self, text: str) -> dict[str, str]:
        """The named groups of the first pattern that fits."""
        for pattern in self.match:
            if found := regex(pattern).search(text):
                return {name: value for name, value in found.groupdict().items() if value}
        return {}

    def excludes(self, text: str) -> bool:
        return self.unless is not None and regex(self.unless).search(text) is not None


class Rule(Patterns):
    kind: Annotated[tuple[Kind, ...], BeforeValidator(one_or_many), Field(min_length=1)]


class Prefix(Patterns):
    """What stands before each line. Its named groups say who wrote the line, and when."""

    uncaught: bool = False  # a traceback with this prefix ended its process
    implies: dict[str, str] = Field(default={})  # facts


class LineStart(Patterns):
    """Shows where a line began, once its line end is lost."""

    weak: bool = False  # healthy lines hold it too, so it counts only among many others


class FactRule(Patterns):
    fact: str
    value: str | None = None  # or else the group `value`
    in_paths: bool = False  # a folder's name may give this fact
    last: bool = False  # of several values the last counts, as a log may hold earlier attempts


class DumpAdvice(Patterns):
    """For a timeout whose message fits: how to have a dump the next time."""

    text: str
    command: str
    at_least: dict[FactName, Number] = Field(default={})  # as in a case's condition
    below: dict[FactName, Number] = Field(default={})

    @property
    def versions(self) -> Condition:
        return Condition.model_construct(at_least=self.at_least, below=self.below)


class Format(Record):
    title: str
    launcher: str | None = None  # its value of the fact `launcher`; its exits are about workers
    order: int = 50  # where the rules of two formats give different values, the lower one's count
    prefixes: tuple[Prefix, ...] = ()
    rules: tuple[Rule, ...] = ()
    line_starts: tuple[LineStart, ...] = ()
    facts: tuple[FactRule, ...] = ()
    record_a_dump: tuple[DumpAdvice, ...] = ()  # the first that fits is given
    get_the_log: dict[str, tuple[Fix, ...]] = Field(default={})  # by launcher or scheduler


class Formats:
    """All formats, compiled so that one pass tries every rule on a line."""

    def __init__(self, formats: Sequence[Format]) -> None:
        self.all = sorted(formats, key=lambda each: each.order)
        self.rules = [(owner, rule) for owner in self.all for rule in owner.rules]
        self.facts = [rule for owner in self.all for rule in owner.facts]
        self._rule_scanner = Scanner([rule.match for _, rule in self.rules], automata=2)
        self._fact_scanner = Scanner([rule.match for rule in self.facts])
        self.kinds_of = lru_cache(maxsize=4096)(self._kinds_of)

    def rules_for(self, text: str, kinds: Collection[Kind]) -> Iterator[tuple[Format, Rule]]:
        for index in self._rule_scanner.hits(text):
            owner, rule = self.rules[index]
            if any(kind in kinds for kind in rule.kind) and not rule.excludes(text):
                yield owner, rule

    def captures(self, text: str, *kinds: Kind) -> dict[str, str]:
        """What the rules of these kinds read from a line. The first to give a name wins."""
        found: dict[str, str] = {}
        for _, rule in self.rules_for(text, kinds):
            found = rule.captures(text) | found
        return found

    def facts_for(self, text: str) -> list[int]:
        """Indexes into `facts`."""
        return [n for n in self._fact_scanner.hits(text) if not self.facts[n].excludes(text)]

    def get_the_log(self, name: str) -> list[Fix]:
        return [fix for owner in self.all for fix in owner.get_the_log.get(name, ())]

    def _kinds_of(self, text: str) -> frozenset[Kind]:
        rules = (self.rules[index][1] for index in self._rule_scanner.hits(text))
        return frozenset(kind for rule in rules if not rule.excludes(text) for kind in rule.kind)


@cache
def regex(pattern: str) -> re.Pattern[str]:
    """RE2 says which patterns fit; Python's engine is quicker at reading their groups."""
    return re.compile(pattern)


def read_format(path: Path) -> Format:
    try:
        return Format.model_validate(read_data(path))
    except ValidationError as error:
        raise ValueError(f"{path.name}: {error}") from None


def read_site_formats(folder: Path | None) -> tuple[dict[str, Format], list[Problem]]:
    """The sound ones by their files' names, and what is wrong with the others."""
    sound: dict[str, Format] = {}
    problems: list[Problem] = []
    for path in site.files(folder, site.FORMATS):
        try:
            sound[path.name] = _site_format(path)
        except CaseError as error:
            problems += error.problems
        except (OSError, ValueError) as error:
            problems.append(Problem(str(path), 1, str(error)))
    return sound, problems


def _site_format(path: Path) -> Format:
    """Both Python and RE2 must accept its patterns."""
    from kb.parse import parse_record

    rules = parse_record(Format, str(path), path.read_bytes())
    for rule in (*rules.prefixes, *rules.rules, *rules.line_starts, *rules.facts):
        for pattern in filter(None, [*rule.match, rule.unless]):
            try:
                regex(check(pattern, pattern))
            except (re.error, ValueError) as error:
                raise ValueError(f"{pattern}: {error}") from None
    return rules


@cache
def formats() -> Formats:
    built_in = [read_format(path) for path in sorted(FOLDER.glob("*.yaml"))]
    return Formats([*read_site_formats(site.folder())[0].values(), *built_in])
