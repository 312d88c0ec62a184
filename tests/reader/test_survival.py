"""Which errors the job survived."""

import pytest

from bot.responder.wording import remarks
from kb.schema import Case
from tests.reader.pieces import BAR, plain_steps
from tests.samples import (
    OPEN_FILES,
    OWN_BUG,
    answer_to,
    excerpts,
    fault_in,
    steps,
    traceback,
)


@pytest.mark.parametrize(
    "text",
    [
        steps(2)
        + "n1:5:6 [0] NCCL WARN NET/IB : Got async event : port error\n"
        + steps(2, start=2),
        "n1:5:6 [0] NCCL WARN Call to ibv_open_device failed\n"
        "n1:5:6 [0] NCCL INFO comm 0x5 rank 0 nranks 1 cudaDev 0 - Init COMPLETE\n",
        traceback("ConnectionError: hub is down", outer="fetch") + "WARNING retrying in 5 s\n",
        steps(2) + "[skip] Failed to load a.ckpt: CUDA out of memory.\nsaved a\nsaved b\nbye now\n",
        "Exception in thread Thread-2:\n" + traceback(OWN_BUG, outer="_bootstrap_inner") + steps(9),
        traceback(OWN_BUG) + "".join(BAR.format(n) + "\n" for n in range(1, 30)),
        plain_steps(0, 5) + traceback(OWN_BUG) + plain_steps(5, 400),
        traceback(OWN_BUG) + steps(3) + "Training complete\n",
        "INFO: Shutting down\n"
        + traceback("KeyboardInterrupt")
        + "INFO: Application shutdown complete.\n",
        steps(3) + "Training complete\n[E301 10:30:00.1 Group.cpp:6] NCCL error: ncclSystemError\n",
        plain_steps(0, 5) + "step 5 loss nan\n" + plain_steps(6, 9),
        "epoch 1 train loss 0.3 val loss nan\nepoch 2 train loss 0.2 val loss 0.4\n",
        "train.py:9: UserWarning: CUDA initialization: The NVIDIA driver on your system is too old"
        "\n  return _cuda_getDeviceCount() > 0\nusing cpu\nOutput size (16, 100)\nRes 0.53\n",
    ],
)
def test_survived(text):
    assert answer_to(text)["verdict"] == "no-failure"


@pytest.mark.parametrize(
    "after",
    [
        plain_steps(5, 60),  # a buffer's worth
        BAR.format(41),  # drawn once more as the process exits
        "waiting at step 5, loss 1.4\n" * 300,
        "".join(f"INFO monitor: poll {n}\n" for n in range(300)),
        "Done.\n",
    ],
)
def test_what_follows_a_crash_is_no_progress(after):
    assert fault_in(plain_steps(0, 5) + traceback(OWN_BUG) + after)["text"] == OWN_BUG


def test_an_error_in_one_file_is_cleared_by_the_end_in_another():
    files = {"job.err": traceback(OWN_BUG, outer="load"), "job.out": steps(3) + "Training complete"}
    assert answer_to(**files)["outcome"] == "finished"


def test_a_loaders_thread_is_not_blamed_for_a_later_error_of_the_model():
    text = traceback("OSError: handle is closed", outer="_feed") + steps(3) + traceback(OWN_BUG)
    assert fault_in(text)["text"] == OWN_BUG


@pytest.mark.parametrize(
    "line", ["quotad: error: lease lost\n", traceback("OSError: lease lost", rank=0)]
)
def test_a_sites_harmless_case_always_silences_its_line(engine, line):
    case = Case(
        id="lease-noise",
        cause="not-a-failure",
        title="The quota daemon's lease",
        summary="It renews itself.",
        signatures=[{"match": "lease lost", "strength": "possible"}],
        fixes=[{"text": "Nothing is needed."}],
    )
    assert engine.diagnose(excerpts(steps(3) + line)).verdict != "no-failure"
    answer = engine.with_cases([case]).diagnose(excerpts(steps(3) + line))
    assert (answer.verdict, answer.noise[0].case) == ("no-failure", "lease-noise")


def test_a_trackers_summary_is_no_progress():
    summary = "wandb: Run summary:\nwandb: train/loss 3.1\nwandb: Synced 5 W&B file(s)\n"
    text = steps(5) + "ERROR | Training failed\n" + traceback(OPEN_FILES, outer="main") + summary
    assert fault_in(text)["text"] == OPEN_FILES


@pytest.mark.parametrize(
    "text",
    [
        traceback("OSError: [Errno 16] Device or resource busy: '.nfs01'", outer="_run_finalizers"),
        "ERROR: upload failed (attempt 1 of 5)\n" + traceback(OPEN_FILES, outer="upload"),
        "[W 2026-03-01 10:01:00,100] Trial 3 failed\n"
        + traceback(OPEN_FILES, outer="_run_trial")
        + "[I 2026-03-01 10:04:00,100] Trial 4 finished with value: 0.84\n",
    ],
    ids=["finalizer", "early try", "one trial"],
)
def test_an_error_that_its_program_outlives_by_design(text):
    assert answer_to(steps(5) + text)["verdict"] == "no-failure"


def polls(count):
    return "".join(
        f"2026-03-01 {n // 1800:02}:{n // 30 % 60:02}:{n * 2 % 60:02} - INFO - vllm_client - "
        "Server is not up yet. Retrying in 2.0 seconds...\n"
        for n in range(count)
    )


@pytest.mark.parametrize("count", [20, 5000])
def test_a_log_that_ends_in_a_long_wait_for_a_server_is_not_healthy(count):
    answer = answer_to("Loaded 7473 prompts\n" + polls(count))
    assert answer["diagnoses"][0]["cause"] == "rollout-server-unreachable"
    assert answer["verdict"] != "no-failure"


@pytest.mark.parametrize(
    "text",
    [polls(4), polls(4) + steps(5), polls(60) + steps(5), polls(60) + "Server is up!\n"],
    ids=["just begun", "short", "long", "answered"],
)
def test_waiting_for_a_server_to_start_is_no_failure(text):
    assert answer_to("Loaded 7473 prompts\n" + text)["verdict"] == "no-failure"


def test_a_wait_that_ended_does_not_explain_a_later_error():
    answer = answer_to(polls(60) + "Loading the reward model\n" + traceback(OPEN_FILES))
    assert [each["cause"] for each in answer["diagnoses"]] == ["open-files-limit"]


def test_a_suspect_is_not_called_innocent(engine):
    answer = engine.diagnose(excerpts("ERROR: slow mount\nloading\n" + traceback(OPEN_FILES)))
    assert "may or may not bear on it" in " ".join(remarks(answer))
