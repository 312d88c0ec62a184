"""Tells a slip of the hand from another name."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from kb.data import read_data

FILE = Path(__file__).parent / "spellings.yaml"

_SHORTEST_TO_CORRECT = 5  # shorter names lie one letter from many others
_COUNTERS = re.compile(r"\d+|\b[a-zA-Z]_|_[a-zA-Z]\b")  # fc1 and fc2, or q_proj and k_proj


def nearest(word: str, known: Iterable[str], slips: int) -> str | None:
    """A slip is one letter more, fewer or wrong, or two letters swapped."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    choices = sorted(set(known) - {word})
    best = process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=slips)
    return best[0] if best else None


def meant_among(written: str, known: Iterable[str]) -> str | None:
    """None if the name is right, or may well be a name of its own."""
    names = set(known)
    if written in names:
        return None
    same_letters = (name for name in sorted(names) if _letters(name) == _letters(written))
    others = (name for name in names if not _are_two_names(written, name))
    return next(same_letters, None) or nearest(written, others, slips=1)


def as_python_suggests(written: str, suggested: str) -> str | None:
    """Python suggests the nearest name, however far it is."""
    return meant_among(written, [suggested])


def as_its_owner_has_it(written: str, owner: str) -> str | None:
    """`owner` is a module, a class or a function."""
    sections = _spellings().values()
    return meant_among(written, " ".join(each.get(owner, "") for each in sections).split())


def well_known_owners() -> list[str]:
    return list(_spellings()["attributes"])


def usual_keyword(written: str) -> str | None:
    return meant_among(written, " ".join(_spellings()["keywords"].values()).split())


def _letters(name: str) -> str:
    return name[:1] + name[1:].lower().replace("_", "")


def _are_two_names(one: str, other: str) -> bool:
    """Libraries add and rename things in just these ways: `compile` and `compiler`."""
    shorter, longer = sorted((one, other), key=len)
    return (
        len(shorter) < _SHORTEST_TO_CORRECT
        or _COUNTERS.sub("", one) == _COUNTERS.sub("", other)
        or (shorter in longer and longer != f"{shorter}s")
    )


@cache
def _spellings() -> dict[str, dict[str, str]]:
    return dict(read_data(FILE))
