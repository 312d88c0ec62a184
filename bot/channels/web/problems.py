"""Every error that a person can meet, as a page. Programs and the page's script get JSON."""

import base64
import hashlib
import re
from pathlib import Path

from fastapi import Response
from fastapi.routing import APIRoute
from markupsafe import Markup
from starlette.datastructures import Headers
from starlette.types import Scope

from bot.channels.web.pages import render

_TITLES = {
    401: "You are signed out",
    403: "That is not allowed",
    404: "Nothing is here",
    405: "Nothing is here",
    413: "That is too large",
    429: "That is too much for now",
    500: "Something went wrong",
    503: "The server cannot answer now",
}
_FOR_PEOPLE = {
    "Not Found": "No page has this address. Check that the link is complete.",
    "Method Not Allowed": "This address cannot be used in that way.",
}
_SIGN_IN = "Sign in with this server's access token, then try that again."

# Whatever refused the page would refuse its style sheet and its icon too, so it carries them.
_STATIC = Path(__file__).with_name("static")
_STYLE = (_STATIC / "base.css").read_text("utf-8")
_ICON = (
    "data:image/svg+xml;base64," + base64.b64encode((_STATIC / "icon.svg").read_bytes()).decode()
)
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; img-src data:; form-action 'none';"
    " base-uri 'none'; frame-ancestors 'none'"
)


class PageRoute(APIRoute):
    """A route whose errors are pages even for a client that names no type."""


def wants_json(scope: Scope) -> bool:
    return Headers(scope=scope).get("accept") == "application/json"


def page_for(scope: Scope, status: int, message: str) -> Response | None:
    """None where the error stays JSON."""
    navigates = "text/html" in Headers(scope=scope).get("accept", "")
    at_a_page = isinstance(scope.get("route"), PageRoute) and not wants_json(scope)
    if scope["path"].startswith("/api/") or not (navigates or at_a_page):
        return None
    conversation = re.match(r"/c/[\w-]{32}\b", scope["path"], re.ASCII)
    page = render(
        "problem.html",
        status,
        title=_TITLES.get(status, _TITLES[500] if status > 500 else "That could not be read"),
        message=_SIGN_IN if status == 401 else _FOR_PEOPLE.get(message, message),
        signed_out=status == 401,
        back=conversation[0] if conversation and status != 404 else None,
        style=Markup(_STYLE),
        icon=_ICON,
    )
    page.headers["Content-Security-Policy"] = _POLICY
    return page
