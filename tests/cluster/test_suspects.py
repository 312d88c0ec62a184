"""Which nodes are named, on clusters where the truth is known."""

import random

import pytest

from bot.cluster.nodes import expanded
from bot.cluster.report import JobRow
from bot.cluster.suspects import suspects_in


def rows(*kinds):
    """Each kind is a count, the jobs' nodes, their blame, and the host that their logs name."""
    each = [rest for count, *rest in kinds for _ in range(count)]
    return [
        JobRow(str(n), (), nodes=nodes, blame=blame, host=host)
        for n, (nodes, blame, host) in enumerate(each)
    ]


def hosts(*kinds):
    return [each.host for each in suspects_in(rows(*kinds))]


def test_node_lists():
    assert expanded("gpu[08-10,3],r[1-2]n[1-2].ib,cpu1") == [
        "gpu08", "gpu09", "gpu10", "gpu3", "r1n1.ib", "r1n2.ib", "r2n1.ib", "r2n2.ib", "cpu1",
    ]  # fmt: skip
    assert expanded("a;rm -rf,$(x),-n") == []


def test_a_busy_node_with_its_users_own_errors_is_not_suspect():
    assert hosts((40, "busy", "code", "busy"), (3, "bad", "hardware", "bad")) == ["bad"]


def test_one_fault_is_no_pattern():
    assert hosts((1, "a", "hardware", "a"), (99, "b", None, None)) == []


def test_a_node_with_its_share_of_faults_is_not_suspect():
    busy = [(6, "busy", "hardware", "busy"), (194, "busy", None, None)]
    others = [kind for n in "abc" for kind in [(1, n, "hardware", n), (32, n, None, None)]]
    assert hosts(*busy, *others) == []


def test_records_alone_find_the_node_that_failed_jobs_share():
    failed = [(1, f"n[{other},7]", "hardware", None) for other in (1, 1, 2, 3, 4)]
    assert hosts(*failed, (30, "n[1-2]", None, None), (30, "n[3-4]", None, None)) == ["n7"]


def test_wide_jobs_name_a_node_only_if_their_logs_do():
    assert hosts((3, "n[01-64]", "hardware", None), (2, "n[01-64]", None, None)) == []
    assert hosts((3, "n[01-64]", "hardware", "n07"), (2, "n[01-64]", None, None)) == ["n07"]


def test_nodes_that_always_ran_together_are_named_together():
    first, second = suspects_in(rows((4, "n[1-2]", "hardware", None), (50, "n[3-4]", None, None)))
    assert (first.host, first.together_with, second.host) == ("n1", ("n2",), "n2")


def test_a_node_failure_counts_though_the_requeued_job_passed():
    requeued = [JobRow(f"r{n}", (), nodes="good", failed_nodes=("bad",)) for n in range(3)]
    (suspect,) = suspects_in([*requeued, *rows((20, "good", None, None))])
    assert (suspect.host, suspect.jobs) == ("bad", ("r0", "r1", "r2"))


@pytest.mark.parametrize("bad", [[], ["n13"]])
def test_random_clusters(bad):
    """Some nodes are far busier than others, and a quarter of the logs name the host."""
    right = 0
    for seed in range(40):
        dice, jobs = random.Random(seed), []
        for _ in range(600):
            first = int(dice.triangular(0, 56, 0))
            used = [f"n{first + n}" for n in range(dice.choice([1, 1, 1, 2, 4, 8]))]
            broke = [n for n in used if dice.random() < (0.4 if n in bad else 0.01)]
            host = broke[0] if broke and dice.random() < 0.25 else None
            jobs.append((1, ",".join(used), "hardware" if broke else None, host))
        right += hosts(*jobs) == bad
    assert right >= 36
