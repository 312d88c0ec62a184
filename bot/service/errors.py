"""The one shape of an error: {"error": {"code": "...", "message": "..."}}, or a page for people."""

import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from bot.intake.records import InputError, InputTooLargeError
from bot.service.database import UNAVAILABLE
from bot.service.locks import LockBusyError
from bot.service.quota import StoreFullError

log = logging.getLogger(__name__)

CODES = {
    400: "bad-request",
    401: "unauthorized",
    403: "forbidden",
    404: "not-found",
    405: "method-not-allowed",
    408: "timeout",
    409: "conflict",
    413: "too-large",
    422: "bad-input",
    429: "too-many-requests",
    500: "internal",
    503: "unavailable",
}


#: From a request, a status and a message to a page, or to None where JSON is wanted.
Pages = Callable[[Scope, int, str], Response | None]


class _Error(JSONResponse):
    """Chooses its form as it is sent, so that no route or middleware has to."""

    def __init__(self, status: int, message: str, headers: Mapping[str, str] | None) -> None:
        code = CODES.get(status, CODES[500 if status >= 500 else 400])
        super().__init__({"error": {"code": code, "message": message}}, status, headers)
        self._message, self._given_headers = message, headers or {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        pages: Pages | None = getattr(scope["app"].state, "pages", None) if "app" in scope else None
        page = pages(scope, self.status_code, self._message) if pages else None
        if page is None:
            await super().__call__(scope, receive, send)
        else:
            page.headers.update(self._given_headers)
            await page(scope, receive, send)


def show_as_pages(app: FastAPI, pages: Pages) -> None:
    app.state.pages = pages


def error_response(
    status: int, message: str, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    return _Error(status, message.encode(errors="replace").decode(), headers)


def describe(problems: Sequence[Any]) -> str:
    """The first of pydantic's problems, without the value that caused it."""
    if problems[0]["type"] == "json_invalid":
        return "The body is not valid JSON."
    if problems[0]["loc"] == ("body",):
        return "The body should be a JSON object, sent with `Content-Type: application/json`."
    where = ".".join(str(part)[:40] for part in problems[0]["loc"] if part != "body")
    message = str(problems[0]["msg"]).removeprefix("Value error, ")
    return f"{where}: {message}" if where else message


async def _answer(request: Request, error: Exception) -> JSONResponse:
    match error:
        case HTTPException():
            return error_response(error.status_code, str(error.detail), error.headers)
        case RequestValidationError():
            return error_response(422, describe(error.errors()))
        case StoreFullError():
            return error_response(429, str(error))
        case InputError():
            return error_response(413 if isinstance(error, InputTooLargeError) else 422, str(error))
        case ClientDisconnect():
            return error_response(400, "The request ended before its body did.")
    log.error("the database is unavailable", exc_info=error)
    message = "The database is down, busy or full. Try again shortly."
    return error_response(503, message, {"Retry-After": "5"})


def install(app: FastAPI) -> None:
    known = (HTTPException, RequestValidationError, InputError, ClientDisconnect, LockBusyError)
    for kind in (*known, *UNAVAILABLE):
        app.add_exception_handler(kind, _answer)
