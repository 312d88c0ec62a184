"""The picture of which rank failed first and which followed, and the same in words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.answer import Answer
from bot.intake import rank_lists

MAX_CELLS = 2048  # past this, only the block of ranks around the first is drawn
_NUMBERED = 64  # up to this many cells have room for a number
_MOST_RANGES = 8
_ROLES = ("first", "same", "victim", "silent")
_QUIET, _ABSENT = "reported no error", "nothing in the log"


@dataclass(frozen=True)
class Cell:
    rank: int
    host: str | None
    role: str  # as in RankState, or "silent" if the log shows no failure of it
    what: str
    place: tuple[str, int] | None = None  # the source and line that it leads to


@dataclass(frozen=True)
class RankGrid:
    total: int
    exact: bool  # otherwise the job may have had higher ranks too
    drawn: int
    dense: bool
    groups: tuple[tuple[str | None, tuple[Cell, ...]], ...]  # by host, where there is room
    legend: tuple[tuple[str, str, str], ...]  # role, who, what


def picture(diagnosis: Answer) -> RankGrid | None:
    """None unless the log shows a failure among two ranks or more."""
    known = {s.rank: Cell(s.rank, s.host, s.role, s.what, s.place) for s in diagnosis.ranks}
    if not known:
        return None
    hosts = dict(diagnosis.first_fault.among if diagnosis.first_fault else ())
    stated = diagnosis.facts.get("world_size", "")
    world = int(stated) if stated.isdecimal() and len(stated) < 8 else 0
    total = max(world, max([*known, *hosts]) + 1)  # ranks count from 0, with none left out
    if total < 2:
        return None
    first = min(known.values(), key=lambda cell: _ROLES.index(cell.role)).rank
    start = first - first % MAX_CELLS
    cells = [
        known.get(n) or Cell(n, hosts.get(n), "silent", _QUIET if n in hosts else _ABSENT)
        for n in range(start, min(start + MAX_CELLS, total))
    ]
    dense = len(cells) > _NUMBERED
    by_host = not dense and any(cell.host for cell in cells)
    groups = groupby(cells, lambda cell: cell.host if by_host else None)
    return RankGrid(
        total,
        world >= total,
        len(cells),
        dense,
        tuple((host, tuple(group)) for host, group in groups),
        _legend([*known.values(), *(cell for cell in cells if cell.role == "silent")]),
    )


def _legend(cells: Sequence[Cell]) -> tuple[tuple[str, str, str], ...]:
    ranks = defaultdict(list)
    for cell in sorted(cells, key=lambda cell: (_ROLES.index(cell.role), cell.rank)):
        ranks[cell.role, cell.what].append(cell.rank)
    return tuple((role, _who(numbers), what) for (role, what), numbers in ranks.items())


def _who(ranks: Sequence[int]) -> str:
    runs = rank_lists.runs(ranks)
    if len(runs) > _MOST_RANGES:
        return f"{len(ranks):,} ranks"
    ranges = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"Rank{'s' * (len(ranks) > 1)} {ranges}"
