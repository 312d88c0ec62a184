"""What people see after a server of the release is upgraded in place."""

import html
import re
import sqlite3
from contextlib import closing

import pytest

from bot.conversation import Conversation
from tests.channels.github.logs import fenced
from tests.channels.slack.fake import Post
from tests.channels.slack.people import words
from tests.stored.upgrade import RELEASE, log

HISTORY = ["how big should /dev/shm be?", "No", "That did not help"]


def read(site, path):
    response = site.server.http.get(path)
    assert response.status_code == 200
    return html.unescape(response.text)


def said(page):
    return re.findall(r"You: </span>([^<]*)", page)


def offered(page):
    """The cases of the current answer, best first."""
    return re.findall(r'href="/cases/([\w-]+)"', page.partition('id="answer"')[2])


def linked(site, home, text):
    issue = site.issue(home).repository.issue(fenced(text))
    site.deliver(issue.opened())
    numbers = re.findall(r"\[Issue (\d+)\]", "".join(issue.answers))
    return [issue.repository.issues[int(number) - 1].title for number in numbers]


def marker(comment):
    return re.match(r"<!-- firstfault .*? -->", comment)[0]


def test_the_conversation_keeps_its_cause_history_and_line_numbers(site):
    page = read(site, site.before["web"]["page"])
    assert 'data-verdict="diagnosed"' in page and offered(page)[0] == "shm-too-small"
    assert said(page) == ["train.log", *HISTORY, "7 pasted lines"]
    assert "Ruled out: " in page and "size_mb=64" in page
    assert "train.log, line 5606" in page and "5,610 lines" in page and "lines not kept" in page
    assert site.before["web"]["share"] in page


def test_the_share_is_still_the_copy_from_before_the_script_ran(site):
    page = read(site, site.before["web"]["share"])
    assert 'data-verdict="uncertain"' in page and offered(page)[0] == "shm-too-small"
    assert "peer-vanished" not in offered(page)
    assert said(page) == ["train.log", *HISTORY] and "size_mb=64" not in page
    assert "shm-size" in read(site, site.before["web"]["share"] + "/preflight.sh")


def test_the_share_shows_only_the_lines_around_its_quotes_and_says_that_it_is_behind(site):
    for place in ("", "?file=0&line=1"):
        page = read(site, site.before["web"]["share"] + place)
        numbers = [int(number) for number in re.findall(r'data-number="(\d+)"', page)]
        assert 5606 in numbers and len(numbers) < 15 and "This copy is behind" in page
    assert 'data-number="1"' in read(site, site.before["web"]["page"] + "?file=0&line=1")


def test_a_conversation_loses_nothing_when_it_is_saved_again():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((RELEASE / "sqlite.sql").read_text())
        [(body,)] = database.execute("SELECT body FROM shares")
    conversation = Conversation.from_json(body)
    assert conversation.answers == {"dataloader-worker-killed": False}
    assert conversation.ruled_out == ("job-cancelled",)
    assert [exchange.said for exchange in conversation.history] == ["train.log", *HISTORY]
    assert Conversation.from_json(conversation.to_json()) == conversation


def test_the_feedback_report_keeps_its_counts(site):
    for part in ("cases", "unexplained"):
        for old, new in zip(site.before["feedback"][part], site.feedback[part], strict=True):
            assert {key: new[key] for key in old} == old


def test_a_slack_thread_goes_on_from_its_old_buttons(site):
    old = Post(**site.before["slack"]["post"])
    person = site.person(old.only_for, old.channel)
    person.press(old, "Paste output or more log")
    person.submit((RELEASE / "preflight.out").read_text())
    reply = person.next()
    assert reply.body["thread_ts"] == old.body["thread_ts"]
    assert "exited unexpectedly" in words(reply.body) and "--shm-size" in words(reply.body)


def test_queued_slack_jobs_are_answered_once(site):
    """In a direct message, since their response URLs have expired."""
    command = site.before["slack"]["command"]
    typist, uploader = (
        site.person(command["user_id"]),
        site.person(site.before["slack"]["uploader"]),
    )
    typist.deliver("slash_commands", command)  # a job's id still tells a repeat
    site.server.wait_for_jobs()
    [typed], [uploaded] = typist.sees(), uploader.sees()
    assert "Too many open files" in words(typed.body) and "ulimit -n" in words(typed.body)
    assert "No module named 'flash_attn'" in words(uploaded.body)


def test_a_queued_reply_is_posted_with_the_repositorys_own_case_and_label(site):
    issue = site.issue("queued reply")
    [answer] = issue.answers
    assert "vault lease --hours 48" in answer and issue.labels == ["triaged"]


@pytest.mark.parametrize(("title", "name"), [("queued closed", "busy"), ("queued index", "ledger")])
def test_a_queued_closed_issue_is_indexed(site, title, name):
    assert linked(site, title, log(name)) == [title]


def test_a_queued_redelivery_is_asked_for(site):
    path = f"/api/v3/app/hook/deliveries/{site.before['missed_delivery']}/attempts"
    assert [request.method for request in site.github.requests if request.path == path] == ["POST"]


def test_no_stored_job_is_given_up(site):
    jobs = re.findall(r"firstfault_jobs_total{(.*)}", read(site, "/metrics"))
    kinds = "github-reply github-closed github-index github-redeliver slack slack-files"
    assert set(jobs) == {f'job="{kind}",outcome="done"' for kind in kinds.split()}


@pytest.mark.parametrize("name", ["ledger", "import", "oom"])
def test_the_same_fault_with_other_numbers_links_the_closed_issue(site, name):
    text = log(name).replace("12", "17").replace("2.00 GiB", "6.50 GiB")
    assert linked(site, f"closed {name}", text) == [f"closed {name}"]


@pytest.mark.parametrize("site", ["sqlite"], indirect=True)
def test_a_stored_vector_finds_a_rewording(site):
    text = log("ledger").replace("refused the seal", "has refused a seal")
    assert linked(site, "closed ledger", text) == ["closed ledger"]


@pytest.mark.parametrize("verdict", ["diagnosed", "uncertain", "unknown", "need-log"])
def test_a_posted_answer_never_looks_new(site, verdict):
    issue = site.issue(verdict)
    [old] = issue.answers
    issue.labels.clear()  # only a new answer brings back a label that a maintainer took off
    site.deliver(issue.opened(), issue.reply("/firstfault"))
    first, asked = issue.answers
    assert first == old and "still stands" in asked

    site.deliver(issue.edit(f"{issue.body}\n\nThanks."))
    assert [*map(marker, issue.answers)] == [marker(old), marker(asked)] and issue.labels == []


def test_the_repositorys_settings_still_silence_the_bot(site):
    home, report = site.issue("diagnosed").repository, fenced(log("files"))
    issues = [
        home.issue(report),
        home.issue(report, labels=["enhancement"]),
        home.issue(report, author="dependabot"),
    ]
    site.deliver(*(issue.opened() for issue in issues))
    assert [len(issue.answers) for issue in issues] == [1, 0, 0]
