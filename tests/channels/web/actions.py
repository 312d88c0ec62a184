"""What a person does on the page."""

from playwright.sync_api import expect

from bot.examples import EXAMPLES

SHM = EXAMPLES["shm-too-small"].path.read_text("utf-8")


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


def drop(page, *paths):
    """As from a file manager: only a drag that the browser itself starts can hold a folder."""
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 20, "y": 300, "data": data})


def throttle(page, bytes_a_second):
    speeds = {"downloadThroughput": -1, "uploadThroughput": bytes_a_second}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0, **speeds})


def share(page):
    """Returns the link."""
    press(page, "Share a link")
    press(page, "Share this copy")
    return page.get_by_label("Share link").input_value()
