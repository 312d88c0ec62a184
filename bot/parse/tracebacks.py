"""Reads stack frames, and picks from a chain of exceptions the one that says what went wrong."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache

from bot.answer import Frame, Quote
from bot.parse.records import Line, Reach, StackFrame
from kb.format import formats
from kb.kinds import EXITS, Kind

MAX_FRAMES = 200

_STATEMENT = re.compile(r"(raise|except|assert|warnings\.warn|return|print|if)\b")
_CODE = re.compile(r"\w\(|=|^import |^from ")
_STRING = re.compile(r"\"[^\"]*\"|'[^']*'")
_RICH_SOURCE = re.compile(r"│ ❱ +\d+ (?:│ )*(.*?) ?│$")
_NEVER_SOURCE = {Kind.PYTHON_WARNING, Kind.CLEAN_UP, Kind.CHILD_FAILED, Kind.EXCEPTION, Kind.CRASH}


class Link(Enum):
    """How an exception follows from the one printed above it."""

    CAUSED_BY = auto()  # raise ... from
    WHILE_HANDLING = auto()
    INSIDE = auto()  # the one above is only its wrapper


@dataclass(slots=True)
class Raised:
    """One exception of a chain, or any other message, while it is being read."""

    line: Line
    message: list[Quote]
    kinds: frozenset[Kind]  # of all its lines
    frames: list[StackFrame] = field(default_factory=list)
    link: Link | None = None


@lru_cache(maxsize=4096)
def read_frame(body: str, kinds: frozenset[Kind]) -> StackFrame:
    fields = formats().captures(body[:600], Kind.FRAME) if Kind.FRAME in kinds else {}
    line = int(fields["line"]) if "line" in fields else None
    function = fields.get("function", "<module>")  # Markdown swallows `<module>`
    return StackFrame(
        Frame(fields.get("file", ""), line, function, fields.get("source")), kinds, body
    )


def with_source(frame: StackFrame, line: Line) -> StackFrame:
    """The frame, with the statement that is echoed or marked under it."""
    number, source = frame.frame.line, line.body
    if Kind.NUMBERED_SOURCE in line.kinds and line.body.startswith("-"):
        fields = formats().captures(line.body, Kind.NUMBERED_SOURCE)
        number, source = int(fields.get("line", 0)) or number, fields.get("source", "")
    elif marked := _RICH_SOURCE.match(line.body):
        source = marked[1]
    elif frame.frame.source or line.kinds & {Kind.DECORATION, Kind.NUMBERED_SOURCE}:
        return frame
    place = Frame(frame.frame.file, number, frame.frame.function, source or None)
    return StackFrame(place, frame.kinds, frame.printed)


def is_source(line: Line) -> bool:
    """Whether the line after a frame or a warning is its echoed source."""
    if _STATEMENT.match(line.body):
        return True
    if line.indented:  # its strings may hold any error's words
        return formats().kinds_of(_STRING.sub('""', line.body)).isdisjoint(_NEVER_SOURCE)
    if line.kinds & {*_NEVER_SOURCE, *EXITS, Kind.CLASS_NAME, Kind.ERROR, Kind.CHATTER}:
        return False
    return Kind.DECORATION in line.kinds or bool(_CODE.search(line.body))


def reach_of(frames: Sequence[StackFrame]) -> Reach:
    """Of a traceback that is shown from its start."""
    if Kind.IGNORED in frames[0].kinds:
        return Reach.IGNORED
    if Kind.HELPER_FRAME in frames[0].kinds:
        return Reach.HELPER
    return Reach.TOP if Kind.OUTERMOST_FRAME in frames[0].kinds else Reach.CAUGHT


def telling(chain: Sequence[Raised]) -> tuple[Raised, list[Raised]]:
    """The exception to quote, and all those whose messages bear on it."""
    chosen, start = chain[0], 0
    for index, raised in enumerate(chain[1:], 1):
        if chosen.line.kinds & {Kind.WRAPPER, Kind.CHILD_FAILED}:
            chosen = raised
        elif raised.link is Link.WHILE_HANDLING and _was_a_probe(chosen, raised):
            chosen = raised
            start = start if _only_rewords(raised) else index
    return chosen, list(chain[start:])


def _was_a_probe(earlier: Raised, later: Raised) -> bool:
    """Its handler went another way, and failed there. An error in cleaning up hides no cause."""
    return Kind.PROBE in earlier.line.kinds and Kind.LOST_PEER not in later.line.kinds


def _only_rewords(raised: Raised) -> bool:
    """A handler that raises at once says in its own words what the first error said."""
    return not raised.frames or (raised.frames[-1].frame.source or "raise").startswith("raise")


def own_frame(chosen: Raised, chain: Sequence[Raised]) -> Frame | None:
    """The innermost frame outside installed packages and the standard library."""
    for raised in (chosen, *reversed(chain)):
        for each in reversed(raised.frames):
            if Kind.FRAME in each.kinds and Kind.LIBRARY_FRAME not in each.kinds:
                return each.frame
    return None
