"""No fault is dropped for size, and what is left out is said."""

import itertools
import string

import pytest

from bot.engine import Engine
from bot.intake.excerpt import read_text
from bot.intake.files import read_paths
from bot.intake.selection import Budget
from kb.load import built_in_cases
from kb.schema import HARMLESS, Case
from tests.samples import (
    OPEN_FILES,
    OWN_BUG,
    answer_from,
    answer_to,
    read_file,
    steps,
    torchrun,
    traceback,
    watchdog,
)

FILLER = "".join(f"INFO cached shard {n} of the corpus\n" for n in range(1500))
WORDS = ["".join(letters) for letters in itertools.product(string.ascii_lowercase[6:], repeat=4)]


def long_read(text, site_patterns=()):
    """With the share of one file among many, so that a short filler is enough."""
    return read_file(text.encode(), budget=Budget(64, site_patterns))[0]


@pytest.mark.parametrize("family", sorted({case.cause[0] for case in built_in_cases().values()}))
def test_every_log_like_example_is_found_in_the_middle_of_filler(family):
    cases = [each for each in built_in_cases().values() if each.cause.startswith(family)]
    examples = [text for each in cases if each.cause != HARMLESS for text in each.examples]
    tried = 0
    for example in examples:
        padded = "INFO cached shard 0 of the corpus\n" * 60
        whole = answer_to(log=f"{padded}{example.strip()}\n{padded}")
        if "\n\n" in example.strip() or whole["verdict"] == "no-failure":
            continue  # a person's report
        excerpt = long_read(f"{FILLER}{example.strip()}\n{FILLER}")
        assert excerpt.gaps
        got = answer_from([excerpt])
        assert got["first_fault"]["text"] == whole["first_fault"]["text"], example
        assert [each["case"] for each in got["diagnoses"][:1]] == [
            each["case"] for each in whole["diagnoses"][:1]
        ], example
        tried += 1
    assert tried or not examples


def test_a_sites_own_signature_keeps_its_line(engine: Engine):
    case = Case(
        id="licence-seat",
        cause="licence-seat",
        title="No licence seat is free",
        summary="All seats are taken.",
        signatures=[{"match": "^seat pool 7 drained$", "strength": "decisive"}],
        fixes=[{"text": "Wait for a seat."}],
    )
    site = engine.with_cases([case])
    text = f"{FILLER}[rank2]: seat pool 7 drained\n{FILLER}"
    answer = site.diagnose([long_read(text, site.site_patterns)])
    assert (answer.candidates[0].case.id, answer.first_fault.line) == ("licence-seat", 1501)


@pytest.mark.slow
@pytest.mark.parametrize("rank", [None, 2])
def test_the_fatal_error_among_40_000_caught_ones(rank):
    caught = [traceback(f"ValueError: no {word}", outer="load") for word in WORDS[:40_000]]
    fatal = traceback("ValueError: the end", rank)
    answer = answer_to("".join([*caught[:20_000], fatal, *caught[20_000:]]))
    assert (answer["first_fault"]["text"], answer["first_fault"]["line"]) == (
        "ValueError: the end",
        140_007,
    )
    assert any("left out" in note for note in answer["notes"])


def test_nothing_is_said_to_be_left_out_when_only_steps_are():
    answer = answer_to(steps(4000) + traceback(OWN_BUG, 1) + torchrun({1: 1}, blamed=1))
    assert answer["progress"]["step"] == 3999
    assert not any("left out" in note for note in answer["notes"])


def test_steps_far_from_an_error_and_from_the_ends_are_kept():
    caught = traceback(OWN_BUG, outer="load")
    text = FILLER + caught + FILLER + steps(900) + "saved checkpoint to out/a.pt\n" + FILLER
    answer = answer_from([long_read(text)])
    assert answer["verdict"] == "no-failure"
    assert answer["progress"] == {"step": 899, "loss": 2.899, "checkpoint": "out/a.pt"}


def test_the_first_nan_of_a_long_log_is_quoted():
    nans = "".join(f"step {n} loss nan\n" for n in range(9000, 60_000))
    assert answer_to(steps(9000) + nans)["first_fault"]["line"] == 9001


def test_line_numbers_survive_bars_and_block_ends():
    bar = "".join(f"\r{n}%|#| {n}/99 [00:0{n % 9}<00:09, 9.00it/s]" for n in range(99)) + "\r\n"
    excerpt = read_text("log", bar * 900 + traceback(OPEN_FILES, 0) + bar * 900)
    assert (answer_from([excerpt])["first_fault"]["line"], excerpt.total_lines) == (907, 1807)


@pytest.mark.slow
def test_the_silent_rank_among_4096_files(tmp_path):
    silent = 4095  # the last, whose existence only its file shows
    for rank in range(4096):
        (tmp_path / f"rank{rank}.log").write_text(steps(2) + watchdog(rank) * (rank != silent))
    assert answer_from(read_paths([tmp_path]))["first_fault"]["rank"] == silent
