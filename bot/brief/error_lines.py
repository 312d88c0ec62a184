"""An error's lines, in the order in which a reader would least like to lose them."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from bot.brief.listing import Passage, is_decoration
from bot.parse.records import Event, EventType, Line
from kb.kinds import Kind

_INNERMOST = 3
_NATIVE_FRAMES = 8
_LINES_OF_A_FRAME = 3  # with its source, and the marks under that
_JOINTS = frozenset({Kind.TRACEBACK, Kind.DIRECT_CAUSE, Kind.WHILE_HANDLING, Kind.RELAY})
_RAISED = frozenset({Kind.EXCEPTION, Kind.CLASS_NAME})
_MOST_LINES = 20_000  # to either side of the quoted one


class ErrorLines:
    """The lines of one event: its chain of exceptions, each with its frames and message."""

    def __init__(self, event: Event, printed: Sequence[Line]) -> None:
        self.headline = printed[event.line.order]
        self._frames: list[list[Line]] = []  # each with its source
        self._innermost: list[list[Line]] = []  # of each exception
        self._raised: list[Line] = []
        self._joints: list[Line] = []
        self._native: list[Line] = []
        self._message: list[Line] = []
        said, frame = set(event.message), None
        for line in _lines_of(event, printed):
            if Kind.FRAME in line.kinds:
                frame = [line]
                self._frames.append(frame)
            elif Kind.NATIVE_FRAME in line.kinds:
                self._native.append(line)
            elif line.kinds & _JOINTS:
                self._joints.append(line)
                frame = None
            elif frame and line.quote not in said and (line.indented or not line.kinds & _RAISED):
                frame.append(line)
            elif frame:
                self._raised.append(line)
                self._innermost += reversed(self._frames[-_INNERMOST:])
                frame = None
            else:
                self._message.append(line)
        if event.type is not EventType.EXCEPTION and not self._joints:
            self._frames.reverse()  # faulthandler prints the innermost first

    @property
    def gist(self) -> list[Passage]:
        """What was raised, and where in the user's code."""
        own = [_short(frame) for frame in self._own_frames[:1]]
        return [[self.headline], *own, *([line] for line in [*self._message[:2], *self._raised])]

    @property
    def outline(self) -> list[Passage]:
        """Each exception of the chain, the user's frames, and the ends of each stack."""
        own = [_short(frame) for frame in self._own_frames]
        links = [[line] for line in _from_both_ends([*self._raised, *self._joints])]
        ends = [*self._innermost, *self._frames[-_INNERMOST:], *self._frames[:1]]
        return [*own[:_INNERMOST], *links, *own[_INNERMOST:], *map(_short, ends)]

    @property
    def message(self) -> list[Passage]:
        return [[line] for line in (self.headline, *self._raised, *_from_both_ends(self._message))]

    @property
    def rest(self) -> list[Passage]:
        native = [[line] for line in self._native[:_NATIVE_FRAMES]]
        return [*map(_short, reversed(self._frames)), *native, *self._own_frames]

    @property
    def _own_frames(self) -> list[list[Line]]:
        return [each for each in reversed(self._frames) if Kind.LIBRARY_FRAME not in each[0].kinds]


def _lines_of(event: Event, printed: Sequence[Line]) -> Iterator[Line]:
    """Other processes print into a traceback, so only its own writer's lines count."""
    quoted = printed[event.line.order]
    # A traceback that is cut off has no last line, and is quoted by its first.
    last = event.last_line + _LINES_OF_A_FRAME * len(event.frames) * (
        event.type is EventType.CUT_OFF
    )

    def is_within(line: Line) -> bool:
        return line.file == quoted.file and event.first_line <= line.quote.line <= last

    def span(orders: range) -> list[Line]:
        return list(takewhile(is_within, map(printed.__getitem__, orders[:_MOST_LINES])))

    above, below = span(range(quoted.order)[::-1]), span(range(quoted.order, len(printed)))
    for line in (*reversed(above), *below):
        if line.writer == quoted.writer and not is_decoration(line):
            yield line


def _short(frame: Sequence[Line]) -> Passage:
    """Rich and notebooks print several lines of source, and mark the one that ran."""
    marked = [line for line in frame[1:] if "❱" in line.body[:4] or line.body.startswith("-")]
    return [frame[0], *(marked or frame[1:])[:1]]


def _from_both_ends(lines: Sequence[Line]) -> list[Line]:
    ordered = sorted(lines, key=lambda line: line.order)
    return [ordered[-(n + 1) // 2 if n % 2 else n // 2] for n in range(len(ordered))]
