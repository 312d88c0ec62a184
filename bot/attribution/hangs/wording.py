"""A hang in sentences: which ranks are where."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PureWindowsPath

from bot.answer import Frame
from bot.attribution.hangs.records import Hang, Verb, Whereabouts
from bot.intake import rank_lists

_MOST_CLAUSES = 3  # for the ranks that wait, and again for those that are stuck
_MOST_RANGES = 6


def at(frame: Frame | None) -> str:
    """Such as ` at train.py:41`, for a path with either kind of slash."""
    return f" at {PureWindowsPath(frame.file).name}:{frame.line}" if frame else ""


def who(some: Sequence[Whereabouts]) -> str:
    """Such as `ranks 0-5, 8 and 9`, or what else is known of them."""
    for noun, nouns, numbers in (
        ("rank", "ranks", [each.process.rank for each in some]),
        ("local rank", "local ranks", [each.process.local_rank for each in some]),
        ("process", "processes", [each.pid for each in some]),
    ):
        known = sorted({number for number in numbers if number is not None})
        if len(known) == len(some):
            *parts, last = _ranges(known)
            if len(parts) >= _MOST_RANGES:
                return f"{len(some):,} {nouns}"
            return f"{nouns if some[1:] else noun} {', '.join(parts)}{' and ' * bool(parts)}{last}"
    return f"{len(some):,} processes" if some[1:] else "one process"


def _ranges(numbers: Sequence[int]) -> Iterator[str]:
    for run in rank_lists.runs(numbers):
        yield from [f"{run[0]}-{run[-1]}"] if len(run) > 2 else map(str, run)


def sentences(hang: Hang) -> list[str]:
    stuck = set(hang.stuck)
    others = [each for rank, each in hang.ranks.items() if rank not in stuck]
    clauses = [*_clauses(others), *_clauses([hang.ranks[rank] for rank in hang.stuck])]
    where = "; ".join(clauses)
    is_a_tie = hang.kind is not None and not (hang.stuck or hang.reason)
    reason = "Neither side is the larger, so the dumps cannot tell which is wrong." * is_a_tie
    whole = f"{where[:1].upper()}{where[1:]}." * bool(where)
    return list(filter(None, [whole, hang.reason or reason, *hang.remarks]))


def _clauses(ranks: Sequence[Whereabouts]) -> Iterator[str]:
    alike: dict[tuple[Verb, str], list[Whereabouts]] = defaultdict(list)
    for each in ranks:
        alike[each.verb, each.words].append(each)
    largest_first = sorted(alike.items(), key=lambda item: -len(item[1]))
    for (verb, words), some in largest_first[:_MOST_CLAUSES]:
        yield f"{who(some)} {verb.plural if some[1:] else verb.singular} {words}"
    if rest := [each for _, some in largest_first[_MOST_CLAUSES:] for each in some]:
        yield f"{who(rest)} {'are' if rest[1:] else 'is'} elsewhere"
