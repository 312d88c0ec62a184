"""POST /github/webhook: verify the signature, store the work, then acknowledge."""

import hashlib
import hmac
from urllib.parse import parse_qs

from fastapi import FastAPI, HTTPException, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import ValidationError

from bot.channels.github.events import HANDLED_EVENTS, Event
from bot.channels.github.settings import WEBHOOK_ROUTE, GitHubSettings
from bot.channels.github.worker import Worker
from bot.service.errors import describe
from bot.service.service import Service
from bot.service.settings import MEGABYTE, load

MAX_EVENT_BYTES = 25 * MEGABYTE  # GitHub sends nothing larger


def is_signed(secret: str, body: bytes, signature: str) -> bool:
    expected = "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest()
    return hmac.compare_digest(expected.encode(), signature.encode(errors="replace"))


def install(app: FastAPI, service: Service) -> None:
    settings = load(GitHubSettings)
    if not settings.is_used:
        return
    settings.require("github_app_id", "github_private_key", "github_webhook_secret")
    assert settings.github_webhook_secret
    secret = settings.github_webhook_secret.get_secret_value()

    worker = Worker(service, settings)
    service.open_paths.add(WEBHOOK_ROUTE)

    def receive(request: Request, body: bytes) -> None:
        if not is_signed(secret, body, request.headers.get("x-hub-signature-256", "")):
            raise HTTPException(401, "The signature does not fit FIRSTFAULT_GITHUB_WEBHOOK_SECRET.")
        kind = request.headers.get("x-github-event")
        if kind not in HANDLED_EVENTS:
            return
        if not (delivery := request.headers.get("x-github-delivery")):
            raise HTTPException(400, "The X-GitHub-Delivery header is missing.")
        if body.startswith(b"payload="):  # the App's webhook is set to send forms
            body = parse_qs(body.decode(errors="replace")).get("payload", [""])[0].encode()
        try:
            event = Event.model_validate_json(body)
        except ValidationError as error:
            raise HTTPException(400, f"Not a GitHub event: {describe(error.errors())}") from None
        worker.accept(kind, delivery, event)

    @app.post(WEBHOOK_ROUTE, status_code=202, include_in_schema=False)
    async def webhook(request: Request) -> dict[str, bool]:
        body = bytearray()
        async for block in request.stream():
            body += block
            if len(body) > MAX_EVENT_BYTES:
                raise HTTPException(413, "An event is at most 25 MB.")
        await run_in_threadpool(receive, request, bytes(body))
        return {"accepted": True}
