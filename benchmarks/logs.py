"""Writes the large and hostile logs that the speed benchmark reads."""

import gzip
import random
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

MB = 1_000_000
RANKS, CULPRIT = 1024, 613
FAULT = "OSError: [Errno 24] Too many open files"
LOST = (
    "torch.distributed.DistBackendError: "
    "NCCL error: remote process exited or there was a network error"
)


def traceback(error: str, rank: int | None, depth: int = 14, outer: str = "<module>") -> str:
    frames = (
        f'  File "/opt/env/lib/python3.11/site-packages/trainer/loop_{n}.py", line {40 + n}, '
        f"in {'step' if n else outer}\n    outputs = self.advance(batch, index)\n"
        for n in range(depth)
    )
    text = f"Traceback (most recent call last):\n{''.join(frames)}{error}\n"
    prefix = "" if rank is None else f"[rank{rank}]: "
    return "".join(prefix + line for line in text.splitlines(keepends=True))


def steps(count: int) -> str:
    return "".join(
        f"2026-03-01 10:{n // 60 % 60:02}:{n % 60:02},120 [rank {n % 8}] INFO epoch 3 step {n} "
        f"loss {2 + n % 97 / 100:.4f} lr 3.0e-04 grad_norm 0.{n % 89} tokens/s 18{n % 999}\n"
        for n in range(count)
    )


def restarts(count: int) -> Iterator[str]:
    notice = "I0301 10:30:05.1 77 api.py:889] Worker group FAILED. will restart worker group\n"
    return (
        steps(5) + traceback(FAULT, 3, depth=3) + notice * (n < count - 1) for n in range(count)
    )


def varied(megabytes: int) -> Iterator[str]:
    """Generated samples, as reinforcement learning prints them: no two lines have one shape."""
    words = (Path(__file__).parents[1] / "LICENSE").read_text().lower().split()
    choices = random.Random(0).choices
    yield from (f"sample: {' '.join(choices(words, k=15))}\n" for _ in range(megabytes * MB // 100))
    yield traceback(FAULT, 3)


def step_log(megabytes: int) -> Iterator[str]:
    block = steps(10_000)
    half = max(1, round(megabytes * MB / len(block) / 2))
    yield from [block] * half + [traceback(FAULT, 3)] + [block] * half


def rank_chatter(rank: int, size: int) -> list[str]:
    head = f"node{rank // 8:03}:{4000 + rank}:{9000 + rank} [{rank % 8}] NCCL INFO "
    lines = [f"{head}comm 0x55d0 rank {rank} nranks {RANKS} cudaDev {rank % 8} - Init COMPLETE\n"]
    line = f"{head}AllReduce: opCount {{:x}} sendbuff 0x7f3a count 4096 datatype 7 op 0 root 0\n"
    return lines + [line.format(n) for n in range(size // len(line))]


def rank_ending(rank: int) -> str:
    return traceback(FAULT if rank == CULPRIT else LOST, rank)


def one_rank(rank: int) -> list[str]:
    return [*rank_chatter(rank, 200 * MB // RANKS - 2500), rank_ending(rank)]


def all_ranks() -> Iterator[str]:
    """As a launcher merges them: the ranks' tracebacks are interleaved line by line."""
    for rank in range(RANKS):
        yield "".join(one_rank(rank)[:-1])
    for lines in zip(*(rank_ending(r).splitlines(True) for r in range(RANKS)), strict=True):
        yield "".join(lines)


def write(path: Path, parts: Iterable[str]) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with gzip.open(path, "wt", compresslevel=1) if path.suffix == ".gz" else path.open("w") as file:
        file.writelines(parts)
    return path


_LETTERS = str.maketrans("0123456789", "qrstuvwxyz")
_CHAIN = "\nDuring handling of the above exception, another exception occurred:\n\n"
HOSTILE: dict[str, Callable[[], Iterable[str]]] = {
    "one 100 MB line": lambda: ["abcdefghi " * 100_000] * 100 + [FAULT],
    "one 100 MB line of errors": lambda: ["ValueError: no [rank1]: " * 42_000] * 100,
    "a million tracebacks": lambda: (traceback(f"ValueError: {n}", n % 8, 2) for n in range(10**6)),
    "a chain of 300,000 exceptions": lambda: [traceback(FAULT, None, 2) + _CHAIN] * 300_000,
    "a million different errors": lambda: (
        f"ERROR {n:x}{'ghijklmnop'[n % 10]} {str(n).translate(_LETTERS)}\n" for n in range(10**6)
    ),
    "50 million empty lines": lambda: [FAULT, *["\n" * MB] * 50, FAULT],
}
