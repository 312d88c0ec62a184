"""What `run` was asked to do, and what its two processes tell each other."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Stall:
    seconds: float  # without progress
    as_given: str
    kill: bool


@dataclass(frozen=True)
class JobSpec:
    command: tuple[str, ...]
    cases: Path | None = None
    report: Path | None = None
    stall: Stall | None = None


@dataclass(frozen=True)
class Stalled:
    text: str  # for stderr
    kill: bool


@dataclass(frozen=True)
class Findings:
    text: str  # for stderr
    answer: dict[str, Any]  # for the report
    model_follows: bool = False  # these are final, and the next hold only the model's paragraph
