"""Times as logs print them, to seconds that can be compared."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import lru_cache

_MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()  # noqa: SIM905
_TIME = re.compile(
    r"(?:(?P<year>\d{4})[-/])?(?:(?P<month>\d\d?)[-/]?(?P<day>\d\d)|(?P<name>[A-Z][a-z]{2}) +"
    r"(?P<date>\d\d?))(?:/(?P<late_year>\d{4}|\d\d))?[T _]+(?P<hour>\d\d):(?P<minute>\d\d):"
    r"(?P<second>\d\d)(?:[.,:](?P<fraction>\d+))? ?"
    r"(?:(?P<sign>[+-])(?P<zone>\d\d):?(?P<zone_minute>\d\d))?"
)
_DATE_WITH_YEAR = re.compile(
    r"(?<!\d)(20\d\d)[-/](\d\d)[-/]\d\d[T _]\d\d:|\b(\d\d)/\d\d/(20\d\d) \d\d:"
)
_NO_YEAR = 2001, 7


def year_and_month(texts: Iterable[str]) -> tuple[int, int]:
    """The job's first full date, which places the times that have no year."""
    for text in texts:
        if "20" in text and (found := _DATE_WITH_YEAR.search(text)):
            return int(found[1] or found[4]), int(found[2] or found[3])
    return _NO_YEAR


def seconds(time: str, near: tuple[int, int]) -> float | None:
    """None for a time of day alone. A time with no zone counts as UTC."""
    found = _TIME.match(time)
    if found is None or (found["name"] and found["name"] not in _MONTHS):
        return None
    month = _MONTHS.index(found["name"]) + 1 if found["name"] else int(found["month"])
    printed_year = found["year"] or found["late_year"]
    nearest_year = near[0] + (month < near[1] - 6) - (month > near[1] + 6)
    year = 2000 + int(printed_year) % 100 if printed_year else nearest_year
    midnight = _midnight(year, month, int(found["day"] or found["date"]))
    if midnight is None:
        return None
    zone = int(found["zone"] or 0) * 3600 + int(found["zone_minute"] or 0) * 60
    clock = int(found["hour"]) * 3600 + int(found["minute"]) * 60 + int(found["second"])
    return (
        midnight
        + clock
        + float(f"0.{found['fraction'] or 0}")
        - zone * (-1 if found["sign"] == "-" else 1)
    )


@lru_cache(maxsize=256)
def _midnight(year: int, month: int, day: int) -> float | None:
    try:
        return datetime(year, month, day, tzinfo=UTC).timestamp()
    except ValueError:
        return None
