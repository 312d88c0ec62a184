"""What a message is taken to mean, where it stands."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot import chat
from bot.chat import Meaning
from bot.conversation import Conversation
from bot.intake.excerpt import read_text
from bot.intake.records import InputError
from kb.chat import phrases
from tests.chat.conftest import LOGS, words


@pytest.mark.parametrize(
    ("opening", "text", "intent"),
    [
        ("sigkill", "  Yep, it does\n\n\n\n", "yes"),
        ("sigkill", "ＮＯ", "no"),
        ("sigkill", "dmesg shows no killed process", "no"),
        ("shm", "dmesg shows no killed process", "denial"),
        ("sigkill", "No, I can't run sudo here", "check"),
        ("sigkill", "no, that didn’t help", "not-fixed"),
        ("sigkill", "yes, that fixed it", "fixed"),
        ("sigkill", "no more crashes", "fixed"),
        ("sigkill", "no, it is not the network", "denial"),
        ("sigkill", "so it is not the GPU?", "evidence"),
        ("shm", "yes", "unsure"),
        ("shm", "what if that doesn't work", "fix"),
        ("shm", "I hope that fixes it", "other"),
        ("shm", "I'm not using docker", "fix"),
        ("oom", "can i use lora instead", "fix"),
        ("oom", "batch size 1 also OOMs", "not-fixed"),
        ("oom", "oops, thanks. rotated", "other"),
        ("shm", "added --ipc=host, same behaviour", "not-fixed"),
        ("shm", "exit code 139", "lookup"),
        ("shm", "in general: what does NCCL error 2 usually come from", "lookup"),
        ("oom", "still getting CUDA out of memory", "not-fixed"),
        ("oom", "why does it say CUDA out of memory?", "why"),
        ("sigkill", "No space left on device", "observation"),
        ("sigkill", "No CUDA GPUs are available", "observation"),
        ("sigkill", "ran dmesg, and python invoked oom-killer just then", "yes"),
        ("sigkill", "is killed by signal: Bus error", "observation"),
        ("sigkill", "it worked yesterday", "observation"),
        ("sigkill", "sacct says it was preempted", "observation"),
        ("sigkill", "my colleague said she saw the oom kill in dmesg", "yes"),
        ("sigkill", "it worked, but now it hangs in the first step", "observation"),
        ("sigkill", "it does not work with two nodes", "observation"),
        ("sigkill", "what():  CUDA error: an illegal memory access was encountered", "observation"),
        ("sigkill", f"why do I get this?\n{LOGS['oom']}", "observation"),
        ("shm", "Filesystem  Size  Used  Avail\nshm  64M  0  64M", "observation"),
        ("sigkill", "$ sudo dmesg -T | grep -i 'killed process'\n$\nnothing there", "no"),
        ("sigkill", "$ sudo dmesg -T | grep -i 'killed process'\n$", "unsure"),
        ("shm", "it's not shm:\n$ df -h /dev/shm\ntmpfs  126G  0  126G  0% /dev/shm", "denial"),
        ("oom", f"what does this mean?\n{LOGS['oom']}", "why"),
        ("sigkill", "PASS open-files host=gpu-node-07 soft=65536 hard=65536", "observation"),
    ],
)
def test_a_message_is_read_in_its_context(talk, opening, text, intent):
    assert talk(opening, text).intent == intent


@pytest.mark.parametrize(
    ("opening", "text"),
    [
        ("oom", "would gradient checkpointing have fixed it"),
        ("oom", "it worked yesterday with the same config so why now"),
        ("shm", "so the disk is not the problem right"),
        ("shm", "you sure its not the disk"),
        ("shm", "how do I undo the remount afterwards"),
        ("oom", "should I revert my last commit"),
        ("sigkill", "yeah yeah give me a minute"),
        ("shm", "still building the image"),
        ("shm", "cool, rebuilding the image"),
        ("oom", "rather not change the batch size tbh"),
        ("oom", "it still has to fit on one card"),
        ("shm", "oh great, worked perfectly, for all of 2 minutes"),
        ("shm", "almost worked"),
        ("oom", "ok launched"),
        ("shm", "build takes 40 min, stand by"),
        ("sigkill", "any chance slurm did it"),
        ("sigkill", "it just vanished, what did that"),
        ("shm", "not the gpu then"),
        ("oom", "pushing the change now"),
        ("oom", "praying this works"),
        ("shm", "we're stuck with the default container settings"),
        ("oom", "that helps, thanks"),
        ("sigkill", "yeah makes sense"),
        ("oom", "we might move to kubernetes next month"),
        ("killed", "my colleague thinks it's the disk"),
        ("killed", "apparently it's a known nccl bug"),
        ("killed", "my advisor doesn't think it's memory"),
        ("killed", "our admin says it's not the RAM"),
        ("killed", "according to chatgpt it is CUDA out of memory"),
        ("oom", "my teammate said that worked for him"),
        ("killed", "rumour has it node 7 is broken"),
        ("killed", "it"),
        ("killed", "and the node has"),
        ("oom", "it works but"),
    ],
)
def test_what_only_sounds_like_news_changes_nothing(talk, opening, text):
    turn = talk(opening, text)
    assert not turn.intent.changes_the_diagnosis and not turn.votes
    assert turn.conversation.changes == talk(opening).conversation.changes


@pytest.mark.parametrize(
    ("opening", "text", "opposite"),
    [
        ("oom", "still running after 6 hours, no errors", "not-fixed"),
        ("oom", "it was still crashing until i enabled checkpointing, fine now", "not-fixed"),
        ("oom", "didnt think it would help but it did", "not-fixed"),
        ("sigkill", "yep checked, not there", "yes"),
    ],
)
def test_a_message_is_not_taken_for_its_opposite(talk, opening, text, opposite):
    assert talk(opening, text).intent != opposite


def test_no_known_error_is_taken_for_talk(talk, engine):
    """As a first message or a later one, a case's example must reach the diagnosis."""
    later = talk("sigkill").scene
    examples = [case.examples[0] for case in engine.cases.values() if case.examples]
    examples = [t for t in examples if engine.read([read_text("log", t)]).shows_an_error]
    for scene in (chat.Scene(engine), later):
        read = [(text, chat.classify(scene, read_text("paste", text))) for text in examples]
        assert [text for text, request in read if not request.logs] == []


@pytest.mark.parametrize(
    "report",
    [
        "Training hangs at the start with both GPUs at 100%.",
        "training doesn't work on two nodes, it is stuck",
        "多卡训练卡住不动",
    ],
)
def test_a_first_message_in_plain_words_is_a_report(talk, report):
    assert talk(report).diagnosis is not None


@pytest.mark.parametrize("text", ["yes", "that did not help", "this fixed it", "hello", "undo"])
def test_a_reply_to_nothing_changes_nothing(talk, text):
    turn = talk(text)
    assert (turn.kind, turn.conversation) == ("unchanged", Conversation()) and turn.reply


def test_an_opinion_beside_a_log_is_not_kept_as_evidence(engine):
    opinion, log = read_text("paste", "my labmate thinks it's nccl"), read_text("a", LOGS["killed"])
    assert chat.classify(chat.Scene(engine), opinion, [log]).logs == (log,)


@pytest.mark.parametrize("opening", [(), ("shm",)])
def test_a_message_that_breaks_off_is_asked_for_again(talk, opening):
    assert talk(*opening, "why does my").to_markdown().endswith("Send all of it.")


def test_an_empty_message_is_refused(talk):
    with pytest.raises(InputError):
        talk(" \n")


def test_in_doubt_it_asks_back_and_a_button_gives_the_message_its_meaning(talk):
    before, turn = talk("shm"), talk("shm", "yes")
    assert "nothing has changed" in words(turn) and not turn.votes
    assert turn.diagnosis == before.diagnosis and not turn.conversation.changes
    assert "“This fixed it”" in turn.to_markdown()
    assert chat.press(turn.scene, Meaning.FIXED).votes == {"shm-too-small": "fixed"}


PHRASES = [text for texts in phrases().values() for text in texts]


@settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.sampled_from(sorted(LOGS)),
    st.lists(st.sampled_from(PHRASES) | st.sampled_from(sorted(LOGS)), min_size=1, max_size=6),
)
def test_any_talk_gets_a_reply_and_can_be_stored_and_taken_back(talk, opening, messages):
    scene = talk(opening).scene
    for message in messages:
        turn = chat.say(scene, LOGS.get(message, message))
        assert turn.reply or turn.shows_the_answer
        assert Conversation.from_json(turn.conversation.to_json()) == turn.conversation
        if Meaning.UNDO in turn.choices and turn.intent != "unsure":
            assert chat.press(turn.scene, Meaning.UNDO).diagnosis == scene.diagnosis
        elif turn.intent != "undo":
            assert turn.diagnosis == scene.diagnosis and not turn.votes
        scene = turn.scene
