"""Where one run ends and the next begins, and which is answered."""

import pytest

from tests.reader.pieces import LIMIT, cause_of, plain_steps
from tests.samples import (
    CLOSED,
    OPEN_FILES,
    OWN_BUG,
    answer_to,
    failed,
    fault_in,
    steps,
    torchrun,
    traceback,
)

PORT = "RuntimeError: The server socket has failed to listen. errno: 98 - Address already in use"
RESTART = "I0301 10:30:05.2 77 api.py:889] Worker group FAILED. will restart worker group\n"
PREEMPTED = LIMIT.format("2026-03-01T10:00:31").replace("TIME LIMIT", "PREEMPTION")
CORRUPT = (
    "RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory"
)


@pytest.mark.parametrize(
    "between",
    [
        failed(0, 1) + RESTART,
        "srun: error: n1: task 0: Exited with exit code 1\nloading the data set\n",
        "loading the data set\n",
    ],
)
def test_the_last_attempt_is_answered(between):
    run = "loading the data set\n" + plain_steps(0, 4)
    answer = answer_to(
        run + traceback(OWN_BUG) + between + plain_steps(2, 6) + traceback(OPEN_FILES)
    )
    assert (answer["first_fault"]["text"], answer["first_fault"]["attempt"]) == (OPEN_FILES, 2)
    assert [each["fault"]["text"] for each in answer["earlier_attempts"]] == [OWN_BUG]


def test_attempts_that_die_of_the_first_ones_wreck_leave_its_fault_standing():
    retry = failed(0, 1) + RESTART + traceback(PORT, 0)
    answer = answer_to(steps(3) + traceback(OPEN_FILES, 0) + retry * 3 + failed(0, 1))
    assert (cause_of(answer), answer["first_fault"]["attempt"]) == ("open-files-limit", 1)
    assert any("4 attempts" in note for note in answer["notes"])


def test_standard_output_put_after_standard_error_is_no_second_attempt():
    text = traceback(OWN_BUG, 0) + torchrun({0: 1}, blamed=0) + plain_steps(0, 500)
    assert (fault_in(text)["text"], fault_in(text)["attempt"]) == (OWN_BUG, None)


def test_a_thousand_restarts():
    answer = answer_to(
        (plain_steps(0, 2) + traceback(OWN_BUG, 0) + RESTART) * 1000 + traceback(OPEN_FILES, 0)
    )
    assert (cause_of(answer), len(answer["earlier_attempts"])) == ("open-files-limit", 20)


@pytest.mark.parametrize(
    ("second_run", "fault"),
    [
        ("Resuming from last.pt\n" + plain_steps(30, 40), None),
        ("Resuming from last.pt\n" + traceback(OWN_BUG), OWN_BUG),
        (traceback(CORRUPT), CORRUPT),
    ],
)
def test_a_requeued_run_needs_no_banner_and_no_clock(second_run, fault):
    answer = answer_to(plain_steps(0, 30) + PREEMPTED + second_run)
    assert (answer["first_fault"] or {}).get("text") == fault
    assert len(answer["earlier_attempts"]) == 1


@pytest.mark.parametrize(
    "last_words",
    [
        plain_steps(30, 34),
        "Saved. To resume from here, pass --resume\n",
        traceback(CLOSED),
        traceback("RuntimeError: DataLoader worker (pid 7) is killed by signal: Terminated."),
        traceback("RuntimeError: DataLoader worker (pid(s) 7) exited unexpectedly"),
    ],
)
def test_a_stopped_runs_last_words_are_no_new_run(last_words):
    assert "PREEMPTION" in fault_in(plain_steps(0, 30) + PREEMPTED + last_words)["text"]


def test_a_stop_is_over_once_the_other_file_shows_steps_after_a_pause():
    answer = answer_to(**{"7.out": steps(30) + steps(30, start=1500), "7.err": PREEMPTED})
    assert answer["verdict"] == "no-failure"


def test_steps_that_run_on_through_a_stops_time_only_show_another_zone():
    assert fault_in(**{"7.out": steps(900), "7.err": PREEMPTED})["source"] == "7.err"
