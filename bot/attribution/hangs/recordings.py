"""Who is stuck, by the flight recorder's dumps or the watchdog's counts: named rules, in order."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.attribution.hangs.records import (
    HAS,
    WAITS,
    Hang,
    HangKind,
    Whereabouts,
    is_in_a_training_step,
    odd_ones,
    uneven,
    without_a_dump,
)
from bot.attribution.hangs.wait_graph import DEFAULT_GROUP, POINT_TO_POINT, Wait, WaitGraph, call_of
from bot.attribution.hangs.wording import at
from bot.attribution.roster import Process, Roster
from bot.parse.records import Position, Recording

_SIZES_MAY_DIFFER = ("all_to_all", "alltoall", "scatter", "gather", "coalesced")
_ENDS_WITHOUT_ALL = ("broadcast", "reduce", "gather", "scatter")  # on the ranks that only send


def hang_in(
    recordings: Mapping[int, Recording], roster: Roster, *, expect_all: bool = True
) -> Hang | None:
    """With `expect_all`, each rank should have left one, so that a missing one is evidence."""
    if not recordings:
        return None
    groups = (position for each in recordings.values() for position in each.positions)
    stated = (part.stop for position in groups for part in position.members)
    world = max(roster.stated_size or 0, max(recordings) + 1, max(stated, default=0))
    graph = WaitGraph(recordings, world, expect_all)
    hang = next(filter(None, (rule(graph) for rule in _RULES)))
    ranks = {
        rank: _whereabouts(rank, graph, roster, hang.kind)
        for rank in sorted({*recordings, *graph.missing})
    }
    if expect_all and len(ranks) < world:
        remark = f"Only {len(ranks):,} of the {world:,} ranks' dumps were given. Add the others."
        hang = replace(hang, is_conclusive=False, remarks=[remark])
    return replace(hang, ranks=ranks)


def _nobody_waits(graph: WaitGraph) -> Hang | None:
    if graph.waits:
        return None
    reason = "No dump shows a rank waiting in a collective."
    return Hang(None, "nobody-waits", reason, {})


def _finished_only_elsewhere(graph: WaitGraph) -> Hang | None:
    """Its peers got this rank's data and went on, so neither they nor the network held it up."""
    waits = [wait for wait in graph.waits if _is_left_behind(wait)]
    if not waits:
        return None
    stuck = sorted({*(rank for wait in waits for rank in wait.ranks), *_waits_for_nobody(graph)})
    is_sure = all(call_of(w.position).op not in _ENDS_WITHOUT_ALL for w in waits)
    reason = "The rest of the group finished that collective and went on."
    return Hang(HangKind.GPU, "finished-only-elsewhere", reason, {}, stuck, is_sure)


def _is_left_behind(wait: Wait) -> bool:
    return bool(wait.passed and not (wait.absent or wait.lacks_members))


def _waits_for_nobody(graph: WaitGraph) -> list[int]:
    return sorted(graph.missed.keys() - graph.wait_of.keys())


def _never_arrived(graph: WaitGraph) -> Hang | None:
    if not (stuck := _waits_for_nobody(graph)):
        return None
    if graph.missing.issuperset(stuck):
        reason = "A rank that is dead, or too stuck to write a dump, looks like this."
        return Hang(HangKind.NO_DUMP, "left-no-dump", reason, {}, stuck)
    return Hang(HangKind.ABSENT, "never-arrived", "", {}, stuck, graph.missing.isdisjoint(stuck))


def _calls_differ(graph: WaitGraph) -> Hang | None:
    for wait in (each for each in graph.waits if not each.absent):
        by_op: dict[str, list[int]] = defaultdict(list)
        by_size: dict[object, list[int]] = defaultdict(list)
        for rank in wait.ranks:
            position = graph.waits_at[rank]
            by_op[call_of(position).op].append(rank)
            by_size[call_of(position).size, position.dtype].append(rank)
        for rank in wait.passed:  # the sender of a broadcast gets through it alone
            if op := _op_behind(graph.positions[wait.position.group][rank], wait):
                by_op[op].append(rank)
        if len(by_op) > 1:
            return _different_collectives(by_op, graph)
        if len(by_size) > 1 and not next(iter(by_op)).startswith(_SIZES_MAY_DIFFER):
            return Hang(HangKind.SIZES, "sizes-differ", "", {}, odd_ones(by_size), True)
    return None


def _op_behind(position: Position, wait: Wait) -> str | None:
    """What a rank that is further on called where the others wait, if its dump goes back so far."""
    back = (position.completed or 0) - (call_of(wait.position).seq or 0)
    return position.last_ops[-1 - back] if 0 <= back < len(position.last_ops) else None


def _different_collectives(by_op: Mapping[str, Sequence[int]], graph: WaitGraph) -> Hang:
    left = [rank for op, ranks in by_op.items() if "barrier" in op for rank in ranks]
    rest = [rank for op, ranks in by_op.items() if "barrier" not in op for rank in ranks]
    if left and rest and all(is_in_a_training_step(graph.recordings[rank].doing) for rank in rest):
        return uneven(rest, left, is_conclusive=True)
    return Hang(HangKind.MISMATCH, "collectives-differ", "", {}, odd_ones(by_op), True)


def _waits_in_a_circle(graph: WaitGraph) -> Hang | None:
    """Each waits for one that waits elsewhere. Those that nobody waits for only hang on to it."""
    waits = list(graph.waits)
    while True:
        awaited = {id(graph.wait_of[rank]) for wait in waits for rank in wait.absent}
        if len(circle := [wait for wait in waits if id(wait) in awaited]) == len(waits):
            break
        waits = circle
    if not waits or not all(wait.absent for wait in waits):
        return None
    if all(wait.position.peers for wait in waits):  # a send and its receive wait for each other
        return None
    reason = "They wait for each other, so they called their groups in different orders."
    stuck = odd_ones({id(wait): wait.ranks for wait in waits})
    return Hang(HangKind.MISMATCH, "waits-in-a-circle", reason, {}, stuck, is_conclusive=True)


def _all_arrived(graph: WaitGraph) -> Hang:
    """It always applies. Where other groups wait for this one, its ranks are where to look."""
    ends = [wait for wait in graph.waits if not wait.absent]
    if any(wait.lacks_members for wait in ends):
        reason = "The stuck rank may be any of those whose dumps are missing."
        return Hang(HangKind.UNCLEAR, "dumps-are-missing", reason, {})
    stuck = sorted(rank for wait in ends for rank in wait.ranks) if graph.missed else []
    reason = (
        "Every rank that is needed has entered it, and it finished on none. The dumps cannot tell "
        "whether a GPU or the link between them is at fault."
    )
    return Hang(HangKind.UNCLEAR, "all-arrived", reason, {}, stuck)


_RULES = (
    _nobody_waits,
    _calls_differ,
    _finished_only_elsewhere,
    _never_arrived,
    _waits_in_a_circle,
    _all_arrived,
)


def _whereabouts(rank: int, graph: WaitGraph, roster: Roster, kind: HangKind | None) -> Whereabouts:
    process = roster.completed(Process(rank))
    if (recording := graph.recordings.get(rank)) is None:
        return without_a_dump(process)
    if (wait := graph.wait_of.get(rank)) is None:
        return _outside_collectives(rank, recording, graph, process)
    position, frame = graph.waits_at[rank], recording.doing.frame
    is_left_behind = kind is HangKind.GPU and _is_left_behind(wait)
    verb, state = (HAS, "never finished") if is_left_behind else (WAITS, "in")
    words = f"{state} {_call(position, with_size=kind is HangKind.SIZES)}{at(frame)}"
    return Whereabouts(process, verb, words, position.line, frame, recording.frames)


def _outside_collectives(
    rank: int, recording: Recording, graph: WaitGraph, process: Process
) -> Whereabouts:
    """Its last collective is not where it is now, so that frame is not given as its own."""
    if (wait := graph.missed.get(rank)) is None:
        return Whereabouts(process, HAS, "finished every collective so far", recording.line)
    own = graph.positions[wait.position.group].get(rank)
    last = recording.doing.frame
    words = f"not entered {_call(wait.position)}" + f" (the last call was{at(last)})" * bool(last)
    return Whereabouts(process, HAS, words, own.line if own else recording.line)


def _call(position: Position, with_size: bool = False) -> str:
    call = call_of(position)
    if call.op in POINT_TO_POINT:
        return "a send or receive"
    name = f"collective {call.seq}" if call.op == "collective" else call.op
    size = f" of {call.size:,} {position.dtype}" if with_size and call.size is not None else ""
    group = f" of {position.purpose or f'group {position.group}'}"
    return name + size + group * (position.group != DEFAULT_GROUP)
