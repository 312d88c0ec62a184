"""The shape of a case. docs/cases.md explains each field to authors."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, model_validator

from kb import patterns

#: The cause of cases that describe a warning which healthy runs print too.
HARMLESS = "not-a-failure"

#: Validation context for cases that were checked before they were cached.
ALREADY_CHECKED = {"checked": True}

FactName = Literal[
    "signal", "exit_code", "container", "scheduler", "os", "notebook", "launcher", "gpu",
    "torch", "cuda", "nccl", "python", "driver", "world_size", "nodes", "phase", "scope",
    "worker", "collective_seq", "collective_op", "collective_size", "silent_rank",
    "gpu_memory", "loss", "silence",
]  # fmt: skip
Place = Literal["docker", "kubernetes", "slurm", "bare", "windows", "wsl", "macos", "notebook"]
Strength = Literal["decisive", "likely", "possible"]


def _pattern(pattern: str, info: ValidationInfo) -> str:
    return pattern if info.context is ALREADY_CHECKED else patterns.check(pattern)


Pattern = Annotated[str, AfterValidator(_pattern)]
Slug = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=80)]
Prose = Annotated[str, Field(min_length=1, max_length=4000), AfterValidator(str.strip)]
Sample = Annotated[str, Field(min_length=1, max_length=20_000)]


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class Condition(Record):
    """Holds when every part that is given holds."""

    match: Pattern | None = None
    frame: Pattern | None = None
    facts: dict[FactName, Pattern] = {}
    also: Pattern | None = None
    unless: Pattern | None = None
    unless_error: Pattern | None = None

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if not (self.match or self.frame or self.facts):
            raise ValueError("give at least one of `match`, `frame` and `facts`")
        return self


class Signature(Condition):
    """Makes the case a candidate."""

    strength: Strength


class Clue(Condition):
    """Raises or lowers a case that is already a candidate."""

    weight: Annotated[int, Field(ge=-3, le=3)]
    why: Prose


class Fix(Record):
    text: Prose
    command: Prose | None = None
    where: tuple[Place, ...] = ()
    root: bool = False
    cost: Prose | None = None


class Source(Record):
    title: Prose
    url: Annotated[str, Field(pattern=r"^https?://[^\s<>\"|`\\]+$", max_length=500)]


class Case(Record):
    id: Slug
    cause: Slug
    title: Annotated[str, Field(min_length=1, max_length=120)]
    summary: Annotated[Prose, Field(max_length=400)]
    explanation: Prose | None = None
    general: bool = False
    proven: bool = False
    signatures: Annotated[tuple[Signature, ...], Field(max_length=40)] = ()
    symptoms: Annotated[tuple[Prose, ...], Field(max_length=40)] = ()
    clues: Annotated[tuple[Clue, ...], Field(max_length=40)] = ()
    question: Prose | None = None
    checks: tuple[Slug, ...] = ()
    fixes: Annotated[tuple[Fix, ...], Field(min_length=1, max_length=20)]
    sources: Annotated[tuple[Source, ...], Field(max_length=20)] = ()
    examples: Annotated[tuple[Sample, ...], Field(max_length=40)] = ()
    lookalikes: Annotated[tuple[Sample, ...], Field(max_length=40)] = ()

    @model_validator(mode="after")
    def _can_be_found(self) -> Self:
        if not (self.signatures or self.symptoms):
            raise ValueError("a case needs `signatures` or `symptoms`, or nothing can match it")
        return self
