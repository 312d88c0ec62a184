"""A hang in the answer's fields: the first fault, each rank's state, and the facts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.answer import FirstFault, RankState
from bot.attribution.hangs.records import Hang
from bot.attribution.records import ErrorGroup, Symptom
from bot.attribution.roster import Roster
from bot.intake import rank_lists


def facts(hang: Hang, fault: ErrorGroup) -> dict[str, str]:
    ranks = rank_lists.written([rank for rank in hang.stuck if rank >= 0])
    found = {"stuck_ranks": ranks} if ranks else {}
    if hang.kind and fault.symptom is Symptom.HANG:
        found |= {"hang": hang.kind, "hang_evidence": "strong" if hang.is_conclusive else "weak"}
    return found


def with_the_culprit(
    first: FirstFault, hang: Hang, fault: ErrorGroup, roster: Roster
) -> FirstFault:
    quoted = hang.quoted if fault.symptom is Symptom.HANG else None
    writer = (quoted.process if quoted else roster.subject_of(fault.first)).rank
    if not hang.stuck:
        return replace(first, rank=None, local_rank=None, host=None)
    stuck = hang.ranks[hang.stuck[0]]
    is_anothers = stuck.process.rank is not None and writer != stuck.process.rank
    return replace(
        first,
        rank=stuck.process.rank,
        local_rank=stuck.process.local_rank,
        host=stuck.process.host,
        frame=stuck.frame,
        reported_by=writer if is_anothers else None,
        from_a_witness=is_anothers,
    )


def rank_states(hang: Hang, others: Sequence[RankState]) -> tuple[RankState, ...]:
    """`others` are by the log's errors, and count for ranks that the dumps do not show."""
    states = {each.rank: replace(each, role="victim") for each in others}
    stuck = set(hang.stuck)
    for rank, each in hang.ranks.items():
        if rank >= 0:
            role: Literal["first", "same", "victim"] = (
                "victim" if rank not in stuck else "first" if rank == hang.stuck[0] else "same"
            )
            what = f"{each.verb.singular} {each.words}"
            place = (each.line.quote.source, each.line.quote.line) if each.line else None
            states[rank] = RankState(rank, each.process.host, role, what, place)
    return tuple(states[rank] for rank in sorted(states))
