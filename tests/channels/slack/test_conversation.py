"""The command, the form, the shortcut and the buttons, in channels that the bot is not in."""

import gzip
import json
import subprocess

from bot.cli.main import main
from bot.intake.excerpt import read_text
from bot.responder.script import script_for
from bot.service.database import open_database
from bot.service.feedback import Feedback
from bot.service.settings import Settings
from tests.channels.slack.logs import KILLED, OOM, SHM, TOKEN
from tests.channels.slack.people import Person, buttons, with_entities, words

SHARE, PASTE = "Share with the channel", "Paste output or more log"
SHM_FAILS = "FAIL shm-size host=3f9c2a71be04 size_mb=64  # too small"


def votes(server):
    settings = Settings(data_dir=server.data_dir)
    database = open_database(settings)
    records = Feedback(database, settings).by_case()
    database.close()
    return sum(each.fixed for each in records), sum(each.wrong for each in records)


def test_a_traceback_is_answered_privately_and_shared_on_request(person, slack):
    acknowledgement = person.command(f"export HF_TOKEN={TOKEN}\n\n{OOM} {TOKEN}")
    assert acknowledgement.get("response_type") != "in_channel"
    answer = person.next()
    assert answer.only_for == person.id
    assert "6 | torch.OutOfMemoryError: CUDA out of memory" in words(answer.body)
    assert "rotate it" in words(answer.body)

    person.press(answer, SHARE)
    shared = person.next()
    assert (shared.only_for, shared.channel) == (None, person.channel)
    assert words(shared.body) == f"{words(answer.body)}\nShared by <@{person.id}>"
    assert "[masked]" in words(shared.body) and TOKEN not in json.dumps(shared.body)


def test_a_colleague_carries_a_shared_answer_on_in_private(person, slack):
    person.press(person.ask(SHM), SHARE)
    colleague = Person(slack, person.deliver, person.channel)
    shared = colleague.next()
    assert list(buttons(shared)) == ["Get the script", PASTE]
    colleague.press(shared, PASTE)
    colleague.submit(SHM_FAILS)
    answer = colleague.next()
    assert answer.only_for == colleague.id
    assert "Decided by the check shm-size" in words(answer.body)


def test_a_question_gets_the_closest_case(person):
    answer = person.ask("how do I fix a DataLoader worker bus error in docker?")
    assert "--shm-size" in words(answer.body)
    person.press(answer, SHARE)
    assert words(person.next().body).startswith(words(answer.body))


def test_help_names_every_way_in(person):
    text = person.command(" Help ")["text"]
    assert all(way in text for way in ("alone", "Diagnose this log", "/firstfault preflight"))


def test_preflight_sends_the_general_script_whole(person, capsysbinary):
    person.command("preflight")
    file, pointer = person.next(), person.next()
    main(["preflight"])
    assert file.file == capsysbinary.readouterr().out
    assert (file.only_for, file.body["name"]) == (person.id, "preflight.sh")
    assert f"<#{file.channel}>" in words(pointer.body)


def test_the_script_runs_and_its_output_carries_the_conversation_on(
    person, slack, engine, tmp_path
):
    person.press(person.ask(SHM), "Get the script")
    file, pointer = person.next(), person.next()
    assert file.file.decode() == script_for(engine.diagnose([read_text("paste", SHM)]))
    (tmp_path / "preflight.sh").write_bytes(file.file)
    output = subprocess.run(["sh", "preflight.sh"], cwd=tmp_path, capture_output=True).stdout
    assert b"shm-size host=" in output

    person.press(pointer, PASTE)
    assert person.submit(files=[slack.file("preflight.out", output)]) == {}
    answer = words(person.next().body)
    assert "55 | RuntimeError: unable to allocate shared memory" in answer
    assert "shm-size" in answer


def test_the_question_is_answered_with_a_button(person):
    asked = person.ask("RuntimeError: DataLoader worker (pid 7) is killed by signal: Killed.")
    assert "*Question:*" in words(asked.body)
    replies = {}
    for label in ("Yes", "No"):
        person.press(asked, label)
        note, _, replies[label] = words(person.next().body).partition("\n")
        assert note.startswith(f"You answered {label.lower()}.")
    assert len({*replies.values(), words(asked.body)}) == 3


def test_did_not_help_moves_on_and_both_verdicts_are_recorded(person, server):
    fixed, wrong = votes(server)
    first = person.ask(KILLED)
    person.press(first, "That did not help")
    second = person.next()
    assert "Try this next" in words(second.body)

    person.press(first, "That did not help")  # a double click skips no fix
    assert words(person.next().body) == words(second.body)
    assert votes(server) == (fixed, wrong + 1)
    person.press(second, "This fixed it")
    assert words(person.next().body).startswith("Marked as fixed")
    assert votes(server) == (fixed + 1, wrong)


def test_a_follow_up_is_typed_under_the_answer(person):
    on_kubernetes = person.type(person.ask(SHM), "how do I do that on k8s?")
    assert "emptyDir" in words(on_kubernetes.body) and "First fault" not in words(
        on_kubernetes.body
    )
    checked = person.type(on_kubernetes, "how do I check?")
    assert {"Get the script", "Yes", "No"} <= set(buttons(checked))
    assert "emptyDir" in words(person.type(checked, "what is the fix again?").body)
    person.press(on_kubernetes, "Undo")
    assert words(person.next().body).startswith("Taken back: that the job runs on Kubernetes")


def test_the_form_reads_text_and_files_as_one_job(person, slack):
    assert person.command() == {}
    files = [
        slack.file("rank0.log", "step 1 loss 2.3\n".encode("utf-16")),
        slack.file("rank1.log.gz", gzip.compress(("step\n" * 200_000 + SHM).encode())),
    ]
    assert person.submit("It died overnight.", files) == {}
    answer = words(person.next().body)
    assert "`rank1.log.gz`" in answer and "200055 | RuntimeError" in answer


def test_an_empty_form_stays_open(person):
    person.command()
    assert person.submit(" \n")["response_action"] == "errors"
    assert person.submit(OOM) == {}
    assert "CUDA out of memory" in words(person.next().body)


def test_the_shortcut_reads_a_message_and_shares_into_its_thread(person):
    person.shortcut(f"any idea?\n```{with_entities(OOM)}```", ts="17.1")
    answer = person.next()
    assert answer.only_for == person.id and "thread_ts" not in answer.body
    assert "5 | torch.OutOfMemoryError" in words(answer.body)
    person.press(answer, SHARE)
    assert person.next().body["thread_ts"] == "17.1"


def test_the_shortcut_reads_a_posted_file_and_answers_in_its_thread(person, slack):
    slack.joined.add(person.channel)
    file = slack.file("train.log", SHM.encode(), person.channel)
    stub = {"id": file["id"], "file_access": "check_file_info"}  # as from Slack Connect
    for posted in (file, stub):
        person.shortcut(files=[posted], thread_ts="16.1")
        answer = person.next()
        assert "/dev/shm is too small" in words(answer.body)
        assert answer.body["thread_ts"] == "16.1"


def test_the_longest_message_is_read_to_its_end(person):
    text = ("训练正常 " * 20 + "\n") * 390 + OOM
    person.shortcut(with_entities(text))
    assert "394 | torch.OutOfMemoryError" in words(person.next().body)


def test_a_message_with_nothing_in_it_says_so(person):
    person.shortcut()
    assert "no text and no file" in words(person.next().body)


def test_what_slack_did_to_a_log_is_undone_and_it_alerts_nobody(person):
    delivered = (
        "ValueError: &lt;!channel&gt; <!here> @everyone “<http://run.py|run.py>” —fast a&amp;b"
    )
    person.deliver("slash_commands", person.command_payload("") | {"text": delivered})
    answer = person.next()
    assert '1 | ValueError: <!channel> <!here> @everyone "run.py" --fast a&b' in words(answer.body)
    person.press(answer, SHARE)
    shared = person.next().body
    assert "<!" not in json.dumps(shared) and "@everyone" not in shared["text"]


def test_the_script_comes_with_the_options_that_aim_it(person):
    log = "Traceback (most recent call last):\nModuleNotFoundError: No module named 'timm'\n"
    person.press(person.ask(log), "Get the script")
    _, pointer = person.next(), person.next()
    assert "sh preflight.sh --module timm" in words(pointer.body)
