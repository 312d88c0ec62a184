"""What `triage --format json` prints, and reads back to merge. Add fields; never rename one."""

from typing import Literal

from pydantic import BaseModel, Field
from pydantic.dataclasses import dataclass

from bot.answer import Advice, Outcome, Quote, Verdict
from kb.schema import Blame, Rerun


@dataclass(frozen=True, slots=True)
class JobRow:
    """One job. It is small, since all of them stay in memory."""

    id: str
    paths: tuple[str, ...]
    outcome: Outcome | None = None
    verdict: Verdict | None = None
    cause: str | None = None
    blame: Blame | None = None
    rerun: Rerun | None = None
    host: str | None = None
    group: str | None = None
    state: str | None = None
    nodes: str | None = None
    failed_nodes: tuple[str, ...] = ()  # of each earlier run that ended in NODE_FAIL
    gpu_hours: float | None = None
    error: str | None = None  # why it has no answer


class ExampleJob(BaseModel):
    job: str
    fault: Quote | None


class Group(BaseModel):
    """Jobs that failed alike."""

    id: str
    title: str
    count: int = 1
    gpu_hours: float | None = Field(default=None, description="Lost, where the record gives them.")
    verdict: Verdict
    cause: str | None
    case: str | None
    blame: Blame | None
    rerun: Rerun | None
    fix: Advice | None = Field(description="For the example.")
    example: ExampleJob
    draft: str | None = Field(description="The command that drafts a case for it.")
    jobs: tuple[str, ...] = ()


class Suspect(BaseModel):
    host: str
    jobs: tuple[str, ...] = Field(description="Those whose hardware faults meet here.")
    named_in: int = Field(description="So many of them point to this node alone.")
    jobs_seen: int = Field(description="All that are known to have run on it.")
    expected: float = Field(description="Faults that so many jobs have on other nodes.")
    chance: float = Field(description="Of so many faults on a node like the others.")
    together_with: tuple[str, ...] = Field(description="Nodes with the very same evidence.")


class TriageReport(BaseModel):
    schema_version: Literal[1] = 1
    shard: str | None = Field(default=None, pattern=r"^[0-9]{1,6}/[0-9]{1,6}$")
    jobs: list[JobRow]
    groups: list[Group]
    suspect_nodes: list[Suspect]
    notes: list[str] = []
