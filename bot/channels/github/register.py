"""Creates the App by GitHub's manifest flow, through a page served on this machine."""

import hmac
import html
import json
import secrets
import shlex
import time
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any
from urllib.parse import parse_qs, quote, urlsplit

from bot.channels.github.api import Api
from bot.channels.github.settings import WEBHOOK_ROUTE, GitHubSettings
from bot.errors import UsageError

# Contents is for .github/firstfault.yml and the repository's own cases.
PERMISSIONS = {"issues": "write", "contents": "read", "metadata": "read"}
SUBSCRIBED_EVENTS = ["issues", "issue_comment"]
_SECONDS_ALLOWED = 3600  # by GitHub, for the whole flow


def register(
    settings: GitHubSettings,
    public_url: str,
    organization: str | None,
    port: int,
    show: Callable[[str], object],
) -> dict[str, Any]:
    """Calls `show` with the address to open, and returns the new App with its credentials."""
    state, codes = secrets.token_urlsafe(24), []
    owner = f"/organizations/{quote(organization, safe='')}" if organization else ""
    target = f"{settings.web_url}{owner}/settings/apps/new?state={state}"

    class Page(BaseHTTPRequestHandler):
        timeout = 2  # browsers open spare connections, and send nothing on them

        def do_GET(self) -> None:
            url = urlsplit(self.path)
            query = {name: values[0] for name, values in parse_qs(url.query).items()}
            if not hmac.compare_digest(query.get("state", "").encode(), state.encode()):
                return self.send_error(404)
            if url.path == "/created" and "code" in query:
                codes.append(query["code"])
                return self._send("<p>The App is created. Go back to the terminal.</p>")
            value = html.escape(json.dumps(manifest(public_url, f"{local}/created")))
            return self._send(
                f'<form method="post" action="{html.escape(target)}">'
                f'<input type="hidden" name="manifest" value="{value}">'
                "<button>Create the firstfault App on GitHub</button></form>"
            )

        def _send(self, body: str) -> None:
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(f"<!doctype html><title>firstfault</title>{body}".encode())

        def log_message(self, format: str, *args: object) -> None:
            """The address holds the code."""

    try:
        server = HTTPServer(("127.0.0.1", port), Page)
    except (OSError, OverflowError) as error:
        raise UsageError(f"--port: cannot listen on {port}: {error}") from None
    with server:
        local = f"http://127.0.0.1:{server.server_port}"
        show(f"{local}/?state={state}")
        server.timeout, deadline = 1, time.monotonic() + _SECONDS_ALLOWED
        while not codes:
            if time.monotonic() > deadline:
                raise UsageError("GitHub allows an hour for this; run the command again")
            server.handle_request()
    with Api(settings.github_api_url, None) as api:
        return dict(api.write("POST", f"/app-manifests/{quote(codes[0], safe='')}/conversions"))


def manifest(public_url: str, redirect_url: str) -> dict[str, Any]:
    return {
        "name": f"firstfault-{secrets.token_hex(2)}",  # each App needs a name of its own
        "description": "Finds the first fault in the log of a dead GPU training job.",
        "url": public_url,
        "hook_attributes": {"url": public_url + WEBHOOK_ROUTE},
        "redirect_url": redirect_url,
        "public": False,
        "default_permissions": PERMISSIONS,
        "default_events": SUBSCRIBED_EVENTS,
    }


def environment_file(app: dict[str, Any], settings: GitHubSettings) -> str:
    """One line a setting, which a shell, systemd and Compose all read."""
    values = {
        "APP_ID": str(app["id"]),
        "PRIVATE_KEY": app["pem"].strip().replace("\n", "\\n"),
        "WEBHOOK_SECRET": app["webhook_secret"],
        "API_URL": settings.github_api_url,
        "WEB_URL": settings.github_web_url,
    }
    return "".join(f"FIRSTFAULT_GITHUB_{k}={shlex.quote(v)}\n" for k, v in values.items() if v)
