"""From rows of text to masked lines, and what an answer does with them. No OCR runs here."""

import json
from dataclasses import replace

import pytest

from benchmarks.drawing import hard_wrapped
from bot.answer import to_json
from bot.conversation import Conversation
from bot.intake.excerpt import read_text
from bot.intake.pictures import excerpt_of_panes
from bot.intake.pictures.records import Row
from bot.intake.pictures.slips import mended
from bot.responder.markdown import to_markdown
from bot.responder.script import command_for
from bot.responder.slack import to_blocks
from bot.responder.text import to_text
from kb.placeholders import names_in
from tests.pictures.shots import ERROR, TOKEN, TRACEBACK, holds_part_of_the_token

CELL = 9


def pane(text, columns=80):
    return [
        Row(row.strip(), CELL * (len(row) - len(row.lstrip())), CELL * len(row.rstrip()))
        for row in hard_wrapped(text, columns)
        if row.strip()
    ]


def seen(text, columns=80):
    return excerpt_of_panes("shot.png", [pane(text, columns)])


def lines(excerpt):
    return [text for _, text in excerpt.lines]


@pytest.mark.parametrize("columns", range(48, 100, 3))
def test_wrapped_lines_come_back_whole(columns):
    text = (
        "Traceback (most recent call last):\n"
        '  File "/opt/venv/lib/python3.12/site-packages/torch/nn/modules/module.py", line 9, in f\n'
        "RuntimeError: Expected all tensors to be on the same device, but found at least two "
        "devices, cuda:0 and cpu!"
    )
    assert lines(seen(text, columns)) == text.splitlines()


def test_the_longest_row_is_not_joined_to_a_line_of_its_own():
    text = f'  File "/opt/venv/lib/python3.12/site-packages/trl/client.py", line 1, in f\n{ERROR}'
    assert lines(seen(text, 200)) == text.splitlines()


@pytest.mark.parametrize("first_row_holds", range(1, len(TOKEN)))
def test_a_secret_is_masked_wherever_the_terminal_wraps_it(first_row_holds):
    command = "$ python train.py --note".ljust(79 - first_row_holds, "s")
    excerpt = seen(f"{command} {TOKEN}\n{TRACEBACK}")
    assert lines(excerpt)[0] == f"{command} [masked]" and excerpt.secrets == 1


def test_a_secret_is_masked_though_its_row_seems_short_of_the_edge():
    first, *rest = pane(f"{'$ python train.py --note'.ljust(60, 's')} {TOKEN}\n{'=' * 80}\n{ERROR}")
    excerpt = excerpt_of_panes("shot.png", [[first._replace(right=first.right - 2 * CELL), *rest]])
    assert not holds_part_of_the_token("\n".join(lines(excerpt)))


@pytest.mark.parametrize(
    "misread",
    [
        "AKIA" + "PwUKR6TE3JW4GJUE",
        "Ak1A" + "PWUKR6TE3JW4GJUE",
        "wandb login d1befee47fbdOce72eddf9le41a72cc59acee41f",
        "daPi" + "7aeea916fa75bb3e4b7O727c2b7eb7d2",
        "g1pat-" + "3mfQKQU9gqfJICQJpk34",
        "Sk-" + "ca1c65048905c3829b3bbdbb436181ef",
    ],
)
def test_a_wrapped_secret_is_masked_though_a_character_of_it_is_misread(misread):
    excerpt = seen(f"{'$ python train.py --note'.ljust(62, 's')} {misread}\n{TRACEBACK}")
    assert lines(excerpt)[0].endswith(" [masked]") and excerpt.secrets == 1


@pytest.mark.parametrize(
    ("read", "meant"),
    [
        ("osError：[Errno 24] Too many open fi1es", "OSError: [Errno 24] Too many open files"),
        (
            "RuntimeError: cUDA error: an iIlegal memory",
            "RuntimeError: CUDA error: an illegal memory",
        ),
        ("rank12j: bāckward", "[rank12]: backward"),
        ("[rank11]: x", "[rank11]: x"),
        ('File"a,py", 1ine 5,in __init_', 'File "a.py", line 5, in __init__'),
    ],
)
def test_slips_are_mended(read, meant):
    assert mended(read) == meant


@pytest.mark.parametrize(
    "line",
    ["No module named 'trasnformers'", "fall 101 DataSet l1 fp16", "HF_HUB_ENABLE_HF_TRANSFER=1"],
)
def test_the_users_own_words_and_slips_stay(line):
    assert mended(line) == line


def test_a_key_that_a_browser_wraps_at_its_hyphen_is_masked():
    key = "sk-proj-" + TOKEN[3:11], "-" + TOKEN[11:] + "7h2K9"
    excerpt = seen(
        f"{ERROR} {'.' * 30}\n$ python train.py --run {'s' * 28} {key[0]}-\n{key[1][1:]}"
    )
    assert not holds_part_of_the_token("\n".join(lines(excerpt)))


def test_a_pane_with_no_trouble_is_dropped():
    excerpt = excerpt_of_panes("shot.png", [pane("EXPLORER\nsalaries.csv"), pane(TRACEBACK)])
    assert lines(excerpt) == TRACEBACK.splitlines()


@pytest.mark.parametrize(
    "label",
    ["train/loss nan", "Error rate: 0.3", "step 429", "Validation error of the three large models",
     "GPU Memory Allocated (%)", "Training loss goes up after the first epoch"],
)  # fmt: skip
def test_a_plots_labels_are_no_error(label):
    assert not seen(f"{label}\n0.5\n1000").lines


def commands_of(answer):
    fixes = (fix for each in answer.candidates for fix in each.fixes)
    return "\n".join([*(fix.command or "" for fix in fixes), command_for(answer)])


def test_the_text_fills_commands_and_its_picture_does_not(engine):
    typed, shown = engine.diagnose([read_text("a", TRACEBACK)]), engine.diagnose([seen(TRACEBACK)])
    assert shown.candidates[0].case == typed.candidates[0].case
    assert "einops" in commands_of(typed) and "einops" in typed.check_options
    assert "einops" not in commands_of(shown) and shown.check_options == ()
    assert "einops" in shown.candidates[0].summary


def test_no_example_fills_a_command_or_leaves_a_hole_in_a_sentence(engine):
    for case in list(engine.cases.values())[::3]:
        typed = read_text("example", case.examples[0])
        answer = engine.diagnose([replace(typed, is_a_picture=True)])
        assert all(word.startswith("--") for word in answer.check_options), case.id
        for each in answer.candidates:
            written = {part.command for fix in each.case.fixes for part in (fix, *fix.variants)}
            assert {fix.command for fix in each.fixes} <= {None, *written}, case.id
            assert not names_in(each.finding), case.id


def test_the_same_error_as_text_takes_the_pictures_place(engine):
    answer = engine.diagnose([seen(TRACEBACK.replace("einops", "elnops")), read_text("z", ERROR)])
    assert "einops" in commands_of(answer) and not answer.pictures


def test_every_reply_shows_what_was_read_and_says_so(engine):
    answer = engine.diagnose([seen(f"$ python train.py @team\n{TRACEBACK}")])
    for reply in (to_text(answer), to_markdown(answer), json.dumps(to_blocks(answer))):
        assert "read from a picture" in " ".join(reply.split())
        assert "1  $ python train.py @team" in reply
    assert to_json(answer)["pictures"][0]["lines"][-1] == ERROR


def test_long_pictures_fit_in_a_message_and_a_comment(engine):
    long = seen(("x " * 30 + "\n") * 115 + TRACEBACK, 200)
    answer = engine.diagnose([replace(long, name=f"{n}.png") for n in range(20)])
    assert len(to_blocks(answer)) <= 40 and len(to_markdown(answer)) < 40_000
    assert to_markdown(answer).count(f"  {ERROR}\n```") == 8


def test_a_stored_picture_is_still_one_and_the_released_keys_stay():
    conversation = Conversation((seen(TRACEBACK), read_text("paste", "it died")))
    stored = conversation.to_json()
    assert Conversation.from_json(stored) == conversation
    assert "is_a_picture" not in json.loads(stored)["excerpts"][0]
