"""Long, hostile and odd input gets an answer or a clear refusal, and keeps little in memory."""

import gzip
import io
import pickle
import random
import zipfile

import pytest

from bot.intake.excerpt import read_stream, read_text
from bot.intake.files import read_paths
from bot.intake.records import InputError, InputTooLargeError
from tests.samples import (
    JOB,
    OPEN_FILES,
    OWN_BUG,
    answer_from,
    fault_in,
    steps,
    traceback,
    watchdog,
)

WEIGHTS = random.Random(0).randbytes(50_000)


def test_fault_in_the_middle_keeps_its_line_number_and_little_else():
    excerpt = read_text("log", steps(1000) * 40 + traceback(OWN_BUG, 3) + steps(1000) * 40)
    assert answer_from([excerpt])["first_fault"]["line"] == 40_007
    assert excerpt.total_lines == 80_007
    assert len(excerpt.lines) < 2000


def test_silent_rank_among_many_under_nccl_chatter():
    def rank_log(n):
        info = f"node{n // 8}:{500 + n}:{600 + n} [{n % 8}] NCCL INFO "
        return (
            f"{info}comm 0x55 rank {n} nranks 128 cudaDev {n % 8} - Init COMPLETE\n"
            + f"{info}Channel 03/0 : 4[4] -> 5[5] via P2P/CUMEM\n" * 200
            + watchdog(n) * (n != 77)
        )

    logs = {f"out.{n}": rank_log(n) for n in range(128)}
    fault = fault_in(**logs)
    assert (fault["rank"], fault["host"]) == (77, "node9")
    assert fault_in("".join(logs.values()))["rank"] == 77


def test_error_inside_one_huge_line():
    fault = fault_in("step done " * 300_000 + " ".join(JOB.split()) + " x" * 1_000_000)
    assert (fault["line"], fault["text"]) == (1, OPEN_FILES)


def test_endless_exception_chain():
    link = "\nDuring handling of the above exception, another exception occurred:\n\n"
    fault = fault_in(traceback(OWN_BUG) + (link + traceback("ValueError: again")) * 2000)
    assert fault["text"] == OWN_BUG


def test_gzip_bomb_is_refused():
    with pytest.raises(InputTooLargeError, match="unpacks to over"):
        read_stream("bomb.gz", io.BytesIO(gzip.compress(b"a" * 20_000_000) * 50))


def test_stated_limit_counts_unpacked_bytes():
    with pytest.raises(InputTooLargeError, match="1,000 bytes"):
        read_stream("log.gz", io.BytesIO(gzip.compress(JOB.encode())), max_bytes=1000)


def zipped():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("data/0", bytes(1000))
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [zipped(), pickle.dumps({"a": 1}, 2), b"8\0\0\0\0\0\0\0{}" + WEIGHTS, gzip.compress(WEIGHTS)],
    ids=["checkpoint", "pickle", "safetensors", "gzipped"],
)
def test_binary_file_is_refused(data):
    with pytest.raises(InputError, match="binary"):
        read_stream("model", io.BytesIO(data))


def test_damaged_gzip_is_refused():
    with pytest.raises(InputError, match="damaged gzip"):
        read_stream("log.gz", io.BytesIO(b"\x1f\x8b" + WEIGHTS))


def test_folder_skips_checkpoints_and_source(tmp_path):
    for name, data in {
        "rank10.log": b"done",
        "rank2.log": JOB.encode(),
        "rank3.log": b"",
        "last.pt": zipped(),
        "optimizer_state": WEIGHTS,
        "train.py": b"raise RuntimeError('CUDA out of memory')",
    }.items():
        (tmp_path / name).write_bytes(data)
    names = [excerpt.name for excerpt in read_paths([tmp_path])]
    assert names == [str(tmp_path / f"rank{n}.log") for n in (2, 3, 10)]
