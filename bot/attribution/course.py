"""What one attempt did before and after each of its errors, ready to be asked quickly."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.attribution.records import LOGGED, Run, Symptom, shape
from bot.attribution.symptoms import ends_its_process, symptom_of
from bot.parse.records import Event, EventType, Line, ParsedLog, Reach, Step, Writer
from kb.kinds import Kind

_SAME_ERROR_CHARS = 32  # what follows often names the sample or the file
_SECONDS_TO_REQUEUE = 120
_TIMES_THE_PACE = 5
_POLLS_OF_A_LONG_WAIT = 15  # half a minute of TRL's; a log with fewer may have just been opened


@dataclass(frozen=True)
class Stretch:
    """The steps on one side of an event."""

    count: int = 0
    first: Step | None = None
    last: Step | None = None


@dataclass
class _File:
    steps: dict[object, list[Step]] = field(default_factory=lambda: defaultdict(list))
    last_of_shape: dict[str, int] = field(default_factory=dict)  # of ordinary lines
    shape_orders: list[int] = field(default_factory=list)
    polls: list[Line] = field(default_factory=list)
    last_batch_size_found: int = -1
    last_finish: int = -1
    last_shutdown: int = -1
    last_failing_exit: int = -1
    last_fatal_error: int = -1
    last_failure: int = -1


class Course:
    def __init__(self, run: Run, log: ParsedLog) -> None:
        self.report = log.report
        self._excerpts = log.files
        self._files: dict[int, _File] = defaultdict(_File)
        self._first_repeat: dict[object, Event] = {}
        for step in run.steps:
            steps = self._files[step.line.file].steps
            steps[None].append(step)
            if (process := _process(step.line.writer)) is not None:
                steps[process].append(step)
        for line in run.lines:
            self._note_line(line)
        for event in run.events:
            self._note_event(event)
        for file in self._files.values():
            file.shape_orders = sorted(file.last_of_shape.values())
        files = self._files.values()
        self.finished = any(file.last_finish >= 0 for file in files)
        self.exit_failed = any(file.last_failing_exit >= 0 for file in files)
        self.failed = any(file.last_failure >= 0 for file in files)
        timed = (step.line for step in run.steps if step.line.time and step.line.clock)
        self.timed_steps = sorted(timed, key=_clock)
        self.last_step_clock = self.timed_steps[-1].clock if self.timed_steps else None

    def _note_line(self, line: Line) -> None:
        file = self._files[line.file]
        if Kind.BATCH_SIZE_FOUND in line.kinds:
            file.last_batch_size_found = line.order
        if Kind.FINISHED in line.kinds:
            file.last_finish = line.order
        if Kind.SHUTDOWN in line.kinds:
            file.last_shutdown = line.order
        if Kind.POLL in line.kinds:
            file.polls.append(line)
        if Kind.CHATTER not in line.kinds and not line.indented:
            file.last_of_shape[shape(line.body)] = line.order

    def _note_event(self, event: Event) -> None:
        file, order = self._files[event.line.file], event.line.order
        self._first_repeat.setdefault(_repeat_key(event), event)
        if event.type in LOGGED or event.reach is Reach.IGNORED or event.secondhand:
            return
        symptom = symptom_of(event)
        reports_failure = event.type is EventType.EXIT or symptom is Symptom.CHILD_FAILED
        if reports_failure and symptom is not Symptom.STOP:
            file.last_failing_exit = order
        if ends_its_process(event) or symptom is Symptom.TIMEOUT:
            file.last_failure = order
            # An error in NCCL or c10d may be another rank's answer to this one's death.
            if symptom is Symptom.ERROR and not event.is_native:
                file.last_fatal_error = order

    def steps_after(self, event: Event) -> Stretch:
        steps, at = self._steps_around(event)
        return Stretch(len(steps) - at, steps[at], steps[-1]) if at < len(steps) else Stretch()

    def steps_before(self, event: Event) -> Stretch:
        steps, at = self._steps_around(event)
        return Stretch(at, steps[0], steps[at - 1]) if at else Stretch()

    def _steps_around(self, event: Event) -> tuple[Sequence[Step], int]:
        """Its own process's, or anyone's if that one logs none, as most ranks but 0 do."""
        by_process = self._files[event.line.file].steps
        steps = by_process.get(_process(event.line.writer)) or by_process[None]
        return steps, bisect_right(steps, event.line.order, key=lambda step: step.line.order)

    def steps_before_next_error(self, event: Event) -> int:
        """Between it and the file's last fatal error, if that is a later one."""
        steps, at = self._steps_around(event)
        until = self._files[event.line.file].last_fatal_error
        return max(0, bisect_right(steps, until, key=lambda step: step.line.order) - at)

    def pauses_at(self, event: Event) -> bool:
        """Whether the steps break off at its time, and go on much later.

        Steps that merely bear a later time prove nothing, since a scheduler's zone may differ.
        """
        steps, now = self.timed_steps, _clock(event.line)
        at = bisect_right(steps, now, key=_clock)
        if not (event.line.time and 0 < at < len(steps)):
            return False
        last, following = steps[at - 1 : at + 1]
        earlier = bisect_left(steps, _clock(last) - 1, key=_clock) - 1  # not another rank's
        pace = _clock(last) - _clock(steps[max(earlier, 0)])
        return (
            now - _clock(last) <= pace + _SECONDS_TO_REQUEUE
            and _clock(following) - now > max(_SECONDS_TO_REQUEUE, _TIMES_THE_PACE * pace)
            and last.file == following.file
            and not self._excerpts[last.file].has_gap(last.quote.line, following.quote.line)
        )

    def other_lines_after(self, event: Event) -> int:
        """How many different ones: polls and heartbeats count once."""
        return max(0, self.lines_after(event) - len(event.message) + 1)

    def lines_after(self, event: Event) -> int:
        """The same, with those that may be the rest of its message."""
        orders = self._files[event.line.file].shape_orders
        return len(orders) - bisect_right(orders, event.line.order)

    def ends_waiting(self, event: Event) -> bool:
        """Whether its file has many polls, and the job said nothing else after them."""
        file = self._files[event.line.file]
        return (
            len(file.polls) >= _POLLS_OF_A_LONG_WAIT
            and file.shape_orders[-1] == file.polls[-1].order
        )

    def finds_a_batch_size_after(self, event: Event) -> bool:
        return self._files[event.line.file].last_batch_size_found > event.line.order

    def finishes_after(self, event: Event) -> bool:
        return self._files[event.line.file].last_finish > event.line.order

    def finished_before(self, event: Event) -> bool:
        file = self._files[event.line.file]
        last_step = file.steps[None][-1].line.order if file.steps[None] else -1
        return last_step < file.last_finish < event.line.order

    def finished_elsewhere(self, event: Event) -> bool:
        return self.finished and self._files[event.line.file].last_finish < 0

    def shuts_down_in_order(self, event: Event) -> bool:
        return self._files[event.line.file].last_shutdown >= 0

    def fails_after(self, event: Event) -> bool:
        """Whether anything fatal follows it, or stands in another file."""
        last = self._files[event.line.file].last_failure
        return last > event.line.order or (self.failed and last < 0)

    def first_like(self, event: Event) -> Event:
        """The first time that its process printed this error."""
        return self._first_repeat[_repeat_key(event)]


def _clock(line: Line) -> float:
    return line.clock or 0


def _process(writer: Writer) -> object:
    for name in ("rank", "local_rank", "task", "pid"):
        if (number := getattr(writer, name)) is not None:
            return number
    return None


def _repeat_key(event: Event) -> object:
    return (
        event.line.file,
        _process(event.line.writer._replace(pid=None)),
        shape(event.line.body)[:_SAME_ERROR_CHARS],
    )
