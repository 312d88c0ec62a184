"""A known error's words, where the log only quotes them."""

import pytest

from tests.reader.pieces import cause_of, plain_steps
from tests.samples import OWN_BUG, answer_to, traceback

STEPS = plain_steps(1, 4)
EXIT = "srun: error: n1: task 0: Exited with exit code 1\n"


@pytest.mark.parametrize(
    "source",
    [
        'assert sizes["k"], "CUDA out of memory"',
        'log.error("RuntimeError: CUDA out of memory at %d", sizes["k"])',
        'raise ValueError(\n        "RuntimeError: CUDA out of memory" + sizes["k"]\n    )',
        'retry(\n        sizes["k"],\n        ~~~~~^^^^^\n        on="CUDA out of memory",\n    )',
    ],
)
@pytest.mark.parametrize("prefix", ["", "[rank0]: "])
def test_the_source_under_a_frame_is_no_error(source, prefix):
    stack = (
        f'Traceback (most recent call last):\n  File "train.py", line 4, in <module>\n    {source}'
    )
    answer = answer_to("".join(f"{prefix}{it}\n" for it in f"{stack}\nKeyError: 'k'".splitlines()))
    assert answer["first_fault"]["text"] == "KeyError: 'k'"
    assert answer["first_fault"]["frame"]["line"] == 4
    assert cause_of(answer) != "gpu-oom"


@pytest.mark.parametrize(
    "quotation",
    [
        'retry_on: "CUDA out of memory"',
        "retry_on:\n  - NCCL error\n  - CUDA out of memory",
        '{\n  "fatal_patterns": [\n    "CUDA out of memory"\n  ]\n}',
        "Namespace(lr=0.1, note='RuntimeError: CUDA out of memory')",
        "+ grep -q 'CUDA out of memory' train.log",
        '    if full:\n        raise RuntimeError("CUDA out of memory")',
        "Prompt: why did my job fail?\nCompletion: It got RuntimeError: CUDA out of memory.",
        "Prompt: 'My job died with', Generated text: ' RuntimeError: CUDA out of memory'",
        "[prompt] What is wrong?\n[response] It is a CUDA out of memory error.",
        "[INFO] Sample 12 of the training set: {'text': 'I get CUDA out of memory', 'label': 1}",
        "<|im_start|>user\nWhat does CUDA out of memory mean?<|im_end|>",
        "trainer:\n  notes: rerun after CUDA out of memory on the A10\n  seed: 1",
        '{\n  "comment": "the last run hit RuntimeError: CUDA out of memory",\n  "seed": 1\n}',
        "HEAD is now at 3f2a9c1 Fix CUDA out of memory in eval",
        "Completion: You will see\n\nRuntimeError: CUDA out of memory\n\nthen.\nReward: 0.8",
        "Response:\nIt says\nCUDA out of memory\nExtracted:\n4",
        "<think>\nPerhaps it is\nCUDA out of memory.\n</think>",
        "[INFO] Completion: It says\nCUDA out of memory\n[INFO] Scoring",
        "[env] observation: ModuleNotFoundError: No module named 'bar'",
        "CUDA out of memory events: 0",
        'Health summary: no "GPU has fallen off the bus" since boot',
        'rule loaded: name=lost pattern="GPU has fallen off the bus"',
        "1: Completion: It says\n0: Scoring\n1: CUDA out of memory\n1: Reward: 1",
        "# batch 8 gives CUDA out of memory, so use 4",
        "  --offload   use this if you get RuntimeError: CUDA out of memory",
        "* Jobs that hit Disk quota exceeded should use /scratch *",
        "New in 2.4: fixes CUDA error: an illegal memory access was encountered",
        "Health check: 0 occurrences of 'GPU has fallen off the bus'",
        "[INFO] Resuming job 4411, which ended with 'No space left on device'",
        "tests/test_memory.py::test_retry[CUDA out of memory] PASSED [ 50%]",
        '        if "CUDA out of memory" in str(error):',
    ],
)
def test_a_quotation_or_a_mention_is_no_error(quotation):
    log = f"{STEPS}{quotation}\n"
    assert answer_to(log)["verdict"] == "no-failure"
    assert answer_to(log + EXIT)["verdict"] == "need-log"
    assert cause_of(answer_to(log + "Killed\n")) == "host-oom"
    assert cause_of(answer_to(log + traceback(OWN_BUG))) != "gpu-oom"


@pytest.mark.parametrize(
    "sentence",
    [
        "[INFO] Will retry up to 3 times on CUDA out of memory",
        "Removing old files to keep clear of No space left on device",
        "Using the file_system strategy because of 'Too many open files'",
        "[INFO] The launcher is configured to restart on CUDA out of memory",
        "[INFO] Registered an error handler for CUDA out of memory",
        "[INFO] Will abort on No space left on device",
        "[INFO] A common problem is CUDA out of memory",
        "[INFO] Old files are pruned so that the job never hits No space left on device",
        "[INFO] Known issue: No space left on device",
        "[INFO] Fatal patterns: GPU has fallen off the bus",
        '[INFO] Nodes that log "GPU has fallen off the bus" are drained',
        "[INFO] CUDA out of memory errors will be retried",
        "[INFO] From July, full shares will refuse new files with Disk quota exceeded",
        "[INFO] The admins get an email if GPU has fallen off the bus is in the syslog",
    ],
)
def test_an_error_within_a_sentence_that_tells_of_no_failure_is_not_sure(sentence):
    assert answer_to(f"{STEPS}{sentence}\n{EXIT}")["verdict"] == "uncertain"


def test_an_unclear_line_stays_unclear_among_the_last_lines_of_a_short_log():
    log = f"[INFO] Building\n[INFO] The retry list has CUDA out of memory and NCCL timeouts\n{EXIT}"
    assert answer_to(log)["verdict"] == "uncertain"


def test_a_reporter_who_speaks_of_an_error_has_met_it():
    answer = answer_to("Training crashes\n\nHow do I fix RuntimeError: CUDA out of memory")
    assert cause_of(answer) == "gpu-oom"


@pytest.mark.parametrize(
    "logged",
    [
        "Training stopped after CUDA out of memory",
        "Rank 3 hit CUDA out of memory",
        "Error in the forward pass: CUDA out of memory",
        "Exit reason: CUDA out of memory",
        "Loading the model: CUDA out of memory",
        "worker 3: CUDA out of memory",
        "Still getting CUDA out of memory at batch size 1",
        "Will stop now: CUDA out of memory",
        "Attempt 3 failed with: CUDA out of memory",
        "ERROR the previous attempt failed with: CUDA out of memory",
        "CUDA out of memory. Lower the batch to avoid CUDA out of memory",
        "CUDA out of memory",
        "INFO train: failed with 'CUDA out of memory'",
        '{"level": "error", "msg": "CUDA out of memory"}',
        "{'status': 'failed', 'reason': 'CUDA out of memory'}",
        '{"prompt": "Hello", "error": "CUDA out of memory"}',
        "ERROR completion: CUDA out of memory",
        "retry_on:\n  - timeout\nRuntimeError: CUDA out of memory",
        "Completion: Four.\nRuntimeError: CUDA out of memory",
        "Completion: Four.\nReward: 1\nRuntimeError: CUDA out of memory\nReward: 0",
        "0: Completion: Four,\n1: RuntimeError: CUDA out of memory\n0: Reward: 1",
    ],
)
def test_an_error_that_was_only_logged_is_found(logged):
    answer = answer_to(f"{STEPS}{logged}\n{EXIT}")
    assert (answer["verdict"], cause_of(answer)) == ("diagnosed", "gpu-oom")


def test_a_traceback_that_overtakes_a_buffered_sample_is_found():
    log = f"{STEPS}Completion: Two and two\n{traceback(OWN_BUG)}make four.\nReward: 1\n{EXIT}"
    assert answer_to(log)["first_fault"]["text"] == OWN_BUG


def test_a_sample_that_the_time_limit_cuts_off_is_no_error():
    sample = "Completion: It says\nCUDA error: an illegal memory access was encountered\n"
    stop = (
        "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2026-01-05T10:00:00 DUE TO TIME LIMIT ***"
    )
    assert answer_to(STEPS + sample + stop)["first_fault"]["text"].endswith("TIME LIMIT ***")


def test_a_title_is_the_reporters_own_whatever_its_form():
    answer = answer_to("Prediction: CUDA out of memory\n\nI get it on every image.")
    assert cause_of(answer) == "gpu-oom"
