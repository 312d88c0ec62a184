"""Errors that a reporter denies, has got past, or only names in the title."""

import pytest

from tests.reader.pieces import cause_of
from tests.samples import OWN_BUG, answer_to, excerpts, traceback


@pytest.mark.parametrize(
    "text",
    [
        "Training freezes\n\nIt is not CUDA out of memory, I checked. It hangs after one epoch.",
        'The GPU idles\n\nEarlier I had "CUDA out of memory" but I fixed that. Why is it slow?',
        'It crashes\n\nWe no longer see "CUDA out of memory", but the job dies.',
        "训练卡住不动\n\n不是 CUDA out of memory，显存只用了一半，请问怎么办？",
        "I split the batch because of CUDA out of memory, and now I get\n\n" + traceback(OWN_BUG),
        "It fails\n\nYesterday I had CUDA out of memory. Today:\n\n" + traceback(OWN_BUG),
        "It is Killed\n\nI thought it was CUDA out of memory but the card is empty.",
    ],
)
def test_an_error_that_is_set_aside_is_not_diagnosed(text):
    answer = answer_to(text)
    assert (answer["verdict"], cause_of(answer)) != ("diagnosed", "gpu-oom")
    assert "out of memory" not in (answer["first_fault"] or {}).get("text", "")


@pytest.mark.parametrize(
    "text",
    [
        "I doubled the batch and now I get RuntimeError: CUDA out of memory",
        "It fails\n\nI fixed it once, but now it crashes with CUDA out of memory.",
        "It fails\n\nI got CUDA out of memory and halved the batch, and now I get the same error.",
        "It fails\n\nI get CUDA out of memory and could not fix it.",
        "It dies with CUDA out of memory. Right now I have a batch of 1, what can I do?",
    ],
)
def test_the_present_error_stands(text):
    assert cause_of(answer_to(text)) == "gpu-oom"


@pytest.mark.parametrize(
    "texts",
    [
        {"issue": f"RuntimeError: NCCL error\n\n```\n{traceback(OWN_BUG)}```\n"},
        {"issue": "RuntimeError: NCCL error\n\n", "train.log": traceback(OWN_BUG)},
    ],
    ids=["pasted", "attached"],
)
def test_an_error_in_the_title_gives_way_to_the_log(engine, texts):
    assert engine.diagnose(excerpts(**texts)).first_fault.text == OWN_BUG


CONDA = "CondaError: Run 'conda init' before 'conda activate'\n\n"


@pytest.mark.parametrize("opening", ["", "\n"])
@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (CONDA + "Loading the data set\nStarting training on 4 GPUs\n", "uncertain"),
        (CONDA + "I get this in my batch script, why?\n", "diagnosed"),
        (CONDA + "The batch script fails with this error.\n", "diagnosed"),
        ("CUDA out of memory\n\nIt happens in the second epoch.\n", "diagnosed"),
    ],
)
def test_a_scripts_further_output_does_not_make_its_error_a_title(opening, text, verdict):
    assert answer_to(opening + text)["verdict"] == verdict
