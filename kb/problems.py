"""What is wrong with a file of knowledge, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

MAX_CASE_BYTES = 256 * 1024


@dataclass(frozen=True)
class Problem:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class CaseError(ValueError):
    """Case files are broken; `problems` lists where."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(map(str, self.problems)))
