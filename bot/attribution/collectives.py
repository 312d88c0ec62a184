"""Compares what the ranks were waiting in when a collective timed out."""

from collections import Counter
from collections.abc import Iterable, Mapping

from bot.parse.records import Collective, Event

# Sizes differ between ranks by design in these.
_UNEVEN = ("SEND", "RECV", "ALLTOALL", "COALESCED")


def waits_of(events: Iterable[Event]) -> dict[int, Collective]:
    """The first collective that each rank failed in. Unknown ranks count down from -1."""
    waits: dict[int, Collective] = {}
    for event in events:
        if event.waits_in:
            rank = event.line.writer.rank
            waits.setdefault(-1 - len(waits) if rank is None else rank, event.waits_in)
    return waits


def odd_one_out(waits: Mapping[int, Collective]) -> int | None:
    """The one rank that waits for something else than all the others."""
    if len(waits) < 3:
        return None
    keys = {rank: (wait.op, wait.seq, _size(wait)) for rank, wait in waits.items()}
    counts = Counter(keys.values())
    odd = [rank for rank, key in keys.items() if counts[key] == 1]
    return odd[0] if len(counts) == 2 and len(odd) == 1 and odd[0] >= 0 else None


def collective_facts(waits: Mapping[int, Collective]) -> dict[str, str]:
    facts = {}
    seqs = {wait.seq for wait in waits.values() if wait.seq is not None}
    sizes = {size for wait in waits.values() if (size := _size(wait)) is not None}
    ops = {wait.op for wait in waits.values()}
    several = len(waits) > 1
    if seqs and max(seqs) <= 1:
        facts["collective_seq"] = "first"
    elif seqs and several:
        facts["collective_seq"] = "same" if len(seqs) == 1 else "differs"
    if several and len({op.isupper() for op in ops}) == 1:  # NCCL's names, or Python's
        facts["collective_op"] = "same" if len(ops) == 1 else "differs"
    if sizes == {1} and len(ops) == 1:
        facts["collective_size"] = "one"
    elif several and sum(_size(wait) is not None for wait in waits.values()) > 1:
        facts["collective_size"] = "same" if len(sizes) == 1 else "differs"
    return facts


def _size(wait: Collective) -> int | None:
    return None if wait.op.startswith(_UNEVEN) else wait.size
