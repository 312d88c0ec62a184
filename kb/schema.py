"""The shape of a case. docs/cases.md explains each field to authors."""

from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    model_validator,
)

from kb import common, patterns
from kb.placeholders import ValueKind

#: The cause of cases that describe a warning which healthy runs print too.
HARMLESS = "not-a-failure"

#: Validation context for cases that were checked before they were cached.
ALREADY_CHECKED = {"checked": True}

FactName = Literal[
    "signal", "exit_code", "container", "scheduler", "os", "notebook", "launcher", "gpu",
    "torch", "cuda", "nccl", "python", "driver", "world_size", "nodes", "phase", "scope",
    "worker", "collective_seq", "collective_op", "collective_size", "silent_rank",
    "gpu_memory", "gpu_request", "loss", "silence", "hang", "hang_evidence", "stuck_ranks",
    "stage", "raised_in",
    "framework", "sharding", "backend", "task", "script", "job_id", "ranks_per_node",
    "batch_size", "accumulation", "sequence_length", "loader_workers", "precision",
    "checkpointing", "adapter", "p2p", "infiniband", "memory_request",
]  # fmt: skip
Place = Literal[
    "docker", "kubernetes", "singularity", "slurm", "pbs", "lsf",
    "bare", "windows", "wsl", "macos", "notebook",
]  # fmt: skip
Strength = Literal["decisive", "likely", "possible"]


class Blame(StrEnum):
    """Whose problem a failure is."""

    CODE = "code"  # script, settings, data
    ENVIRONMENT = "environment"  # installed software, launch, ulimits, /dev/shm
    RESOURCES = "resources"  # memory, time or disk that the job outgrew
    HARDWARE = "hardware"  # node, network, storage
    OUTSIDE = "outside"  # cancelled, preempted


class Rerun(StrEnum):
    """Whether to run the job again as it is."""

    YES = "yes"  # it may pass
    ELSEWHERE = "elsewhere"  # without that node
    NO = "no"  # it will fail again, or someone stopped it on purpose


def _pattern(pattern: str, info: ValidationInfo) -> str:
    if info.context is ALREADY_CHECKED:
        return pattern
    return patterns.check(pattern, common.expanded(pattern))


def one_or_many(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


def _yes_or_no(value: Any) -> Any:
    """YAML reads these two words as booleans."""
    return ("yes" if value else "no") if isinstance(value, bool) else value


def _dotted_number(value: Any) -> Any:
    if isinstance(value, float):
        raise ValueError("put a version in quotes, or YAML reads 2.10 as 2.1")
    return value


Pattern = Annotated[str, AfterValidator(_pattern)]
Slug = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=80)]
Prose = Annotated[str, Field(min_length=1, max_length=4000), AfterValidator(str.strip)]
Sample = Annotated[str, Field(min_length=1, max_length=20_000)]
Name = Annotated[str, Field(pattern=r"^[A-Z][A-Z0-9_]*$", max_length=40)]
Number = Annotated[str, Field(pattern=r"^\d{1,9}(\.\d{1,9})*$"), BeforeValidator(_dotted_number)]
BlameOrUnknown = Blame | Literal["unknown"]
RerunOrUnknown = Annotated[Rerun | Literal["unknown"], BeforeValidator(_yes_or_no)]


class Record(BaseModel):
    # Deferred, since the validators of parts that are never read alone would slow every start.
    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True
    )


class Condition(Record):
    """Holds when every part that is given holds."""

    match: Pattern | None = None
    frame: Pattern | None = None
    source: Pattern | None = None
    facts: dict[FactName, Pattern] = {}
    at_least: dict[FactName, Number] = {}
    below: dict[FactName, Number] = {}
    known: tuple[Name, ...] = ()
    also: Pattern | None = None
    unless: Pattern | None = None
    unless_error: Pattern | None = None

    @model_validator(mode="after")
    def _tests_something(self) -> Self:
        if not (self.match or any(getattr(self, part) for part in _PARTS_OF_A_CONDITION)):
            raise ValueError("give at least one of `match`, `frame` and `facts`")
        return self


_PARTS_OF_A_CONDITION = tuple(Condition.model_fields)

Conditions = Annotated[tuple[Condition, ...], Field(max_length=20), BeforeValidator(one_or_many)]


class Signature(Condition):
    """Makes the case a candidate."""

    strength: Strength

    @model_validator(mode="after")
    def _can_be_looked_up(self) -> Self:
        if not (self.match or self.frame or self.facts):
            raise ValueError("give at least one of `match`, `frame` and `facts`")
        return self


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


class Conditional(Record):
    """Applies if one of `when` holds, or none is given, and none of `except` does."""

    model_config = ConfigDict(serialize_by_alias=True)

    when: Conditions = ()
    except_: Conditions = Field(default=(), alias="except")


class Variant(Conditional):
    """A fix in the words of one kind of job. What it leaves out is the fix's own."""

    text: Prose | None = None
    command: Annotated[str, Field(max_length=4000), AfterValidator(str.strip)] | None = None
    cost: Prose | None = None


class CaseFix(Fix, Conditional):
    """A fix as a case gives it, before it is made to fit a log."""

    variants: Annotated[tuple[Variant, ...], Field(max_length=40)] = ()

    @model_validator(mode="before")
    @classmethod
    def _with_the_common_fix(cls, data: Any) -> Any:
        return common.with_used_fix(data) if isinstance(data, dict) else data

    def worded_by(self, variant: Variant) -> Fix:
        return Fix.model_construct(
            text=variant.text or self.text,
            command=self.command if variant.command is None else variant.command,
            where=self.where,
            root=self.root,
            cost=variant.cost or self.cost,
        )


class Finding(Conditional):
    """What this job's log shows, in its own names and numbers."""

    text: Annotated[Prose, Field(max_length=400)]


class Value(Record):
    """How to read what stands for a placeholder."""

    kind: ValueKind
    match: Annotated[tuple[Pattern, ...], Field(max_length=20), BeforeValidator(one_or_many)] = ()
    where: Literal["error", "source", "stack", "log"] = "error"
    fact: str | None = None
    of: Name | None = None
    times: Annotated[float, Field(gt=0, le=1e6)] = 1
    plus: Annotated[int, Field(ge=-1_000_000, le=1_000_000)] = 0
    nearest: bool = False

    @model_validator(mode="after")
    def _can_be_read(self, info: ValidationInfo) -> Self:
        if info.context is ALREADY_CHECKED:  # counting groups compiles each pattern
            return self
        if not (self.match or self.fact or self.of):
            raise ValueError("give `match`, `fact` or `of`")
        if self.nearest and not (self.of and self.match):
            raise ValueError("`nearest` needs `of` and `match`")
        if any(patterns.capturing(each).groups == 0 for each in self.match):
            raise ValueError("put the value in a (group) of each pattern")
        return self


class ExpectedReply(Record):
    """A test of how a case is made to fit a log."""

    to: Sample
    leads: tuple[Prose, ...] = ()  # in the summary or the first fix
    never: tuple[Prose, ...] = ()  # in neither the summary nor any fix


class Source(Record):
    title: Prose
    url: Annotated[str, Field(pattern=r"^https?://[^\s<>\"|`\\]+$", max_length=500)]


class Case(Record):
    id: Slug
    cause: Slug
    title: Annotated[str, Field(min_length=1, max_length=120)]
    summary: Annotated[Prose, Field(max_length=400)]
    explanation: Prose | None = None
    blame: BlameOrUnknown | None = None  # None: that of its cause
    rerun: RerunOrUnknown | None = None
    general: bool = False
    last_resort: bool = False
    proven: bool = False
    signatures: Annotated[tuple[Signature, ...], Field(max_length=40)] = ()
    symptoms: Annotated[tuple[Prose, ...], Field(max_length=40)] = ()
    clues: Annotated[tuple[Clue, ...], Field(max_length=40)] = ()
    question: Prose | None = None
    checks: tuple[Slug, ...] = ()
    values: Annotated[dict[Name, Value], Field(max_length=40)] = {}
    findings: Annotated[tuple[Finding, ...], Field(max_length=40)] = ()
    fixes: Annotated[tuple[CaseFix, ...], Field(min_length=1, max_length=20)]
    sources: Annotated[tuple[Source, ...], Field(max_length=20)] = ()
    examples: Annotated[tuple[Sample, ...], Field(max_length=40)] = ()
    lookalikes: Annotated[tuple[Sample, ...], Field(max_length=40)] = ()
    replies: Annotated[tuple[ExpectedReply, ...], Field(max_length=40)] = ()

    @model_validator(mode="after")
    def _can_be_found(self) -> Self:
        if not (self.signatures or self.symptoms):
            raise ValueError("a case needs `signatures` or `symptoms`, or nothing can match it")
        return self

    @property
    def fixes_for_any_job(self) -> tuple[CaseFix, ...]:
        return tuple(fix for fix in self.fixes if not fix.when)

    @property
    def fixes_for_some_jobs(self) -> tuple[CaseFix, ...]:
        """Each needs some sign in a log."""
        return tuple(fix for fix in self.fixes if fix.when)

    @property
    def fixes_without_a_log(self) -> tuple[CaseFix, ...]:
        return self.fixes_for_any_job + self.fixes_for_some_jobs
