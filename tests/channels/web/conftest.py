import shutil
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect, sync_playwright

from bot.channels.web import channel
from bot.service.app import create_app
from bot.service.settings import Settings
from tests.programs import missing
from tests.service.fixtures import postgres  # noqa: F401
from tests.service.server import Server

expect.set_options(timeout=30_000)


@pytest.fixture
def client(engine, tmp_path):
    settings = Settings(data_dir=tmp_path, public_url="https://faults.example.org")
    app = create_app(settings, [channel], engine)
    yield TestClient(app)
    app.state.service.database.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("web"), {"MAX_BODY_MB": 25}).start()
    yield running
    running.stop()
    running.http.close()


@pytest.fixture(scope="module")
def browser():
    """The Chromium on PATH or, without one, Playwright's own."""
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or playwright.chromium.executable_path
        if not Path(path).exists():
            missing("Chromium (`playwright install chromium`)")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, server):
    """Opens the page. The test fails if it breaks the CSP, throws, or asks another host."""
    contexts, complaints = [], []

    def open_page(url=server.url, **options):
        contexts.append(
            browser.new_context(**{"viewport": {"width": 1440, "height": 900}} | options)
        )
        contexts[-1].grant_permissions(["clipboard-read", "clipboard-write"])
        page = contexts[-1].new_page()
        home = "/".join(url.split("/")[:3]) + "/"
        page.on("request", lambda sent: sent.url.startswith(home) or complaints.append(sent.url))
        page.on("pageerror", complaints.append)
        page.on("console", lambda line: "Security Policy" in line.text and complaints.append(line))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not complaints
