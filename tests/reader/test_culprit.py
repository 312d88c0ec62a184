"""Which rank is at fault."""

import itertools

import pytest

from tests.samples import (
    CLOSED,
    OPEN_FILES,
    OWN_BUG,
    answer_to,
    fault_in,
    steps,
    torchrun,
    traceback,
    watchdog,
)


def test_sigkill_in_the_clean_up_after_a_timeout_is_not_host_memory():
    answer = answer_to(watchdog(0) + watchdog(1) + torchrun({0: -6, 1: -6, 2: -9}, blamed=2))
    assert "host-oom" not in [each["cause"] for each in answer["diagnoses"]]
    assert answer["first_fault"]["rank"] == 2


def test_the_order_of_files_never_changes_the_answer():
    files = {
        "a.log": traceback(OWN_BUG, 3),
        "b.log": traceback(OPEN_FILES, 1),
        "c.log": traceback(CLOSED, 0) + torchrun({0: 1}, blamed=0),
    }
    first, *others = (answer_to(**dict(order)) for order in itertools.permutations(files.items()))
    assert all(each == first for each in others)
    assert any("No clock tells who failed first" in note for note in first["notes"])


def test_a_silent_rank_is_not_given_another_ranks_line():
    fault = fault_in(**{f"rank{n}.log": steps(2) + watchdog(n) * (n != 7) for n in range(8)})
    assert (fault["rank"], fault["reported_by"], fault["source"]) == (7, 0, "rank0.log")


@pytest.mark.parametrize(
    ("name", "rank"),
    [("train_rank3.log", 3), ("lora_rank8.log", None), ("sft-7b-rank16/train.log", None)],
)
def test_a_rank_in_a_files_name(name, rank):
    assert fault_in(**{name: traceback(OWN_BUG)})["rank"] == rank


def test_mpirun_gives_the_exit_code_on_a_line_of_its_own():
    answer = answer_to(
        steps(5) + "mpirun detected that one or more processes exited with non-zero status\n\n"
        "  Process name: [[4411,1],2]\n  Exit code:    3\n"
    )
    assert (answer["verdict"], answer["first_fault"]["rank"]) == ("unknown", 2)
