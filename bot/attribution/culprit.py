"""Which rank is at fault, also where its fault does not name it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.attribution import collectives
from bot.attribution.records import LOGGED, WAITING, ErrorGroup, Role, Symptom
from bot.attribution.roster import Process, Roster
from bot.parse.records import Event, EventType

_MAX_WORLD = 200_000


def events_with(groups: Iterable[ErrorGroup], *symptoms: Symptom) -> list[Event]:
    """Of the errors that the job did not survive."""
    live = (each for each in groups if each.role in (Role.FAULT, Role.CONSEQUENCE))
    return [event for each in live if each.symptom in symptoms for event in each.events]


def silent_rank(groups: Sequence[ErrorGroup], roster: Roster) -> int | None:
    """The one rank that did not report what all the others waited for or lost."""
    victims = events_with(groups, *WAITING)
    if named := [event.waits_for for event in victims if event.waits_for is not None]:
        return named[0]
    # When one rank times out, NCCL makes the others, the stuck one too, say that they heard of it.
    silent = _only_one_missing(events_with(groups, Symptom.TIMEOUT), roster)
    crashed = (e for e in victims if e.type is EventType.EXCEPTION)
    if silent is not None and all(roster.subject_of(event).rank != silent for event in crashed):
        return silent
    return _only_one_missing(victims, roster)


def _only_one_missing(reports: Iterable[Event], roster: Roster) -> int | None:
    ranks = (roster.subject_of(event).rank for event in reports)
    reporters = {rank for rank in ranks if rank is not None}
    size = max(roster.stated_size or 0, max([*roster.by_rank, *reporters], default=0) + 1)
    sure_of_size = roster.stated_size or len(reporters) > 1 or len(roster.by_rank) == size
    if reporters and sure_of_size and size == len(reporters) + 1 <= _MAX_WORLD:
        return min(set(range(size)) - reporters)
    return None


def with_own_exits(
    groups: Sequence[ErrorGroup], roster: Roster, was_running: bool
) -> list[ErrorGroup]:
    """Sets apart the exits of ranks that ended themselves, as by `sys.exit(3)`.

    Python gives every uncaught exception exit code 1, so that code counts only for a rank which
    is the one to print nothing while the others lose it.
    """
    if any(
        each.symptom in (Symptom.ERROR, Symptom.SIGNAL, Symptom.CUT_OFF, Symptom.TIMEOUT)
        and each.first.type not in LOGGED
        for each in groups
    ):
        return list(groups)
    lost_a_peer = {
        roster.subject_of(event).rank for event in events_with(groups, Symptom.LOST_PEER)
    }

    def is_own(event: Event) -> bool:
        process, code = roster.subject_of(event), event.exit.code if event.exit else None
        if not (code and process.is_placed) or process.rank in lost_a_peer - {None}:
            return False
        return 1 < code < 126 and (was_running or bool(lost_a_peer))

    split = []
    for each in groups:
        own = list(filter(is_own, each.events)) if each.symptom is Symptom.CHILD_FAILED else []
        rest = tuple(event for event in each.events if not (own and is_own(event)))
        split += [ErrorGroup(Symptom.OWN_EXIT, tuple(own))] if own else []
        split += [replace(each, events=rest)] if rest else []
    return split


def culprit(fault: ErrorGroup, groups: Sequence[ErrorGroup], roster: Roster) -> Process:
    if fault.symptom in WAITING:
        return _whom_the_others_miss(fault, groups, roster)
    if fault.symptom in (Symptom.STOP, Symptom.SILENCE):
        return Process(host=roster.subject_of(fault.first).host)
    return (
        _named_by_the_fault(fault, roster)
        or _named_by_its_exception(fault, groups, roster)
        or _by_elimination(groups, roster)
        or roster.subject_of(fault.first)
    )


def _whom_the_others_miss(
    fault: ErrorGroup, groups: Sequence[ErrorGroup], roster: Roster
) -> Process:
    rank = silent_rank(groups, roster)
    if rank is None:
        rank = collectives.odd_one_out(collectives.waits_of(events_with(groups, *WAITING)))
    if rank is None:
        return Process()
    on_a_lost_node = fault.symptom is Symptom.LOST_PEER and rank not in roster.by_rank
    return Process(rank) if on_a_lost_node else roster.completed(Process(rank))


def _named_by_the_fault(fault: ErrorGroup, roster: Roster) -> Process | None:
    events = fault.events if fault.symptom is Symptom.ERROR else _blamed_first(fault.events)
    processes = [roster.subject_of(event) for event in events]
    with_rank = (each for each in processes if each.rank is not None)
    return next(with_rank, None) or next((each for each in processes if each.is_placed), None)


def _named_by_its_exception(
    fault: ErrorGroup, groups: Sequence[ErrorGroup], roster: Roster
) -> Process | None:
    """A worker or a C library prints its last words with no rank; the rank's own error follows."""
    if fault.first.type is EventType.EXCEPTION:
        return None
    errors = (each for each in groups if each.role is Role.FAULT and each.symptom is Symptom.ERROR)
    processes = (roster.subject_of(each.first) for each in errors)
    return next((each for each in processes if each.rank is not None), None)


def _by_elimination(groups: Sequence[ErrorGroup], roster: Roster) -> Process | None:
    """The rank that exited without being a victim, or else the one that stayed silent."""
    silent = silent_rank(groups, roster)
    victims = {roster.subject_of(event).rank for event in events_with(groups, *WAITING)}
    timed_out = {roster.subject_of(event).rank for event in events_with(groups, Symptom.TIMEOUT)}
    if silent is None and None in timed_out:
        return None  # a rank that timed out exits first, so the launcher blames a victim
    exits = events_with(groups, Symptom.SIGNAL, Symptom.CHILD_FAILED, Symptom.OWN_EXIT)
    for process in map(roster.subject_of, _blamed_first(exits)):
        is_victim = process.rank is not None and process.rank in victims
        if process.is_placed and not is_victim and silent in (None, process.rank):
            return process
    return None if silent is None else roster.completed(Process(silent))


def _blamed_first(events: Iterable[Event]) -> list[Event]:
    return sorted(events, key=lambda event: not (event.exit and event.exit.first))
