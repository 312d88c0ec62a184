"""Who waits for whom, by the flight recorder's dumps or the watchdog's counts.

A rank waits in its oldest unfinished collective, and so for each member of that group which has
not got there. Following that across groups ends at the ranks that wait for nobody.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from bot.attribution.hangs.records import suspiciously_missing
from bot.parse.records import Collective, Position, Recording

DEFAULT_GROUP = "0"
POINT_TO_POINT = ("send", "recv")
_MOST_COMPARISONS = 5_000_000
_MOST_MISSING = 64


def call_of(position: Position) -> Collective:
    """For a position at which a rank waits, which always has one."""
    assert position.call
    return position.call


@dataclass
class Wait:
    """One collective or send, and the ranks that stand at it."""

    position: Position  # of the first of them
    ranks: list[int] = field(default_factory=list)
    absent: list[int] = field(default_factory=list)  # members that have not got there
    passed: list[int] = field(default_factory=list)  # members on which it has finished
    lacks_members: bool = False  # some gave no dump, and are not known or are too many to blame


class WaitGraph:
    def __init__(self, recordings: Mapping[int, Recording], world: int, expect_all: bool) -> None:
        self.recordings, self.world = recordings, world
        self.missing = set(suspiciously_missing(recordings, world) if expect_all else ())
        self.positions: dict[str, dict[int, Position]] = defaultdict(dict)  # by group and rank
        self.waits_at: dict[int, Position] = {}  # by rank
        for rank, recording in recordings.items():
            for position in recording.positions:
                self.positions[position.group].setdefault(rank, position)
                if position.call:
                    self.waits_at.setdefault(rank, position)
        self._keep_only_waits()
        self.waits = self._waits()
        self.wait_of = {rank: wait for wait in self.waits for rank in wait.ranks}
        largest_last = sorted(self.waits, key=lambda wait: len(wait.ranks))
        # For each rank that is waited for, the largest wait that it has not reached
        self.missed = {rank: wait for wait in largest_last for rank in wait.absent}

    def _keep_only_waits(self) -> None:
        """Gloo marks a collective that timed out as finished. It cannot have, if a member lags."""
        furthest_behind = {
            group: min((p.enqueued for p in members.values() if p.enqueued is not None), default=0)
            for group, members in self.positions.items()
        }
        ops: dict[tuple[str, int | None], set[str]] = defaultdict(set)
        for position in self.waits_at.values():
            ops[position.group, call_of(position).seq].add(call_of(position).op)

        def is_a_wait(position: Position) -> bool:
            call = call_of(position)
            if not position.may_have_failed or call.op in POINT_TO_POINT:
                return position.is_waiting
            lags = furthest_behind[position.group] < (call.seq or 0)
            lacks_a_dump = any(rank in part for part in self._members(position) for rank in missing)
            return lags or lacks_a_dump or len(ops[position.group, call.seq]) > 1

        missing = sorted(self.missing)[:_MOST_MISSING]
        self.waits_at = {
            rank: position for rank, position in self.waits_at.items() if is_a_wait(position)
        }

    def _members(self, position: Position) -> Sequence[Sequence[int]]:
        if position.members:
            return position.members
        is_default = position.group == DEFAULT_GROUP
        return [range(self.world) if is_default else list(self.positions[position.group])]

    def _waits(self) -> list[Wait]:
        waits: dict[object, Wait] = {}
        for rank, position in self.waits_at.items():
            call = call_of(position)
            key = rank if call.op in POINT_TO_POINT else (position.group, call.seq)
            waits.setdefault(key, Wait(position)).ranks.append(rank)
        budget = _MOST_COMPARISONS
        for wait in waits.values():
            position = wait.position
            is_a_send = call_of(position).op in POINT_TO_POINT
            members = position.peers if is_a_send else self._members(position)
            if (budget := budget - sum(map(len, members))) >= 0:
                self._compare(wait, chain(*members), is_a_send)
            is_alone = len(wait.ranks) == 1 and not (wait.absent or wait.passed)
            if budget < 0 or (is_alone and (is_a_send or not position.members)):
                wait.absent += sorted(self.missing)[:_MOST_MISSING]
                wait.lacks_members = True
        return list(waits.values())

    def _compare(self, wait: Wait, members: Iterable[int], is_a_send: bool) -> None:
        seq, there = call_of(wait.position).seq or 0, set(wait.ranks)
        positions = self.positions[wait.position.group]
        # A count beyond all that the waiting ranks have enqueued is one of sends.
        reach = max(positions[rank].enqueued or 0 for rank in there)
        for rank in (each for each in members if each not in there):
            completed = positions[rank].completed if rank in positions else None
            if rank not in self.recordings and rank not in self.missing:
                wait.lacks_members = True
            elif not is_a_send and completed is not None and seq <= completed <= reach:
                wait.passed.append(rank)
            else:
                wait.absent.append(rank)
