"""A failure report with nothing to read."""

import pytest

from tests.channels.github import logs

ASKS = "commented: asks for the log"
VAGUE = "It crashes after an hour. What did I do wrong?"


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Training crashes", VAGUE),
        ("[Bug]", "I get this error:\n![image](https://example.org/1.png)"),
        ("微调时报错", "运行脚本之后就退出了"),
        ("The job dies", f"My command:\n{logs.fenced('python train.py --lr 3e-4')}"),
    ],
)
def test_it_gets_one_short_request(bot, repository, title, body):
    repository.configure("labels: {need-log: [needs-log]}")
    issue = repository.issue(body, title)
    assert bot(issue.opened()).summary == ASKS
    bot(issue.edit(f"{body}\nPlease help.")), bot(issue.reply("Why?")), bot(issue.reply("no"))
    [request] = issue.answers
    assert "Please paste" in request and len(request) < 550 and issue.labels == ["needs-log"]


@pytest.mark.parametrize(
    "report",
    [
        {"body": logs.REQUEST, "title": "Theme"},
        {"body": "I get this error when I run it.", "title": "No module named 'torch'"},
        {"body": "It just exits:\n2025-03-01 10:30:05,120 - INFO - building the model"},
        {"body": VAGUE, "association": "MEMBER"},
        {"body": VAGUE, "author": "nightly[bot]"},
        {"body": "It fails at https://git.example/lab/job/blob/main/train.py#L40"},
        {"body": "It crashes on start. Renaming the key fixed it."},
        {"body": f"It stops with this error:\n{logs.fenced('the vault is sealed')}"},
        {"body": "Describe the bug, and paste the error or crash.", "title": "[Bug]"},
    ],
)
def test_no_request_where_a_log_would_add_nothing(bot, github, repository, report):
    bot(repository.issue(**report).opened())
    assert github.writes == []


def test_no_request_once_a_person_has_answered(bot, repository):
    issue = repository.issue(VAGUE)
    issue.reply("Please post the log.", "owner", "OWNER")
    assert bot(issue.opened()).summary == "silent: people are already talking"


def test_a_repository_can_turn_it_off(bot, repository):
    repository.configure("ask_for_log: false")
    assert bot(repository.issue(VAGUE).opened()).summary == "silent: there is no error to read"


def test_the_log_is_answered_in_a_reply_or_in_an_edit(bot, repository):
    replied, edited = repository.issue(VAGUE), repository.issue(VAGUE)
    bot(replied.opened()), bot(edited.opened())
    bot(replied.reply(logs.OOM)), bot(edited.edit(logs.OOM))
    assert ["CUDA out of memory" in each for each in replied.answers] == [False, True]
    assert ["CUDA out of memory" in each for each in edited.answers] == [True]
