"""The fields of GitHub's objects that we read. Events and the REST API share them."""

from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

Id = Annotated[int, Field(ge=0, lt=2**63)]
Text = Annotated[str, BeforeValidator(lambda text: text or "")]
REPOSITORY_NAME = r"^[A-Za-z0-9_-][A-Za-z0-9_.-]*/[A-Za-z0-9_.-]+$"


class User(BaseModel):
    login: str = ""  # a deleted account has none
    type: str = "User"

    @property
    def is_a_bot(self) -> bool:
        return self.type == "Bot"


class _Post(BaseModel):
    id: Id
    body: Text = ""
    user: Annotated[User, BeforeValidator(lambda user: user or {})] = User()
    author_association: str = "NONE"
    created_at: datetime
    updated_at: datetime

    @property
    def by_a_maintainer(self) -> bool:
        """A private member of the organisation may look like an outsider."""
        return self.author_association in ("OWNER", "MEMBER", "COLLABORATOR")


class Comment(_Post):
    performed_via_github_app: dict[str, Any] | None = None


class Issue(_Post):
    number: Id
    title: str
    state: str = "open"
    locked: bool = False
    labels: list[
        Annotated[str, BeforeValidator(lambda it: it if isinstance(it, str) else it["name"])]
    ] = []
    pull_request: dict[str, Any] | None = None
    repository_url: str
    state_reason: str | None = None
    closed_at: datetime | None = None

    def is_reporters(self, comment: Comment) -> bool:
        return bool(comment.user.login) and comment.user.login == self.user.login

    @property
    def merged_at(self) -> datetime | None:
        merged = (self.pull_request or {}).get("merged_at")
        return datetime.fromisoformat(merged) if merged else None

    @property
    def repository(self) -> str:
        """OWNER/NAME as of this reading, which follows a rename."""
        return "/".join(self.repository_url.split("/")[-2:])

    @property
    def path(self) -> str:
        return f"/repos/{self.repository}/issues/{self.number}"


class Repository(BaseModel):
    id: Id
    full_name: Annotated[str, Field(pattern=REPOSITORY_NAME)]
