"""Reads what a process group's messages say: who waits, in which collective, and for whom."""

from collections.abc import Sequence

from bot.parse.records import Collective, Line, StackFrame, Writer
from kb.format import formats
from kb.kinds import Kind


def own_writer(line: Line) -> Writer:
    """NCCL's messages name their rank themselves."""
    if Kind.OWN_RANK not in line.kinds or line.writer.rank is not None:
        return line.writer
    rank = formats().captures(line.body, Kind.OWN_RANK).get("rank")
    return line.writer._replace(rank=int(rank)) if rank else line.writer


def collective_in(line: Line, frames: Sequence[StackFrame]) -> Collective | None:
    texts = [line.body] * (Kind.COLLECTIVE in line.kinds)
    texts += [frame.printed for frame in frames if Kind.COLLECTIVE in frame.kinds]
    if not texts:
        in_backward = any(frame.frame.function == "backward" for frame in frames)
        return Collective("all_reduce") if in_backward else None  # DDP's, of the gradients
    fields = formats().captures(texts[0], Kind.COLLECTIVE)
    seq, size = (int(fields[name]) if name in fields else None for name in ("seq", "size"))
    return Collective(fields["op"], seq, 1 if fields["op"] == "barrier" else size)


def absent_rank_in(line: Line) -> int | None:
    if Kind.ABSENT_RANK not in line.kinds:
        return None
    return int(formats().captures(line.body, Kind.ABSENT_RANK)["rank"])
