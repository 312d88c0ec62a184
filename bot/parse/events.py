"""Puts lines back together as events: one exception, crash, error line or process exit each.

Processes print into each other's tracebacks, so each writer has a reader of its own.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.parse import tracebacks
from bot.parse.collectives import absent_rank_in, collective_in, own_writer
from bot.parse.event_types import ENDINGS, exit_in, type_of
from bot.parse.lines import writer_from
from bot.parse.records import Event, EventType, Level, Line, Reach, StackFrame, Writer
from bot.parse.torchrun_table import TableReader
from bot.parse.tracebacks import MAX_FRAMES, Link, Raised
from kb.format import formats
from kb.kinds import PROGRESS, Kind

_MAX_MESSAGE_LINES = 60
_MAX_LINES_OF_A_LOGGED_MESSAGE = 8
_MAX_CHAIN = 20  # of a longer chain, the first exceptions and the last one count
_STARTS_WITH_A_CLASS = re.compile(r"(\^C)*\W*[\w.]+(\(\w+\))? ?(:|：|\W*$)")
_COURSE = PROGRESS | {Kind.FINISHED, Kind.START, Kind.RESTART, Kind.RESUME, Kind.SHUTDOWN}


@dataclass(slots=True)
class _Draft:
    """An event that may still get further lines."""

    type: EventType
    chain: list[Raised]
    first_line: int
    last_line: int
    reach: Reach = Reach.UNKNOWN
    intro: Line | None = None  # what a logger printed just before the traceback
    relayed: Writer | None = None  # the worker whose traceback a launcher repeats
    says_handled: bool = False

    def finish(self) -> Event:
        chosen, bearing = tracebacks.telling(self.chain)
        line = chosen.line._replace(writer=own_writer(chosen.line))
        message = [quote for raised in bearing for quote in raised.message][:_MAX_MESSAGE_LINES]
        if self.intro:
            message.append(self.intro.quote)
            line = line._replace(time=line.time or self.intro.time)
        for other in (self.chain[0].line.writer, self.intro and self.intro.writer, self.relayed):
            if other and other != line.writer:
                known = (a if a is not None else b for a, b in zip(line.writer, other, strict=True))
                line = line._replace(writer=Writer._make(known))
        frames = [frame for raised in self.chain for frame in raised.frames]
        return Event(
            self.type,
            line,
            tuple(message),
            self.first_line,
            self.last_line,
            frames=tuple(frames[:MAX_FRAMES] + frames[MAX_FRAMES:][-MAX_FRAMES:]),
            all_kinds=frozenset().union(
                *(r.kinds for r in self.chain), *(f.kinds - {Kind.NATIVE} for f in frames)
            ),
            waits_in=collective_in(line, frames),
            waits_for=absent_rank_in(line),
            own_frame=tracebacks.own_frame(chosen, self.chain),
            reach=self.reach,
            exit=exit_in(line, chosen.message if self.type is EventType.EXIT else ()),
            cleans_up=_pid_in(line) if self.type is EventType.CLEAN_UP else None,
            says_handled=self.says_handled,
        )


@dataclass
class _Output:
    drafts: list[_Draft | Event] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)


def read_events(lines: Iterable[Line]) -> tuple[list[Event], list[Line]]:
    """One file's events, and its lines that are neither a stack nor the start of an event."""
    output = _Output()
    readers: dict[Writer, _WriterReader] = {}
    previous = None
    for line in lines:
        reader = readers.get(line.writer) or readers.setdefault(line.writer, _WriterReader(output))
        reader.read(line, previous)
        previous = reader
    for reader in readers.values():
        reader.close()
    events = [each.finish() if isinstance(each, _Draft) else each for each in output.drafts]
    return sorted(events, key=lambda event: event.line.order), output.lines


class _WriterReader:
    def __init__(self, output: _Output) -> None:
        self._output = output
        self._table = TableReader()
        self._previous: Line | None = None  # the last line that was no part of a stack
        self._open: _Draft | None = None  # takes the lines that only go on with its message
        self._last_error: _Draft | None = None  # takes chained exceptions and native frames
        self._link: Link | None = None  # set while the next exception belongs to that one
        self._relayed: Writer | None = None
        # The stack being read:
        self._start: Line | None = None
        self._frames: list[StackFrame] = []
        self._intro: Line | None = None
        self._intro_draft: _Draft | None = None
        self._headers = 0  # tracebacks begun and not ended, as ranks with no prefix interleave
        self._source_under: Line | None = None  # a frame or a warning, whose source may follow

    def read(self, line: Line, above: "_WriterReader | None") -> None:
        """`above` read the line before this one."""
        if self._table.ends_entry(line):
            self._close_table_entry()
        if Kind.FENCE in line.kinds:
            self._open = self._source_under = None
        elif self._table.take(line):
            self._open = None
        elif not self._take_stack_line(line, above or self):
            self._take_message(line)
            self._previous = line

    def close(self) -> None:
        self._close_table_entry()
        if self._start and self._frames:
            self._link = None
            self._end_stack(self._start).type = EventType.CUT_OFF

    def _close_table_entry(self) -> None:
        entry = self._table.close_entry()
        if isinstance(entry, list):
            self._output.lines += entry
        elif entry.exit:
            self._output.drafts.append(entry)
            self._relayed = entry.exit.subject._replace(pid=None)

    def _take_stack_line(self, line: Line, above: "_WriterReader") -> bool:
        """Whether the line is part of a stack trace, and so no evidence in itself."""
        kinds = line.kinds
        source_under, self._source_under = self._source_under, None
        if Kind.TRACEBACK in kinds:
            self._start_stack(line, above)
            self._headers += 1
        elif Kind.FRAME in kinds:
            self._take_frame(line)
        elif kinds & {Kind.DIRECT_CAUSE, Kind.WHILE_HANDLING}:
            self._link = Link.CAUSED_BY if Kind.DIRECT_CAUSE in kinds else Link.WHILE_HANDLING
            self._open = None
        elif Kind.NATIVE_FRAME in kinds:
            if draft := self._open or self._last_error:
                _add_frame(draft, line)
        elif Kind.RELAY in kinds:
            self._relayed = writer_from(formats().captures(line.body, Kind.RELAY))
        elif self._is_source(line, source_under):
            if self._frames:
                self._frames[-1] = tracebacks.with_source(self._frames[-1], line)
                if source_under and line.indent > source_under.indent > 0:
                    self._source_under = source_under  # since Python 3.13, the whole statement
            elif source_under:
                self._open = None  # a warning ends with its source line
        else:
            return False
        return True

    def _is_source(self, line: Line, under: Line | None) -> bool:
        in_notebook = self._frames and 'File "' not in self._frames[-1].printed
        if Kind.DECORATION in line.kinds or (in_notebook and Kind.NUMBERED_SOURCE in line.kinds):
            return True
        return (
            under is not None and line.level in (None, under.level) and tracebacks.is_source(line)
        )

    def _start_stack(self, line: Line, above: "_WriterReader") -> None:
        if self._open and self._open.type is EventType.EXCEPTION and _announces_another(self._open):
            self._link = Link.INSIDE
        # A logger's header gives the rank on its own line only, and not on the traceback's.
        speaker = above if above._has_introduced(line) else self
        introduced = not self._headers and speaker._has_introduced(line)
        self._intro = speaker._previous if introduced else None
        self._intro_draft = speaker._open if introduced else None
        self._start, self._frames, self._open, self._previous = line, [], None, None

    def _has_introduced(self, header: Line) -> bool:
        intro = self._previous
        if intro is None or header.quote.line - intro.quote.line > 1:
            return False
        return header.writer.rank in (None, intro.writer.rank) or intro.writer.rank is None

    def _take_frame(self, line: Line) -> None:
        frame = tracebacks.read_frame(line.body, line.kinds)
        self._source_under = None if frame.frame.source else line
        draft = self._open
        if draft and not self._start and draft.chain[0].line.kinds & ENDINGS:
            _add_frame(draft, line)  # faulthandler's stack follows its error
            return
        if not self._start:
            self._start_stack(line, self)
        self._frames[MAX_FRAMES - 1 :] = [frame]

    def _take_message(self, line: Line) -> None:
        draft = self._open
        event_type = type_of(line, in_stack=bool(self._frames))
        if draft and Kind.CRASH_INTRO in draft.chain[-1].line.kinds and "what()" in line.body:
            draft.chain[-1].line = line
            _add_line(draft, line)
        elif event_type is EventType.EXCEPTION:
            self._end_stack(line)
        elif draft and _only_seems_a_new_event(event_type, draft, line):
            _add_line(draft, line)
        elif event_type:
            self._start_message(event_type, line)
        else:
            self._take_ordinary_line(line)

    def _start_message(self, event_type: EventType, line: Line) -> None:
        self._note_handling(line)
        number = line.quote.line
        draft = _Draft(event_type, [Raised(line, [line.quote], line.kinds)], number, number)
        draft.says_handled = Kind.HANDLED in line.kinds
        self._output.drafts.append(draft)
        self._open = draft
        if event_type is EventType.CRASH:
            self._last_error = draft
        elif event_type is EventType.CLEAN_UP:
            self._open = self._relayed = None
        elif Kind.PYTHON_WARNING in line.kinds:
            self._source_under = line

    def _take_ordinary_line(self, line: Line) -> None:
        self._note_handling(line)
        draft = self._open
        if draft and line.kinds.isdisjoint(_COURSE) and _continues(draft, line):
            _add_line(draft, line)
            if draft.type is EventType.WARNING:
                return
        else:
            self._open = None
        if not line.kinds.isdisjoint(PROGRESS) and not self._link:
            self._last_error = None
        self._output.lines.append(line)

    def _note_handling(self, line: Line) -> None:
        """A log line just after a caught exception often says what the program does about it."""
        draft = self._last_error
        if draft and draft.reach is Reach.CAUGHT and line.level and Kind.HANDLED in line.kinds:
            draft.says_handled |= line.quote.line - draft.last_line <= 2

    def _end_stack(self, line: Line) -> _Draft:
        """`line` is the exception."""
        raised = Raised(line, [line.quote], line.kinds, self._frames, self._link)
        if self._link and self._last_error:
            draft = self._last_error
            draft.chain[_MAX_CHAIN - 1 :] = [raised]
        else:
            first_line = (self._start or line).quote.line
            draft = _Draft(EventType.EXCEPTION, [raised], first_line, first_line)
            self._attach_intro(draft)
            self._output.drafts.append(draft)
        draft.last_line = line.quote.line
        if self._frames and self._link is not Link.INSIDE:
            draft.reach = self._reach(line, draft)
            draft.relayed = self._relayed
        elif (
            len(draft.chain) == 1
            and not line.uncaught
            and not _STARTS_WITH_A_CLASS.match(line.body)
        ):
            draft.reach = Reach.CAUGHT  # the program put it into a sentence of its own
        self._headers = max(0, self._headers - 1) if self._frames else 0
        self._start = self._intro = self._intro_draft = self._link = None
        self._frames = []
        self._open = self._last_error = draft
        return draft

    def _reach(self, exception: Line, draft: _Draft) -> Reach:
        said = (self._intro.kinds if self._intro else frozenset()) | (
            self._start or exception
        ).kinds
        if Kind.IGNORED in said or exception.level is Level.WARNING or draft.reach is Reach.IGNORED:
            return Reach.IGNORED
        hooked = exception.uncaught and exception.level is None
        if hooked or self._relayed or Kind.UNCAUGHT in said or draft.reach is Reach.UNCAUGHT:
            return Reach.UNCAUGHT
        return tracebacks.reach_of(self._frames) if self._headers else draft.reach

    def _attach_intro(self, draft: _Draft) -> None:
        """`logger.exception` prints a line with the rank and its intent, then the traceback."""
        intro, logged = self._intro, self._intro_draft
        if not (intro and logged and logged.chain[0].line is intro and intro.level):
            return
        is_its_own_event = Kind.NATIVE in intro.kinds and intro.prefixed and not intro.time
        if logged.type in (EventType.ERROR_LINE, EventType.WARNING) and not is_its_own_event:
            draft.intro = intro
            draft.says_handled = logged.says_handled or intro.level is Level.WARNING
            drafts = self._output.drafts
            del drafts[next(n for n in reversed(range(len(drafts))) if drafts[n] is logged)]


def _only_seems_a_new_event(event_type: EventType | None, draft: _Draft, line: Line) -> bool:
    if event_type is EventType.EXIT:
        return _gives_the_code_of(draft, line)
    return event_type is EventType.CRASH and _is_unprefixed_exception(draft, line)


def _gives_the_code_of(draft: _Draft, line: Line) -> bool:
    named = exit_in(draft.chain[0].line) if line.quote.line == draft.first_line + 1 else None
    return bool(named and named.first and not (named.code or named.signal) and line.indented)


def _pid_in(line: Line) -> int | None:
    return writer_from(formats().captures(line.body, Kind.CLEAN_UP)).pid


def _announces_another(draft: _Draft) -> bool:
    return Kind.WRAPPER in draft.chain[-1].line.kinds


def _is_unprefixed_exception(draft: _Draft, line: Line) -> bool:
    """CUDA's messages go on for lines, which sound like crashes of their own."""
    is_record = Kind.KILL_RECORD in line.kinds or Kind.CRASH_INTRO in line.kinds
    return draft.type is EventType.EXCEPTION and not line.prefixed and not is_record


def _continues(draft: _Draft, line: Line) -> bool:
    """Whether a line with nothing of its own belongs to the message above it."""
    raised = draft.chain[-1]
    if (line.level and line.level is not raised.line.level) or (line.time and not raised.line.time):
        return False
    gap, length = line.quote.line - draft.last_line, len(raised.message)
    if draft.type is EventType.EXCEPTION:
        announced = bool(raised.frames) and raised.message[-1].text.endswith(":")
        most = 3 if announced else 2 if line.indented or raised.line.uncaught else 1
        return gap <= most and length < _MAX_MESSAGE_LINES
    if draft.type is EventType.EXIT or line.only_quotes:
        return False
    return gap <= 1 and length < _MAX_LINES_OF_A_LOGGED_MESSAGE


def _add_line(draft: _Draft, line: Line) -> None:
    draft.last_line = line.quote.line
    draft.chain[-1].kinds |= line.kinds
    draft.chain[-1].message[_MAX_MESSAGE_LINES - 1 :] = [line.quote]


def _add_frame(draft: _Draft, line: Line) -> None:
    draft.last_line = line.quote.line
    if len(frames := draft.chain[-1].frames) < MAX_FRAMES:
        frames.append(tracebacks.read_frame(line.body, line.kinds))
