"""Who is stuck, by the ranks' stacks: like ones are grouped, and named rules read the groups."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.attribution.hangs.records import (
    IS,
    WAITS,
    Hang,
    HangKind,
    Whereabouts,
    is_in_a_training_step,
    odd_ones,
    suspiciously_missing,
    uneven,
    without_a_dump,
)
from bot.attribution.hangs.wording import at, who
from bot.attribution.roster import Process, Roster
from bot.parse.records import Activity, Doing, Motion, Occasion, Stack

# NCCL's calls return at once, so its ranks wait wherever they next need the GPU's results.
_WAITING = (Activity.COLLECTIVE, Activity.BACKWARD, Activity.GPU)
_KINDS = {
    Activity.LOADER: HangKind.LOADER,
    Activity.SAVING: HangKind.SAVE,
    Activity.LOCK: HangKind.LOCK,
    Activity.LEAVING: HangKind.UNEVEN,
    Activity.GPU: HangKind.GPU,
}
_WORDS = {
    Activity.BACKWARD: (IS, "in the backward pass"),
    Activity.GPU: (WAITS, "for the GPU"),
    Activity.LOADER: (IS, "in the DataLoader"),
    Activity.SAVING: (IS, "saving"),
    Activity.LOCK: (WAITS, "for a lock"),
    Activity.LEAVING: (IS, "shutting down"),
}
_MOST_WORKERS = 2


@dataclass(frozen=True)
class _Job:
    stacks: Mapping[int, Stack]
    alike: Mapping[object, Sequence[int]]  # ranks, by what they are doing and where
    missing: Sequence[int]
    unseen: int  # how many ranks gave no stack, those in `missing` apart

    def ranks(self, test: Callable[[Stack], bool]) -> list[int]:
        return [rank for rank, stack in self.stacks.items() if test(stack)]

    def other_than(self, ranks: Iterable[int]) -> list[int]:
        return sorted(self.stacks.keys() - set(ranks))


def hang_in(dumped: Sequence[Stack], roster: Roster, *, expect_all: bool) -> Hang | None:
    """With `expect_all`, each rank should have left one, so that a missing one is evidence."""
    stacks = _by_rank([each for each in dumped if not each.is_a_worker], roster)
    if all(each.occasion is Occasion.TIMEOUT for each in stacks.values()):
        return None  # the log's own errors already tell that much
    world = _world_size(roster)
    is_whole = expect_all and min(stacks) >= 0
    missing = suspiciously_missing(stacks, world) if is_whole else []
    alike: dict[object, list[int]] = defaultdict(list)
    for rank, stack in stacks.items():
        alike[_place(stack.doing)].append(rank)
    job = _Job(stacks, alike, missing, max(0, world - len(stacks) - len(missing)))
    hang = next(filter(None, (rule(job) for rule in _RULES)))

    ranks = {rank: _whereabouts(rank, stack, roster) for rank, stack in stacks.items()}
    ranks |= {rank: without_a_dump(roster.completed(Process(rank))) for rank in missing}
    remarks = list(_on_workers(hang, dumped, stacks, ranks))
    if job.unseen and hang.kind:
        remarks.append(f"The stacks of {job.unseen:,} more ranks are missing. Add every node's.")
    return replace(hang, ranks=ranks, remarks=remarks)


def kind_of(stack_activity: Activity) -> HangKind:
    """Of a hang whose stuck rank is doing this."""
    return _KINDS.get(stack_activity, HangKind.OWN_CODE)


def _world_size(roster: Roster) -> int:
    return max(roster.stated_size or 0, max(roster.by_rank, default=-1) + 1)


def _by_rank(dumped: Sequence[Stack], roster: Roster) -> dict[int, Stack]:
    """Each process's last stack, but one taken during the hang beats one from its end."""
    last: dict[object, Stack] = {}
    for number, stack in enumerate(sorted(dumped, key=lambda s: s.occasion is Occasion.STALL)):
        process = roster.place(stack.writer)
        is_named = process.is_placed or stack.writer.pid is not None
        key = (process, None if process.rank is not None else stack.writer.pid)
        last[key if is_named else number] = stack
    placed: dict[int, Stack] = {}
    unplaced = []
    for stack in last.values():
        if (rank := roster.place(stack.writer).rank) is None:
            unplaced.append(stack)
        else:
            placed[rank] = stack
    world = _world_size(roster)
    if len(unplaced) == 1 and placed and world == len(placed) + 1:  # faulthandler prints no rank
        placed[min(set(range(world)) - placed.keys())] = unplaced.pop()
    return dict(sorted(placed.items())) | {-1 - n: stack for n, stack in enumerate(unplaced)}


def _place(doing: Doing) -> object:
    """Tools differ in how much of a path they print."""
    frame = doing.frame
    return doing.activity, doing.op, at(frame) if frame else None


def _waits(stack: Stack) -> bool:
    return stack.doing.activity in _WAITING and stack.motion is not Motion.MOVING


def _stuck(job: _Job, ranks: Sequence[int], rule: str, is_conclusive: bool) -> Hang:
    first = job.stacks[min(ranks, key=abs)]
    is_slow = all(job.stacks[rank].motion is Motion.MOVING for rank in ranks)
    reason = "That stack still changes, so the rank may only be slow." * is_slow
    kind = kind_of(first.doing.activity)
    return Hang(kind, rule, reason, {}, sorted(ranks, key=abs), is_conclusive and not is_slow)


def _all_move(job: _Job) -> Hang | None:
    if job.other_than(job.ranks(lambda stack: stack.motion is Motion.MOVING)):
        return None
    return Hang(None, "all-move", "Every stack changed between the samples: this is no hang.", {})


def _only_one_stack(job: _Job) -> Hang | None:
    if len(job.stacks) > 1 or job.missing:
        return None
    ((rank, stack),) = job.stacks.items()
    if _waits(stack):
        reason = "One stack cannot tell whom it waits for. Add those of the other ranks."
        return Hang(HangKind.UNCLEAR, "only-one-stack", reason, {})
    return _stuck(job, [rank], "only-one-stack", is_conclusive=False)


def _others_wait_for_them(job: _Job) -> Hang | None:
    waiting = job.ranks(_waits)
    if not (waiting and (rest := job.other_than(waiting))):
        return None
    crowd = _crowd_that_may_wait(job)
    if not (rest := sorted(set(rest) - set(crowd))):
        reason = (
            "With NCCL, a rank waits at whatever line next needs the GPU, so the stacks cannot "
            "tell whether the many are waiting or the few."
        )
        return Hang(HangKind.UNCLEAR, "either-may-wait", reason, {})
    # One rank builds a cache under a lock, and the others queue for it.
    holders = [rank for rank in rest if job.stacks[rank].doing.activity is not Activity.LOCK]
    return _stuck(job, holders or rest, "others-wait-for-them", is_conclusive=True)


def _crowd_that_may_wait(job: _Job) -> Sequence[int]:
    """Most ranks, at one line of their own code. A wait for the GPU spins, so none is idle."""
    crowd = max(job.alike.values(), key=len)
    stacks = [job.stacks[rank] for rank in crowd]
    is_a_crowd = len(crowd) > max(1, len(job.stacks) / 2)
    may_spin = all(stack.motion in (None, Motion.BUSY) for stack in stacks)
    return crowd if is_a_crowd and may_spin and stacks[0].doing.activity is Activity.OTHER else ()


def _all_wait_for_the_missing(job: _Job) -> Hang | None:
    if not job.missing or job.other_than(job.ranks(_waits)):
        return None
    reason = "A rank that has ended, or whose stack was not given, looks like this."
    return Hang(HangKind.NO_DUMP, "left-no-dump", reason, {}, job.missing)


def _wait_in_different_calls(job: _Job) -> Hang | None:
    if job.other_than(job.ranks(_waits)) or len(job.alike) < 2:
        return None
    doings = [stack.doing for stack in job.stacks.values()]
    in_a_pipeline = any("send" in (d.op or "") or "recv" in (d.op or "") for d in doings)
    if in_a_pipeline or job.unseen or all(d.activity is not Activity.COLLECTIVE for d in doings):
        reason = "All of them wait, and these stacks do not show for whom."
        return Hang(HangKind.UNCLEAR, "all-wait-in-different-places", reason, {})
    training = job.ranks(lambda stack: is_in_a_training_step(stack.doing))
    rest = job.other_than(training)
    # A rank that waits for the GPU may wait for any collective.
    all_are_named = all(doing.activity is not Activity.GPU for doing in doings)
    if training and rest:
        places = {_place(job.stacks[rank].doing) for rank in rest}
        return uneven(training, rest, all_are_named and len(places) == 1)
    # With more than two places, or one call at two lines, the ranks may be in different groups.
    is_sure = all_are_named and len(job.alike) == 2 == len({doing.op for doing in doings})
    return Hang(HangKind.MISMATCH, "collectives-differ", "", {}, odd_ones(job.alike), is_sure)


def _all_wait_alike(job: _Job) -> Hang | None:
    """One look at a backward pass shows only work. Several, or a collective, show a wait."""

    def is_blocked(stack: Stack) -> bool:
        is_a_wait = stack.doing.activity in (Activity.COLLECTIVE, Activity.GPU, Activity.LOCK)
        return is_a_wait or (_waits(stack) and stack.motion is not None)

    if len(job.alike) > 1 or job.other_than(job.ranks(is_blocked)):
        return None
    if next(iter(job.stacks.values())).doing.activity is Activity.LOCK:
        return Hang(HangKind.LOCK, "all-wait-for-a-lock", "None of them holds it.", {})
    reason = "All wait in the same call, so the stacks cannot tell which rank or link is at fault."
    return Hang(HangKind.UNCLEAR, "all-wait-alike", reason, {})


def _differs_from_the_crowd(job: _Job) -> Hang | None:
    queue = job.ranks(lambda stack: stack.doing.activity is Activity.LOCK)
    crowd = queue or _crowd_that_may_wait(job)
    odd = job.other_than(crowd)
    return _stuck(job, odd, "differs-from-the-crowd", False) if crowd and odd else None


def _all_at_work(job: _Job) -> Hang:
    """It always applies."""
    same = "All ranks do the same work, and none" if len(job.alike) == 1 else "No rank"
    return Hang(None, "all-at-work", f"{same} waits for another: this shows no hang.", {})


_RULES = (
    _all_move,
    _only_one_stack,
    _others_wait_for_them,
    _all_wait_for_the_missing,
    _wait_in_different_calls,
    _all_wait_alike,
    _differs_from_the_crowd,
    _all_at_work,
)


def _whereabouts(rank: int, stack: Stack, roster: Roster) -> Whereabouts:
    doing, process = stack.doing, roster.place(stack.writer)
    if rank >= 0:
        process = roster.completed(replace(process, rank=rank))
    if doing.activity is Activity.COLLECTIVE:
        verb, words = IS if stack.motion is Motion.MOVING else WAITS, f"in {doing.op}"
    else:
        function = (doing.frame or stack.frames[0].frame).function
        verb, words = _WORDS.get(doing.activity, (IS, f"in {function}"))
    words += at(doing.frame)
    return Whereabouts(
        process,
        verb,
        words,
        stack.line,
        doing.frame,
        stack.frames,
        stack.writer.pid,
        doing.activity,
    )


def _on_workers(
    hang: Hang,
    dumped: Sequence[Stack],
    stacks: Mapping[int, Stack],
    ranks: Mapping[int, Whereabouts],
) -> Iterable[str]:
    """A rank in the DataLoader only waits; the worker that is in the user's code is the cause."""
    if hang.kind is not HangKind.LOADER:
        return
    owner = stacks[hang.stuck[0]].writer
    frames = dict.fromkeys(
        each.doing.frame
        for each in dumped
        if each.is_a_worker and (each.writer == owner or (owner.pid and each.parent == owner.pid))
    )
    for frame in list(filter(None, frames))[:_MOST_WORKERS]:
        source = f": {frame.source}" if frame.source else ""
        name = who([ranks[hang.stuck[0]]])
        yield f"A loader worker of {name} is in {frame.function}{at(frame)}{source}."
