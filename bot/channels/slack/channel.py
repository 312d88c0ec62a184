"""Adds Slack to the server."""

from contextlib import ExitStack

from fastapi import FastAPI

from bot.channels.slack import transport
from bot.channels.slack.client import Slack
from bot.channels.slack.delivery import Delivery
from bot.channels.slack.inbox import Inbox
from bot.channels.slack.listeners import Listeners
from bot.channels.slack.records import FILES_JOB, JOB, MODEL_JOB, PICTURES_JOB, Seal
from bot.channels.slack.settings import SlackSettings, reveal
from bot.channels.slack.worker import Worker
from bot.service.service import Service
from bot.service.settings import MEGABYTE, load

_KEEP_SECONDS = 3600  # how long a finished job stays, and the longest wait for a rate limit


def install(app: FastAPI, service: Service) -> None:
    settings = load(SlackSettings)
    if not settings.bot_token:
        return
    slack, seal = Slack(settings), Seal(reveal(settings.bot_token))
    worker = Worker(
        slack,
        seal,
        Delivery(slack, seal, service.queue),
        service.queue,
        service.engine,
        service.conversations,
        service.feedback,
        service.settings.max_unpacked_mb * MEGABYTE,
    )
    service.queue.handle(JOB, worker, keep=_KEEP_SECONDS)
    service.queue.handle(FILES_JOB, worker, concurrency=2, keep=_KEEP_SECONDS)
    service.queue.handle(PICTURES_JOB, worker, concurrency=1, keep=_KEEP_SECONDS)
    service.queue.handle(MODEL_JOB, worker, keep=_KEEP_SECONDS)
    bolt = Listeners(slack, seal, Inbox(service.queue), service.conversations).bolt_app()
    if secret := reveal(settings.signing_secret):
        app.include_router(transport.router(bolt, secret))
        service.open_paths.add(transport.PATH)
    if token := reveal(settings.app_token):
        link = ExitStack()
        service.lifecycle.on_start(lambda: link.enter_context(transport.socket_mode(bolt, token)))
        service.lifecycle.on_stop(link.close)
