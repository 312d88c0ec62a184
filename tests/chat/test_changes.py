"""Turns that move the diagnosis or the fix, and taking them back."""

import pytest

from bot import chat
from bot.chat import Meaning
from kb.schema import Case
from tests.chat.conftest import LOGS, confidence, words

VAULT = "VaultError: the vault's lease ran out"
CASE = {
    "id": "vault-lease",
    "cause": "vault-lease",
    "title": "The vault's lease ran out",
    "summary": "Leases are short.",
    "signatures": [{"match": "lease ran out", "strength": "decisive"}],
    "fixes": [
        {"text": "Renew it in the container.", "where": ["docker"]},
        {"text": "Renew it in the pod.", "where": ["kubernetes"]},
        {"text": "Lengthen all leases.", "root": True},
        {"text": "Halve the batch.", "except": {"facts": {"batch_size": "1"}}},
        {"text": "Cache the token locally."},
    ],
}


@pytest.fixture
def vault(talk, engine):
    with_the_case = engine.with_cases([Case.model_validate(CASE)])
    return lambda *messages: talk(VAULT, *messages, engine=with_the_case)


@pytest.mark.parametrize(
    ("messages", "shown", "not_shown"),
    [
        (["how do I fix it?"], ["container", "pod"], "Lengthen"),
        (["how do I do that on kubernetes?"], ["runs on Kubernetes", "pod"], "container"),
        (["I'm not using docker"], ["Lengthen"], "Renew"),
        (["it's bare metal", "what if I don't have root?"], ["Halve"], "Lengthen"),
        (["bare metal, no sudo", "my batch size is already 1"], ["Cache"], "Halve"),
        (["bare metal, no sudo", "should I set the batch size to 1?"], ["Halve"], "Noted"),
        (["any other way?"], ["Lengthen", "Cache"], "Renew"),
    ],
)
def test_the_fix_suits_what_the_user_said_of_the_setup(vault, messages, shown, not_shown):
    said = words(vault(*messages))
    assert all(each in said for each in shown) and not_shown not in said


def test_what_is_said_of_the_setup_is_a_fact_until_it_is_taken_back(talk):
    assert talk("shm", "we use k8s").diagnosis.facts["container"] == "kubernetes"
    assert "container" not in talk("shm", "we use k8s", "undo").diagnosis.facts


def test_did_not_help_goes_through_the_fixes_and_a_check_before_the_cause(vault):
    failures = ["that did not help", "still crashes", "same error", "no luck", "nope, same thing"]
    expected = ["Lengthen", "Halve", "Cache", "Make sure that the change reached", "Ruled out"]
    for count, said in enumerate(expected, 1):
        turn = vault(*failures[:count])
        assert said in words(turn) and "possible" not in words(turn)
        assert (turn.diagnosis.verdict == "diagnosed") == (said != "Ruled out")


def test_the_fix_that_is_named_is_the_one_that_failed(vault):
    turn = vault("cached the token locally and it still fails")
    assert [fix.text for fix in chat.tried_fixes(turn.scene)] == ["Cache the token locally."]
    assert "Renew" in words(turn)
    assert "last known fix" in words(vault("tried all of those, still fails"))


def test_the_answer_lists_a_fix_that_failed_last(vault):
    fixes = vault("we use k8s", "that did not help").diagnosis.candidates[0].fixes
    assert [fix.text for fix in fixes][::3] == ["Lengthen all leases.", "Renew it in the pod."]


def test_a_button_that_names_its_fix_counts_once(vault):
    scene = vault().scene
    fix = chat.key_of_the_fix(scene.conversation, scene.candidates[0])
    once = chat.press(scene, Meaning.NOT_FIXED, "vault-lease", fix)
    twice = chat.press(once.scene, Meaning.NOT_FIXED, "vault-lease", fix)
    assert twice.conversation.tried == once.conversation.tried != ()


def test_an_answer_moves_the_case_that_was_asked_about(talk):
    opened, yes, no = talk("killed"), talk("killed", "yes"), talk("killed", "no")
    asked = opened.diagnosis.question.case
    assert (yes.conversation.answers, no.conversation.answers) == ({asked: True}, {asked: False})
    # "Uncertain" has a ceiling.
    assert (
        confidence(no, "host-oom") < confidence(opened, "host-oom") <= confidence(yes, "host-oom")
    )


def test_a_yes_is_to_the_question_that_the_last_reply_put(talk, engine):
    turn = talk("sigkill", "could it be the time limit?", "let me check", "yes")
    [(case, yes)] = turn.conversation.answers.items()
    assert (engine.cases[case].cause, yes) == ("time-limit", True)


@pytest.mark.parametrize(
    "denial", ["dmesg shows no killed process", "there was plenty of RAM", "it was not OOMKilled"]
)
def test_a_denial_lowers_what_it_denies(talk, denial):
    turn = talk("sigkill", denial)
    assert confidence(turn, "host-oom") < confidence(talk("sigkill"), "host-oom")
    assert len(turn.conversation.excerpts) == 1 and "counts against" in words(turn)


@pytest.mark.parametrize("denial", ["it's not a leak", "the disk is not full"])
def test_denying_what_was_not_suggested_changes_nothing(talk, denial):
    turn = talk("oom", denial)
    assert turn.intent == "denial" and not turn.conversation.changes


def test_a_sure_cause_goes_only_at_the_second_denial(talk):
    assert "It still leads" in words(talk("shm", "it's not shared memory"))
    turn = talk("shm", "it's not shared memory", "it's really not shm")
    assert turn.conversation.ruled_out == ("shm-too-small",)


def test_not_being_able_to_check_is_no_answer(talk):
    turn = talk("sigkill", "No, I can't run sudo here")
    assert turn.conversation.answers == {} and turn.diagnosis.question
    assert "needs no root" in words(turn)


def test_a_vote_goes_to_the_case_under_discussion(talk, engine):
    [case] = talk("sigkill", "how do I raise the time limit?", "that fixed it").votes
    assert engine.cases[case].cause == "time-limit"
    [case] = talk("sigkill", "could it be the time limit?", "that fixed it").votes
    assert engine.cases[case].cause == "host-oom"


def test_a_vote_is_replaced_and_taken_back(vault):
    assert vault("that did not help").votes == {"vault-lease": "wrong"}
    assert vault("that did not help", "that fixed it").votes == {"vault-lease": "fixed"}
    assert vault("that did not help", "that fixed it", "undo").votes == {"vault-lease": "wrong"}
    assert vault("that did not help", "undo").votes == {"vault-lease": None}


def test_one_undo_takes_back_all_that_one_message_changed(talk):
    turn = talk("oom", "even with batch size 1 it still fails", "undo")
    assert "batch size is 1, and that the fix did not help" in words(turn)
    assert (turn.conversation.facts, turn.conversation.tried) == ({}, ())


@pytest.mark.parametrize(
    "messages",
    [
        ["that fixed it", "oom"],
        ["now I get a different error", "oom"],
        ["that did not help", "oom"],
        [f"That worked, but now I get this:\n{LOGS['oom']}"],
        [f"That didn't help:\n{LOGS['oom']}"],
    ],
    ids=lambda messages: messages[0][:25],
)
def test_another_error_after_a_fix_is_a_new_failure(talk, messages):
    turn = talk("shm", *messages)
    assert turn.diagnosis.candidates[0].cause == "gpu-oom"
    assert len(turn.conversation.evidence) == 1 and "new failure" in words(turn)
    assert talk("shm", *messages, "undo").diagnosis.candidates[0].cause == "shm-too-small"


def test_the_same_log_after_a_cure_is_diagnosed_again(talk):
    turn = talk("shm", "that fixed it", "shm")
    assert turn.shows_the_answer and [each.name for each in turn.conversation.evidence] == [
        "paste (2)"
    ]


def test_the_same_error_below_did_not_help_brings_the_next_fix(vault):
    turn = vault(f"Still fails:\n{VAULT}")
    assert "Lengthen" in words(turn) and len(turn.conversation.evidence) == 2


def test_the_missing_error_joins_the_summary(talk):
    turn = talk("summary", f"now I get this:\n{LOGS['shm']}")
    assert turn.diagnosis.verdict == "diagnosed" and len(turn.conversation.evidence) == 2


@pytest.mark.parametrize(
    "between", ["it only happens with 8 workers", "why?", "how do I fix it?", "I'll try that"]
)
def test_a_bare_yes_after_other_talk_is_asked_about(talk, between):
    turn = talk("killed", between, "yes")
    assert not turn.conversation.answers and not turn.votes
    assert turn.diagnosis.question.text in words(turn)
    assert (Meaning.FIXED in turn.choices) == ("fix" in between)
    for answer in (["yes", "yes"], ["yes, dmesg shows the kill"]):
        assert talk("killed", between, *answer).conversation.answers == {"host-oom-killed": True}


def test_a_bare_yes_counts_again_once_the_answer_is_shown_again(talk):
    assert talk("killed", "why?", "sigkill", "yes").intent == "yes"


def test_a_remark_that_moves_the_figure_says_from_where(talk):
    before, turn = talk("killed"), talk("killed", "it only happens with 8 workers")
    was, now = (f"{confidence(each, 'host-oom'):.0%}" for each in (before, turn))
    assert was != now and f"({now}). It was {was}." in words(turn)
