"""What a repository's .github/firstfault.yml may say."""

import difflib
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, field_validator

from bot.channels.github.records import Issue
from kb.parse import line_of, read_yaml
from kb.problems import MAX_CASE_BYTES, CaseError, Problem

LabelledVerdict = Literal["diagnosed", "uncertain", "need-log"]
Names = Annotated[
    tuple[Annotated[str, Field(min_length=1, max_length=100)], ...],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value or []),
]


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    threshold: float = Field(default=0, ge=0, le=1)
    labels: dict[LabelledVerdict, Names] = {}
    ignore_labels: Names = ()
    ignore_authors: Names = ()
    dry_run: bool = False
    cases: str | None = None
    llm: bool = False
    ask_for_log: bool = True

    @field_validator("labels", mode="before")
    @classmethod
    def _a_list_is_for_diagnosed(cls, value: object) -> object:
        return value if isinstance(value, dict) else {"diagnosed": value}

    @field_validator("cases")
    @classmethod
    def _is_inside(cls, value: str | None) -> str | None:
        if value is None:
            return None
        steps = [step for step in value.replace("\\", "/").split("/") if step not in ("", ".")]
        if not steps or ".." in steps:
            raise ValueError("should be a folder of the repository, such as .github/firstfault")
        return "/".join(steps)

    def ignores_author(self, login: str) -> bool:
        """`dependabot`, `@dependabot` and `dependabot[bot]` are one name."""
        names = {name.casefold().lstrip("@").removesuffix("[bot]") for name in self.ignore_authors}
        return login.casefold().removesuffix("[bot]") in names

    def ignores(self, issue: Issue) -> bool:
        labels = {label.casefold() for label in issue.labels}
        return self.ignores_author(issue.user.login) or any(
            label.casefold() in labels for label in self.ignore_labels
        )


def parse_config(name: str, content: bytes) -> tuple[Config, list[Problem]]:
    """A broken file gives the defaults, but stays a dry run if it seems to ask for one."""
    fallback = Config(dry_run=_asks_for_dry_run(content))
    try:
        data, root = read_yaml(name, content)
        if not isinstance(data, dict | None):
            return fallback, [Problem(name, 1, "expected settings such as `threshold: 0.9`")]
        return Config.model_validate(data or {}), []
    except CaseError as error:
        return fallback, error.problems
    except ValidationError as invalid:
        problems = []
        for found in invalid.errors():
            key = str(found["loc"][0])
            message = f"`{key}`: {found['msg'].removeprefix('Value error, ')}"
            if found["type"] == "extra_forbidden":
                meant = difflib.get_close_matches(key, Config.model_fields, n=1)
                message = f"unknown key `{key}`" + "".join(f"; did you mean `{m}`?" for m in meant)
            problems.append(Problem(name, line_of(root, found["loc"][:1]), message))
        return fallback, problems


def _asks_for_dry_run(content: bytes) -> bool:
    lines = content[:MAX_CASE_BYTES].lower().removeprefix(b"\xef\xbb\xbf").splitlines()
    return any(line.strip().startswith(b"dry") and b"false" not in line for line in lines)
