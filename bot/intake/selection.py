"""Chooses the lines of a long log to keep.

They are its start and its end, its first and last progress, and each line with a sign (see
`signs`), with the lines and the progress around it. However common a sign, its first and last
lines are kept, so a flood of one kind of error never hides another kind.
"""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from itertools import accumulate, chain, compress, count

from bot.intake.signs import Sign, SignFinder
from kb.patterns import DIGITS_TO_ZERO

# The files of one job share these bytes.
_WHOLE_BYTES = 256 << 10  # a smaller job is kept whole
_EDGE_BYTES = 256 << 10
_TROUBLE_COST = 20 << 20  # about bytes
_LINE_COST = 60
_MOST_EDGE_BYTES = 32 << 10  # at either end of one file

_FIRST_OF_A_SIGN = 16  # so many get wide surroundings
_REPEATS_OF_A_SIGN = 10_000  # so many more get narrow ones
_WIDE, _NARROW, _ALONE = (40, 160), (1, 3), (0, 1)  # rows before a row, and from it on
_MOST_WIDE_LAST_LINES = 100
_STEPS_AROUND = 8
_LONGEST_ROW = 4096
_STRETCH = 128  # rows


@dataclass
class Budget:
    """What one job may keep. Its files are read with the same one."""

    files: int = 1  # as far as is known beforehand; each further one gets a smaller share
    site_patterns: tuple[str, ...] = ()  # of a site's own cases
    cost_left: int = _TROUBLE_COST
    seen: Counter[Sign] = field(default_factory=Counter)
    files_read: int = 0

    def count_file(self) -> None:
        self.files_read += 1
        self.files = max(self.files, self.files_read)

    @cached_property
    def finder(self) -> SignFinder:
        return SignFinder(self.site_patterns)

    @property
    def edge_bytes(self) -> int:
        return min(_MOST_EDGE_BYTES, _EDGE_BYTES // self.files)


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of the log."""

    offset: int
    first_line: int
    data: bytes

    @property
    def end(self) -> int:
        return self.offset + len(self.data)


@dataclass(frozen=True)
class Selection:
    pieces: list[Piece]  # in order; no two touch
    total_lines: int
    thinned: bool = False  # lines with trouble were left out


class _Block:
    """One block, as rows: lines, a bar's redrawings, and the parts of very long lines."""

    def __init__(
        self, data: bytearray, offset: int, first_line: int, overlap: int, finder: SignFinder
    ) -> None:
        self.data, self.offset, self._first_line, self._overlap = data, offset, first_line, overlap
        self._rows_are_lines = b"\r" not in data
        shape = bytes(data.translate(DIGITS_TO_ZERO))  # a third faster than that of `bytes`
        # `readlines` is twice as fast, but knows only LF.
        self.shapes = BytesIO(shape).readlines() if self._rows_are_lines else shape.splitlines(True)
        distinct = set(self.shapes)
        if max(map(len, distinct), default=0) > _LONGEST_ROW:
            self.shapes = [part for row in self.shapes for part in _parts(row)]
            distinct, self._rows_are_lines = set(self.shapes), False
        self.signs, self.progress = finder.find(distinct)
        whole_rows = len(self.shapes) - (not data.endswith(b"\n"))
        self.line_ends = whole_rows if self._rows_are_lines else data.count(b"\n")

    @property
    def last_line(self) -> int:
        return self._first_line + self.line_ends - self.data.endswith(b"\n")

    @cached_property
    def starts(self) -> list[int]:
        return [0, *accumulate(map(len, self.shapes))]

    @cached_property
    def first_new(self) -> int:
        """The rows before it repeat the end of the block before, as surroundings."""
        return bisect_right(self.starts, self._overlap) - 1 if self._overlap else 0

    @cached_property
    def progress_rows(self) -> list[int]:
        return self._rows_with(self.progress)

    def new_rows(self, rows: list[int]) -> list[int]:
        return rows[bisect_left(rows, self.first_new) :]

    def rows_of(self, signs: Collection[Sign]) -> dict[Sign, list[int]]:
        rows: dict[Sign, list[int]] = defaultdict(list)
        for row in self.new_rows(self._rows_with(self._shapes_of(signs))) if signs else ():
            rows[self.signs[self.shapes[row]]].append(row)
        return rows

    def last_rows_of(self, signs: Collection[Sign]) -> dict[Sign, int]:
        has_one = map(self._shapes_of(signs).__contains__, reversed(self.shapes))
        backwards = compress(reversed(range(len(self.shapes))), has_one)
        last: dict[Sign, int] = {}
        while len(last) < len(signs):
            row = next(backwards)
            last.setdefault(self.signs[self.shapes[row]], row)
        return dict(reversed(last.items()))

    def _rows_with(self, shapes: set[bytes]) -> list[int]:
        """They are often few, and a stretch without any is quick to pass over."""
        rows: list[int] = []
        for first in range(0, len(self.shapes), _STRETCH):
            if not shapes.isdisjoint(stretch := self.shapes[first : first + _STRETCH]):
                rows += compress(count(first), map(shapes.__contains__, stretch))
        return rows

    def _shapes_of(self, signs: Collection[Sign]) -> set[bytes]:
        return {shape for shape, sign in self.signs.items() if sign in signs} if signs else set()

    def pieces(self, ranges: Iterable[tuple[int, int]]) -> Iterator[Piece]:
        """Ranges of rows, which may overlap, as pieces."""
        data, line, counted = self.data, self._first_line, 0
        for first, end in _merged(ranges):
            start = self.starts[max(0, first)]
            if self._rows_are_lines:
                line = self._first_line + max(0, first)
            else:
                line, counted = line + data.count(b"\n", counted, start), start
            stop = self.starts[min(end, len(self.shapes))]
            yield Piece(self.offset + start, line, bytes(data[start:stop]))


def select(data: Iterable[bytes], budget: Budget, whole_up_to: int = 0) -> Selection:
    """A file of at most `whole_up_to` bytes is kept whole, as long as the job's budget lasts."""
    share = _WHOLE_BYTES // budget.files
    stream = iter(data)
    start = b""
    for more in stream:
        start += more
        if len(start) > max(share, whole_up_to if budget.cost_left > 0 else 0):
            return _Selector(budget).select(chain([start], stream))
    budget.cost_left -= _cost(start) if len(start) > share else 0
    return Selection([Piece(0, 1, start)], 1 + start.count(b"\n") - start.endswith(b"\n"))


class _Selector:
    """Reads one file."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._kept: list[Piece] = []
        self._seen: Counter[Sign] = Counter()
        self._last_of: dict[Sign, list[Piece]] = {}
        self._spent: tuple[_Block, set[Sign]] | None = None
        self._thinned = False
        self._rows_owed = 0  # to a sign near the end of the block before
        self._steps = _STEPS_AROUND if budget.edge_bytes > _LONGEST_ROW else 1
        self._steps_owed = self._steps
        self._last_with_progress: _Block | None = None

    def select(self, data: Iterable[bytes]) -> Selection:
        edge = self._budget.edge_bytes
        for block in _blocks(data, self._budget.finder):
            if not block.offset:
                self._rows_owed = bisect_left(block.starts, edge)
            self._read(block)
        self._keep_last_lines()
        self._keep_last_progress()
        tail = bisect_left(block.starts, len(block.data) - edge)
        self._kept += block.pieces([(min(tail, len(block.shapes) - 2), len(block.shapes))])
        pieces = _joined(chain(self._kept, *self._last_of.values()))
        return Selection(pieces, block.last_line, self._thinned)

    def _read(self, block: _Block) -> None:
        present = set(block.signs.values())
        self._keep_last_lines(but=present)
        # Of a sign that has had its share, only the last line counts, and that may be far ahead.
        spent = {sign for sign in present if not self._share_of(sign)}
        ranges = [(block.first_new, block.first_new + self._rows_owed)] if self._rows_owed else []
        errors = []
        for sign, rows in block.rows_of(present - spent).items():
            chosen = self._choose(block, sign, rows)
            ranges += chosen
            errors += [rows[0], rows[len(chosen) - 1]] * (sign.is_trouble and bool(chosen))
            if len(chosen) < len(rows) and self._seen[sign] > _FIRST_OF_A_SIGN:
                spent.add(sign)
        self._thinned |= any(sign.is_trouble for sign in spent)
        self._spent = block, spent
        if errors:
            self._keep_last_progress()
        if block.progress:
            if errors or self._steps_owed:
                ranges += self._steps_around(block.new_rows(block.progress_rows), errors)
            self._last_with_progress = block
        elif errors:
            self._steps_owed = self._steps
        self._rows_owed = max([0, *(end - len(block.shapes) for _, end in ranges)])
        if ranges:
            self._kept += block.pieces(ranges)

    def _share_of(self, sign: Sign) -> int:
        """How many more of its lines the job keeps."""
        most = _REPEATS_OF_A_SIGN if sign.repeats_matter else _FIRST_OF_A_SIGN
        left = most - self._budget.seen[sign] if self._budget.cost_left > 0 else 0
        # Each file may be another rank's, so each keeps one line of every kind of trouble.
        return max(left, sign.repeats_matter and not self._seen[sign])

    def _choose(self, block: _Block, sign: Sign, rows: Sequence[int]) -> list[tuple[int, int]]:
        budget = self._budget
        share = self._share_of(sign)
        wide = _FIRST_OF_A_SIGN - budget.seen[sign] if budget.cost_left > 0 else 0
        ranges = [_around(row, _size(sign, n < wide)) for n, row in enumerate(rows[:share])]
        budget.seen[sign] += len(rows)
        self._seen[sign] += len(rows)
        budget.cost_left -= sum(_cost(piece.data) for piece in block.pieces(ranges))
        return ranges

    def _keep_last_lines(self, but: Collection[Sign] = ()) -> None:
        """Of the signs that the block before showed past their share."""
        if self._spent:
            block, signs = self._spent
            for sign, row in block.last_rows_of(signs.difference(but)).items():
                size = _size(sign, wide=len(self._last_of) < _MOST_WIDE_LAST_LINES)
                self._last_of[sign] = list(block.pieces([_around(row, size)]))

    def _steps_around(self, steps: list[int], errors: Sequence[int]) -> list[tuple[int, int]]:
        """The steps that are owed to an earlier error, and those around this block's errors."""
        chosen = steps[: self._steps_owed]
        self._steps_owed = max(0, self._steps_owed - len(steps))
        for row in errors:
            after = bisect_left(steps, row)
            chosen += steps[max(0, after - self._steps) : after + self._steps]
            self._steps_owed = max(self._steps_owed, after + self._steps - len(steps))
        return [_around(row, _ALONE) for row in chosen]

    def _keep_last_progress(self) -> None:
        if block := self._last_with_progress:
            rows = block.progress_rows[-self._steps :]
            self._kept += block.pieces(_around(row, _ALONE) for row in rows)
        self._last_with_progress = None


def _size(sign: Sign, wide: bool) -> tuple[int, int]:
    if sign.places_a_rank:
        return _ALONE
    return _WIDE if wide and sign.is_trouble else _NARROW


def _cost(data: bytes) -> int:
    """Parsing costs by the line, and a colon may start one in text that lost its line ends."""
    return len(data) + _LINE_COST * (data.count(b"\n") + data.count(b": "))


def _around(row: int, size: tuple[int, int]) -> tuple[int, int]:
    return row - size[0], row + size[1]


def _blocks(data: Iterable[bytes], finder: SignFinder) -> Iterator[_Block]:
    """Each starts with the last rows of the one before, and ends where a row does."""
    carried, overlap = Piece(0, 1, b""), 0
    for more, following in _with_next(data):
        text = bytearray().join([carried.data, more])
        end = _row_end(text, overlap) if following else len(text)
        start = text.rfind(b"\n", 0, max(0, end - _MOST_EDGE_BYTES)) + 1
        if end - start > 2 * _MOST_EDGE_BYTES:
            start = end - _MOST_EDGE_BYTES
        repeated = bytes(text[start:])
        del text[end:]
        block = _Block(text, carried.offset, carried.first_line, overlap, finder)
        yield block
        if following:
            line = carried.first_line + block.line_ends - text.count(b"\n", start)
            carried, overlap = Piece(carried.offset + start, line, repeated), end - start


def _with_next(data: Iterable[bytes]) -> Iterator[tuple[bytes, bool]]:
    stream = filter(None, data)
    current = next(stream, b"")
    for following in stream:
        yield current, True
        current = following
    yield current, False


def _row_end(text: bytearray, low: int) -> int:
    low = max(low, len(text) - _LONGEST_ROW)
    return text.rfind(b"\n", low) + 1 or text.rfind(b" ", low) + 1 or len(text)


def _parts(row: bytes) -> Iterator[bytes]:
    start = 0
    while len(row) - start > _LONGEST_ROW:
        limit = start + _LONGEST_ROW
        end = row.rfind(b" ", start + _LONGEST_ROW // 2, limit) + 1 or limit
        yield row[start:end]
        start = end
    yield row[start:]


def _merged(ranges: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for first, end in sorted(ranges):
        if merged and first <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((first, end))
    return merged


def _joined(pieces: Iterable[Piece]) -> list[Piece]:
    """Neighbours as one, so that no secret or escape code is split between two."""
    runs: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.offset):
        end = runs[-1][-1].end if runs else -1
        if piece.offset > end:
            runs.append([piece])
        elif piece.end > end:
            runs[-1].append(Piece(end, 0, piece.data[end - piece.offset :]))
    return [
        Piece(run[0].offset, run[0].first_line, b"".join(piece.data for piece in run))
        for run in runs
    ]
