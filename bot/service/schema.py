"""The API's errors and its status, for OpenAPI. The answer's schema comes from `bot.answer`."""

from typing import Annotated, Literal

from fastapi import Query
from pydantic import BaseModel, Field

REFUSALS: dict[int | str, str] = {
    401: "The access token is missing or wrong.",
    413: "The body, or what it unpacks to, is too large.",
    422: "The body is malformed, or a log in it is empty or binary.",
    429: "Too many requests. Retry-After says how long to wait.",
    "default": "Any other error.",
}


class Problem(BaseModel):
    code: str = Field(description="Permanent; for programs.")
    message: str = Field(description="For people.")


class Error(BaseModel):
    error: Problem


class Status(BaseModel):
    status: Literal["ok"] = "ok"


AskTheModel = Annotated[
    bool,
    Query(alias="llm", description="`false` answers at once, without the site's language model."),
]
