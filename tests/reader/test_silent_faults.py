"""Faults that print no exception: a silence, and a loss that stays NaN."""

import pytest

from tests.reader.pieces import LIMIT, cause_of, plain_steps
from tests.samples import (
    OPEN_FILES,
    answer_to,
    steps,
    traceback,
)


@pytest.mark.parametrize(
    ("cancelled_at", "cause"),
    [
        ("2026-03-01T10:00:12", "time-limit"),
        ("2026-03-01T18:00:12", "time-limit"),  # the scheduler's clock is eight zones away
        ("2026-03-01T17:41:00", "job-hung"),
    ],
)
def test_silence_before_the_time_limit(cancelled_at, cause):
    assert cause_of(answer_to(steps(10) + LIMIT.format(cancelled_at))) == cause


def test_heartbeats_do_not_break_a_silence():
    beats = "".join(f"2026-03-01 {hour}:40:00 INFO heartbeat\n" for hour in range(11, 18))
    assert (
        cause_of(answer_to(steps(10) + beats + LIMIT.format("2026-03-01T17:41:00"))) == "job-hung"
    )


def test_a_silence_over_new_year():
    text = "".join(f"I1231 23:00:0{n}.1 7 a.py:1] step {n} loss 1.0\n" for n in range(5))
    assert cause_of(answer_to(text + LIMIT.format("2027-01-01T20:17:00"))) == "job-hung"


@pytest.mark.parametrize(
    ("ending", "cause", "line"),
    [
        ("Training complete\n", "loss-diverged", 4),
        (LIMIT.format("2026-03-01T10:00:00"), "loss-diverged", 4),
        (traceback("ValueError: Input contains NaN."), "loss-diverged", 4),
        (traceback(OPEN_FILES), "open-files-limit", 13),
    ],
)
def test_a_loss_that_stays_nan(ending, cause, line):
    answer = answer_to(
        plain_steps(0, 3) + "step 3 loss nan\nstep 4 loss nan\nstep 5 loss nan\n" + ending
    )
    assert (cause_of(answer), answer["first_fault"]["line"]) == (cause, line)
