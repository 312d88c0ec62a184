"""The one typed answer. Every reply is made from it, and so are the JSON and its schema.

Scripts rely on the JSON: add fields, but never rename or remove one. Log text in an answer is
masked, but not escaped.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, Final, Literal

from pydantic import (
    Field,
    PlainSerializer,
    TypeAdapter,
    WithJsonSchema,
    computed_field,
    with_config,
)

from kb.schema import Blame, Case, Fix, Rerun, Source

SCHEMA_VERSION: Final = 1
_NEGLIGIBLE = 0.01

_NOT_IN_JSON = Field(exclude=True)  # only the channels need it
_every_field_is_printed = with_config(json_schema_serialization_defaults_required=True)


class Verdict(StrEnum):
    DIAGNOSED = "diagnosed"
    UNCERTAIN = "uncertain"
    NEED_LOG = "need-log"
    UNKNOWN = "unknown"
    NO_FAILURE = "no-failure"


class Outcome(StrEnum):
    """How the last attempt ended."""

    FINISHED = "finished"
    FAILED = "failed"  # also killed, cancelled or unable to start
    UNFINISHED = "unfinished"  # no fatal error, and no sign of an end


@dataclass(frozen=True, slots=True)
class Quote:
    """A line of the input, with secrets masked."""

    source: str
    line: Annotated[int, Field(description="Counted from 1.")]
    text: str


@dataclass(frozen=True, slots=True)
class Frame:
    """A frame of a Python traceback."""

    file: str
    line: int | None
    function: str
    source: str | None


@_every_field_is_printed
@dataclass(frozen=True)
class FirstFault(Quote):
    rank: Annotated[int | None, Field(description="The global rank at fault.")] = None
    local_rank: int | None = None
    host: str | None = None
    time: str | None = None
    attempt: Annotated[int | None, Field(description="From 1; null if there was only one.")] = None
    frame: Annotated[Frame | None, Field(description="The innermost in the user's code.")] = None
    reported_by: Annotated[
        int | None, Field(description="The rank that printed the line, if that is another one.")
    ] = None
    # The line is not the culprit's own: another rank printed it, named or not.
    from_a_witness: Annotated[bool, _NOT_IN_JSON] = False
    # The error without what varies between runs. Empty when it is only launcher boilerplate,
    # a bare signal or a consequence, which unrelated failures share.
    fingerprint: Annotated[str, _NOT_IN_JSON] = ""
    from_log: Annotated[bool, _NOT_IN_JSON] = True  # False for the reporter's own words
    cut_off: Annotated[bool, _NOT_IN_JSON] = False  # a traceback without its exception
    # Every rank that the log names, with its host, whether or not it failed.
    among: Annotated[tuple[tuple[int, str | None], ...], _NOT_IN_JSON] = ()

    @property
    def quote(self) -> Quote:
        return Quote(self.source, self.line, self.text)


@_every_field_is_printed
@dataclass(frozen=True)
class Progress:
    """The last of each that the log shows."""

    step: int | None = None
    loss: float | Literal["nan", "inf"] | None = None
    checkpoint: str | None = None


@dataclass(frozen=True)
class Attempt:
    """An earlier run in the same log, and its first fault."""

    number: int
    fault: Quote | None


@dataclass(frozen=True)
class Candidate:
    """A possible cause, with the case that fits best."""

    case: Annotated[Case, PlainSerializer(lambda case: case.id), WithJsonSchema({"type": "string"})]
    confidence: Annotated[float, Field(ge=0, le=1)]
    evidence: tuple[Quote, ...]
    reasons: tuple[str, ...]  # facts, answers and measurements that moved it, as sentences
    fixes: tuple[Fix, ...]  # those of the case that fit this job, with its values; best first
    finding: Annotated[str, _NOT_IN_JSON] = ""  # what this log shows, in its own names and numbers

    @computed_field  # type: ignore[prop-decorator]
    @property
    def cause(self) -> str:
        return self.case.cause

    @computed_field  # type: ignore[prop-decorator]
    @property
    def title(self) -> str:
        return self.case.title

    @computed_field  # type: ignore[prop-decorator]
    @property
    def summary(self) -> str:
        return " ".join(filter(None, [self.finding, self.case.summary]))

    @computed_field  # type: ignore[prop-decorator]
    @property
    def proven(self) -> bool:
        return self.case.proven

    @computed_field  # type: ignore[prop-decorator]
    @property
    def sources(self) -> tuple[Source, ...]:
        return self.case.sources


@_every_field_is_printed
@dataclass(frozen=True)
class OtherError(Quote):
    """A line that looks alarming and is not the first fault."""

    why: str  # a clause that does not quote the log
    spans: Annotated[tuple[tuple[str, int, int], ...], _NOT_IN_JSON] = ()  # source, first, last
    case: Annotated[str | None, Field(description="The case that explains a harmless line.")] = None
    is_routine: Annotated[bool, _NOT_IN_JSON] = False  # a launcher prints it after any failure
    is_a_suspect: Annotated[bool, _NOT_IN_JSON] = False  # it may bear on the fault all the same


@dataclass(frozen=True)
class UnreadFile:
    """A file that was given, and not read or not to its end."""

    source: str
    why: str
    is_a_loss: Annotated[bool, Field(description="Whether it may hold this job's log.")]


@dataclass(frozen=True)
class Picture:
    """What was read in a screenshot. It may be slightly wrong, so no command is filled from it."""

    source: str
    lines: tuple[str, ...]


@_every_field_is_printed
@dataclass(frozen=True)
class RankState:
    rank: int
    host: str | None
    # first: failed first; same: had the same fault; victim: failed or was ended in consequence
    role: Literal["first", "same", "victim"]
    what: str  # a few words, such as "timed out" or "ended by the launcher"
    place: Annotated[tuple[str, int] | None, _NOT_IN_JSON] = None  # the source and line that say so


@dataclass(frozen=True)
class Question:
    case: Annotated[str, Field(description="The case that a yes speaks for.")]
    text: str


@_every_field_is_printed
@dataclass(frozen=True)
class Advice:
    text: str
    command: str | None = None


@dataclass(frozen=True)
class Measurement(Quote):
    """A line of the pre-flight script's output."""

    status: Literal["PASS", "WARN", "FAIL", "SKIP"]
    check: str
    host: str
    values: Mapping[str, str]
    note: str
    fix: Annotated[Quote | None, _NOT_IN_JSON] = None  # the line under a FAIL

    def worst_first(self) -> int:
        """A key to sort by."""
        return ("FAIL", "WARN", "SKIP", "PASS").index(self.status)

    @property
    def quote(self) -> Quote:
        return Quote(self.source, self.line, self.text)


@dataclass(frozen=True)
class Paragraph:
    """The words of the site's language model. A log can steer them, so they decide nothing."""

    model: str
    text: Annotated[str, Field(description="One masked line of plain text.")]


@dataclass(frozen=True)
class NoParagraph:
    note: str  # why the model gave none, as a sentence of our own


ModelReply = Paragraph | NoParagraph


@_every_field_is_printed
@dataclass(frozen=True)
class Answer:
    """What `firstfault diagnose --format json` prints. Later releases may add fields."""

    schema_version: Literal[1] = field(default=SCHEMA_VERSION, kw_only=True)
    verdict: Verdict
    outcome: Outcome | None = field(default=None, kw_only=True)
    blame: Annotated[Blame | None, Field(description="Whose problem it is, if that is sure.")] = (
        field(default=None, kw_only=True)
    )
    rerun: Annotated[Rerun | None, Field(description="Whether to run it again unchanged.")] = field(
        default=None, kw_only=True
    )
    first_fault: FirstFault | None = None
    progress: Progress = field(default=Progress(), kw_only=True)
    candidates: Annotated[
        tuple[Candidate, ...],
        Field(serialization_alias="diagnoses", description="Up to three causes, best first."),
    ] = ()
    earlier_attempts: Annotated[tuple[Attempt, ...], Field(description="The last 20.")] = ()
    consequences: tuple[OtherError, ...] = ()
    noise: tuple[OtherError, ...] = ()  # survived errors and known harmless warnings
    ranks: tuple[RankState, ...] = ()
    facts: Mapping[str, str] = field(default_factory=dict)  # names as in docs/cases.md
    checks: tuple[str, ...] = ()  # ids of the checks that separate the candidates
    check_options: Annotated[
        tuple[str, ...], Field(description="Arguments that aim the pre-flight script at this job.")
    ] = field(default=(), kw_only=True)
    worth_checking: Annotated[
        bool, Field(description="Whether that script's output could still change this answer.")
    ] = field(default=False, kw_only=True)
    question: Question | None = None
    advice: tuple[Advice, ...] = ()  # for `need-log`: how to get the worker's own error
    measurements: tuple[Measurement, ...] = ()
    decided_by: Measurement | None = None
    notes: tuple[str, ...] = ()  # sentences; they may hold host and file names from the log
    secrets_masked: int = 0
    unread: tuple[UnreadFile, ...] = ()
    pictures: tuple[Picture, ...] = field(default=(), kw_only=True)
    llm: Paragraph | None = None
    is_running: Annotated[bool, _NOT_IN_JSON] = False  # the scheduler says so; a log cannot

    @property
    def explained_by(self) -> Candidate | None:
        """The sure cause, or under `unknown`, what can be read from the error itself."""
        has_no_rivals = self.verdict in (Verdict.DIAGNOSED, Verdict.UNKNOWN)
        return self.candidates[0] if has_no_rivals and self.candidates else None

    @property
    def worth_naming(self) -> tuple[Candidate, ...]:
        """The best cause, and the rivals that a person should hear of."""
        rivals = (each for each in self.candidates[1:] if each.confidence > _NEGLIGIBLE)
        return (*self.candidates[:1], *rivals)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def headline(self) -> str:
        if self.explained_by:
            return self.explained_by.title
        match self.verdict:
            case Verdict.UNCERTAIN if len(self.worth_naming) > 1:
                return "This failure has several possible causes"
            case Verdict.UNCERTAIN:
                return "One possible cause, not confirmed"
            case Verdict.NEED_LOG if not self.first_fault and self.unread:
                return "Part of the log could not be read, and the rest shows no failure"
            case Verdict.NEED_LOG if not (self.first_fault and self.first_fault.from_log):
                return "To tell why it failed, the job's own error is needed"
            case Verdict.NEED_LOG if self.first_fault and self.first_fault.cut_off:
                return "The traceback is cut off before the error that it ends with"
            case Verdict.NEED_LOG:
                return "This is only the launcher's summary; the worker's own error is missing"
            case Verdict.UNKNOWN if self.first_fault:
                return "This is the first fault, but no known case explains it"
            case Verdict.UNKNOWN:
                return "No known case fits this; the job's log would tell more"
        return "No check failed" if self.measurements else "No failure found"


def to_json(answer: Answer) -> dict[str, Any]:
    return dict(_adapter().dump_python(answer, mode="json", by_alias=True))


@cache
def _adapter() -> TypeAdapter[Answer]:
    return TypeAdapter(Answer)
