import gzip
import json
import lzma
import time
import zipfile

import pytest

from bot.channels.github.attachments import MAX_ATTACHMENTS, Attachments, DownloadError
from bot.channels.github.settings import GitHubSettings
from tests.channels.github import logs
from tests.channels.github.web import Answer
from tests.packing import tarred, zipped

LOG = f"step 1\n{logs.OOM_LINE} {logs.TOKEN}\n".encode()
MEGABYTE = 1 << 20


def tgz(content):
    return gzip.compress(tarred({"logs/rank0.err": content}))


def take(text, **caps):
    return Attachments(GitHubSettings().attachment_origins, **caps).take(text)


FILES = {
    "train%20run.log": LOG.decode().encode("utf-16"),
    "train.log.gz": gzip.compress(LOG),
    "cut.log.gz": gzip.compress(LOG)[:-6],
    "logs.zip": zipped({"d/": b"", "model.pt": b"\x80\x02\x01", "a.log.gz": gzip.compress(LOG)}),
    "logs.tgz": tgz(LOG),
    "xz.zip": zipped({"train.log.xz": lzma.compress(LOG)}),
    "slurm-7.out.txt": LOG,
    "train.debug": LOG,
    "report.md": LOG,
}
BLANK = b"\n" * (3 * MEGABYTE)
UNREADABLE = {
    "big.log": (BLANK, "over 1 MB"),
    "bomb.gz": (gzip.compress(BLANK), "unpacks to more"),
    "bomb.zip": (
        zipped({"a.log": BLANK[:MEGABYTE], "b.log": BLANK[: MEGABYTE + 1]}),
        "unpacks to more",
    ),
    "bomb.tgz": (tgz(BLANK), "unpacks to more"),
    "twice.gz": (gzip.compress(gzip.compress(BLANK)), "unpacks to more"),
    "many.zip": (zipped({f"{n}.log": b"a" for n in range(2049)}), "unpacks to more"),
    "bzip.zip": (zipped({"a": LOG}, zipfile.ZIP_BZIP2), "Deflate"),
    "damaged.zip": (zipped({"a": LOG})[:-30], "damaged"),
    "damaged.tgz": (tgz(LOG)[:20] + bytes(200), "damaged"),
    "empty.log": (b"", "no text"),
    "login.log": (Answer(200, b"<html>", {"Content-Type": "text/html"}), "needs a login"),
    "loop.log": (Answer(302, headers={"Location": "?again"}), "too often"),
    "down.log": (Answer(503), "download failed"),
}


@pytest.mark.parametrize("name", FILES)
def test_logs_as_people_attach_them(github, name):
    link = github.attach(name, FILES[name])
    github.pages = {path.replace("%20", " "): page for path, page in github.pages.items()}
    text, excerpts, unread = take(f"See {link} and {link}.")
    [excerpt] = [each for each in excerpts if each.lines]
    assert (text, unread) == ("See  and .", [])
    assert excerpt.lines[1] == (2, f"{logs.OOM_LINE} [masked]")
    assert not any("authorization" in request.headers for request in github.requests)


def test_a_notebooks_error_is_read(github):
    error = {"output_type": "error", "ename": "E", "evalue": "", "traceback": [logs.OOM_LINE]}
    cell = {"cell_type": "code", "source": ["train()"], "outputs": [error]}
    notebook = json.dumps({"cells": [cell], "nbformat": 4}, indent=1).encode()
    _, [excerpt], _ = take(github.attach("train.ipynb", notebook))
    assert logs.OOM_LINE in dict(excerpt.lines).values()


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_file_past_a_cap_or_unusable_is_named(github, name):
    content, why = UNREADABLE[name]
    link = github.attach(name, content)
    _, excerpts, [unread] = take(link, max_bytes=MEGABYTE, max_unpacked=2 * MEGABYTE)
    assert excerpts == [] and unread.name == name and why in unread.why


def test_a_host_off_the_list_gets_no_request(github, elsewhere):
    path = "/user-attachments/files/1/train.log"
    elsewhere.pages[path] = Answer(body=LOG)
    ours, theirs = github.url.removeprefix("http://"), elsewhere.url.removeprefix("http://")
    assert take(f"{elsewhere.url}{path} http://{ours}@{theirs}{path}")[1:] == ([], [])
    for target in (f"http://{theirs}", f"//{theirs}", f"http://{ours}@{theirs}"):
        link = github.attach("a.log", Answer(302, headers={"Location": target + path}))
        assert "not on the list" in take(link)[2][0].why
    assert elsewhere.requests == []


def test_the_list_is_a_setting(github, elsewhere, monkeypatch):
    monkeypatch.setenv("FIRSTFAULT_GITHUB_ATTACHMENT_HOSTS", f"{github.url}, {elsewhere.url}")
    elsewhere.pages["/blob"] = Answer(body=LOG)
    link = github.attach("a.log", Answer(302, headers={"Location": f"{elsewhere.url}/blob"}))
    assert len(take(link)[1]) == 1


def test_a_download_that_never_ends_is_given_up(github):
    def drip():
        while True:
            yield b"x"
            time.sleep(0.02)

    with pytest.raises(DownloadError):
        take(github.attach("a.log", Answer(body=drip())), seconds_left=0.3, will_retry=True)


def test_the_number_of_files_is_capped(github):
    _, excerpts, [unread] = take(" ".join(github.attach("a.log", LOG) for _ in range(30)))
    assert len(excerpts) == MAX_ATTACHMENTS and "only the first" in unread.why
