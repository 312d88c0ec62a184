"""Samples a running job's ranks, and writes their stacks as kb/formats/dumps.yaml reads them."""

import socket
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from bot.answer import Answer
from bot.intake import rank_lists
from bot.intake.secrets import mask
from bot.parse.records import Activity, Doing, Motion, StackFrame
from bot.parse.stacks import as_python_prints, doing, of_the_process_itself
from bot.responder.text import to_text
from bot.watch import pyspy
from bot.watch.processes import cpu_seconds_of
from bot.watch.pyspy import NoStacksError
from bot.watch.ranks import Rank, ranks_under

# Two samples show a rank that moves. One that is at work may be found in the same place twice.
_MOST_SAMPLES = 5
_SECONDS_APART = 1
_BUSY_FROM = 0.05  # of a core
_AT_ONCE = 8
_MOST_WORKERS = 16
_INNER_FRAMES, _OUTER_FRAMES = 60, 20
_LONGEST_SOURCE = 200
_POLLS = (Activity.COLLECTIVE, Activity.LOADER, Activity.LOCK)


@dataclass(frozen=True)
class Stacks:
    text: str  # masked
    all_move: bool


@dataclass
class _Samples:
    """Of one process."""

    pid: int
    frames: Sequence[StackFrame] = ()  # the last that could be read
    places: set[object] = field(default_factory=set)

    def take(self) -> None:
        if frames := pyspy.main_thread(self.pid):
            self.frames = of_the_process_itself(list(map(as_python_prints, frames)))
            # A wait that polls passes through several frames, and gets nowhere.
            self.places.add(self.doing if self.doing.activity in _POLLS else tuple(frames))

    @property
    def doing(self) -> Doing:
        return doing(self.frames)

    def lines(self) -> tuple[str, ...]:
        own, lines = self.doing.frame, []
        for n, frame in enumerate(each.frame for each in self.frames):
            source = pyspy.source_of(frame, self.pid) if n == 0 or frame == own else ""
            code = f": {source[:_LONGEST_SOURCE]}" * bool(source)
            lines.append(f"    {frame.function} ({frame.file}:{frame.line}){code}")
        return (*lines[:_INNER_FRAMES], *lines[_INNER_FRAMES:][-_OUTER_FRAMES:])


def stacks_under(pids: Sequence[int]) -> Stacks:
    """Raises NoStacksError, which says what to do."""
    ranks = ranks_under(pids)
    if not ranks:
        raise NoStacksError(
            f"no Python process runs under {', '.join(map(str, pids))}. Take the stacks on the "
            "node and in the container where the ranks run, with the pid of their launcher."
        )
    samples, motions, seconds = _watch([rank.pid for rank in ranks])
    if not any(each.frames for each in samples.values()):
        raise NoStacksError(f"py-spy read no stack. To see why: py-spy dump --pid {ranks[0].pid}")
    alike: dict[tuple[Motion, tuple[str, ...]], list[Rank]] = defaultdict(list)
    for rank in (each for each in ranks if samples[each.pid].frames):
        alike[motions[rank.pid], samples[rank.pid].lines()].append(rank)
    blocks = []
    for (motion, lines), some in sorted(alike.items(), key=lambda item: -len(item[1])):
        blocks.append([_heading(some, "", motion, seconds), *lines])
    loading = [rank for rank in ranks if samples[rank.pid].doing.activity is Activity.LOADER]
    for rank in [each for each in loading if motions[each.pid] is not Motion.MOVING][:1]:
        blocks += _workers_in_own_code(rank)
    text = "\n\n".join("\n".join(block) for block in blocks)
    return Stacks(mask(text), set(motions.values()) == {Motion.MOVING})


def with_their_answer(stacks: Stacks, answer: Answer) -> str:
    """The line before the answer keeps that out of a later diagnosis of this text."""
    return f"{stacks.text}\n\nfirstfault: what these stacks show\n\n{to_text(answer).rstrip()}"


def _watch(pids: Sequence[int]) -> tuple[dict[int, _Samples], dict[int, Motion], float]:
    samples = {pid: _Samples(pid) for pid in pids}
    began, cpu = time.monotonic(), {pid: cpu_seconds_of(pid) for pid in pids}
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        for turn in range(_MOST_SAMPLES):
            if still := [each for each in samples.values() if len(each.places) < 2]:
                time.sleep(_SECONDS_APART * bool(turn))
                list(pool.map(_Samples.take, still))
    seconds = time.monotonic() - began

    def motion(pid: int) -> Motion:
        if len(samples[pid].places) > 1:
            return Motion.MOVING
        return Motion.BUSY if cpu_seconds_of(pid) - cpu[pid] > _BUSY_FROM * seconds else Motion.IDLE

    return samples, {pid: motion(pid) for pid in pids}, seconds


def _workers_in_own_code(rank: Rank) -> Iterator[list[str]]:
    """The others only wait for their next task."""
    workers = [_Samples(pid) for pid in rank.workers[:_MOST_WORKERS]]
    for each in workers:
        each.take()
    if at_work := [each.pid for each in workers if each.frames and each.doing.frame]:
        samples, motions, seconds = _watch(at_work)
        for lines, pid in {each.lines(): pid for pid, each in samples.items()}.items():
            yield [_heading([rank], "a worker of ", motions[pid], seconds), *lines]


def _heading(ranks: Sequence[Rank], part: str, motion: Motion, seconds: float) -> str:
    numbers = rank_lists.written([rank.number for rank in ranks])
    world = f" of {ranks[0].world_size}" * bool(ranks[0].world_size)
    pid = f" (pid {ranks[0].pid})" * (len(ranks) == 1 and not part)
    who = f"{part}rank{'s' * (len(ranks) > 1)} {numbers}{world} on {socket.gethostname()}"
    return f"Stack of {who}, {motion.name.lower()} for {seconds:.0f} s{pid}:"
