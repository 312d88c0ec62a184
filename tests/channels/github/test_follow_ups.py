"""Talk about the answer, in a thread that belongs to other people."""

import pytest

from bot.channels.github import comment
from bot.channels.github.marker import Marker, read_marker
from bot.channels.github.responder import MAX_COMMENTS
from bot.channels.github.thread import digest_of
from bot.intake.excerpt import read_text
from tests.channels.github import logs
from tests.channels.github.model import Comment


@pytest.fixture
def issue(bot, repository):
    opened = repository.issue(logs.SHM)
    bot(opened.opened())
    return opened


def test_the_reporters_question_gets_a_short_comment(bot, issue):
    (
        bot(issue.reply("Thanks, I'll have a look.")),
        bot(issue.reply("How do I do that on Kubernetes?")),
    )
    first, second = issue.answers
    assert "emptyDir" in second and "First fault" not in second
    assert read_marker(first).answer == read_marker(second).answer


def test_did_not_help_brings_the_next_fix_and_the_vote_can_be_taken_back(bot, issue):
    bot(issue.reply("That did not help."))
    assert "Try this next" in issue.answers[1]
    assert [record.wrong for record in bot.feedback.by_case()] == [1]
    bot(issue.reply("undo"))
    assert [record.wrong for record in bot.feedback.by_case()] == [0]


@pytest.mark.parametrize(
    ("text", "author"),
    [
        ("Why does this happen?", "bystander"),
        ("@owner why does this happen?", "reporter"),
        ("yes", "reporter"),
        ("Any update on this?", "reporter"),
        ("That fixed it.", "reporter"),
    ],
)
def test_other_talk_is_left_to_the_people(bot, issue, text, author):
    bot(issue.reply(text, author))
    assert len(issue.answers) == 1


def test_after_a_maintainer_the_reporter_has_to_ask(bot, issue):
    issue.reply("Is your container small?", "owner")
    bot(issue.reply("How do I check?"))
    assert len(issue.answers) == 1
    bot(issue.reply("/firstfault how do I check?"))
    assert "df -h /dev/shm" in issue.answers[1]


def test_anyone_may_ask_and_only_the_reporter_may_change_the_answer(bot, issue):
    bot(issue.reply("/firstfault should I just rerun it?", "bystander"))
    bot(issue.reply("/firstfault that did not help", "bystander"))
    assert "Do not rerun" in issue.answers[1] and comment.UNCHANGED in issue.answers[2]
    assert [record.wrong for record in bot.feedback.by_case()] == [0]


def test_questions_stop_at_the_limit_on_comments(bot, issue):
    for _ in range(MAX_COMMENTS + 1):
        bot(issue.reply("/firstfault why?"))
    assert len(issue.answers) == MAX_COMMENTS


def test_unasked_it_does_not_say_the_same_thing_twice(bot, issue):
    bot(issue.reply("Why?")), bot(issue.reply("But why?"))
    assert len(issue.answers) == 2


def test_a_bystander_who_brought_a_log_is_answered_about_that(bot, issue):
    bot(issue.reply(f"/firstfault mine dies too\n{logs.OOM}", "bystander"))
    for author in ("bystander", "reporter"):
        bot(issue.reply("/firstfault why does it happen?", author))
    assert ["/dev/shm" in answer for answer in issue.answers] == [True, False, False, True]
    assert "GPU memory" in issue.answers[2]


def test_a_cause_that_an_earlier_release_ruled_out_stays_ruled_out(bot, repository, engine):
    issue = repository.issue(logs.KILLED)
    bot(issue.opened())
    issue.reply("That did not help.")
    then = engine.diagnose([read_text("issue", logs.KILLED)], ruled_out=["host-oom"])
    marker = Marker(issue.comments[-1].id, digest_of(then))
    issue.comments.append(Comment(issue.comments[0].author, comment.compose(marker, ["Next."])))
    bot(issue.reply("That fixed it."))
    [cured] = [record.case for record in bot.feedback.by_case() if record.fixed]
    assert cured == then.candidates[0].case.id
