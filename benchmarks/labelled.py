"""Reads sets of labelled reports and whole logs.

A set is a JSON Lines file. Each line has `text` and `cause`, and may have `title` and `also`
(other causes that count as right).
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from bot.attribution.records import Story
from bot.engine import Engine
from bot.intake.excerpt import read_text

NO_CAUSE = frozenset({"insufficient-log", "other-failure", "not-a-failure"})


@dataclass(frozen=True)
class Report:
    text: str
    cause: str
    accepted: frozenset[str]


def read_sets(paths: Iterable[Path]) -> list[Report]:
    rows = [json.loads(line) for path in paths for line in path.read_bytes().splitlines()]
    return [
        Report(
            "\n\n".join(filter(None, [row.get("title"), row["text"]])),
            row["cause"],
            frozenset([row["cause"], *row.get("also", [])]),
        )
        for row in rows
    ]


def story_of(text: str, engine: Engine) -> Story:
    return engine.read([read_text("report", text)])
