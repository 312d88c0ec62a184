"""When the bot speaks, and what people see."""

from dataclasses import replace

import pytest

from bot.answer import OtherError
from bot.channels.github.comment import ROTATE, UNCHANGED, WITHDRAWN
from bot.channels.github.config import Config
from bot.channels.github.drafts import Drafter
from bot.channels.github.responder import MAX_COMMENTS
from bot.channels.github.setups import Setup
from bot.intake.excerpt import read_text
from tests.channels.github import logs, payloads
from tests.channels.github.model import Comment


def test_a_diagnosed_issue_gets_cause_line_fix_and_a_folded_script(bot, repository):
    issue = repository.issue(logs.SHM)
    assert bot(issue.opened()).summary == "commented: diagnosed"
    [answer] = issue.answers
    shown, _, folded = answer.partition("<details>")
    assert "/dev/shm" in shown and "--shm-size" in shown and "First fault" in shown
    assert "#!/bin/sh" in folded and "automatic comment" in folded
    assert [record.shown for record in bot.feedback.by_case()] == [1]


@pytest.mark.parametrize(
    ("body", "summary", "words"),
    [
        (logs.SUMMARY, "commented: need-log", "error is missing"),
        (logs.KILLED, "commented: uncertain", "possible"),
    ],
    ids=["need-log", "uncertain"],
)
def test_weaker_verdicts_are_worded_as_such(bot, repository, body, summary, words):
    issue = repository.issue(body)
    assert bot(issue.opened()).summary == summary
    assert words in issue.answers[0]


@pytest.mark.parametrize("body", [logs.REQUEST, logs.UNKNOWN, None, ""])
def test_otherwise_it_stays_silent(bot, github, repository, body):
    assert bot(repository.issue(body, title="A question").opened()).summary.startswith("silent")
    assert github.writes == []


def test_possibilities_need_a_fault_in_a_log(bot, repository):
    repository.configure("{cases: c, ask_for_log: false}")
    weak = [{"match": "ledger refused", "strength": "possible"}]
    for name in ("one", "two"):
        repository.files[f"c/{name}.yml"] = logs.own_case(id=name, cause=name, signatures=weak)
    told = repository.issue("I think that the ledger refused it.")
    shown = repository.issue(logs.UNKNOWN)
    assert bot(told.opened()).summary == "silent: uncertain, but too weak to post"
    assert bot(shown.opened()).summary == "commented: uncertain"


def test_a_long_shot_is_not_offered_unasked(plain_engine):
    is_strong = Drafter(Setup(Config(), plain_engine), None, None, "").is_strong
    known = plain_engine.diagnose([read_text("issue", logs.KILLED)])
    unlikely = replace(known, candidates=(replace(known.candidates[0], confidence=0.4),), noise=())
    resembling = replace(known, candidates=(replace(known.candidates[0], evidence=()),))
    beside_another = replace(unlikely, noise=(OtherError("issue", 1, "E", "it was caught"),))
    assert is_strong(unlikely) and not is_strong(resembling) and not is_strong(beside_another)


def test_an_issue_form_by_a_deleted_account_is_read(bot, repository):
    form = f"### Out of memory?\r\n\r\n_No response_\r\n\r\n### Log\r\n\r\n{logs.SHM}"
    issue = repository.issue(form, author=None)
    assert bot(issue.opened()).summary == "commented: diagnosed"


def test_an_edit_updates_the_same_comment(bot, github, repository):
    issue = repository.issue(logs.SUMMARY)
    bot(issue.opened())
    assert bot(issue.edit(logs.OOM)).summary == "updated: diagnosed"
    assert len(issue.answers) == 1 and "CUDA out of memory" in issue.answers[0]
    bot(issue.event("edited", changes={}))
    assert [request.method for request in github.writes] == ["POST", "PATCH"]


def test_text_that_is_edited_out_leaves_our_comments_too(bot, repository):
    issue = repository.issue(logs.SUMMARY)
    bot(issue.opened())
    bot(issue.reply(logs.traceback(logs.OOM_LINE + " project-x")))
    assert "project-x" in issue.answers[1]
    issue.comments[1].body = logs.OOM
    bot(issue.comment_event(issue.comments[1], "edited", changes={}))
    assert len(issue.answers) == 2 and "project-x" not in issue.answers[1]
    bot(issue.edit("Never mind."))
    assert WITHDRAWN in issue.answers[0]


def test_an_edit_can_bring_the_first_comment_but_not_to_an_old_issue(bot, repository):
    new, old = repository.issue(""), repository.issue("", created_at=payloads.stamp(30))
    bot(new.edit(logs.OOM))
    assert bot(old.edit(logs.OOM)).summary == "silent: the issue is old"
    bot(old.reply(logs.SHM))
    assert (len(new.answers), old.answers) == (1, [])


def test_a_reply_gets_a_comment_only_if_it_changes_the_answer(bot, repository):
    issue = repository.issue(logs.SUMMARY)
    bot(issue.opened())
    first = issue.answers[0]
    bot(issue.reply("I will look on Monday. Maybe the GPU is out of memory."))
    bot(issue.reply(logs.SHM, author="bystander"))
    assert issue.answers == [first]
    reply = issue.reply(logs.OOM)
    bot(reply), bot(reply), bot(issue.reply(logs.OOM + "\nAgain."))
    assert len(issue.answers) == 2 and issue.answers[0] == first
    assert "CUDA out of memory" in issue.answers[1]


def test_script_output_settles_an_uncertain_answer(bot, repository):
    issue = repository.issue(logs.KILLED)
    bot(issue.opened())
    bot(issue.reply("FAIL oom-kills host=gpu-node-07 kills=3  # the kernel killed processes"))
    assert len(issue.answers) == 2 and "oom-kills" in issue.answers[1].partition("<details>")[0]


def test_a_quote_of_our_comment_is_no_evidence_and_no_command(bot, repository):
    issue = repository.issue(logs.KILLED)
    bot(issue.opened())
    quoted = "\n".join(f"> {line}" for line in issue.answers[0].splitlines())
    bot(issue.reply(f"{quoted}\n\nLet me try."))
    assert len(issue.answers) == 1


def test_only_a_reply_right_after_ours_counts_as_a_vote(bot, repository):
    ours, theirs = repository.issue(logs.OOM), repository.issue(logs.OOM)
    bot(ours.opened()), bot(theirs.opened())
    bot(ours.reply("That fixed it, thanks"))
    theirs.reply("Try the main branch.", author="owner")
    bot(theirs.reply("That did not help."))
    assert [(r.shown, r.fixed, r.wrong) for r in bot.feedback.by_case()] == [(2, 1, 0)]


def test_events_out_of_order_bring_no_stale_comment(bot, repository):
    issue = repository.issue(logs.SUMMARY)
    opened = issue.opened()
    bot(issue.reply(logs.OOM)), bot(opened)
    assert len(issue.answers) == 1 and "CUDA out of memory" in issue.answers[0]


def test_asking_works_on_an_old_closed_issue_and_is_not_repeated(bot, repository):
    issue = repository.issue(logs.OOM, created_at=payloads.stamp(400), state="closed")
    for _ in range(MAX_COMMENTS + 2):
        bot(issue.reply("/firstfault", author="bystander"))
    assert "CUDA out of memory" in issue.answers[0]
    assert len(issue.answers) == MAX_COMMENTS
    assert all(UNCHANGED in answer for answer in issue.answers[1:])


def test_asking_is_answered_even_with_nothing_found(bot, repository):
    issue = repository.issue(logs.REQUEST, title="Theme")
    bot(issue.reply("/firstfault"))
    assert "No failure found" in issue.answers[0] and "paste its output" in issue.answers[0]


def test_a_bystanders_log_is_a_job_of_its_own(bot, repository):
    issue = repository.issue(logs.SHM)
    bot(issue.opened())
    bot(issue.reply(f"/firstfault\n{logs.OOM}", author="bystander"))
    assert "CUDA out of memory" in issue.answers[1] and "--shm-size" not in issue.answers[1]


@pytest.mark.parametrize(
    ("author", "association", "stops"),
    [
        ("reporter", "NONE", True),
        ("owner", "OWNER", True),
        ("private-member", "CONTRIBUTOR", True),
        ("bystander", "NONE", False),
    ],
)
def test_stop(bot, repository, author, association, stops):
    repository.writers.append("private-member")
    issue = repository.issue(logs.SUMMARY)
    bot(issue.opened())
    before = issue.answers
    bot(issue.reply("/firstfault stop", author, association))
    bot(issue.edit(logs.OOM)), bot(issue.reply("/firstfault", "someone"))
    assert (issue.answers == before) == stops


def test_a_maintainers_stop_is_lifted_only_by_a_maintainer(bot, repository):
    issue = repository.issue(logs.OOM)
    issue.reply("/firstfault stop", "owner", "OWNER")
    assert bot(issue.reply("/firstfault")).summary == "silent: told to stop"
    assert bot(issue.reply("/firstfault", "owner", "OWNER")).summary == "commented: diagnosed"


def test_a_deleted_comment_stays_deleted(bot, repository):
    issue = repository.issue(logs.OOM)
    bot(issue.opened())
    issue.comments.clear()
    assert bot(issue.edit(logs.SHM)).summary == "silent: our comment was deleted"


def test_pull_requests_and_our_own_events_are_no_task(bot, repository):
    pull, issue = repository.issue(logs.OOM, is_pull=True), repository.issue(logs.OOM)
    bot(issue.opened())
    assert bot(pull.reply("/firstfault")) is None
    issue.author = issue.comments[0].author
    assert bot(issue.comment_event(issue.comments[0])) is None


def test_a_pasted_marker_is_not_our_comment(bot, repository):
    first, second = repository.issue(logs.OOM), repository.issue(logs.OOM)
    bot(first.opened())
    second.comments.append(Comment("bystander", first.answers[0]))
    bot(second.opened())
    assert len(second.answers) == 1


def test_a_transferred_issue_is_left_alone(bot, github, repository):
    other = github.repository()
    other.installation = repository.installation
    issue = repository.issue(logs.OOM)
    issue.moved_to = other.issue(logs.OOM)
    assert "moved" in bot(issue.opened()).summary
    assert github.writes == []


@pytest.mark.parametrize("error", [logs.OOM_LINE, "LedgerError: the ledger refused the seal"])
def test_a_secret_is_masked_and_the_reporter_is_told(bot, repository, error):
    issue = repository.issue(logs.traceback(f"{error} {logs.TOKEN}"))
    bot(issue.opened())
    assert ROTATE in issue.answers[0] and logs.TOKEN not in issue.answers[0]


def test_the_warning_stays_when_the_secret_is_edited_out(bot, repository):
    issue = repository.issue(logs.traceback(f"{logs.OOM_LINE} {logs.TOKEN}"))
    bot(issue.opened())
    assert bot(issue.edit(logs.SHM)).summary == "updated: diagnosed" and ROTATE in issue.answers[0]


def test_a_secret_in_a_later_reply_is_pointed_out_once(bot, repository):
    issue = repository.issue(logs.OOM)
    bot(issue.opened())
    bot(issue.reply(f"My environment has HF_TOKEN={logs.TOKEN}")), bot(issue.reply("Oops."))
    assert [ROTATE in answer for answer in issue.answers] == [False, True]


def test_an_attached_log_is_read(bot, github, repository):
    link = github.attach("train.log", logs.example("shm-too-small.log").encode())
    issue = repository.issue(f"See {link}")
    assert bot(issue.opened()).summary == "commented: diagnosed"
    assert "`train.log`" in issue.answers[0]


def test_an_attachment_behind_a_login_is_asked_for_as_a_paste(bot, github, repository):
    link = f"{github.url}/user-attachments/files/1/train.log"
    issue = repository.issue(f"Training crashed with an error after an hour: {link}")
    bot(issue.opened())
    assert "Please paste the log" in issue.answers[0]
