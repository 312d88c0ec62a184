"""Questions in plain words, with the model and without."""

import pytest

from bot.engine import Engine


@pytest.fixture(scope="module")
def by_words(engine):
    return Engine.without_a_model(engine.cases, ())


@pytest.mark.parametrize(
    ("question", "case"),
    [
        ("why does my training hang?", "collective-mismatch"),
        ("how big should /dev/shm be?", "shm-too-small"),
        ("how do I fix CUDA out of memory?", "gpu-oom"),
        ("how do I change the master port?", "master-port-in-use"),
        ("device-side assert", "cuda-device-assert"),
        ("permission denied", "permission-denied"),
        ("out of memory during evaluation", "gpu-oom-evaluation"),
        ("disk quota exceeded", "disk-quota"),
        ("Slurm killed my job for memory", "scheduler-memory-limit"),
    ],
)
def test_the_case_is_as_general_as_the_question(engine, by_words, question, case):
    assert [each.search(question)[0].id for each in (engine, by_words)] == [case, case]
