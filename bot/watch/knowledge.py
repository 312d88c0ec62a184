"""The engine for a live job: it loads in a moment, and nothing a site got wrong can stop it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.engine import Engine, site_folder
from bot.errors import UsageError
from kb.load import built_in_cases, read_folder
from kb.schema import Case


@dataclass
class Site:
    cases: Mapping[str, Case] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)  # a sentence for each broken file


def load_site(given: Path | None) -> Site:
    try:
        folder = site_folder(given)
    except UsageError as error:
        return Site(skipped=[f"Your own cases were skipped. {error}."])
    cases, problems = read_folder(folder) if folder else ({}, [])
    first_of_each = {problem.file: problem for problem in reversed(problems)}
    return Site(
        cases, [f"A broken file was skipped. {it}." for it in reversed(first_of_each.values())]
    )


def load_engine(site: Site) -> Engine:
    """With no embedding model: a dead job's allocation must not wait for one to load."""
    return Engine.without_a_model(built_in_cases() | site.cases, set(site.cases))
