"""The first fault among consequences and noise."""

import pytest

from tests.samples import (
    CLOSED,
    JOB,
    OPEN_FILES,
    OWN_BUG,
    TIMED_OUT,
    answer_to,
    facts_in,
    failed,
    fault_in,
    prefixed,
    steps,
    torchrun,
    traceback,
    watchdog,
)

C10D = "/srv/env/torch/distributed/distributed_c10d.py"


def test_launcher_blames_a_victim():
    fault = fault_in(JOB)
    assert (fault["text"], fault["rank"], fault["host"]) == (OPEN_FILES, 1, "node7")
    answer = answer_to(JOB)
    assert [each["line"] for each in answer["consequences"]] == [26, 27]
    assert "apex" in answer["noise"][0]["text"]


def test_64_ranks_with_one_error_are_one_finding():
    answer = answer_to("".join(traceback(f"ValueError: bad id {n * 7}", rank=n) for n in range(64)))
    assert [each["role"] for each in answer["ranks"]] == ["first", *["same"] * 63]
    assert answer["facts"]["scope"] == "all"


@pytest.mark.parametrize("rank", [None, 2])
def test_a_fatal_error_stays_one_whatever_follows(rank):
    assert fault_in(traceback(OWN_BUG, rank) + steps(500))["text"] == OWN_BUG


@pytest.mark.parametrize(
    "survived",
    [
        traceback(OWN_BUG, outer="load"),
        "ERROR:train:sample 4 is unreadable, skipping it\n" + traceback(OWN_BUG),
        "Exception ignored in: <function Loader.__del__ at 0x7f>\n" + traceback(OWN_BUG),
        "2026-03-01 10:00:00 ERROR upload failed with status 503\n",
        "2026-03-01 10:00:00 WARNING RuntimeError: CUDA out of memory, halving the batch\n",
    ],
)
def test_errors_that_the_job_survived_are_noise(survived):
    assert fault_in(steps(2) + survived + steps(3, start=2)) is None
    killed = steps(2) + survived + steps(3, start=2) + torchrun({0: -9}, blamed=0)
    assert "exitcode: -9" in fault_in(killed)["text"]


def test_caught_error_just_before_a_kill_is_not_the_fault():
    text = traceback(OWN_BUG, outer="probe") + torchrun({0: -9}, blamed=0)
    assert "exitcode: -9" in fault_in(text)["text"]


def test_chain_is_quoted_by_its_root():
    text = (
        traceback(OPEN_FILES, outer="get")
        + "\nThe above exception was the direct cause of the following exception:\n\n"
        + traceback("RuntimeError: loading failed")
    )
    answer = answer_to(text + steps(3))  # the chain reached the top, though its root did not
    assert (answer["first_fault"]["text"], answer["noise"]) == (OPEN_FILES, [])


def test_dataloader_reraise_is_quoted_by_the_workers_error():
    text = (
        traceback("OSError: Caught OSError in DataLoader worker process 2.")
        + "Original "
        + traceback(OPEN_FILES, outer="_worker_loop")
    )
    assert fault_in(prefixed("[rank3]: ", text))["text"] == OPEN_FILES
    assert facts_in(text)["worker"] == "dataloader"


def test_sigkill_from_the_launchers_clean_up_is_a_consequence():
    text = (
        traceback(OWN_BUG, rank=0)
        + "W0301 10:30:04.9 77 api.py:1] Sending process 101 closing signal SIGTERM\n"
        + "W0301 10:30:34.9 77 api.py:1] Unable to shutdown process 101 via 15, "
        + "forcefully exiting via 9\n"
        + torchrun({0: 1, 1: -9}, blamed=0)
    )
    assert [each["what"] for each in answer_to(text)["ranks"]][1:] == ["ended by the launcher"]
    assert "signal" not in facts_in(text)


def test_killed_rank_is_found_behind_its_peers_errors():
    fault = fault_in(traceback(CLOSED, rank=0) + torchrun({0: 1, 1: -9}, blamed=0))
    assert (fault["rank"], "-9" in fault["text"]) == (1, True)


def test_the_one_silent_rank_is_the_culprit():
    text = "".join(watchdog(n) for n in range(8) if n != 5) + torchrun({0: -6}, blamed=0)
    assert fault_in(text)["rank"] == 5
    facts = facts_in(text)
    assert (facts["silent_rank"], facts["collective_seq"], "signal" in facts) == (
        "5",
        "same",
        False,
    )


def test_no_culprit_is_named_when_several_ranks_are_silent():
    assert fault_in("world_size=8\n" + watchdog(0) + watchdog(1) + watchdog(3))["rank"] is None


def test_the_rank_in_another_collective_is_the_culprit():
    text = watchdog(0) + watchdog(1, op="BROADCAST") + watchdog(2) + watchdog(3)
    assert (fault_in(text)["rank"], facts_in(text)["collective_op"]) == (1, "differs")


def test_gloo_ranks_in_different_calls():
    text = "".join(
        traceback(TIMED_OUT, rank, inner=(C10D, call))
        for rank, call in enumerate(["barrier", "barrier", "all_reduce"])
    )
    assert fault_in(text)["rank"] == 2


def test_error_without_a_rank_belongs_to_the_rank_that_did_not_time_out():
    text = traceback(OPEN_FILES, outer="_feed") + traceback(TIMED_OUT, 0) + traceback(TIMED_OUT, 2)
    assert fault_in(text + torchrun({0: 1, 1: -15, 2: -15}, blamed=0))["rank"] == 1


def test_errors_after_a_time_limit_are_consequences():
    text = (
        steps(3)
        + "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-03-01T10:00 DUE TO TIME LIMIT ***\n"
        + traceback("RuntimeError: DataLoader worker (pid 9) is killed by signal: Terminated.", 0)
        + traceback(CLOSED, rank=1)
    )
    answer = answer_to(text)
    assert "TIME LIMIT" in answer["first_fault"]["text"]
    assert [each["line"] for each in answer["consequences"]] == [11, 18]


def test_attempts_are_told_apart():
    text = (
        traceback(OWN_BUG, rank=1)
        + failed(1, 1, pid=55)
        + steps(3)
        + traceback(OPEN_FILES, rank=0)
        + torchrun({0: 1, 1: -15}, blamed=0)
    )
    fault, earlier = fault_in(text), answer_to(text)["earlier_attempts"]
    assert (fault["text"], fault["rank"], fault["attempt"]) == (OPEN_FILES, 0, 2)
    assert [each["fault"]["text"] for each in earlier] == [OWN_BUG]


def test_two_nodes_summaries_are_not_two_attempts():
    first = traceback(CLOSED, rank=0) + torchrun({0: 1}, blamed=0)
    second = traceback(OWN_BUG, rank=1) + torchrun({1: 1}, blamed=1, host="node8")
    fault = fault_in(first + second)
    assert (fault["text"], fault["host"], fault["attempt"]) == (OWN_BUG, "node8", None)


def test_error_in_a_title_gives_way_to_the_logs_own():
    text = f"EOFError: Ran out of input\n\nI get this on every run:\n\n{traceback(OWN_BUG)}"
    assert fault_in(text)["text"] == OWN_BUG
