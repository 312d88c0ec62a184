"""Fits the lines that a brief wishes for into its room, and prints them in the log's order."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.answer import FirstFault
from bot.parse.records import Line, ParsedLog
from bot.responder.markdown import code, fence
from kb.kinds import PROGRESS, Kind

#: Lines that make sense only together, such as a frame and its source.
Passage = Sequence[Line]

FULL_WIDTH = 2000
_ROUNDS = (1, 2, 4, 12)  # each wish gets its share, then twice that, and so on while room lasts
_GAP = "⋮"
_FAULT_MARK = "  ◀ first fault"
_PACKAGES = re.compile(r"[^\s\"'(]{12,300}[/\\](?:site|dist)-packages(?=[/\\])")
_PADDING = re.compile(r"([^\w\s])\1{5,}")  # rules, dot leaders and the body of a bar
_CLOCK = re.compile(r"\d\d:\d\d:\d\d")
_FRACTION = re.compile(r"(?<=:\d\d)[.,]\d+")
_WORD = re.compile(r"(?<!\S)[^\W\d_]+(?=[:,.!]?(?: |$))")
_COUNTED_FROM = 5
_NAME_WIDTH = 150
_MISSES = 200  # passages in a row that are too long, before a wish gives up


@dataclass(frozen=True)
class Wish:
    passages: Sequence[Passage]  # the most telling first
    share: int  # characters that it gets before any other gets more than its own share
    width: int = 220  # a longer line loses its middle
    most: int = 2  # shares. Room that is left is no reason to fill it with lines that say little
    repeats: bool = False  # whether a passage counts though the same text is shown already


class Listing:
    def __init__(self, log: ParsedLog, fault: FirstFault | None) -> None:
        self._log, self._fault = log, fault.quote if fault else None
        self._widths: dict[int, int] = {}  # of the chosen lines, by `Line.order`
        self._lines: list[Line] = []
        self._texts: set[str] = set()
        self._names_hosts = len({line.writer.host for line in log.printed} - {None}) > 1
        self._alike = Counter(likeness(n) for n in log.printed if _may_be_counted(n))
        folders = Counter(
            found[0]
            for line in log.printed
            if Kind.FRAME in line.kinds and (found := _PACKAGES.search(line.body))
        )
        #: The folder that most frames are in. Rows leave it out.
        self.packages = max(folders, key=folders.__getitem__, default=None)

    @property
    def shown(self) -> Sequence[Line]:
        return self._lines

    def fill(self, wishes: Sequence[Wish], room: int) -> None:
        """Afterwards, `markdown` is no longer than `room`."""
        printed = self._log.printed
        if sum(len(line.quote.text) for line in printed) < 2 * room:
            self._lines = [line for line in printed if not is_decoration(line)]
            self._widths = {line.order: FULL_WIDTH for line in self._lines}
            if len(self.markdown()) <= room:
                return
            self._lines, self._widths = [], {}
        spent = [0] * len(wishes)
        for times in _ROUNDS:
            for n, wish in enumerate(wishes):
                left = room - len(self.markdown())
                due = min(times, wish.most) * wish.share - spent[n]
                spent[n] += self._grant(wish, min(due, left))
        while len(self.markdown()) > room:  # a line's cost is an estimate
            self._lines.pop()

    def markdown(self) -> str:
        blocks = []
        in_order = sorted(self._lines, key=lambda line: line.order)
        for file, lines in groupby(in_order, key=lambda line: line.file):
            excerpt = self._log.files[file]
            name = code(abridged(excerpt.name, _NAME_WIDTH))
            blocks.append(f"## Log {name}, of {excerpt.total_lines:,} lines")
            blocks.append(fence("\n".join(self._rows(list(lines))), "text"))
        return "\n\n".join(blocks)

    def _grant(self, wish: Wish, room: int) -> int:
        """Returns the characters that it took."""
        spent = misses = 0
        for passage in wish.passages:
            new = [line for line in passage if self._width_of(line) < _needed(line, wish.width)]
            is_a_repeat = passage[0].order not in self._widths and _text_of(passage) in self._texts
            if not new or (is_a_repeat and not wish.repeats):
                continue
            cost = sum(self._cost(line, wish.width) for line in new)
            if spent + cost > room:
                misses += 1
                if spent or misses > _MISSES:
                    break
                continue
            spent += cost
            self._texts.add(_text_of(passage))
            self._lines += [line for line in new if line.order not in self._widths]
            self._widths |= {line.order: wish.width for line in new}
        return spent

    def _width_of(self, line: Line) -> int:
        return self._widths.get(line.order, 0)

    def _cost(self, line: Line, width: int) -> int:
        if shown := self._width_of(line):
            return len(self._row(line, width, None)) - len(self._row(line, shown, None))
        return len(self._row(line, width, line.time)) + len(_GAP) + 2

    def _rows(self, lines: Sequence[Line]) -> Iterator[str]:
        time, above = "", None
        counts = self._counts(lines)
        for line in lines:
            if self._skips(above, line):
                yield _GAP
            now = _FRACTION.sub("", line.time or time)
            row = self._row(line, self._widths[line.order], _what_changed(now, time))
            yield row + counts.get(line.order, "")
            time, above = now, line
        if self._skips(above, None):
            yield _GAP

    def _counts(self, lines: Sequence[Line]) -> dict[int, str]:
        """One unreadable file is a bad sample, and a hundred are a wrong folder."""
        by_likeness: dict[str, list[Line]] = {}
        for line in filter(_may_be_counted, lines):
            by_likeness.setdefault(likeness(line), []).append(line)
        return {
            shown[-1].order: f"  (×{self._alike[words]:,})"
            for words, shown in by_likeness.items()
            if words.count(" ") >= 2 and self._alike[words] - len(shown) >= _COUNTED_FROM
        }

    def _skips(self, above: Line | None, below: Line | None) -> bool:
        """Whether anything stood between two rows. None is the file's start or its end."""
        known = above or below
        assert known
        excerpt = self._log.files[known.file]
        after, before = above.quote.line if above else 0, below.quote.line if below else None
        if excerpt.has_gap(after, before or excerpt.total_lines):
            return True
        printed, step = self._log.printed, 1 if above else -1
        at = known.order + step
        while 0 <= at < len(printed) and is_decoration(printed[at]):
            at += step
        neighbour = printed[at] if 0 <= at < len(printed) else None
        return bool(neighbour and neighbour.file == known.file and neighbour is not below)

    def _row(self, line: Line, width: int, time: str | None) -> str:
        text = line.quote.text
        if self.packages:
            text = text.replace(self.packages, "…")
        text = abridged(_PADDING.sub(r"\1\1\1", text), width)
        labels = [str(line.quote.line), self._writer(line), time, " " * line.indented + text]
        return " ".join(filter(None, labels)) + _FAULT_MARK * (line.quote == self._fault)

    def _writer(self, line: Line) -> str:
        writer = line.writer
        numbers = {"rank": writer.rank, "local": writer.local_rank, "task": writer.task}
        number = next((f"{name}{n}" for name, n in numbers.items() if n is not None), None)
        if f"rank {writer.rank}]" in line.quote.text.removesuffix(line.body):
            number = None
        names = " ".join(filter(None, [writer.host if self._names_hosts else None, number]))
        return f"[{names}]" if names else ""


def likeness(line: Line) -> str:
    """A line's plain words: lines that differ only in figures, paths and names are alike."""
    return " ".join(_WORD.findall(line.body[:400]))


def is_decoration(line: Line) -> bool:
    return not any(map(str.isalnum, line.quote.text))


def abridged(text: str, width: int) -> str:
    """Without its middle, since a message's end often holds the figure or the advice."""
    if len(text) <= width:
        return text
    end = width // 3
    return f"{text[: width - end - 3]} … {text[-end:]}"


def _may_be_counted(line: Line) -> bool:
    """Steps have their own numbers, and a stack's lines repeat with its exception."""
    return not line.indented and line.kinds.isdisjoint({*PROGRESS, Kind.TRACEBACK, Kind.FRAME})


def _what_changed(time: str, before: str) -> str:
    """Nothing within the same second, and no date within the same day."""
    if time == before:
        return ""
    clock = _CLOCK.search(time)
    return time[clock.start() :] if clock and before.startswith(time[: clock.start()]) else time


def _needed(line: Line, width: int) -> int:
    return min(len(line.quote.text), width)


def _text_of(passage: Passage) -> str:
    return "\n".join(line.quote.text for line in passage)
