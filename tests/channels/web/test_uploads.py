"""Files, folders and archives in Chromium, against a real `firstfault serve`."""

import gzip
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.channels.web.actions import SHM, button, drop, press, send, throttle, upload
from tests.service.server import Server

FAILED = "OSError: [Errno 24] Too many open files\n"
JOB = {
    "logs/attempt_0/0/stderr.log": "step 1 loss 2.0\n",
    "logs/attempt_0/1/stderr.log": f"step 1 loss 2.0\n{FAILED}",
    "logs/attempt_0/1/stdout.log": "",
    "logs/train.py": "raise RuntimeError('CUDA out of memory')\n",
    "logs/model.safetensors": "\0" * 99,
}


@pytest.fixture
def folder(tmp_path):
    for name, text in JOB.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path / "logs"


def expect_the_jobs_answer(page):
    expect(page.locator(".quote").first).to_contain_text("logs/attempt_0/1/stderr.log, line 2")
    expect(page.locator(".quote").first).to_contain_text("rank 1")
    for name in ("train.py", "model.safetensors"):
        expect(page.locator(".remarks")).to_contain_text(name)


def show(page, name):
    page.get_by_label("File", exact=True).select_option(label=name)
    press(page, "Show")
    return page.locator("#log")


def test_a_dropped_folder_is_read_with_its_paths_and_without_its_weights(visit, folder):
    with (folder / "model.safetensors").open("wb") as weights:
        weights.truncate(100 << 20)  # more than the server takes
    page = visit()
    drop(page, folder)
    expect(page.locator(".chosen")).to_contain_text("logs/ · 4 files")
    expect(page.locator(".left-out")).to_contain_text("logs/model.safetensors")
    press(page, "Diagnose")
    expect_the_jobs_answer(page)
    expect(show(page, "logs/train.py")).to_contain_text("is not a log. It was not read")
    expect(show(page, "logs/attempt_0/1/stdout.log")).to_contain_text("This file is empty")


def test_a_chosen_folder(visit, folder):
    page = visit()
    with page.expect_file_chooser() as chooser:
        button(page, "Choose a folder").click()
    chooser.value.set_files(folder)
    expect(page.locator(".left-out")).to_contain_text("logs/model.safetensors")
    press(page, "Diagnose")
    expect_the_jobs_answer(page)


def test_a_folder_of_many_files_is_listed_to_its_end(visit, tmp_path):
    for rank in range(250):  # a browser lists 100 at a time
        (tmp_path / f"rank{rank}.log").write_text("step 1\n")
    page = visit()
    drop(page, tmp_path)
    expect(page.locator(".chosen")).to_contain_text("250 files")


def test_a_zip(visit, tmp_path):
    with zipfile.ZipFile(tmp_path / "job.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in JOB.items():
            archive.writestr(name, text)
    page = visit()
    drop(page, tmp_path / "job.zip")
    expect(page.locator(".chosen")).to_contain_text("job.zip")
    press(page, "Diagnose")
    expect_the_jobs_answer(page)


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("model.pt", b"\0\1\2\3" * 200_000, "model.pt is a binary file"),
        ("job.log.gz", gzip.compress(b""), "job.log.gz is empty"),
    ],
    ids=["binary", "empty"],
)
def test_a_file_with_no_log_is_refused_in_plain_words(visit, name, data, message):
    page = visit()
    page.locator("input[type=file]").set_input_files(upload(name, data))
    with page.expect_response("**/c") as answered:
        button(page, "Diagnose").click()
    assert answered.value.status == 422
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.locator(".chosen")).to_contain_text(name)


def test_too_large_a_file_is_refused_before_it_is_sent_and_nothing_is_lost(visit, tmp_path):
    (tmp_path / "job.log").write_bytes(b"x" * (26 << 20))
    page = visit()
    page.locator("textarea").fill("my notes")
    page.locator("input[type=file]").set_input_files(tmp_path / "job.log")
    button(page, "Diagnose").click()
    expect(page.get_by_role("alert")).to_contain_text("takes 25 MB")
    expect(page.locator("textarea")).to_have_value("my notes")


def drop_during_an_upload(page, path):
    held = []
    page.route("**/c", lambda route: held.append(route))
    page.locator("input[type=file]").set_input_files(upload("first.log", SHM.encode()))
    with page.expect_request("**/c"):
        button(page, "Diagnose").click()
    drop(page, path)
    expect(page.locator(".chosen")).to_contain_text(path.name)
    expect(button(page, "Remove first.log")).to_be_disabled()
    held[0].continue_()


def test_a_file_dropped_during_an_upload_follows_it(visit, tmp_path):
    (tmp_path / "late.log").write_text("step 1 loss 2\n")
    page = visit()
    drop_during_an_upload(page, tmp_path / "late.log")
    expect(page.locator("option")).to_have_text(["first.log", "late.log"])


def test_if_the_late_file_is_refused_the_first_ones_answer_is_offered(visit, tmp_path):
    (tmp_path / "late.pt").write_bytes(b"\0\1" * 999)
    page = visit()
    drop_during_an_upload(page, tmp_path / "late.pt")
    expect(page.get_by_role("alert")).to_contain_text("late.pt")
    page.get_by_role("link", name="see the answer").click()
    expect(page.locator("#answer h2")).to_contain_text("/dev/shm")


def test_a_binary_file_beside_a_log_is_named(visit):
    page = visit()
    page.locator("input[type=file]").set_input_files(upload("core", b"\0\1\2\3" * 999))
    expect(send(page, SHM).locator(".remarks")).to_contain_text("binary file: core")


@pytest.mark.slow
def test_500_mb_go_through_by_default_with_progress(visit, tmp_path):
    log = tmp_path / "big.log"
    with log.open("w") as file:
        file.writelines(["step 1 loss 2.5\n" * 65_536] * 500 + [SHM])
    running = Server(tmp_path, {}).start()
    try:
        page = visit(running.url)
        page.locator("input[type=file]").set_input_files(log)
        throttle(page, 100 << 20)
        button(page, "Diagnose").click()
        expect(page.locator(".sending")).to_contain_text(re.compile(r"[1-9].* MB of 500.0 MB"))
        fault = page.locator(".line.fault")
        expect(fault).to_have_attribute("data-number", str(500 * 65_536 + 55), timeout=300_000)
    finally:
        running.kill()
        log.unlink()
