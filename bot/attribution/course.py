"""What one attempt did before and after each of its errors, ready to be asked quickly."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.attribution.records import LOGGED, Run, Symptom, shape
from bot.attribution.symptoms import ends_its_process, symptom_of
from bot.parse.records import Event, EventType, Line, Reach, Report, Step, Writer
from kb.kinds import Kind

_SAME_ERROR_CHARS = 32  # what follows often names the sample or the file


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
    last_finish: int = -1
    last_shutdown: int = -1
    last_failing_exit: int = -1
    last_fatal_error: int = -1
    last_failure: int = -1


class Course:
    def __init__(self, run: Run, report: Report) -> None:
        self.report = report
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
        clocks = (step.line.clock for step in run.steps if step.line.time)
        self.last_step_clock = max(filter(None, clocks), default=None)

    def _note_line(self, line: Line) -> None:
        file = self._files[line.file]
        if Kind.FINISHED in line.kinds:
            file.last_finish = line.order
        if Kind.SHUTDOWN in line.kinds:
            file.last_shutdown = line.order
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

    def other_lines_after(self, event: Event) -> int:
        """How many different ones: polls and heartbeats count once."""
        orders = self._files[event.line.file].shape_orders
        return max(0, len(orders) - bisect_right(orders, event.line.order) - len(event.message) + 1)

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
