"""How the job ended, and how far it got."""

import pytest

from tests.reader.pieces import BAR, cause_of
from tests.samples import (
    OWN_BUG,
    answer_to,
    steps,
    traceback,
)


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        (steps(5), "unfinished"),
        (steps(5) + "Training complete\n", "finished"),
        ("Training complete\n" + steps(5), "unfinished"),
        (BAR.format(40), "unfinished"),
        (BAR.format(100), "finished"),
        ("Epoch 3/30 loss 0.5\n" + BAR.format(100), "unfinished"),
        ("Epoch 29/30 loss 0.5\nEpoch 30/30 loss 0.4\n", "finished"),
        (steps(5) + "Job Wall-clock time: 00:51:45\n", "finished"),
        (steps(5) + traceback(OWN_BUG) + "Job Wall-clock time: 00:51:45\nDone.\n", "failed"),
        (steps(5) + "Training complete\n" + traceback(OWN_BUG), "failed"),
        ("How do I train on two nodes?\n\nIs there an example for that?", None),
    ],
)
def test_outcome(text, outcome):
    assert answer_to(text)["outcome"] == outcome


def test_progress_is_the_last_of_each():
    text = (
        BAR.format(60)
        + "{'loss': 0.25, 'epoch': 0.6}\nSaving model checkpoint to out/checkpoint-50\n"
        + "50%|##| 4/8 [00:01<00:01, 4.00it/s]\n"  # an evaluation
    )
    expected = {"step": 60, "loss": 0.25, "checkpoint": "out/checkpoint-50"}
    assert answer_to(text)["progress"] == expected


@pytest.mark.parametrize(
    "line",
    [
        "Detected KeyboardInterrupt, attempting graceful shutdown ...",
        "/env/call.py:54: UserWarning: Detected KeyboardInterrupt, attempting graceful shutdown...",
    ],
)
def test_ctrl_c_under_lightning(line):
    answer = answer_to(f"GPU available: True\n{BAR.format(40)}{line}\n")
    assert (cause_of(answer), answer["outcome"]) == ("job-cancelled", "failed")
