"""Which kinds of failure came before, after or beside an error. The role rules ask it."""

from collections.abc import Iterable, Sequence

from bot.attribution.course import Course
from bot.attribution.records import LOGGED, MILD, WAITING, ErrorGroup, Symptom
from bot.attribution.symptoms import ends_its_process
from bot.parse.records import Event, Reach
from kb.kinds import Kind


class Moments:
    """When some kind of event happened. Across files, only clocks give an order."""

    def __init__(self, events: Iterable[Event]) -> None:
        self._first: dict[int, int] = {}
        self._last: dict[int, int] = {}
        self._earliest: list[tuple[float, int]] = []  # clock and file, of two files at most
        self._untimed_files: set[int] = set()
        by_file: dict[int, float] = {}
        for line in (event.line for event in events if not event.secondhand):
            self._first[line.file] = min(line.order, self._first.get(line.file, line.order))
            self._last[line.file] = max(line.order, self._last.get(line.file, line.order))
            if line.clock is None:
                self._untimed_files.add(line.file)
            else:
                by_file[line.file] = min(line.clock, by_file.get(line.file, line.clock))
        self._earliest = sorted((clock, file) for file, clock in by_file.items())[:2]

    def __bool__(self) -> bool:
        return bool(self._first)

    def before(self, event: Event) -> bool:
        line = event.line
        if self._first.get(line.file, line.order) < line.order:
            return True
        # A line with no time of its own was printed at some time after the last one above it.
        return line.clock is not None and any(
            clock < line.clock and file != line.file for clock, file in self._earliest
        )

    def after(self, event: Event) -> bool:
        """Further down in its file, or in another file."""
        line = event.line
        return self._last.get(line.file, -1) > line.order or self.in_another_file(event)

    def in_another_file(self, event: Event) -> bool:
        return len(self._first) > (event.line.file in self._first)

    def perhaps_before(self, event: Event) -> bool:
        """Before it, or in another file at a time that cannot be told."""
        untimed = len(self._untimed_files) > (event.line.file in self._untimed_files)
        unordered = untimed or (event.line.clock is None and self.in_another_file(event))
        return self.before(event) or unordered


class Timeline:
    def __init__(self, groups: Sequence[ErrorGroup], course: Course) -> None:
        self.course = course

        def events_of(*symptoms: Symptom) -> list[Event]:
            found = (e for group in groups if group.symptom in symptoms for e in group.events)
            return [e for e in found if e.type not in MILD]

        errors = [event for event in events_of(Symptom.ERROR) if ends_its_process(event)]
        signals = events_of(Symptom.SIGNAL)
        victims = events_of(*WAITING)
        notices = [e for e in events_of(Symptom.STOP) if not is_a_workers_exit(e)]
        self.failing_exits = Moments(events_of(Symptom.CHILD_FAILED, Symptom.OWN_EXIT))
        self.fatal_errors = Moments(errors)
        # After a parent has reported a child's death, an error may only be the parent's reaction.
        self.independent_errors = Moments(e for e in errors if not self.failing_exits.before(e))
        self.errors_outside_the_loader = Moments(
            e for e in errors if Kind.IN_DATALOADER not in e.all_kinds
        )
        self.fatal_causes = {event.fault.cause for event in errors if event.fault}
        self.native_errors = Moments(
            e for e in events_of(Symptom.ERROR, *WAITING) if e.is_native and e.type not in LOGGED
        )
        self.unrelated_errors = Moments(event for event in errors if not _is_about_nan(event))
        self.deaths = Moments([*errors, *signals])
        self.kills = Moments(event for event in signals if event.signal != "SIGABRT")
        self.last_words = Moments(filter(self.is_the_last_word, events_of(Symptom.ERROR)))
        self.stops = Moments(events_of(Symptom.STOP))
        self.stop_notices = Moments(notices)
        self.timeouts = Moments(events_of(Symptom.TIMEOUT))
        self.victims = Moments(victims)
        self._first_as_victim: dict[tuple[int, int], int] = {}
        for event in victims:
            if event.line.writer.rank is not None and event.type not in LOGGED:
                key = event.line.file, event.line.writer.rank
                self._first_as_victim.setdefault(key, event.line.order)

    def is_the_last_word(self, event: Event) -> bool:
        """A caught exception, or a helper's, at which the job's steps came to an end."""
        course = self.course
        is_caught = event.reach in (Reach.CAUGHT, Reach.HELPER) and bool(event.frames)
        return (
            is_caught
            and course.steps_before(event).count > 0
            and not course.steps_after(event).count
        )

    def was_already_a_victim(self, event: Event) -> bool:
        rank = event.line.writer.rank
        first = None if rank is None else self._first_as_victim.get((event.line.file, rank))
        return first is not None and first < event.line.order


def _is_about_nan(event: Event) -> bool:
    """One that no case knows may well be, too: an assertion, an index made from a NaN."""
    return (
        event.fault is None or event.fault.cause == "loss-diverged" or "nan" in event.text.lower()
    )


def is_a_workers_exit(event: Event) -> bool:
    """A launcher reports that one of its workers got the signal, and not that it did itself."""
    return bool(event.exit and event.exit.launcher) and not event.is_a_stop_notice
