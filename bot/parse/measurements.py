"""Reads the pre-flight script's output, wherever in a paste it stands."""

import re
from collections.abc import Iterable

from bot.answer import Measurement, Quote

_LINE = re.compile(
    r"\b(PASS|WARN|FAIL|SKIP) ([a-z][a-z0-9-]{1,40}) host=([\w.-]{1,253})"
    r"((?: [\w-]{1,40}=\S*){0,30})(?: # ?(.*))?"
)


def read_measurements(quotes: Iterable[Quote]) -> list[Measurement]:
    """The latest result of each check on each host: a rerun replaces the run before it."""
    latest = {}
    for quote in quotes:
        if " host=" in quote.text and (match := _LINE.search(quote.text)):
            status, check, host, pairs, note = match.groups()
            values = dict(pair.split("=", 1) for pair in pairs.split())
            where = quote.source, quote.line, quote.text
            latest[check, host] = Measurement(*where, status, check, host, values, note or "")  # type: ignore[arg-type]
    return list(latest.values())
