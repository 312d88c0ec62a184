"""What a real browser sends. Over plain HTTP to a name, that is Origin and no Sec-Fetch-Site."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.programs import missing
from tests.service.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"PUBLIC_URL": "https://faults.example.org"}
    running = Server(tmp_path_factory.mktemp("origins"), settings).start()
    yield running
    running.kill()
    running.http.close()


@pytest.fixture(params=["127.0.0.1", "faults.test"])
def page(request, server):
    """Signed in, on the first page."""
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or playwright.chromium.executable_path
        if not Path(path).exists():
            missing("Chromium (`playwright install chromium`)")
        options = ["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server"]
        page = playwright.chromium.launch(executable_path=path, args=options).new_page()
        page.goto(f"http://{request.param}:{server.port}/")
        page.get_by_label("Access token").fill(server.token())
        with page.expect_navigation():
            page.get_by_role("button", name="Sign in").click()
        yield page


def post_status(page, submit):
    with page.expect_response(lambda response: response.request.method == "POST") as sent:
        submit()
    return sent.value.status


def test_the_pages_own_form_is_taken(page):
    """A page whose referrer policy is no-referrer would send `Origin: null`."""
    assert post_status(page, page.locator("button[formaction^='/examples/']").first.click) == 303
    page.wait_for_url(re.compile("/c/"))


@pytest.mark.parametrize("policy", ["origin", "no-referrer"])
def test_another_sites_form_is_refused(page, server, policy):
    other = f"http://other.test:{server.port}/"
    form = f"<meta name=referrer content={policy}><form method=post action={page.url}c></form>"
    page.route(other, lambda route: route.fulfill(body=form, content_type="text/html"))
    page.goto(other)
    assert post_status(page, lambda: page.evaluate("document.forms[0].submit()")) == 403
