"""What intake hands on. All text in it is cleaned and masked."""

import re
from dataclasses import dataclass


class InputError(ValueError):
    """The input cannot be read as a log. The message is one line, fit to show to the user."""


class InputTooLargeError(InputError):
    """The input is past a stated limit."""


@dataclass(frozen=True)
class Excerpt:
    """The lines of one file or paste that a diagnosis needs: the only form of a log to store."""

    name: str
    lines: tuple[tuple[int, str], ...]  # (line number from 1, text), in order
    total_lines: int
    secrets: int = 0  # how many were masked
    thinned: bool = False  # errors were so many that some were left out
    gaps: tuple[tuple[int, int], ...] = ()  # first and last line of each part that was left out


def natural_order(name: str) -> str:
    """A sort key that puts rank2 before rank10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), name)
