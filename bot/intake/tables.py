"""The log inside a CSV file that a log service exported."""

import csv
import io
import re
from collections.abc import Iterator

from bot.intake.records import Unread, UnreadError
from bot.intake.stream import BlockFile

Entry = tuple[int, str, str]  # the line that it starts on, its time or "", and its text

_MESSAGE_COLUMNS = ("@message", "message", "textpayload", "log", "line", "_raw", "content", "msg")
_TIME_COLUMN = re.compile(r"[@_]?(time(stamp|generated)?|date(time)?|ts)( ?[\[(].*)?")
_HEADER_BYTES = 4096
_LONGEST_FIELD = 32 << 20


def entries_of(head: bytes, blocks: Iterator[bytes]) -> Iterator[Entry] | None:
    """None unless the first line names a column of times and one of messages."""
    header = head[:_HEADER_BYTES].partition(b"\n")[0].decode(errors="ignore").lower().strip()
    for delimiter in ",;\t":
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
        next(rows)
        start = rows.line_num + 1
        for row in rows:
            if len(row) > max(time, message):
                yield start, row[time], row[message]
            start = rows.line_num + 1
    except csv.Error:
        raise UnreadError(Unread.DAMAGED) from None
