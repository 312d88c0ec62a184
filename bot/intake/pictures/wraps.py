"""A pane's rows to the lines that were printed: indented, and whole where they were wrapped."""

import re
import statistics
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.intake.pictures.records import Row
from bot.intake.pictures.slips import are_two_words
from bot.intake.pictures.tokens import is_one_token
from kb.format import formats
from kb.kinds import Kind

_NARROWEST_TERMINAL = 40  # columns
_LONG = 0.7  # of the longest row
_DEEPEST_INDENT = 8  # of a long row; ink further left is no part of the terminal
_STARTS_A_LINE = {
    Kind.TRACEBACK, Kind.FRAME, Kind.DIRECT_CAUSE, Kind.WHILE_HANDLING, Kind.MEASUREMENT,
}  # fmt: skip
# An exception, a rank's label, a log's time stamp or a shell's prompt.
_OPENING = re.compile(
    r"[\w.]*(Error|Exception|Interrupt)(:|$)|\[\w+\d\]:"
    r"|\[?([IWEF]\d{4} \d\d:|\d{4}-\d\d-\d\d[ T])|(\(\S+\) )?\[?[\w.-]+@[\w.-]+[: ]\S*[$#]|[$>] "
)


def lines_of(rows: Sequence[Row]) -> Iterator[str]:
    most = max(len(row.text.replace(" ", "")) for row in rows)
    long_rows = [row for row in rows if len(row.text.replace(" ", "")) >= _LONG * most]
    cell = statistics.median((row.right - row.left) / len(row.text) for row in long_rows)
    edge = max(row.right for row in long_rows)
    # Above a terminal there may be an editor and its tabs, which have other margins.
    printed = [*long_rows, *(row for row in rows if _starts_a_line(row.text))]
    printed += [row for above, row in pairwise(rows) if abs(edge - above.right) < 2 * cell]
    margin = min(
        row.left for row in printed if row.left >= long_rows[0].left - _DEEPEST_INDENT * cell
    )
    may_wrap = edge - margin >= (_NARROWEST_TERMINAL - 1) * cell

    def cells(pixels: int) -> int:
        """A dot or a bracket leaves up to 0.4 of its cell empty on either side."""
        return max(0, int(pixels / cell + 0.45))

    line, room = "", 0
    for row in rows:
        indent = cells(row.left - margin)
        goes_on = line and may_wrap and not _starts_a_line(row.text)
        if goes_on and indent <= 1 and _splits_a_secret(line, row.text, room):
            line += row.text
        elif goes_on and room + indent <= 1:  # a space may have fallen on either side of the wrap
            # If it ends the longest row, the edge seems to be one cell nearer.
            line += " " * (room + indent or are_two_words(line, row.text)) + row.text
        else:
            if line:
                yield line
            line = " " * indent + row.text
        room = cells(edge - row.right)
    yield line


def _starts_a_line(row: str) -> bool:
    """The longest row reaches the edge even if nothing was wrapped, so the next one must tell."""
    return bool(_OPENING.match(row) or formats().kinds_of(row) & _STARTS_A_LINE)


def _splits_a_secret(line: str, row: str, room: int) -> bool:
    """Then a doubtful gap is closed, which costs less than half a token in the open.

    A browser wraps early, at a hyphen, if what follows has no room.
    """
    start = row.partition(" ")[0]
    return room <= len(start) + 1 and is_one_token(line[-200:], start)
