"""Reads the table of failed workers that torchrun prints last, on one line or on many."""

import re
from dataclasses import dataclass, field, replace

from bot.parse.exits import read_exit
from bot.parse.records import Event, EventType, Line

_ROOT_CAUSE = re.compile(r"Root Cause( \(first|:)")
_ENTRY = re.compile(r"\[\d+\]:( time ?:|$)")
_FIELD = re.compile(r"(time|host|rank|exitcode|error_file|traceback) ?:( |$)")
_TIME = re.compile(r"time ?: (\d\S+)")
_MOST_LINES = 12


@dataclass(slots=True)
class TableReader:
    """Of one launcher's output."""

    _entry: list[Line] = field(default_factory=list)
    _under_root_cause: bool = False

    def ends_entry(self, line: Line) -> bool:
        starts_the_next = line.body.startswith("time") and len(self._entry) > 1
        return bool(self._entry) and (starts_the_next or not _FIELD.match(line.body))

    def take(self, line: Line) -> bool:
        """Whether the line belongs to the table."""
        is_field = _FIELD.match(line.body) and (
            self._entry or line.body.startswith(("time ", "rank "))
        )
        if is_field or _ENTRY.match(line.quote.text):
            self._entry.append(line)
        elif _ROOT_CAUSE.match(line.body):
            self._under_root_cause = True
        else:
            return False
        return True

    def close_entry(self) -> Event | list[Line]:
        """The worker's exit, or else the lines that only looked like an entry."""
        lines, self._entry = self._entry, []
        message = tuple(line.quote for line in lines[:_MOST_LINES])
        text = " ".join(quote.text for quote in message)
        ended = read_exit(text) if lines else None
        if ended is None:
            return lines
        line = next((each for each in lines if "exitcode" in each.body), lines[0])
        if time := _TIME.search(text):
            line = line._replace(time=time[1])
        ended, self._under_root_cause = replace(ended, first=self._under_root_cause), False
        span = lines[0].quote.line, lines[-1].quote.line
        return Event(EventType.EXIT, line, message, *span, exit=ended)
