"""Where each process group stands, by the flight recorder's summaries and NCCL's watchdog."""

from collections.abc import Iterable, Iterator, Sequence

from bot.intake import rank_lists
from bot.parse import stacks
from bot.parse.records import Collective, Line, Position, Recording
from kb.format import formats
from kb.kinds import Kind

DEFAULT_GROUP = "0"


def take_recordings(lines: Iterable[Line]) -> tuple[tuple[Recording, ...], list[Line]]:
    parts: list[list[Line]] = []
    rest: list[Line] = []
    for line in lines:
        follows = parts and parts[-1][-1].order == line.order - 1
        if Kind.RECORDER in line.kinds:
            parts.append([line])
        elif follows and line.kinds & {Kind.GROUP_POSITION, Kind.FRAME}:
            parts[-1].append(line)
        else:
            rest.append(line)
    return tuple(map(_recording, parts)), rest


def _recording(lines: Sequence[Line]) -> Recording:
    positions = [
        _position(line, formats().captures(line.body, Kind.GROUP_POSITION))
        for line in lines
        if Kind.GROUP_POSITION in line.kinds
    ]
    frames = [stacks.frame_in(line.body, Kind.FRAME) for line in lines if Kind.FRAME in line.kinds]
    stated = formats().captures(lines[0].body, Kind.RECORDER).get("rank")
    rank = int(stated) if stated else None
    return Recording(lines[0], rank, tuple(positions), tuple(frames), stacks.doing(frames))


def watchdog_positions(lines: Iterable[Line]) -> Iterator[Recording]:
    for line in (each for each in lines if Kind.WATCHDOG_POSITION in each.kinds):
        fields = formats().captures(line.body, Kind.WATCHDOG_POSITION)
        # In any group but the default one, the message's own rank counts within that group.
        rank = int(fields["rank"]) if fields["group"] == DEFAULT_GROUP else None
        rank = line.writer.rank if rank is None else rank
        if int(fields["enqueued"]) > int(fields["completed"]):
            seq = max(int(fields["completed"]), 0) + 1
            fields |= {"verb": "waits in", "op": "collective", "seq": str(seq)}
        yield Recording(line, rank, (_position(line, fields),), (), stacks.doing(()))


def _position(line: Line, fields: dict[str, str]) -> Position:
    enqueued, completed, seq, size = (
        int(fields[name]) if name in fields else None
        for name in ("enqueued", "completed", "seq", "size")
    )
    return Position(
        line,
        fields["group"],
        fields.get("purpose"),
        members=rank_lists.read(fields.get("ranks", "")),
        enqueued=enqueued,
        completed=completed,
        last_ops=tuple(filter(None, fields.get("last_ops", "").split(","))),
        call=Collective(fields["op"], seq, size) if "op" in fields else None,
        dtype=fields.get("dtype"),
        peers=rank_lists.read(fields.get("peers", "")),
        is_waiting=fields.get("verb") == "waits in",
        may_have_failed=fields.get("verb") == "ended with",
    )
