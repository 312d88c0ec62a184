"""A set of ranks in a few characters: `0-3,8,16-1023/8`, where `/8` means every eighth."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

MOST_RANKS = 200_000
_PART = re.compile(r"(\d{1,6})(?:-(\d{1,6})(?:/([1-9]\d{0,5}))?)?")


def written(ranks: Sequence[int]) -> str:
    """In the order given, since a send names its peer by that."""
    parts, start = [], 0
    while start < len(ranks):
        step = ranks[start + 1] - ranks[start] if ranks[start + 1 : start + 2] else 0
        end = start + 1
        while end < len(ranks) and step > 0 and ranks[end] - ranks[end - 1] == step:
            end += 1
        if end - start < 3:
            end = start + 1
            parts.append(str(ranks[start]))
        else:
            parts.append(f"{ranks[start]}-{ranks[end - 1]}" + f"/{step}" * (step > 1))
        start = end
    return ",".join(parts)


def runs(ranks: Sequence[int]) -> list[list[int]]:
    """The stretches of consecutive ranks, for those who write them out for people."""
    stretches = groupby(enumerate(ranks), lambda pair: pair[1] - pair[0])
    return [[rank for _, rank in pairs] for _, pairs in stretches]


@lru_cache(maxsize=256)
def read(text: str) -> tuple[range, ...]:
    """Ranges, which cost nothing however long. Empty for more ranks than any job has."""
    parts = _PART.findall(text)
    ranges = tuple(range(int(a), int(b or a) + 1, int(step or 1)) for a, b, step in parts)
    is_a_job = sum(map(len, ranges)) <= MOST_RANKS and all(r.stop <= MOST_RANKS for r in ranges)
    return ranges if is_a_job else ()
