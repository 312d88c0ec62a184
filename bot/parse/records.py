"""What parsing hands on: a job's lines, sorted into events, progress and the rest."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.answer import Frame, Measurement, Quote, UnreadFile
from bot.intake.records import Excerpt
from kb.kinds import STOPS, Kind
from kb.schema import Strength


class Writer(NamedTuple):
    """What a line's prefixes, or its file's name, say of the process that printed it."""

    host: str | None = None
    rank: int | None = None
    local_rank: int | None = None
    task: int | None = None  # Slurm's label: a rank only where srun starts the ranks itself
    pid: int | None = None


NOBODY = Writer()


class Level(Enum):
    INFO = auto()
    WARNING = auto()
    ERROR = auto()
    FATAL = auto()


class Line(NamedTuple):
    """A line as its writer printed it."""

    quote: Quote  # its text is without rank, host and time prefixes
    body: str  # without the logger's header too
    kinds: frozenset[Kind]
    file: int  # index into `ParsedLog.files`
    order: int  # counts through all files
    writer: Writer
    level: Level | None
    time: str | None  # as printed
    clock: float | None  # in seconds: its own time, or else the last one printed above it
    indent: int  # in characters, after its prefixes
    prefixed: bool
    uncaught: bool  # has a prefix that only a dying process gives its traceback
    logger_pid: str | None  # tells launchers apart

    @property
    def indented(self) -> bool:
        return self.indent > 0

    @property
    def is_logged_as_an_error(self) -> bool:
        return self.level in (Level.ERROR, Level.FATAL)

    @property
    def only_quotes(self) -> bool:
        """An error that it names did not happen. What is logged as an error is taken as one."""
        return Kind.QUOTATION in self.kinds and not self.is_logged_as_an_error


class StackFrame(NamedTuple):
    frame: Frame
    kinds: frozenset[Kind]
    printed: str

    @property
    def label(self) -> str:
        """What a case's `frame` pattern is tried on."""
        if Kind.FRAME not in self.kinds:
            return self.printed
        return f"{self.frame.file.replace(chr(92), '/')} in {self.frame.function}"


@dataclass(frozen=True, slots=True)
class Exit:
    """A process ended."""

    signal: str | None = None
    code: int | None = None
    launcher: str | None = None  # if one reports it; otherwise the line's writer is the subject
    subject: Writer = NOBODY
    first: bool = False  # the launcher names it as the first to fail


@dataclass(frozen=True, slots=True)
class Collective:
    op: str
    seq: int | None = None
    size: int | None = None


class EventType(Enum):
    EXCEPTION = auto()
    CUT_OFF = auto()  # a traceback whose exception is missing
    CRASH = auto()  # a process's last words
    EXIT = auto()  # a report that a process ended, or that the job must
    CLEAN_UP = auto()
    ERROR_LINE = auto()  # logged by a process that may have gone on
    WARNING = auto()
    KNOWN_LINE = auto()  # an ordinary line but for the case that knows it
    DIVERGED = auto()
    HANG = auto()  # a line of a dump


class Reach(Enum):
    """How far an exception got, by its traceback."""

    UNCAUGHT = auto()  # certainly out of its process
    TOP = auto()  # to the program's top level, where it may have been caught
    HELPER = auto()  # out of a thread or a worker, whose parent lives on
    CAUGHT = auto()  # its stack starts further in
    IGNORED = auto()  # Python or the logger says that it was not raised further
    UNKNOWN = auto()  # the stack's start is not shown


@dataclass(frozen=True, slots=True)
class Known:
    """A case whose signature fits an event."""

    case: str
    cause: str
    strength: Strength
    by_site: bool


class Telling(Enum):
    """How a line tells of the known fault whose words it holds."""

    REPORT = auto()
    UNCLEAR = auto()  # in a sentence or under a heading, with no word that it happened
    MENTION = auto()  # as advice, a question or a comment: it did not happen


@dataclass(frozen=True, slots=True, eq=False)
class Event:
    type: EventType
    line: Line  # the one to quote; it also says who wrote the event, and when
    message: tuple[Quote, ...]
    first_line: int
    last_line: int
    frames: tuple[StackFrame, ...] = ()  # of the whole chain of exceptions, as printed
    all_kinds: frozenset[Kind] = frozenset()  # of every line of its message, and of its frames
    own_frame: Frame | None = None  # the innermost in the user's code
    reach: Reach = Reach.UNKNOWN
    exit: Exit | None = None
    cleans_up: int | None = None  # the pid that a launcher now ends
    waits_in: Collective | None = None
    waits_for: int | None = None  # the rank that it names as missing
    says_handled: bool = False
    secondhand: bool = False  # the reporter quotes it in a title or a sentence
    telling: Telling = Telling.REPORT
    fault: Known | None = None
    harmless: Known | None = None

    @property
    def text(self) -> str:
        return self.line.quote.text

    @property
    def summary(self) -> str:
        """The quoted line, and the next one where that only names a class."""
        texts = [quote.text for quote in self.message]
        following = texts[texts.index(self.text) + 1 :][:1] if self.text in texts else []
        return " ".join([self.text, *following]) if self.text.endswith(":") else self.text

    @property
    def frame_labels(self) -> list[str]:
        return [frame.label for frame in self.frames]

    @property
    def kinds(self) -> frozenset[Kind]:
        return self.line.kinds

    @property
    def is_well_known(self) -> bool:
        """A signature fits it that has one cause more often than any other."""
        return self.fault is not None and self.fault.strength != "possible"

    @property
    def is_told_unclearly(self) -> bool:
        return self.telling is Telling.UNCLEAR

    @property
    def is_silenced(self) -> bool:
        return self.harmless is not None and self.harmless.by_site

    @property
    def is_native(self) -> bool:
        return Kind.NATIVE in self.all_kinds

    @property
    def is_a_stop_notice(self) -> bool:
        return not self.kinds.isdisjoint(STOPS)

    @property
    def signal(self) -> str | None:
        return self.exit.signal if self.exit else None


class Step(NamedTuple):
    """A line that shows progress, and the numbers in it."""

    line: Line
    step: int | None
    loss: float | None
    at_total: bool | None  # whether its counter has reached its total, if it shows both
    epochs_left: bool | None
    total: int | None


class Activity(Enum):
    """What a stack shows its process to be doing."""

    COLLECTIVE = auto()
    BACKWARD = auto()  # computing gradients, or waiting to exchange them
    GPU = auto()  # waiting for its results
    LOADER = auto()
    SAVING = auto()
    LOCK = auto()
    LEAVING = auto()
    OTHER = auto()


class Doing(NamedTuple):
    activity: Activity
    op: str | None  # the collective's name
    frame: Frame | None  # the innermost in the user's code


class Occasion(Enum):
    """Why a stack was printed."""

    STALL = auto()  # a person or a timer saw no progress
    SIGNAL = auto()  # faulthandler's, for a signal that may have had any reason
    INTERRUPT = auto()  # the traceback of Ctrl-C
    TIMEOUT = auto()  # that of a collective's timeout


class Motion(Enum):
    IDLE = auto()
    BUSY = auto()  # in one place, but using a CPU
    MOVING = auto()  # its stack changed between samples


@dataclass(frozen=True)
class Stack:
    """Of one process's main thread."""

    line: Line  # the one to quote
    writer: Writer
    frames: tuple[StackFrame, ...]  # from the innermost
    doing: Doing
    occasion: Occasion
    motion: Motion | None = None
    is_a_worker: bool = False  # it serves a rank, as a DataLoader's workers do
    parent: int | None = None  # a pid
    world_size: int | None = None


@dataclass(frozen=True, slots=True)
class Position:
    """How far one rank is in one process group."""

    line: Line
    group: str
    purpose: str | None
    members: tuple[range, ...]  # empty if the dump does not say
    enqueued: int | None  # the numbers of its last collectives
    completed: int | None
    last_ops: tuple[str, ...]  # the names of the last few up to `completed`
    call: Collective | None  # the rank's oldest unfinished one, or else its last, if in this group
    dtype: str | None
    peers: tuple[range, ...]  # of a send or a receive
    is_waiting: bool  # the call is unfinished
    may_have_failed: bool  # it ended, but Gloo does not record whether by a timeout


@dataclass(frozen=True)
class Recording:
    """One rank's dump of the flight recorder, or one line of its watchdog."""

    line: Line
    rank: int | None
    positions: tuple[Position, ...]
    frames: tuple[StackFrame, ...]  # of the call, from the innermost
    doing: Doing


@dataclass(frozen=True)
class Dumps:
    stacks: tuple[Stack, ...] = ()
    recordings: tuple[Recording, ...] = ()
    watchdog: tuple[Recording, ...] = ()
    stall: Line | None = None  # says that the job was ended for making no progress


@dataclass(frozen=True)
class Report:
    """What the person who brought the log says."""

    words: tuple[Quote, ...] = ()  # the title first
    complaint: int = 0  # above 0, they report a failure; below 0, they ask for something else
    has_a_picture: bool = False  # a link to one, which may show the error
    names_the_bug: bool = False  # they have found it in the code themselves
    known: Quote | None = None  # the first of them that a fault's signature fits
    harmless: tuple[tuple[Quote, Known], ...] = ()
    set_aside: tuple[Quote, ...] = ()  # whole lines, in which they deny an error or say it is over


@dataclass(frozen=True)
class ParsedLog:
    files: tuple[Excerpt, ...]  # by name, whatever the order in which they were given
    printed: tuple[Line, ...]  # every line, at the index of its `order`
    events: tuple[Event, ...]
    lines: tuple[Line, ...]  # the job's other lines: progress, and all that is no event or stack
    steps: tuple[Step, ...]  # those of the lines that show progress
    checkpoints: tuple[tuple[Line, str], ...]  # those that say that one was saved, and its path
    dumps: Dumps
    report: Report
    facts: Mapping[str, str]  # of the environment
    attempt_folders: tuple[int | None, ...]  # for each file, the attempt that its path names
    writers: tuple[Writer, ...]  # all that the log places on a rank or a host
    measurements: tuple[Measurement, ...]
    unread: tuple[UnreadFile, ...]
