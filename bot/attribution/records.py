"""What attribution hands on: the story of a job, whatever the cause."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import Generic, TypeVar

from bot.answer import (
    Attempt,
    FirstFault,
    Frame,
    Measurement,
    OtherError,
    Outcome,
    Picture,
    Progress,
    Quote,
    RankState,
    UnreadFile,
)
from bot.parse.records import Event, EventType, Line, Reach, Report, StackFrame, Step
from kb.kinds import Kind

_VARYING = re.compile(r"0x[0-9a-f]+|\b[0-9a-f]{12,}\b|\d+")
_Subject = TypeVar("_Subject")
_Context = TypeVar("_Context")
Test = Callable[[_Subject, _Context], bool]


@lru_cache(maxsize=1024)  # ranks print the same lines
def shape(text: str) -> str:
    """A message without the numbers that differ between ranks and runs."""
    return _VARYING.sub("#", text[:400])


class Symptom(Enum):
    ERROR = auto()  # something went wrong in this process, and it says what
    DIVERGED = auto()  # the loss stayed NaN
    SIGNAL = auto()  # the process was killed, and only the signal is known
    OWN_EXIT = auto()  # the process ended itself without a word
    STOP = auto()  # the job was told to end
    SILENCE = auto()  # it had long made no progress by then
    HANG = auto()  # its dumps show ranks that wait for ever
    TIMEOUT = auto()  # it waited for another process in vain
    LOST_PEER = auto()  # another process went away
    CUT_OFF = auto()  # a traceback whose exception is missing from the paste
    CHILD_FAILED = auto()  # a parent reports that a child failed
    CLEAN_UP = auto()  # the launcher ends the other processes


#: Lines that do not call themselves errors.
MILD = frozenset({EventType.WARNING, EventType.KNOWN_LINE})
#: Lines that the process may well have outlived.
LOGGED = MILD | {EventType.ERROR_LINE}
#: What a launcher prints after any failure.
ROUTINE = frozenset({Symptom.CHILD_FAILED, Symptom.CLEAN_UP})
#: Those who report these are not at fault.
WAITING = frozenset({Symptom.TIMEOUT, Symptom.LOST_PEER})


class Role(StrEnum):
    FAULT = "fault"  # nothing else in the log explains it
    SUSPECT = "suspect"  # it came before the fault, and may or may not bear on it
    CONSEQUENCE = "consequence"
    SURVIVED = "survived"


@dataclass(frozen=True)
class Rule(Generic[_Subject, _Context]):
    """Gives an error its role. In each table, the first rule that applies decides."""

    role: Role
    reason: str  # a clause for the reply
    applies: Test[_Subject, _Context]

    @property
    def name(self) -> str:
        """Its function's, so that what `--debug` prints can be found in the code."""
        return self.applies.__name__.strip("_").replace("_", "-")


def first_that_applies(
    rules: Sequence[Rule[_Subject, _Context]], subject: _Subject, context: _Context
) -> Rule[_Subject, _Context] | None:
    return next((rule for rule in rules if rule.applies(subject, context)), None)


def users_frame(frame: Frame | None, stack: Sequence[StackFrame]) -> Frame | None:
    """`frame`, or if that is in a framework's checkout, the innermost one that the user wrote."""
    if not any(each.frame == frame and Kind.CHECKOUT_FRAME in each.kinds for each in stack):
        return frame
    others = {Kind.CHECKOUT_FRAME, Kind.LIBRARY_FRAME}
    own = (each for each in reversed(stack) if Kind.FRAME in each.kinds and not each.kinds & others)
    return next((each.frame for each in own), None)


@dataclass(frozen=True)
class Run:
    """One attempt's part of a parsed log."""

    events: Sequence[Event]
    lines: Sequence[Line]
    steps: Sequence[Step]


@dataclass(frozen=True, eq=False)
class ErrorGroup:
    """Events that say the same thing, on however many ranks."""

    symptom: Symptom
    events: tuple[Event, ...]  # the one to quote is first
    role: Role = Role.FAULT
    rule: str = "unexplained"
    reason: str = "nothing else in the log explains it"

    @property
    def first(self) -> Event:
        return self.events[0]

    @property
    def is_only_logged(self) -> bool:
        return self.first.type in LOGGED

    @property
    def is_perhaps_outlived(self) -> bool:
        return self.rule == "perhaps-outlived"

    @property
    def reached_the_top(self) -> bool:
        return any(event.reach in (Reach.UNCAUGHT, Reach.TOP) for event in self.events)


@dataclass(frozen=True)
class Story:
    failed: bool  # the log or the reporter shows a fault
    outcome: Outcome | None
    first_fault: FirstFault | None
    fault: ErrorGroup | None  # the first fault's; None if only the reporter tells of it
    groups: tuple[ErrorGroup, ...]  # every error of the attempt with its role, in order of time
    progress: Progress
    earlier_attempts: tuple[Attempt, ...]
    consequences: tuple[OtherError, ...]
    noise: tuple[OtherError, ...]
    ranks: tuple[RankState, ...]
    notes: tuple[str, ...]
    facts: Mapping[str, str]
    hosts: tuple[str, ...]
    report: Report
    warnings: tuple[Event, ...]  # since the last training step
    last_lines: tuple[Quote, ...]  # other lines since then
    opening_lines: tuple[Quote, ...]  # other lines before the first step, and a report's past
    measurements: tuple[Measurement, ...]
    secrets_masked: int
    unread: tuple[UnreadFile, ...]
    pictures: tuple[Picture, ...]

    @property
    def lacks_part_of_the_log(self) -> bool:
        return any(file.is_a_loss for file in self.unread)

    @property
    def shows_an_error(self) -> bool:
        """In a program's own words, and not only in a person's."""
        return self.first_fault is not None and self.first_fault.from_log

    def with_role(self, role: Role) -> list[ErrorGroup]:
        return [group for group in self.groups if group.role is role]
