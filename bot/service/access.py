"""Who may use the service. Programs give the token in a header, and browsers by a cookie."""

import base64
import hashlib
import hmac
import html
import re
from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import parse_qs, quote

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from bot.service.errors import error_response
from bot.service.origins import has_foreign_origin, has_local_host
from bot.service.settings import Settings

COOKIE = "firstfault_access"
_LOGIN = "/login"
_CHALLENGE = {"WWW-Authenticate": "Bearer"}
_FORM_BYTES = 4096
_NEEDS_TOKEN = "This server needs its access token. Whoever runs it can give it to you."
_FOREIGN_ORIGIN = (
    "Other sites' pages may not send requests here."
    " If this was firstfault's own page behind a proxy, set FIRSTFAULT_PUBLIC_URL to its address."
)
_FOREIGN_HOST = (
    "This server has no access token, so it answers only as localhost or 127.0.0.1."
    " To reach it by another name, set FIRSTFAULT_PUBLIC_URL to that address."
)
_STYLE = (
    ":root{color-scheme:light dark;font:16px/1.5 system-ui,sans-serif}"
    "form{display:grid;gap:.6rem;max-width:22rem;margin:18vh auto;padding:1rem}"
    "h1,p{margin:0}input,button{font:inherit;padding:.5rem}"
)
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; form-action 'self';"
    " base-uri 'none'; frame-ancestors 'none'"
)
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sign in to firstfault</title><style>{style}</style>
<main><form method="post" action="/login?next={next}">
<h1>firstfault</h1><p role="status">{remark}</p>
<label for="token">Access token</label>
<input id="token" name="token" type="password" autocomplete="current-password" required autofocus>
<button>Sign in</button>
<p><small>On the server, <code>firstfault token</code> prints it.</small></p></form></main></html>
"""


@dataclass(frozen=True)
class Guard:
    """Everything is checked but the open paths, so a new route starts out guarded."""

    app: ASGIApp
    settings: Settings
    token: str | None
    open_paths: Collection[str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None
        if scope["type"] == "http" and scope["path"] not in self.open_paths:
            refusal = self._refusal(Request(scope))
        await (refusal or self.app)(scope, receive, send)

    def _refusal(self, request: Request) -> Response | None:
        reads = request.method in ("GET", "HEAD")
        if not reads and has_foreign_origin(request, self.settings.public_url):
            return error_response(403, _FOREIGN_ORIGIN)
        if self.token is None:
            welcome = self.settings.public or has_local_host(request)
            return None if welcome else error_response(403, _FOREIGN_HOST)
        path = request.scope["path"]
        if path == _LOGIN:
            return None
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer" and _same(bearer.strip(), self.token):
            return None
        if _same(request.cookies.get(COOKIE, ""), _cookie_value(self.token)):
            return None
        if reads and "text/html" in request.headers.get("accept", ""):
            query = request.scope["query_string"].decode("latin-1")
            back = quote(path) + (f"?{query}" if query else "")
            return _form(back, _NEEDS_TOKEN)
        message = "Send the access token as `Authorization: Bearer TOKEN`, or sign in at /login."
        return error_response(401, message, _CHALLENGE)


def install(app: FastAPI, settings: Settings, token: str) -> None:
    @app.get(_LOGIN, include_in_schema=False)
    async def show_form() -> Response:
        return _form("/", _NEEDS_TOKEN, status=200)

    @app.post(_LOGIN, include_in_schema=False)
    async def sign_in(request: Request, next: str = "/") -> Response:
        back = next if re.fullmatch(r"/(?![/\\])[!-~]*", next) else "/"  # never another site
        if not _same(await _typed_token(request), token):
            return _form(back, "That is not this server's token.")
        # Behind a proxy that is not trusted, only the page's address shows that it has TLS.
        page = request.headers.get("origin") or settings.public_url or ""
        response = RedirectResponse(back, 303)
        response.set_cookie(
            COOKIE,
            _cookie_value(token),
            max_age=30 * 86400,
            httponly=True,
            samesite="lax",
            secure=request.url.scheme == "https" or page.startswith("https:"),
        )
        return response


def document(app: FastAPI, open_paths: Collection[str]) -> None:
    """Adds the token to the OpenAPI description, which FastAPI builds once and keeps."""
    description = app.openapi()
    description["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    for path, operations in description["paths"].items():
        for operation in operations.values():
            operation["security"] = [] if path in open_paths else [{"token": []}]


async def _typed_token(request: Request) -> str:
    """Anyone can send this form, so no more of it is read than a token needs."""
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > _FORM_BYTES:
            break
    return parse_qs(body[:_FORM_BYTES].decode(errors="replace")).get("token", [""])[0].strip()


def _form(back: str, remark: str, status: int = 401) -> Response:
    page = _PAGE.format(style=_STYLE, next=quote(back, safe=""), remark=html.escape(remark))
    return HTMLResponse(page, status, {"Content-Security-Policy": _POLICY, **_CHALLENGE})


def _cookie_value(token: str) -> str:
    return hmac.new(token.encode(), b"firstfault cookie", "sha256").hexdigest()


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
