"""Which type of event a line starts, by its kinds and its level."""

from collections.abc import Sequence

from bot.answer import Quote
from bot.parse.exits import read_exit
from bot.parse.records import EventType, Exit, Level, Line
from kb.kinds import EXITS, STOPS, Kind

ENDINGS = frozenset({*EXITS, *STOPS, Kind.SIGNAL_NAME})


def type_of(line: Line, in_stack: bool) -> EventType | None:
    """The type of event that the line starts, if any."""
    kinds, level = line.kinds, line.level
    if not kinds and level in (None, Level.INFO):
        return None
    ended = exit_in(line)
    warns = level is Level.WARNING or bool(kinds & {Kind.WARNING, Kind.PYTHON_WARNING})
    is_exception = Kind.EXCEPTION in kinds or (in_stack and Kind.CLASS_NAME in kinds)
    if Kind.CHATTER in kinds or Kind.RESTART in kinds or line.only_quotes:
        return None
    if is_exception and (in_stack or not (warns or level is Level.INFO)):
        return EventType.EXCEPTION
    if (kinds & STOPS and Kind.KILL_RECORD not in kinds) or (ended and ended.launcher):
        return EventType.EXIT
    if Kind.CLEAN_UP in kinds:
        return EventType.CLEAN_UP
    if warns or Kind.SIDE_ERROR in kinds:
        return EventType.WARNING
    if Kind.CHILD_FAILED in kinds:
        return EventType.EXIT
    if Kind.CRASH in kinds:
        return EventType.CRASH
    if level is Level.INFO:
        return None
    if ended and kinds & EXITS:
        return EventType.EXIT
    if ended or level or Kind.ERROR in kinds:
        return EventType.ERROR_LINE
    return None


def exit_in(line: Line, message: Sequence[Quote] = ()) -> Exit | None:
    """A launcher may give the process on one line, and its code on the next."""
    if line.kinds.isdisjoint(ENDINGS):
        return None
    if Kind.CHILD_FAILED in line.kinds and line.kinds.isdisjoint(EXITS):
        return None  # a parent that only lists the signals that it suspects
    rest = "".join(f" {quote.text.strip()}" for quote in message[1:2])
    ended = read_exit(line.quote.text + rest, line.body + rest)
    # The signal in "Sending process 7 closing signal SIGTERM" has not ended anything yet.
    return None if Kind.CLEAN_UP in line.kinds and not (ended and ended.launcher) else ended
