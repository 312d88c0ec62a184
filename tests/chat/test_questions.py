"""Replies from the diagnosis on the screen, and to questions that stand on their own."""

import pytest

from bot.conversation import Conversation
from bot.responder.text import case_text
from tests.chat.conftest import words

TRACEBACK = """\
step 40 loss 1.5
[rank3]: Traceback (most recent call last):
[rank3]:   File "/home/ada/train.py", line 41, in read_shard
[rank3]:     handle = open(path)
[rank3]: OSError: [Errno 24] Too many open files
"""


@pytest.mark.parametrize(
    ("opening", "question", "said"),
    [
        ("shm", "why?", "In short: /dev/shm is too small"),
        ("shm", "how do I fix it?", "--shm-size"),
        ("shm", "how do you know?", "paste:1 | RuntimeError: DataLoader worker"),
        ("shm", "how do I check?", "df -h /dev/shm"),
        ("shm", "should I just rerun it?", "Do not rerun it unchanged"),
        ("shm", "is it my fault?", "installed or launched"),
        ("shm", "which rank failed first?", "Rank 1 failed first"),
        ("shm", "which node?", "The log does not show the host"),
        ("shm", "Is my GPU broken?", "Probably not. Nothing in this log points to a faulty GPU"),
        ("sigkill", "how do I fix it?", "which is not sure"),
        ("sigkill", "could it be the network?", "does not rule that out"),
        (
            "slurmstepd: error: *** JOB 8 ON n4 CANCELLED AT 2026-01-02T03:00:02 DUE TO TIME LIMIT",
            "could it be a hang?",
            "it could play a part",
        ),
        ("sigkill", "could it be host RAM?", "That is the leading cause"),
        ("summary", "how do I fix it?", "--tee 3"),
        ("summary", "where is the error?", "--tee 3"),
        ("summary", "is it the GPU?", "the error itself is missing"),
        ("summary", "which node?", "`gpu-node-07`"),
        (TRACEBACK, "which line of my code?", "`/home/ada/train.py:41`, in `read_shard`"),
        (TRACEBACK, "how far did it get?", "The last step in the log is 40"),
        ("shm", "What is Xid 79?", "fallen off the bus"),
        ("shm", "what is xid 7", "no common one"),
        ("shm", "exit code 139", "signal 11, SIGSEGV"),
        ("shm", "what is exitcode -6", "signal 6, SIGABRT"),
        ("shm", "what does exit code 127 mean", "did not find the command"),
        ("shm", "SIGTERM vs SIGKILL", "SIGTERM is signal 15"),
        ("oom", "what is gradient checkpointing?", "computes them again"),
    ],
    ids=lambda value: value[:30],
)
def test_a_question_gets_a_short_answer_and_changes_nothing(talk, opening, question, said):
    turn = talk(opening, question)
    assert said in words(turn) and len(words(turn)) < 1500
    assert not turn.shows_the_answer and not turn.votes
    assert turn.diagnosis == talk(opening).diagnosis


def test_a_direct_answer_has_its_source(talk):
    assert "https://docs.nvidia.com/deploy/xid-errors/" in talk("What is Xid 79?").to_markdown()


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("how big should /dev/shm be?", "shm-too-small"),
        ("how do I raise the open files limit?", "open-files-limit"),
        ("what is the capital of France?", None),
        ("how big should my pizza be?", None),
    ],
)
def test_a_question_may_come_first_and_finds_its_case_or_none(talk, question, cause):
    turn = talk(question)
    assert next((case.cause for case in turn.cases), None) == cause
    assert (turn.conversation, turn.diagnosis) == (Conversation(), None)


def test_what_the_cases_cannot_answer_is_left_open_for_a_language_model(talk):
    particular = "why would a collate function that pads to the longest clip cause this?"
    assert talk("shm", particular).open_question == particular
    assert talk("LedgerError: the ledger refused the seal", "why?").open_question == "why?"
    assert talk("shm", "why?").open_question is None


def test_names_from_the_log_stay_text(talk):
    log = TRACEBACK.replace("open(path)", "x('`@admin <b>')")
    assert "`handle = x(''@admin <b>')`" in talk(log, "which line of my code?").to_markdown()


def test_why_speaks_of_this_job_first_and_keeps_the_background_for_later(talk):
    turn = talk("sixteen-ranks", "why?")
    background = turn.diagnosis.candidates[0].case.explanation
    assert words(turn).startswith("It began on rank 15, at `train.py:34`, after step 20, and other")
    assert background not in words(turn) and "`tell me more`" in turn.to_markdown()
    for more in ("tell me more", "can you elaborate?"):
        assert background in words(talk("sixteen-ranks", "why?", more))


def test_why_brings_the_general_account_that_is_asked_for(talk):
    assert "SIGBUS" in words(talk("shm", "why does older pytorch give a sigbus for this?"))


@pytest.mark.parametrize("question", ["why?", "how do I fix it?", "how do you know?"])
def test_what_a_traceback_plainly_shows_is_not_called_unsure(talk, question):
    log = TRACEBACK.replace("open(path)", "row['text']").rpartition("OSError")[0]
    turn = talk(log + "KeyError: 'text'", question)
    assert turn.diagnosis.verdict == "unknown" and "'text'" in words(turn)
    assert "sure" not in words(turn)


@pytest.mark.parametrize("question", ["why did my job die", "what went wrong with my training?"])
def test_a_question_that_fits_any_job_gets_no_case(talk, question):
    turn = talk(question)
    assert not turn.cases and "Paste it" in words(turn)


def test_without_a_log_a_fix_for_any_job_comes_first(talk, engine):
    case = engine.cases["shm-too-small"]
    assert "sizeLimit" in case.fixes[0].text
    for shown in (str(talk("how do I enlarge /dev/shm?").reply), case_text(case)):
        assert "--shm-size" in shown.partition("Raise that volume")[0]


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("could it be the connection reset by peer?", "That line is a consequence"),
        ("I read somewhere that it's caused by pin_memory", "host RAM"),
        ("someone on the forum said it's a driver bug", "points to the GPU driver"),
        ("could it be the RAM?", "To tell: Does `sudo dmesg"),
    ],
)
def test_another_cause_is_weighed_by_the_name_that_it_is_given(talk, question, said):
    assert said in words(talk("killed", question))
