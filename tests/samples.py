"""Pieces of logs, in the formats that the launchers print."""

import io
import signal
from functools import cache

from bot.answer import to_json
from bot.engine import Engine
from bot.intake.excerpt import read_text
from bot.intake.job import Intake, as_one_job
from indexer.index import CaseIndex, Model
from kb.load import built_in_cases

OPEN_FILES = "OSError: [Errno 24] Too many open files"
OWN_BUG = "ZeroDivisionError: division by zero"
CLOSED = "RuntimeError: [gloo/transport/tcp/pair.cc:553] Connection closed by peer [10.0.0.2]:5121"
TIMED_OUT = (
    "RuntimeError: [gloo/transport/tcp/unbound_buffer.cc:78] "
    "Timed out waiting 1800000ms for recv operation to complete"
)
API = "torch/distributed/elastic/multiprocessing/api.py:902]"


def prefixed(prefix, text):
    return "".join(prefix + line for line in text.splitlines(keepends=True))


def traceback(error, rank=None, outer="<module>", inner=("/srv/app/train.py", "step")):
    text = (
        "Traceback (most recent call last):\n"
        f'  File "/srv/app/train.py", line 90, in {outer}\n'
        "    run(config)\n"
        f'  File "{inner[0]}", line 41, in {inner[1]}\n'
        "    batch = next(batches)\n"
        "            ^^^^^^^^^^^^^\n"
        f"{error}\n"
    )
    return text if rank is None else prefixed(f"[rank{rank}]: ", text)


def steps(count, rank=None, start=0):
    who = "" if rank is None else f"[rank {rank}] "
    return "".join(
        f"2026-03-01 10:{n // 60 % 60:02}:{n % 60:02},120 {who}INFO epoch 0 step {n} loss 2.{n}\n"
        for n in range(start, start + count)
    )


def watchdog(rank, seq=812, op="ALLREDUCE", size=4096):
    return (
        f"[rank{rank}]:[E301 10:30:00.1234 ProcessGroupNCCL.cpp:616] [Rank {rank}] Watchdog caught "
        f"collective operation timeout: WorkNCCL(SeqNum={seq}, OpType={op}, NumelIn={size}, "
        f"NumelOut={size}, Timeout(ms)=600000) ran for 600012 milliseconds before timing out.\n"
    )


def failed(local_rank, code, pid=None):
    return (
        f"E0301 10:30:05.100000 77 {API} failed (exitcode: {code}) local_rank: {local_rank} "
        f"(pid: {pid or 100 + local_rank}) of binary: /srv/env/bin/python\n"
    )


def torchrun(codes, blamed, host="node7", first_rank=0):
    """What torchrun prints at the end. `codes` are exit codes by local rank."""

    def entry(n, local):
        code = codes[local]
        how = f"Signal {-code} ({signal.Signals(-code).name}) received" if code < 0 else "<N/A>"
        return (
            f"[{n}]:\n  time      : 2026-03-01_10:30:05\n  host      : {host}\n"
            f"  rank      : {first_rank + local} (local_rank: {local})\n"
            f"  exitcode  : {code} (pid: {100 + local})\n  error_file: <N/A>\n  traceback : {how}\n"
        )

    others = [local for local in codes if local != blamed]
    return (
        "".join(
            f"W0301 10:30:04.900000 77 {API} Sending process {100 + local} closing signal SIGTERM\n"
            for local in others
            if codes[local] == -15
        )
        + failed(blamed, codes[blamed])
        + traceback(
            "torch.distributed.elastic.multiprocessing.errors.ChildFailedError: ",
            inner=("/srv/env/torch/distributed/launcher/api.py", "launch_agent"),
        )
        + f"{'=' * 60}\ntrain.py FAILED\n{'-' * 60}\nFailures:\n"
        + "".join(entry(n, local) for n, local in enumerate(others, 1))
        + f"{'-' * 60}\nRoot Cause (first observed failure):\n{entry(0, blamed)}{'=' * 60}\n"
    )


#: Rank 1 runs out of descriptors after an error that was caught; the launcher blames rank 0.
JOB = (
    "2026-03-01 09:59:58,001 WARNING no fused kernels, using the default ones\n"
    + traceback("ModuleNotFoundError: No module named 'apex'", outer="main")
    + steps(4)
    + traceback(OPEN_FILES, rank=1)
    + traceback(CLOSED, rank=0)
    + torchrun({0: 1, 1: 1, 2: -15}, blamed=0)
)


def read_file(data, name="log", **limits):
    return as_one_job(Intake(**limits).read(name, io.BytesIO(data)))


def excerpts(*texts, **named):
    files = {f"log{n}": text for n, text in enumerate(texts)} | named
    return [read_text(name, text) for name, text in files.items()]


@cache
def _engine_without_a_model():
    cases = built_in_cases()
    return Engine(cases, CaseIndex(cases, Model(None), None))


def answer_from(read):
    """The JSON answer. What the reader makes of a log does not depend on the model."""
    return to_json(_engine_without_a_model().diagnose(read))


def answer_to(*texts, **named):
    return answer_from(excerpts(*texts, **named))


def fault_in(*texts, **named):
    return answer_to(*texts, **named)["first_fault"]


def facts_in(*texts, **named):
    return answer_to(*texts, **named)["facts"]


def causes(diagnosis):
    return [each.case.cause for each in diagnosis.candidates]
