"""Flaws that leave a case loadable: errors in a built-in case, and warnings in a site's."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from kb import common, derived
from kb.data import read_data
from kb.format import Patterns, regex
from kb.placeholders import names_in
from kb.schema import Case, CaseFix

HARMS = Path(__file__).parent / "harms.yaml"

_FROM_THE_IMPORTS_TABLE = {"PACKAGE", "CALLING_PACKAGE"}


class Harm(Patterns):
    does: str


@cache
def harms() -> tuple[Harm, ...]:
    return TypeAdapter(tuple[Harm, ...]).validate_python(read_data(HARMS))


def flaws_of(case: Case) -> Iterator[str]:
    for number, fix in enumerate(case.fixes, 1):
        for flaw in dict.fromkeys([*_unstated_costs(fix), *_packages_from_the_log(fix, case)]):
            yield f"{case.id}: fix {number} {flaw}"
    for name in sorted(_needed_values(case) - _readable_values(case)):
        yield f"{case.id}: nothing says how to read <{name}>, so what needs it is never shown"


def _forms(fix: CaseFix) -> Iterator[tuple[str, str | None]]:
    """Each line of each command that the fix may show, with the cost beside it."""
    for form in (fix, *map(fix.worded_by, fix.variants)):
        yield from ((line, form.cost) for line in (form.command or "").splitlines())


def _unstated_costs(fix: CaseFix) -> Iterator[str]:
    free = [line for line, cost in _forms(fix) if not cost]
    yield from (f"{h.does}, and states no `cost`" for h in harms() if any(map(h.fits, free)))


def _packages_from_the_log(fix: CaseFix, case: Case) -> Iterator[str]:
    for line, _ in _forms(fix):
        for name in regex(r"\b(?:pip3?|conda|mamba|uv) .*install(?: \S+)*? \W?<(\w+)>").findall(
            line
        ):
            if name in _readable_values(case) - _FROM_THE_IMPORTS_TABLE:
                yield f"installs <{name}> from the log; only <PACKAGE> is looked up in a table"


def _readable_values(case: Case) -> set[str]:
    return {*common.section("values"), *derived.VALUES, *case.values}


def _needed_values(case: Case) -> set[str]:
    variants = [variant for fix in case.fixes for variant in fix.variants]
    parts = [*case.findings, *case.fixes, *variants]
    conditions = [*case.signatures, *case.clues, *(c for p in parts for c in (*p.when, *p.except_))]
    templates = [each.text for each in case.findings]
    templates += [text for each in variants for text in (each.text, each.command) if text]
    return {
        *(name for template in templates for name in names_in(template)),
        *(name for condition in conditions for name in condition.known),
        *(value.of for value in case.values.values() if value.of),
    }
