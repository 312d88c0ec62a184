import json
from dataclasses import replace

import pytest

from bot import conversation as talk
from bot.conversation import Conversation, Exchange, say
from bot.examples import EXAMPLES
from bot.intake.excerpt import read_text
from bot.intake.records import Excerpt, InputError, InputTooLargeError

KILLED = EXAMPLES["killed"].path.read_text("utf-8")
OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB"


@pytest.fixture(scope="module")
def opened(engine):
    turn = say(engine, Conversation(), KILLED)
    assert turn.diagnosis.verdict == "uncertain" and turn.diagnosis.question
    return turn


def causes(turn):
    return [candidate.case.cause for candidate in turn.diagnosis.candidates]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("yes", "answered"),
        ("No.", "answered"),
        ("  Yep, it does\n\n\n\n", "answered"),
        ("no it doesn't", "answered"),
        ("That did not help", "ruled-out"),
        ("no, that didn’t help", "ruled-out"),
        ("I tried that, but it didn't work.", "ruled-out"),
        ("still the same error", "ruled-out"),
        ("wrong", "ruled-out"),
        ("this fixed it", "fixed"),
        ("Thanks, that worked!", "fixed"),
        ("yes, that fixed it", "fixed"),
        ("how big should /dev/shm be?", "lookup"),
        ("what does exit code 137 mean", "lookup"),
        ("tell me about shared memory in Kubernetes", "lookup"),
        ("can you explain SIGSEGV", "lookup"),
        ("is 64 MB of shm enough", "lookup"),
        ("is killed by signal: Bus error", "evidence"),
        ("does not start on two nodes", "evidence"),
        ("thanks!", "unchanged"),
        ("No space left on device", "evidence"),
        ("no GPU is visible in the container", "evidence"),
        ("it worked yesterday", "evidence"),
        ("it worked, but now it hangs in the first step", "evidence"),
        ("it does not work with two nodes", "evidence"),
        ("wrong number of GPUs is detected", "evidence"),
        ("what():  CUDA error: an illegal memory access was encountered", "evidence"),
        (f"why do I get this?\n{OOM}", "evidence"),
        ("PASS open-files host=gpu-node-07 soft=65536 hard=65536", "evidence"),
    ],
)
def test_a_message_is_told_apart(engine, opened, text, kind):
    assert say(engine, opened.conversation, text).kind == kind


def test_an_answer_moves_the_case_that_was_asked_about(engine, opened):
    asked = opened.diagnosis.question.case

    def confidence(turn):
        return sum(c.confidence for c in turn.diagnosis.candidates if c.case.id == asked)

    def rivals(turn):
        return sum(c.confidence for c in turn.diagnosis.candidates) - confidence(turn)

    yes, no = (say(engine, opened.conversation, text) for text in ("yes", "no"))
    assert (yes.conversation.answers, no.conversation.answers) == ({asked: True}, {asked: False})
    assert confidence(no) < confidence(opened) <= confidence(yes)  # "uncertain" has a ceiling
    assert rivals(yes) < rivals(opened) < rivals(no)


def test_ruling_out_brings_the_next_cause(engine, opened):
    turn = say(engine, opened.conversation, "that did not help")
    assert turn.cases == (opened.diagnosis.candidates[0].case,)
    assert causes(opened)[0] not in causes(turn)


def test_a_log_after_did_not_help_is_kept(engine, opened):
    turn = say(engine, opened.conversation, f"That didn't help:\n{OOM}")
    assert turn.conversation.ruled_out == ("host-oom",)
    assert turn.conversation.excerpts[-1].lines[-1][1] == OOM


def test_a_question_may_come_first_and_is_not_evidence(engine):
    turn = say(engine, Conversation(), "how big should /dev/shm be?")
    assert turn.cases[0].cause == "shm-too-small"
    assert (turn.conversation, turn.diagnosis) == (Conversation(), None)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("what does exit code 137 mean?", "host-oom"),
        ("how do I raise the open files limit?", "open-files-limit"),
        ("what is the capital of France?", None),
        ("how big should my pizza be?", None),
    ],
)
def test_a_question_finds_its_case_or_none(engine, question, cause):
    turn = say(engine, Conversation(), question)
    assert next((case.cause for case in turn.cases), None) == cause
    assert bool(turn.note) == (cause is None)


def test_a_report_in_plain_words_is_diagnosed(engine):
    turn = say(engine, Conversation(), "Training hangs at the start with both GPUs at 100%.")
    assert turn.kind == "evidence" and causes(turn)


@pytest.mark.parametrize("text", ["yes", "that did not help", "this fixed it", "hello"])
def test_a_reply_to_nothing_changes_nothing(engine, text):
    turn = say(engine, Conversation(), text)
    assert (turn.kind, turn.conversation) == ("unchanged", Conversation())
    assert turn.note


def test_an_empty_message_is_refused(engine):
    with pytest.raises(InputError):
        say(engine, Conversation(), " \n")


def test_a_repeat_is_dropped_and_a_name_in_use_is_numbered():
    logs = [read_text("train.log", text) for text in ("one", "two", "one", "two", "three")]
    names = [excerpt.name for excerpt in talk.add(Conversation(), logs).excerpts]
    assert names == ["train.log", "train.log (2)", "train.log (3)"]


@pytest.mark.parametrize(
    ("files", "characters"), [(talk.MAX_EXCERPTS, 1), (2, talk.MAX_CHARACTERS // 2 - 1)]
)
def test_growth_stops_at_the_limit(files, characters):
    lines = ((1, "x" * characters),)
    full = talk.add(Conversation(), [Excerpt(f"rank{n}.log", lines, 1) for n in range(files)])
    with pytest.raises(InputTooLargeError, match="Start a new one"):
        talk.add(full, [read_text("paste", "more")])


def test_history_keeps_the_latest_exchanges():
    conversation = Conversation()
    for n in range(talk.MAX_HISTORY + 1):
        conversation = talk.remember(conversation, Exchange("lookup", str(n), ""))
    assert [each.said for each in conversation.history] == [str(n) for n in range(1, 51)]


def test_json_holds_everything_but_secrets(engine, opened):
    token = "hf_" + "a1B2c3D4e5" * 3 + "wxyz"
    conversation = opened.conversation
    for text in ("no", "that did not help", f"export HF_TOKEN={token}\n{OOM}"):
        conversation = say(engine, conversation, text).conversation
    conversation = replace(conversation, history=(Exchange("lookup", "é?", "", ("a", "b")),))
    assert Conversation.from_json(conversation.to_json()) == conversation
    assert token not in conversation.to_json()


def test_a_later_format_is_refused():
    saved = json.loads(Conversation().to_json())
    with pytest.raises(InputError, match="newer release"):
        Conversation.from_json(json.dumps(saved | {"format": saved["format"] + 1}))
