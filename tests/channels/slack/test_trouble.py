"""Slack refuses, limits, expires and fails. The user still hears what to do."""

import gzip
import sqlite3
import time
from contextlib import closing
from urllib.parse import urlencode

import pytest

from bot.service.database import SQLITE_FILE
from tests.channels.slack.fake import BOT_TOKEN
from tests.channels.slack.logs import OOM, SHM, TOKEN
from tests.channels.slack.people import Person, signed, with_entities, words

SHARE = "Share with the channel"
LIMITED = (429, {"Retry-After": "1"}, {"ok": False, "error": "ratelimited"})


def post(server, body, headers):
    return server.http.post("/slack/events", content=body, headers=headers).status_code


def test_only_a_fresh_signature_is_accepted(person, server):
    body = urlencode(person.command_payload(OOM))
    for headers in (
        {},
        signed(body, secret="another"),
        signed(body + "x"),
        signed(body, age=310),
        signed(body, age=-310),
        signed(body) | {"X-Slack-Request-Timestamp": "soon"},
        signed(body) | {"X-Slack-Request-Timestamp": "9" * 400},
        signed(body) | {"X-Slack-Signature": "v0=é".encode()},
    ):
        assert post(server, body, headers) == 401
    assert post(server, b"\xff", signed("x")) == 401
    server.wait_for_jobs()
    assert not person.sees()

    assert [post(server, body, signed(body)) for _ in range(2)] == [200, 200]
    server.wait_for_jobs()
    assert len(person.sees()) == 1  # a request that comes twice is answered once


@pytest.mark.parametrize(
    ("body", "status"),
    [("payload=%7B", 400), ("payload=%5B%5D", 400), ("a=b", 404), ("a" * (3 << 20), 413)],
    ids=["broken", "list", "unknown", "huge"],
)
def test_a_signed_request_of_the_wrong_shape_is_refused(server, body, status):
    assert post(server, body, signed(body)) == status


def test_slacks_certificate_probe_is_answered(server):
    assert post(server, "ssl_check=1&token=x", {}) == 200


def test_no_secret_is_stored_or_logged(person, slack, server):
    slack.gate.clear()  # the job stays unfinished while we look
    try:
        person.command(f"{OOM} {TOKEN}")
        stored = b"".join(path.read_bytes() for path in server.data_dir.glob("*.sqlite3*"))
    finally:
        slack.gate.set()
    person.next()
    assert b"GiB is free. [masked]" in stored
    for secret in (TOKEN, person.response_url.rpartition("/")[2], BOT_TOKEN):
        assert secret.encode() not in stored and secret not in server.log()


def test_a_reply_goes_to_slack_only(person, stranger):
    person.command(OOM, response_url=f"{stranger.url}/respond/x")
    assert person.next().channel == f"D{person.id}"
    assert stranger.paths == []


def test_a_reply_follows_no_redirect(person, slack, stranger):
    slack.fail(f"/respond/{person.id}", 307, {"Location": f"{stranger.url}/respond/x"})
    assert person.ask(OOM).channel == f"D{person.id}"
    assert stranger.paths == []


def test_the_token_goes_to_slack_only(person, slack, stranger):
    elsewhere = slack.file("drive.log", b"", url_private=f"{stranger.url}/files/x")
    moved = slack.file("moved.log", b"")
    slack.fail(f"/files/{moved['id']}", 302, {"Location": f"{stranger.url}/files/x"})
    person.shortcut(files=[elsewhere, moved])
    assert words(person.next().body).count("is not stored in Slack") == 2
    assert stranger.paths == []


def test_a_redirect_within_slack_is_followed(person, slack):
    moved, file = slack.file("train.log", b""), slack.file("train.log", SHM.encode())
    slack.fail(f"/files/{moved['id']}", 302, {"Location": f"/files/{file['id']}"})
    person.shortcut(files=[moved])
    assert "/dev/shm is too small" in words(person.next().body)


def test_the_script_goes_to_slack_only(person, slack, stranger):
    slack.upload_origin = stranger.url
    assert "firstfault preflight" in words(person.ask("preflight").body)
    assert stranger.paths == []


def test_a_limited_reply_comes_once(person, slack, server):
    slack.fail(f"/respond/{person.id}", *LIMITED)
    assert "CUDA out of memory" in words(person.ask(OOM).body)
    server.wait_for_jobs()
    assert [post.channel for post in person.sees()] == [person.channel]


@pytest.mark.slow
def test_a_limited_upload_is_announced_once_and_then_arrives(person, slack, server):
    slack.fail("/api/files.getUploadURLExternal", *LIMITED, times=2)
    assert "wait 1 s" in words(person.ask("preflight").body)
    assert person.next().file.startswith(b"#!/bin/sh")
    server.wait_for_jobs()
    assert len(person.sees()) == 3


@pytest.mark.parametrize(
    "spent", [{"issued": time.monotonic() - 1801}, {"uses": 5}], ids=["old", "used"]
)
def test_a_dead_response_url_gives_a_direct_message(person, slack, spent):
    person.command()
    vars(slack.response_urls[person.response_url]).update(spent)  # the form was left open
    person.submit(OOM)
    answer = person.next()
    assert answer.channel == f"D{person.id}"
    assert f"<#{person.channel}>" in words(answer.body) and "out of memory" in words(answer.body)


def test_sharing_where_the_bot_is_no_member_says_how_to_invite_it(person, slack):
    slack.fail(f"/respond/{person.id}", 404, body=b"expired_url")
    late = person.ask(OOM)
    person.press(late, SHARE)
    assert "/invite @firstfault" in words(person.next().body)
    slack.joined.add(person.channel)
    person.press(late, SHARE)
    shared = person.next()
    assert (shared.channel, shared.only_for) == (person.channel, None)


def test_a_form_that_cannot_open_says_so(person, slack):
    late = person.command(trigger_id=slack.trigger(person.id, age=4))
    assert "expired_trigger_id" in late["text"] and "Try again" in late["text"]
    answer = person.ask(OOM)
    slack.fail("/api/views.open", *LIMITED)
    person.press(answer, "Paste output or more log")
    assert "The form did not open" in words(person.next().body)


def test_a_missing_scope_is_named(person, slack):
    slack.scopes.remove("files:write")
    text = words(person.ask("preflight").body)
    assert "missing_scope" in text and "firstfault slack check" in text


@pytest.mark.parametrize(
    ("content", "fields", "advice"),
    [
        (SHM.encode(), {"channel": "CPRIVATE"}, "/invite @firstfault"),
        (SHM.encode(), {"channel": "CPRIVATE", "url_private": None}, "/invite @firstfault"),
        (b"\0", {"mimetype": "video/mp4"}, "is a video"),
        (b"PK\x03\x04", {}, "is damaged"),
        (b"", {}, "is empty"),
        (b"x", {"size": 9 << 20}, "firstfault diagnose"),
        (gzip.compress(b"step\n" * (2 << 20)), {}, "firstfault diagnose"),
    ],
    ids=["sign-in page", "not found", "video", "zip", "empty", "large", "unpacks large"],
)
def test_an_unreadable_file_gets_advice_and_no_guess(person, slack, content, fields, advice):
    person.shortcut("the job hangs, log attached", files=[slack.file("a<b>", content, **fields)])
    [line] = words(person.next().body).splitlines()
    assert "a<b>" in line and advice in line


def test_what_can_be_read_beside_an_unreadable_file_is_diagnosed(person, slack):
    person.shortcut(with_entities(OOM), files=[slack.file("core", b"\x7fELF")])
    text = words(person.next().body)
    assert text.startswith("core is a binary file") and "CUDA out of memory" in text


@pytest.mark.slow
def test_a_download_that_breaks_off_is_tried_again(person, slack):
    file = slack.file("train.log", SHM.encode())
    slack.fail(f"/files/{file['id']}", 200, {"Content-Length": len(SHM)}, SHM.encode()[:300])
    person.shortcut(files=[file])
    assert "/dev/shm is too small" in words(person.next().body)


@pytest.mark.slow
def test_lasting_failures_end_in_a_message(person, slack):
    reader, asker = (Person(slack, person.deliver) for _ in range(2))
    file = slack.file("train.log", SHM.encode())
    for path in (f"/files/{file['id']}", f"/respond/{asker.id}", "/upload"):
        slack.fail(path, 503, times=9)
    reader.shortcut(files=[file])
    asker.command(OOM)
    assert "could not finish this" in words(person.ask("preflight").body)
    assert "Slack kept failing to send train.log" in words(reader.next().body)
    assert asker.next().channel == f"D{asker.id}"


def test_a_button_whose_conversation_is_gone_says_to_start_again(person, server):
    answer = person.ask(OOM)
    with closing(sqlite3.connect(server.data_dir / SQLITE_FILE, timeout=30)) as database, database:
        database.execute("UPDATE conversations SET expires_at = 0")
    person.press(answer, "That did not help")
    assert "no longer stored" in words(person.next().body)
