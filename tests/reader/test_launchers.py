"""Each launcher's way of printing a failure gives the right line, rank, host and signal."""

import pytest

from bot.parse.exits import signal_of
from tests.samples import (
    CLOSED,
    OPEN_FILES,
    OWN_BUG,
    answer_to,
    facts_in,
    fault_in,
    prefixed,
    steps,
    torchrun,
    traceback,
)

DEEPSPEED = "[2026-03-01 10:30:05,113] [{}] [launch.py:319:sigkill_handler] {}\n"


@pytest.mark.parametrize(
    ("text", "signal"),
    [
        ("Killed", "SIGKILL"),
        ("run.sh: line 12: 4411 Killed                  python train.py", "SIGKILL"),
        ("Loading shards:  50%|#####     | 1/2 [00:09<00:09,  9.1s/it]Killed", "SIGKILL"),
        ("Process finished with exit code 137", "SIGKILL"),
        ("    Exit Code:    137", "SIGKILL"),
        ("subprocess.CalledProcessError: Command 'x' died with <Signals.SIGKILL: 9>.", "SIGKILL"),
        (
            "subprocess.CalledProcessError: Command 'x' returned non-zero exit status 247.",
            "SIGKILL",
        ),
        (DEEPSPEED.format("ERROR", "['python', 'a.py'] exits with return code = -7"), "SIGBUS"),
        ("srun: error: gpu12: task 3: Segmentation fault (core dumped)", "SIGSEGV"),
        ("[rank: 1] Child process with PID 88 terminated with code -11. Forcefully", "SIGSEGV"),
        ("mpirun noticed that process rank 2 with PID 0 on node n1 exited on signal 4", "SIGILL"),
        ("Floating point exception (core dumped)", "SIGFPE"),
        ("Process finished with exit code -1073741819 (0xC0000005)", "SIGSEGV"),
        ("RuntimeError: DataLoader worker (pid 9) is killed by signal: Bus error.", "SIGBUS"),
        ("段错误 (核心已转储)", "SIGSEGV"),
    ],
)
def test_signals_are_decoded_however_they_are_spelled(text, signal):
    assert facts_in(steps(3) + text)["signal"] == signal


@pytest.mark.parametrize("code", [1, 2, 127, 255, -1])
def test_ordinary_exit_codes_are_no_signals(code):
    assert signal_of(code) is None


def test_torchrun_summary_gives_the_global_rank_on_a_later_node():
    fault = fault_in(torchrun({0: -15, 1: -9}, blamed=1, host="node9", first_rank=8))
    assert (fault["rank"], fault["local_rank"], fault["host"]) == (9, 1, "node9")


def test_local_rank_alone_is_not_passed_off_as_global():
    fault = fault_in("ERROR:torch.distributed.elastic.multiprocessing.api:failed (exitcode: -9) "
                     "local_rank: 3 (pid: 12) of binary: python")  # fmt: skip
    assert (fault["rank"], fault["local_rank"]) == (None, 3)


def test_old_summary_with_all_fields_on_few_lines():
    text = (
        "torch.distributed.elastic.multiprocessing.errors.ChildFailedError:\n"
        "Root Cause:\n[0]:\n  time: 2021-08-02_12:00:01\n  rank: 2 (local_rank: 2)\n"
        '  exitcode: -11 (pid: 51)\n  error_file: <N/A>\n  msg: "Signal 11 (SIGSEGV) received"\n'
    )
    assert fault_in(text)["rank"] == 2
    assert facts_in(text)["signal"] == "SIGSEGV"


def test_tee_prefixes_untangle_two_tracebacks():
    lost, own = (
        prefixed(f"[default{n}]:", traceback(error)).splitlines(keepends=True)
        for n, error in ((0, CLOSED), (1, OPEN_FILES))
    )
    mixed = "".join(a + b for a, b in zip(lost, own, strict=True))
    fault = fault_in(mixed + torchrun({0: 1, 1: 1}, blamed=0, first_rank=4))
    assert (fault["text"], fault["rank"], fault["local_rank"]) == (OPEN_FILES, 5, 1)


def test_recorded_traceback_in_the_summary_is_the_workers_error():
    recorded = "traceback : " + prefixed("  ", traceback(OWN_BUG)).lstrip()
    fault = fault_in(torchrun({1: 1}, blamed=1).replace("traceback : <N/A>\n", recorded))
    assert (fault["text"], fault["rank"], fault["host"]) == (OWN_BUG, 1, "node7")


def test_spawn_reraises_the_childs_error():
    text = (
        traceback("torch.multiprocessing.spawn.ProcessRaisedException: ")
        + "\n-- Process 2 terminated with the following error:\n"
        + traceback(OWN_BUG, outer="_wrap")
    )
    assert (fault_in(text)["text"], fault_in(text)["rank"]) == (OWN_BUG, 2)


def test_deepspeed_over_pdsh_names_the_host():
    text = prefixed("gpu-a: ", traceback(CLOSED, rank=0)) + prefixed(
        "gpu-b: ",
        traceback(OPEN_FILES, rank=9)
        + DEEPSPEED.format("INFO", "Killing subprocess 811")
        + DEEPSPEED.format("ERROR", "['python', 'train.py'] exits with return code = 1"),
    )
    fault = fault_in(text)
    assert (fault["text"], fault["rank"], fault["host"]) == (OPEN_FILES, 9, "gpu-b")
    assert facts_in(text)["launcher"] == "deepspeed"


def test_srun_labels_are_ranks_when_srun_starts_the_ranks():
    text = (
        prefixed(" 0: ", traceback(CLOSED))
        + prefixed("11: ", traceback(OWN_BUG))
        + "srun: error: gpu12: task 11: Exited with exit code 1\n"
        + "slurmstepd: error: *** STEP 5.0 ON gpu11 CANCELLED AT 2026-03-01T10:31:00 ***\n"
    )
    fault = fault_in(text)
    assert (fault["text"], fault["rank"], fault["host"]) == (OWN_BUG, 11, "gpu12")
    assert "CANCELLED" in answer_to(text)["consequences"][-1]["text"]


def test_srun_labels_are_no_ranks_when_each_task_is_a_torchrun():
    text = prefixed("1: ", traceback(OWN_BUG) + torchrun({0: 1}, blamed=0, first_rank=8))
    assert fault_in(text)["rank"] == 8


def test_mpirun_tags():
    text = prefixed("[1,0]<stderr>:", traceback(CLOSED)) + prefixed(
        "[1,5]<stderr>:", traceback(OWN_BUG)
    )
    assert fault_in(text)["rank"] == 5


def test_ray_worker_prefix_and_task_error():
    text = prefixed("(RayTrainWorker pid=311, ip=10.0.0.8) ", traceback(OPEN_FILES)) + traceback(
        "ray.exceptions.RayTaskError(OSError): ray::Worker.run() (pid=311, ip=10.0.0.8)"
    )
    assert (fault_in(text)["text"], fault_in(text)["host"]) == (OPEN_FILES, "10.0.0.8")


def test_kubectl_prefix_and_timestamps():
    text = prefixed(
        "[pod/job-worker-1/pytorch] 2026-03-01T10:30:00.123456789Z ", traceback(OWN_BUG, 3)
    )
    fault = fault_in(text)
    assert (fault["rank"], fault["host"], fault["time"][:19]) == (
        3,
        "job-worker-1",
        "2026-03-01T10:30:00",
    )
    assert facts_in(text)["container"] == "kubernetes"


def test_cpp_abort_is_quoted_by_its_reason():
    text = (
        "terminate called after throwing an instance of 'c10::Error'\n"
        "  what():  CUDA error: an illegal memory access was encountered\n"
        "Exception raised from check at CUDAException.cpp:44 (most recent call first):\n"
        "frame #0: c10::Error::Error() + 0x57 (0x7f00 in libc10.so)\n"
    ) + torchrun({0: -15, 1: -6}, blamed=1)
    fault = fault_in(text)
    assert (fault["line"], fault["rank"]) == (2, 1)


def test_per_rank_files_name_the_rank_and_are_ordered_by_time():
    files = {
        "logs/rank0.log": "2026-03-01 10:30:09 ERROR stopped\n" + traceback("ValueError: later"),
        "logs/rank1.log": "2026-03-01 10:30:02 ERROR stopped\n" + traceback(OWN_BUG),
    }
    assert (fault_in(**files)["text"], fault_in(**files)["rank"]) == (OWN_BUG, 1)


def test_torchrun_log_folder_on_one_node():
    files = {
        f"logs/none_x1/attempt_0/{n}/stderr.log": traceback(error)
        for n, error in enumerate([CLOSED, CLOSED, OWN_BUG])
    }
    fault = fault_in(**files)
    assert (fault["text"], fault["local_rank"]) == (OWN_BUG, 2)
