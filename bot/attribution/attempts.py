"""Splits a log that holds several runs: a requeue, `>>`, or torchrun's `--max-restarts`.

A new attempt needs an end, and after it a sign of a new beginning. The output of slower ranks and
other nodes also follows an end, so each sign says why it cannot be that.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from operator import attrgetter

from bot.attribution.records import LOGGED, WAITING, Run, Symptom, shape
from bot.attribution.symptoms import (
    ends_its_process,
    is_a_known_fault,
    is_a_schedulers_stop,
    symptom_of,
)
from bot.parse.records import Event, EventType, Line, ParsedLog, Reach, Step
from kb.kinds import PROGRESS, Kind

_OPENING_LINES = 3
_SECONDS_TO_START = 2  # no launcher starts a job faster
_SECONDS_OF_TEARDOWN = 120  # ranks fail of their own errors at most this far apart
_SECONDS_OF_ONE_JOB = 1800  # the longest default timeout: by then every node has noticed


def split_attempts(log: ParsedLog) -> list[Run]:
    """In order. Files are lined up by their last attempts, unless their paths give a number."""
    by_file = _parted(Run(log.events, log.lines, log.steps), len(log.files), lambda line: line.file)
    folders = sorted({number for number in log.attempt_folders if number is not None})
    parts: dict[int, list[Run]] = defaultdict(list)  # by attempts from the last
    for whole, folder in zip(by_file, log.attempt_folders, strict=True):
        if folder is not None:
            parts[len(folders) - bisect_right(folders, folder)].append(whole)
            continue
        for from_last, run in enumerate(reversed(_split_file(whole))):
            parts[from_last].append(run)
    return [_joined(parts[key]) for key in sorted(parts, reverse=True)] or [Run((), (), ())]


def _split_file(whole: Run) -> list[Run]:
    if all(event.type in LOGGED for event in whole.events):
        return [whole]
    ends = list(_boundaries(whole))
    pieces = _parted(whole, len(ends) + 1, lambda line: bisect_left(ends, line.order))
    attempts = [[pieces[0]]]
    for before, piece in pairwise(pieces):
        if _stands_alone(piece, before):
            attempts.append([])
        attempts[-1].append(piece)
    return [_joined(each) for each in attempts]


@dataclass
class _Attempt:
    """What has been seen of the attempt being read."""

    end: Event | None = None  # its last fatal event so far
    report: Event | None = None  # the last of those that a launcher or a scheduler printed
    first_exit: Event | None = None
    opening: set[str] = field(default_factory=set)  # shapes of lines that only a start prints
    ordinary_lines: int = 0
    last_step: dict[str, int] = field(default_factory=dict)  # by the shape of its line
    steps_since_end: int = 0
    worked: bool = False  # before its end
    stopped: bool = False  # by the scheduler, which leaves no rank running


def _boundaries(run: Run) -> Iterator[int]:
    """The orders after which an attempt ends."""
    steps = {step.line.order: step for step in run.steps}
    events = {event.line.order: event for event in run.events if event.type not in LOGGED}
    notices = [line for line in run.lines if Kind.RESTART in line.kinds]
    now = _Attempt()
    lines = {line.order: line for line in (*run.lines, *(event.line for event in run.events))}
    for line in sorted(lines.values(), key=attrgetter("order")):
        event, step = events.get(line.order), steps.get(line.order)
        if event and now.first_exit and _is_the_same_launchers_next(event, now.first_exit):
            yield now.first_exit.line.order
            now = _Attempt()
        elif now.end and (
            _is_too_late(event, now) or _fails_anew_after_a_stop(event, now)
            if event
            else (Kind.RESTART in line.kinds and _agent(line) == _agent(notices[0]))
            or _begins_again(line, step, now)
        ):
            yield now.end.line.order
            now = _Attempt()
        _note(line, event, step, now)


def _note(line: Line, event: Event | None, step: Step | None, now: _Attempt) -> None:
    if event:
        is_report = event.type in (EventType.EXIT, EventType.CLEAN_UP)
        if ends_its_process(event) or now.report:
            now.end, now.steps_since_end = event, 0
        if is_report or Kind.CHILD_FAILED in event.kinds:
            now.report = event
        now.stopped = now.stopped or is_a_schedulers_stop(event)
        if Kind.CHILD_FAILED in event.kinds and event.type is EventType.EXCEPTION:
            now.first_exit = None  # the launcher gave up, so the next such line is another's
        elif event.exit and event.exit.first and not now.first_exit and len(event.message) == 1:
            now.first_exit = event
    elif step:
        now.steps_since_end += 1
        now.worked = now.worked or not now.end
        if step.step is not None and not now.end:
            now.last_step[_outline(line)] = step.step
    elif not now.end and line.kinds.isdisjoint({Kind.CHATTER, *PROGRESS}):
        now.ordinary_lines += 1
        if now.last_step:
            now.opening.discard(shape(line.body))
        elif (
            now.ordinary_lines <= _OPENING_LINES and " " in line.body
        ) or Kind.START in line.kinds:
            now.opening.add(shape(line.body))


def _begins_again(line: Line, step: Step | None, now: _Attempt) -> bool:
    assert now.end
    later = _seconds_between(now.end.line, line) if line.time else None
    if later is not None and later < _SECONDS_TO_START:
        return False  # another node's log, put after this one
    if step is None:
        starts = Kind.LAUNCH in line.kinds or (Kind.START in line.kinds and now.report is not None)
        finishes = Kind.FINISHED in line.kinds and now.report and now.steps_since_end > 1
        # No buffer holds a line from before the first step, once steps have been printed.
        resumes = Kind.RESUME in line.kinds and now.worked and (now.report or now.stopped)
        return bool(starts or finishes or resumes or shape(line.body) in now.opening)
    # Buffered steps may follow an end, but they neither count back nor bear a later time.
    counts_back = step.step is not None and step.step < now.last_step.get(_outline(line), 0)
    if now.report is None:  # a rank that outlives another counts back at its next epoch
        return counts_back and now.end.reach is not Reach.UNCAUGHT
    return counts_back or (later is not None and now.report.line.time is not None)


def _is_too_late(event: Event, now: _Attempt) -> bool:
    """An error of its own, long after the launcher's report, is not one of that run's ranks'."""
    if not (now.end and now.report and symptom_of(event) is Symptom.ERROR):
        return False
    later = _seconds_between(now.end.line, event.line) or 0
    return (
        event.type is EventType.EXCEPTION
        and later > _SECONDS_OF_TEARDOWN
        and Kind.NATIVE not in event.kinds
    )


def _fails_anew_after_a_stop(event: Event, now: _Attempt) -> bool:
    """Standard error alone may show nothing between two runs. A stop causes no known fault."""
    assert now.end
    later = _seconds_between(now.end.line, event.line) if event.line.time else None
    return (
        now.stopped
        and (later is None or later > _SECONDS_OF_TEARDOWN)
        and event.reach in (Reach.TOP, Reach.UNCAUGHT)
        and symptom_of(event) is Symptom.ERROR
        and is_a_known_fault(event)
        and event.kinds.isdisjoint({Kind.NATIVE, Kind.IN_DATALOADER})
    )


def _is_the_same_launchers_next(event: Event, first: Event) -> bool:
    """A launcher names the first to fail once for each attempt."""
    if not (event.exit and event.exit.first and first.exit):
        return False
    same_launcher = _agent(event.line) == _agent(first.line) != (None, None, None)
    is_a_line = len(event.message) == 1  # and not its entry in the closing table
    return same_launcher and is_a_line and event.exit.subject.pid != first.exit.subject.pid


def _stands_alone(piece: Run, before: Run) -> bool:
    """Whether it is a run, and not only the rest of the output of the one before."""
    if _is_another_node(piece, before):
        return False
    if any(Kind.STEP in step.line.kinds for step in piece.steps):
        return True
    ends = [event for event in piece.events if event.type not in LOGGED]
    symptoms = set(map(symptom_of, ends))
    launched = any(
        Kind.LAUNCH in line.kinds and line.time
        for line in (*piece.lines, *(e.line for e in piece.events))
    )
    if launched and ends and symptoms.isdisjoint(WAITING):
        return True
    had_report = any(event.type is EventType.EXIT for event in before.events)
    if not had_report and any(event.type is EventType.EXIT for event in ends):
        return False  # slower ranks were still starting when the first one failed
    if any(line.kinds & {Kind.RESTART, Kind.FINISHED} for line in piece.lines):
        return True
    if Symptom.ERROR in symptoms:
        return True
    return Symptom.SIGNAL in symptoms and symptoms.isdisjoint(WAITING)


def _is_another_node(piece: Run, before: Run) -> bool:
    """Two launchers' reports, close in time, of other ranks on other hosts."""
    ours, theirs = (
        [
            e
            for e in run.events
            if e.exit and e.exit.subject.host and e.exit.subject.rank is not None
        ]
        for run in (piece, before)
    )
    if not (ours and theirs and ours[0].exit and theirs[0].exit):
        return False
    one, other = ours[0].exit.subject, theirs[0].exit.subject
    first_ranks = {(each.rank or 0) - (each.local_rank or 0) for each in (one, other)}
    apart = abs(_seconds_between(theirs[0].line, ours[0].line) or 0)
    return one.host != other.host and len(first_ranks) == 2 and apart <= _SECONDS_OF_ONE_JOB


def _seconds_between(earlier: Line, later: Line) -> float | None:
    return None if earlier.clock is None or later.clock is None else later.clock - earlier.clock


def _agent(line: Line) -> tuple[object, ...]:
    return line.writer.host, line.writer.task, line.logger_pid


def _outline(line: Line) -> str:
    """Tells a trainer's step lines from its bars, and one rank's from another's."""
    return f"{line.writer} {Kind.BAR in line.kinds} {shape(line.body)[:12]}"


def _parted(whole: Run, count: int, part_of: Callable[[Line], int]) -> list[Run]:
    events: list[list[Event]] = [[] for _ in range(count)]
    lines: list[list[Line]] = [[] for _ in range(count)]
    steps: list[list[Step]] = [[] for _ in range(count)]
    for event in whole.events:
        events[part_of(event.line)].append(event)
    for line in whole.lines:
        lines[part_of(line)].append(line)
    for step in whole.steps:
        steps[part_of(step.line)].append(step)
    return [Run(*parts) for parts in zip(events, lines, steps, strict=True)]


def _joined(runs: Sequence[Run]) -> Run:
    return Run(
        [event for run in runs for event in run.events],
        [line for run in runs for line in run.lines],
        [step for run in runs for step in run.steps],
    )
