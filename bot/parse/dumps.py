"""Takes a hung job's dumps out of a file's lines: stacks, and where each process group stands."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.intake import rank_lists
from bot.intake.records import Excerpt
from bot.parse import stacks
from bot.parse.recordings import DEFAULT_GROUP, take_recordings, watchdog_positions
from bot.parse.records import (
    Activity,
    Dumps,
    Event,
    EventType,
    Line,
    Motion,
    Occasion,
    Stack,
    StackFrame,
    Writer,
)
from bot.parse.tracebacks import MAX_FRAMES
from kb.format import formats
from kb.kinds import Kind

_MOST_RANKS_ON_A_NODE = 512
_MOTIONS = {"idle": Motion.IDLE, "busy": Motion.BUSY, "moving": Motion.MOVING}
_OF_A_DUMP = {
    Kind.DUMPED_PROCESS, Kind.DUMPED_THREAD, Kind.DUMP_TIMER, Kind.LIVE_STACK, Kind.RECORDER,
}  # fmt: skip


@dataclass
class _Thread:
    """A stack, while it is being read."""

    header: Line
    fields: dict[str, str]
    frames: list[StackFrame] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)  # one for each frame
    last: int = 0  # the number of its last line


@dataclass
class _Dump:
    """What one writer has printed of a dump so far."""

    pid: int | None = None
    parent: int | None = None
    rank: int | None = None  # by a label above it
    is_timed: bool = False
    thread: _Thread | None = None


def take_dumps(excerpt: Excerpt, lines: Sequence[Line]) -> tuple[Dumps, Sequence[Line]]:
    """The dumps, and the lines that are no part of one."""
    stall = next((line for line in reversed(lines) if Kind.STALLED in line.kinds), None)
    watchdog = tuple(watchdog_positions(lines))
    # After a crash, faulthandler's stacks belong to the crash.
    crashed = any(Kind.CRASH_DUMP in line.kinds for line in lines)
    if all(line.kinds.isdisjoint(_OF_A_DUMP) for line in lines):
        return Dumps(watchdog=watchdog, stall=stall), lines
    recordings, lines = take_recordings(lines)
    reader = _StackReader(excerpt, crashed)
    rest = [line for line in lines if not reader.take(line)]
    return Dumps(tuple(reader.finish()), recordings, watchdog, stall), rest


def joined(dumps: Sequence[Dumps], events: Iterable[Event]) -> Dumps:
    """Those of all files, with the stacks that tracebacks give."""
    return Dumps(
        (*_stacks_in_tracebacks(events), *(stack for each in dumps for stack in each.stacks)),
        tuple(recording for each in dumps for recording in each.recordings),
        tuple(position for each in dumps for position in each.watchdog),
        next((each.stall for each in dumps if each.stall), None),
    )


def facts_in(dumps: Dumps) -> dict[str, str]:
    positions = (position for each in dumps.recordings for position in each.positions)
    sizes = [part.stop for p in positions if p.group == DEFAULT_GROUP for part in p.members]
    sizes += [stack.world_size for stack in dumps.stacks if stack.world_size]
    return {"world_size": str(max(sizes))} if sizes else {}


class _StackReader:
    def __init__(self, excerpt: Excerpt, crashed: bool) -> None:
        self._excerpt, self._crashed = excerpt, crashed
        self._open: dict[Writer, _Dump] = {}
        self._stacks: list[Stack] = []
        self._above: Line | None = None

    def take(self, line: Line) -> bool:
        """Whether the line is part of a dump."""
        is_taken = self._take(line)
        if Kind.FENCE not in line.kinds:
            self._above = line
        return is_taken

    def _take(self, line: Line) -> bool:
        dump, kinds = self._open.get(line.writer), line.kinds
        if Kind.DUMPED_PROCESS in kinds:
            self._begin(line).pid = int(formats().captures(line.body, Kind.DUMPED_PROCESS)["pid"])
            return False  # it shows the job's command line
        if Kind.DUMP_TIMER in kinds:
            self._begin(line).is_timed = True
        elif Kind.LIVE_STACK in kinds:
            self._begin(line).thread = _Thread(line, formats().captures(line.body, Kind.LIVE_STACK))
        elif Kind.DUMPED_THREAD in kinds:
            fields = formats().captures(line.body, Kind.DUMPED_THREAD)
            dump = dump if dump and self._label() is None else self._begin(line)
            if self._crashed and not (dump.is_timed or "state" in fields):
                return False
            self._end_thread(dump)
            dump.thread = _Thread(line, fields)
        elif dump and Kind.DUMP_DETAIL in kinds:
            if parent := formats().captures(line.body, Kind.DUMP_DETAIL).get("parent"):
                dump.parent = int(parent)
        elif dump and dump.thread:
            return self._take_frame(line, dump, dump.thread)
        else:
            return False
        return True

    def finish(self) -> list[Stack]:
        for dump in self._open.values():
            self._end_thread(dump)
        return sorted(self._stacks, key=lambda stack: stack.line.order)

    def _begin(self, line: Line) -> _Dump:
        if earlier := self._open.get(line.writer):
            self._end_thread(earlier)
        self._open[line.writer] = _Dump(rank=self._label())
        return self._open[line.writer]

    def _label(self) -> int | None:
        text = self._above.quote.text if self._above else ""
        rank = formats().captures(text, Kind.DUMP_LABEL).get("rank")
        return int(rank) if rank else None

    def _take_frame(self, line: Line, dump: _Dump, thread: _Thread) -> bool:
        is_sampled = "state" in thread.fields
        kind = Kind.SAMPLED_FRAME if is_sampled else Kind.FRAME
        if kind in line.kinds:
            frame = stacks.frame_in(line.body, kind)
            if not frame.frame.file.endswith((".c", ".cc", ".cpp", ".h")):
                thread.frames[MAX_FRAMES - 1 :] = [frame]
                thread.lines[MAX_FRAMES - 1 :] = [line]
        elif line.body == "...":  # faulthandler stops at 100 frames
            thread.fields["name"] = "MainThread"
        elif not (is_sampled and line.indented):  # py-spy's native frames and locals are
            self._end_thread(dump)
            return False
        thread.last = line.quote.line
        return True

    def _end_thread(self, dump: _Dump) -> None:
        thread, dump.thread = dump.thread, None
        if not (thread and thread.frames and _is_the_main_thread(thread)):
            return
        if not self._excerpt.has_gap(thread.header.quote.line, thread.last + 1):
            self._stacks += _stacks_of(thread, dump)


def _is_the_main_thread(thread: _Thread) -> bool:
    if Kind.LIVE_STACK in thread.header.kinds or thread.fields.get("name") == "MainThread":
        return True
    return Kind.OUTERMOST_FRAME in thread.frames[-1].kinds


def _stacks_of(thread: _Thread, dump: _Dump) -> Iterator[Stack]:
    frames, fields = stacks.of_the_process_itself(thread.frames), thread.fields
    is_a_worker = Kind.WORKER_FRAME in frames[-1].kinds or "worker" in fields
    if not is_a_worker and _is_a_launchers(frames):
        return
    is_live = Kind.LIVE_STACK in thread.header.kinds
    writer = thread.header.writer
    rank = dump.rank if writer.rank is None else writer.rank
    stack = Stack(
        line=stacks.line_to_quote(frames, thread.lines),
        writer=writer._replace(rank=rank, pid=dump.pid or writer.pid),
        frames=tuple(frames),
        doing=stacks.doing(frames),
        occasion=Occasion.STALL if dump.is_timed or "state" in fields else Occasion.SIGNAL,
        motion=_MOTIONS.get(fields.get("state", "")),
        is_a_worker=is_a_worker,
        parent=dump.parent,
        world_size=int(fields["world"]) if "world" in fields else None,
    )
    if not is_live:
        yield stack
        return
    ranges = rank_lists.read(fields["ranks"])
    for ranks in ranges if sum(map(len, ranges)) <= _MOST_RANKS_ON_A_NODE else ():
        yield from (replace(stack, writer=Writer(fields["host"], each)) for each in ranks)


def _is_a_launchers(frames: Sequence[StackFrame]) -> bool:
    return any(Kind.LAUNCHER_FRAME in each.kinds for each in frames)


def _stacks_in_tracebacks(events: Iterable[Event]) -> Iterator[Stack]:
    """A rank that is interrupted, or that times out, shows where it was."""
    for event in events:
        if event.type is not EventType.EXCEPTION or Kind.WORKER_FRAME in event.all_kinds:
            continue
        timed_out, frames = Kind.TIMEOUT in event.kinds, stacks.frames_of(event)
        if not (frames and (timed_out or Kind.STOP in event.all_kinds)) or _is_a_launchers(frames):
            continue
        doing = stacks.doing(frames)._replace(frame=event.own_frame)
        was_blocked = timed_out or Kind.LOST_PEER in event.kinds  # until its peer had gone
        if was_blocked and doing.activity is Activity.BACKWARD:
            doing = doing._replace(activity=Activity.COLLECTIVE, op="backward")
        occasion = Occasion.TIMEOUT if timed_out else Occasion.INTERRUPT
        yield Stack(event.line, event.line.writer, tuple(frames), doing, occasion)
