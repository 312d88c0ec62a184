"""The picture of which rank failed first and which followed, and the same in words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.answer import Answer

MAX_CELLS = 2048  # past this, only the block of ranks around the first is drawn
_NUMBERED = 64  # up to this many cells have room for a number
_MOST_RANGES = 8
_ROLES = ("first", "same", "victim", "silent")


@dataclass(frozen=True)
class Cell:
    rank: int
    host: str | None
    role: str  # as in RankState, or "silent" if the log says nothing of it
    what: str


@dataclass(frozen=True)
class Picture:
    total: int
    drawn: int
    dense: bool
    groups: tuple[tuple[str | None, tuple[Cell, ...]], ...]  # by host, where there is room
    legend: tuple[tuple[str, str, str], ...]  # role, who, what


def picture(diagnosis: Answer) -> Picture | None:
    """None unless the log shows a failure among two ranks or more."""
    known = {s.rank: Cell(s.rank, s.host, s.role, s.what) for s in diagnosis.ranks}
    stated = diagnosis.facts.get("world_size", "")
    world = int(stated) if stated.isdecimal() and len(stated) < 8 else 0
    total = max(world, len(known))
    if not known or total < 2:
        return None
    ranks = sorted(known)
    if world > ranks[-1]:
        first = min(known.values(), key=lambda cell: _ROLES.index(cell.role)).rank
        start = first - first % MAX_CELLS
        ranks = list(range(start, min(start + MAX_CELLS, world)))
    cells = [known.get(n) or Cell(n, None, "silent", "nothing in the log") for n in ranks]
    cells = cells[:MAX_CELLS]
    dense = len(cells) > _NUMBERED
    by_host = not dense and all(cell.host for cell in cells)
    groups = groupby(cells, lambda cell: cell.host if by_host else None)
    return Picture(
        total,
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
    runs = [[n for _, n in run] for _, run in groupby(enumerate(ranks), lambda p: p[1] - p[0])]
    if len(runs) > _MOST_RANGES:
        return f"{len(ranks):,} ranks"
    ranges = ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"Rank{'s' * (len(ranks) > 1)} {ranges}"
