"""Puts like events into error groups, and the groups in order of time."""

from collections.abc import Iterable, Sequence

from bot.attribution.records import LOGGED, ROUTINE, ErrorGroup, Symptom, shape
from bot.attribution.symptoms import symptom_of
from bot.parse.records import Event, EventType


def in_order_of_time(events: Sequence[Event]) -> list[Event]:
    """Within a file, print order is surer than clocks. Across files, only clocks can tell."""
    ordered = sorted(events, key=lambda event: event.line.order)
    latest: dict[int, float] = {}
    timed = []
    for slot, event in enumerate(ordered):
        if event.line.clock is not None:
            latest[event.line.file] = max(event.line.clock, latest.get(event.line.file, 0))
            timed.append((latest[event.line.file], slot, event))
    for (_, slot, _), (_, _, event) in zip(timed, sorted(timed), strict=True):
        ordered[slot] = event
    return sorted(ordered, key=lambda event: event.secondhand)


def group(events: Sequence[Event]) -> list[ErrorGroup]:
    """`events` are in order of time, and so are the groups."""
    ended_by_launcher = _CleanUp(events)
    members: dict[tuple[Symptom, object], list[Event]] = {}
    for event in events:
        symptom = Symptom.CLEAN_UP if ended_by_launcher.ended(event) else symptom_of(event)
        members.setdefault((symptom, _key(event, symptom)), []).append(event)
    return [
        ErrorGroup(symptom, tuple(_original_first(like) if symptom is Symptom.ERROR else like))
        for (symptom, _), like in members.items()
    ]


def _key(event: Event, symptom: Symptom) -> object:
    if symptom in (*ROUTINE, Symptom.DIVERGED):
        return None
    return event.signal if symptom is Symptom.SIGNAL else shape(event.line.body)


def _original_first(events: Iterable[Event]) -> list[Event]:
    """A title, a logger or a summary may repeat an error; the original has the stack."""
    return sorted(events, key=lambda e: (e.secondhand, e.type in LOGGED, not e.frames))


class _CleanUp:
    """Knows the exits that the launcher itself brought about."""

    def __init__(self, events: Iterable[Event]) -> None:
        self._pids: set[int] = set()
        self._everyone_from: dict[int, int] = {}  # by file, for launchers that name no process
        for event in events:
            if event.type is not EventType.CLEAN_UP:
                continue
            if event.cleans_up is not None:
                self._pids.add(event.cleans_up)
            else:
                self._everyone_from.setdefault(event.line.file, event.line.order)

    def ended(self, event: Event) -> bool:
        ended = event.exit
        # One that was told to end may be dead of something else already: it is then named first.
        if ended is None or ended.first or ended.signal not in ("SIGTERM", "SIGKILL"):
            return False
        since = self._everyone_from.get(event.line.file)
        return event.type is EventType.EXIT and (
            ended.subject.pid in self._pids or (since is not None and since < event.line.order)
        )
