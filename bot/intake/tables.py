"""The log inside a CSV file that a log service exported."""

import csv
import io
import re
from collections.abc import Iterator

from bot.intake.records import Unread, UnreadError
from bot.intake.stream import BlockFile

Entry = tuple[int, str, str]  # the line that it starts on, its time or "", and its text

_MESSAGE_COLUMNS = (
    "@message",
    "message",
    "textpayload",
    "log",
    "line",
    "_raw",
    "content",
    "msg",
    "logentry",
    "logmessage",
    "body",
)
_TIME_COLUMN = re.compile(r"[@_]?(time(stamp|generated)?|date(time)?|ts)( ?[\[(].*)?")
_TIME_OR_EMPTY = re.compile(r"^$|^\d|\d:\d\d")
_HEADER_BYTES, _TITLE_LINES = 4096, 8
_LONGEST_FIELD = 32 << 20


def entries_of(head: bytes, blocks: Iterator[bytes]) -> Iterator[Entry] | None:
    """None unless one of the first lines names a column of times and one of messages."""
    for line in head[:_HEADER_BYTES].splitlines()[:_TITLE_LINES]:
        header = line.decode(errors="ignore").lower()
        for delimiter in filter(header.__contains__, ",;\t"):
            names = [name.strip(' "') for name in header.split(delimiter)]
            message = next((names.index(name) for name in _MESSAGE_COLUMNS if name in names), None)
            time = next((n for n, name in enumerate(names) if _TIME_COLUMN.fullmatch(name)), None)
            if message is not None and time is not None:
                return _entries(blocks, delimiter, time, message)
    return None


def _entries(blocks: Iterator[bytes], delimiter: str, time: int, message: int) -> Iterator[Entry]:
    csv.field_size_limit(_LONGEST_FIELD)
    file = io.TextIOWrapper(io.BufferedReader(BlockFile(blocks)), "utf-8", "ignore", newline="")
    lines = iter(lambda: file.readline(_LONGEST_FIELD).replace("\0", ""), "")
    rows = csv.reader(lines, delimiter=delimiter)
    try:
        start = 1
        for row in rows:
            stamp = row[time].strip() if len(row) > max(time, message) else None
            if stamp is not None and _TIME_OR_EMPTY.search(stamp):
                yield start, stamp, row[message]
            elif not _TIME_COLUMN.fullmatch((stamp or "").lower()):  # a title, or text after it
                yield start, "", delimiter.join(row)
            start = rows.line_num + 1
    except csv.Error:
        raise UnreadError(Unread.DAMAGED) from None
