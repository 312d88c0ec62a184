"""The page in Chromium, against a real `firstfault serve`."""

import gzip
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bot.examples import EXAMPLES
from tests.service.server import Server

SHM = EXAMPLES["shm-too-small"].path.read_text("utf-8")
ODD = 'Traceback (most recent call last):\n  File "t.py", line 1, in f\nacme.FrobError: zorp {}\n'
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).first


def send(page, text):
    page.locator("textarea").fill(text)
    with page.expect_event("load"):
        page.locator(".composer .primary").click()
    return page


def paste(page, text):
    """Through the browser's clipboard, into whatever has the focus."""
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")


def press(page, name):
    with page.expect_event("load"):
        button(page, name).click()


def example(page, name):
    with page.expect_event("load"):
        page.get_by_role("button", name=EXAMPLES[name].title).click()
    return page


def clipboard(page):
    expect(page.locator("#announce")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def upload(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def test_a_paste_gets_its_answer_on_one_screen(visit):
    page = visit()
    paste(page, SHM)
    expect(page.locator("textarea")).to_have_value(SHM)
    press(page, "Diagnose")
    expect(page.locator("#answer h2")).to_contain_text("/dev/shm")
    expect(page.locator(".line.fault")).to_contain_text("unable to allocate shared memory")
    expect(page.locator(".line.consequence", has_text="Connection closed by peer")).to_be_visible()
    expect(page.locator(".cell.first[title]")).to_have_text("1")
    for part in (".line.fault", ".ranks", ".command", "text=Download", "text=This fixed it"):
        expect(page.locator(part).first).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_long_paste_is_attached_and_read_to_its_end(visit):
    page = visit()
    paste(page, "step 1 loss 2.5\n" * 300_000 + SHM)
    expect(page.locator(".chosen")).to_contain_text("pasted.log · 4.6 MB")
    expect(page.locator("textarea")).to_be_empty()
    press(page, "Diagnose")
    expect(page.locator(".line.fault")).to_have_attribute("data-number", "300055")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "verdict", "shown"),
    [
        (EXAMPLES["sixteen-ranks"].path.read_text("utf-8"), "diagnosed", "rank 15 on gpu-node-04"),
        (EXAMPLES["killed"].path.read_text("utf-8"), "uncertain", "Possible causes"),
        (EXAMPLES["summary-only"].path.read_text("utf-8"), "need-log", "--tee"),
        (ODD.format(1), "unknown", "acme.FrobError"),
        ("".join(f"step {n} loss 0.{n}\n" for n in range(1, 30)), "no-failure", "No failure"),
    ],
    ids=["diagnosed", "uncertain", "need-log", "unknown", "no-failure"],
)
def test_each_verdict_fits_a_phone(visit, text, verdict, shown):
    page = send(visit(**PHONE), text)
    expect(page.locator("#answer")).to_have_attribute("data-verdict", verdict)
    expect(page.locator("#answer")).to_contain_text(shown)
    expect(page.locator("textarea")).to_have_css("font-size", "16px")  # or iOS zooms in
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_copying_and_the_script(visit):
    page = example(visit(), "shm-too-small")
    button(page, "Copy").click()
    assert clipboard(page) == page.locator(".command pre").first.text_content()
    button(page, "Copy as Markdown").click()
    assert "```" in clipboard(page) and "unable to allocate" in clipboard(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    script = Path(download.value.path())
    assert script.read_text() == page.locator("#script").text_content()
    output = subprocess.run(["sh", script], capture_output=True, text=True).stdout
    send(page, output)
    expect(page.locator(".measured")).to_contain_text("shm")


def test_copying_works_without_the_clipboard_api(visit):
    page = example(visit(), "shm-too-small")
    page.evaluate(
        "window.kept = navigator.clipboard;"
        "Object.defineProperty(navigator, 'clipboard', {value: undefined}); 0"
    )
    button(page, "Copy").click()
    assert "--shm-size" in page.evaluate("kept.readText()")


def test_the_conversation_goes_on(visit):
    page = example(visit(), "killed")
    top = page.locator(".candidate summary strong").first
    title = top.text_content()
    press(page, "That did not help")
    expect(page.locator("#latest .said")).to_contain_text(f"Ruled out: {title}")
    expect(page.locator("#answer")).not_to_contain_text(title)
    press(page, "Take them back")
    expect(top).to_have_text(title)
    question = page.locator(".question p").text_content()
    press(page, "Yes")
    expect(page.locator("#latest .you")).to_contain_text("Yes")
    expect(page.locator("#answer")).to_contain_text(f"You answered yes: {question}")
    expect(page.locator(".question", has_text=question)).to_have_count(0)
    send(page, "how big should /dev/shm be?")
    expect(page.locator("#latest h2")).to_contain_text("/dev/shm")
    expect(page.locator("#latest h2")).to_be_in_viewport()
    expect(page.locator("textarea")).to_be_empty()


def test_several_files_with_gzip_and_a_drop(visit):
    page = visit()
    files = [upload("node0.log.gz", gzip.compress(SHM.encode())), upload("no.log", b"x")]
    page.locator("input[type=file]").set_input_files(files)
    button(page, "Remove no.log").click()
    dropped = page.evaluate_handle(
        "() => { const d = new DataTransfer();"
        " d.items.add(new File(['step 1 loss 2'], 'node1.log')); return d }"
    )
    page.dispatch_event("body", "drop", {"dataTransfer": dropped})
    send(page, "")
    expect(page.locator("option")).to_have_text([re.compile("node0"), "node1.log"])
    page.get_by_label("File", exact=True).select_option("node1.log")
    press(page, "Show")
    expect(page.locator(".line")).to_have_text(["step 1 loss 2"])
    page.locator(".quote").first.click()
    expect(page.locator(".line.fault")).to_be_in_viewport()


@pytest.mark.slow
def test_an_upload_shows_progress_and_can_be_cancelled(visit):
    page = visit()
    slow = {"offline": False, "latency": 0, "downloadThroughput": -1, "uploadThroughput": 100_000}
    page.context.new_cdp_session(page).send("Network.emulateNetworkConditions", slow)
    page.locator("input[type=file]").set_input_files(upload("big.log", b"step 1\n" * 700_000))
    button(page, "Diagnose").click()
    expect(page.locator(".sending")).to_contain_text(re.compile(r"Uploading [1-9].* of 4.7 MB"))
    button(page, "Cancel").click()
    expect(button(page, "Diagnose")).to_be_enabled()
    expect(page.locator(".chosen")).to_contain_text("big.log")


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"\0\1\2\3" * 999, "model.pt"), (b"x" * (26 << 20), "takes 25 MB")],
    ids=["binary", "large"],
)
def test_a_refusal_is_explained_and_loses_nothing(visit, tmp_path, data, message):
    (tmp_path / "model.pt").write_bytes(data)
    page = visit()
    page.locator("textarea").fill("my notes")
    page.locator("input[type=file]").set_input_files(tmp_path / "model.pt")
    button(page, "Diagnose").click()
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator("textarea")).to_have_value("my notes")


def test_log_text_is_never_markup(visit):
    markup = "</pre></title><b id=bold>x</b> \"' {{ 7 * 7 }}"
    page = visit()
    page.locator("input[type=file]").set_input_files(
        upload("<b id=bold>.log", ODD.format(markup).encode())
    )
    send(page, "")
    send(page, f"what is {markup}?")
    expect(page.locator(".line.fault")).to_contain_text(markup)
    expect(page.locator("#latest .you")).to_contain_text(markup)
    expect(page.locator("#bold")).to_have_count(0)


@pytest.mark.slow
def test_sharing_and_deleting(visit):
    page = example(visit(), "killed")
    address = page.url
    press(page, "Share a link")
    button(page, "Copy link").click()
    reader = visit(clipboard(page))
    expect(reader.locator(".line.fault")).to_be_visible()
    expect(reader.locator("form[method=post]")).to_have_count(0)
    assert address.rpartition("/")[2] not in reader.content()
    press(page, "Delete the link")
    assert reader.reload().status == 404
    page.get_by_role("link", name="Delete").click()
    press(page, "Delete")
    assert page.goto(address).status == 404
    expect(page.get_by_role("alert")).to_contain_text("expired or was deleted")


def test_by_keyboard_alone(visit):
    page = visit()
    expect(page.locator("textarea")).to_be_focused()
    paste(page, SHM)
    with page.expect_event("load"):
        page.keyboard.press("Control+Enter")
    for _ in range(40):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.name") == "text":
            break
    page.keyboard.type("this fixed it")
    page.keyboard.press("Enter")
    expect(page.locator("#latest")).to_contain_text("Marked as fixed")
    expect(page.locator("#latest")).to_be_focused()


def test_without_javascript(visit):
    page = send(visit(java_script_enabled=False), SHM)
    press(page, "This fixed it")
    expect(page.locator("#latest")).to_contain_text("Marked as fixed")


def test_the_theme_follows_the_system(visit):
    def brightness(scheme):
        colour = visit(color_scheme=scheme).evaluate("getComputedStyle(document.body).background")
        return int(re.search(r"\d+", colour)[0])

    assert brightness("dark") < 50 < 200 < brightness("light")


def test_searching_the_cases(visit, server):
    page = visit(f"{server.url}/cases", **PHONE)
    page.get_by_role("searchbox").fill("address already in use")
    press(page, "Search")
    page.locator(".cases a").first.click()
    expect(page).to_have_url(re.compile("/cases/.*port"))
    expect(page.get_by_role("heading", name="Sources")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360


@pytest.mark.slow
def test_signing_in(visit, tmp_path):
    token = "a-long-enough-access-token"
    guarded = Server(tmp_path, {"ACCESS_TOKEN": token}).start()
    try:
        page = visit(guarded.url)
        page.get_by_label("Access token").fill(token)
        press(page, "Sign in")
        expect(send(page, SHM).locator(".line.fault")).to_be_visible()
        assert guarded.http.get(page.url).status_code == 401
    finally:
        guarded.stop()
