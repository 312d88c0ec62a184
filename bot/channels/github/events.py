"""An event to the work that it asks for. A task holds numbers only, never anyone's text."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from pydantic import BaseModel

from bot.channels.github.gate import Trigger, trigger_of
from bot.channels.github.records import Comment, Id, Issue, Repository

HANDLED_EVENTS = ("issues", "issue_comment", "installation", "installation_repositories")


class Installation(BaseModel):
    id: Id


class _Removed(BaseModel):
    id: Id | None = None


class Event(BaseModel):
    action: str = ""
    installation: Installation | None = None
    repository: Repository | None = None
    repositories: list[Repository] = []
    repositories_added: list[Repository] = []
    repositories_removed: list[_Removed] = []
    issue: Issue | None = None
    comment: Comment | None = None
    changes: dict[str, Any] | None = None


@dataclass(frozen=True)
class Task:
    repository: int
    issue: int  # its id, which tells it from another repository's issue of the same number
    number: int
    trigger: Trigger
    comment: int = 0

    def to_payload(self) -> dict[str, Any]:
        """As a queued job holds it, which names the trigger `cause`."""
        fields = asdict(self)
        return {"cause": fields.pop("trigger").value, **fields}

    @classmethod
    def from_payload(cls, payload: Mapping[str, Any]) -> "Task":
        fields = dict(payload)
        return cls(trigger=Trigger(fields.pop("cause")), **fields)


def task_of(kind: str, event: Event) -> Task | None:
    trigger = trigger_of(kind, event.model_dump())
    if not (trigger and event.repository and event.issue):
        return None
    comment = event.comment.id if event.comment else 0
    return Task(event.repository.id, event.issue.id, event.issue.number, trigger, comment)
