"""Files, folders and archives: all that is a log is read, and all that is not read is named."""

import bz2
import csv
import gzip
import io
import json
import lzma
import pickle
import random
import tarfile
import tempfile
import zipfile

import pytest
import pyzstd

import firstfault
from bot.conversation import Conversation
from bot.intake.files import read_paths
from bot.intake.job import Intake
from bot.intake.records import InputError, InputTooLargeError
from tests.packing import tarred, zipped
from tests.samples import (
    JOB,
    OPEN_FILES,
    OWN_BUG,
    answer_from,
    read_file,
    steps,
    traceback,
    watchdog,
)

WEIGHTS = random.Random(0).randbytes(50_000)
HEALTHY, FAILING = steps(3).encode(), traceback(OPEN_FILES).encode()
CODECS = {"gz": gzip.compress, "bz2": bz2.compress, "xz": lzma.compress, "zst": pyzstd.compress}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The answer for a folder `logs` with these files."""
    monkeypatch.chdir(tmp_path)

    def answer(files):
        for name, data in files.items():
            (path := tmp_path / "logs" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data.encode() if isinstance(data, str) else data)
        return answer_from(read_paths(["logs"]))

    return answer


def unread(answer):
    return {each["source"].removeprefix("logs/"): each["why"] for each in answer["unread"]}


@pytest.mark.parametrize("suffix", CODECS)
def test_a_compressed_rank_beside_a_healthy_one(folder, suffix):
    answer = folder({"rank0.log": HEALTHY, f"rank1.log.{suffix}": CODECS[suffix](FAILING)})
    assert (answer["first_fault"]["rank"], answer["unread"]) == (1, [])


@pytest.mark.parametrize(
    "pack",
    [zipped, tarred, *(lambda f, c=c: c(tarred(f)) for c in CODECS.values())],
    ids=["zip", "tar", *CODECS],
)
def test_an_archive_keeps_its_paths_and_stays_off_the_disk(pack, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "/nonexistent")
    files = {"run/rank0/out.log": HEALTHY, "run/rank1/out.log.gz": gzip.compress(FAILING)}
    answer = answer_from(read_file(pack(files | {"run/last.pt": WEIGHTS}), "all"))
    fault = answer["first_fault"]
    assert (fault["source"], fault["rank"]) == ("all/run/rank1/out.log.gz", 1)
    assert unread(answer) == {"all/run/last.pt": "is a binary file"}


@pytest.mark.parametrize("suffix", CODECS)
def test_half_a_file_is_no_proof_of_health(suffix):
    data = CODECS[suffix]((steps(30_000) + traceback(OPEN_FILES)).encode())
    answer = answer_from(read_file(data[: len(data) * 3 // 4], "a.log"))
    assert (answer["verdict"], answer["outcome"]) == ("need-log", None)
    assert "is cut off after line" in unread(answer)["a.log"]
    assert "a.log" in answer["notes"][0]


def test_a_cut_off_tar_keeps_what_it_holds():
    data = tarred({"rank0.log": FAILING, "rank1.log": HEALTHY * 9000})
    answer = answer_from(read_file(data[: len(data) // 2], "a.tar"))
    assert answer["first_fault"]["text"] == OPEN_FILES
    assert "cut off" in unread(answer)["a.tar/rank1.log"]


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("rank1.log", WEIGHTS, "damaged"),
        ("rank1.log.gz", b"\x1f\x8b" + WEIGHTS, "damaged"),
        ("rank1.7z", b"7z\xbc\xaf\x27\x1c" + WEIGHTS, "not read"),
        ("a.zip", zipped({"rank1.log": FAILING}, zipfile.ZIP_BZIP2), "not read"),
        ("a.zip", zipped({"rank1.log": FAILING})[:-30], "damaged"),
        ("a.gz", gzip.compress(gzip.compress(zipped({"b": gzip.compress(zipped({}))}))), "layers"),
    ],
    ids=["binary", "gzip", "7z", "bzip2-zip", "zip", "nested"],
)
def test_a_log_that_cannot_be_read_is_named(folder, name, data, why):
    answer = folder({"rank0.log": HEALTHY, name: data})
    [file] = answer["unread"]
    assert (answer["verdict"], file["is_a_loss"]) == ("need-log", True)
    assert name in file["source"] and why in file["why"]


def test_an_unread_rank_is_not_taken_for_a_silent_one(folder):
    answer = folder({"rank0.log": watchdog(0), "rank1.log": watchdog(1), "rank2.log": WEIGHTS})
    assert answer["first_fault"]["rank"] is None


def test_linked_folders_are_read_once_and_a_broken_link_is_named(folder, tmp_path):
    (tmp_path / "scratch").mkdir()
    (tmp_path / "scratch" / "rank1.log").write_bytes(FAILING)
    (tmp_path / "logs").mkdir()
    for name, target in {"a": "../scratch", "b": "../scratch", "up": "..", "x.log": "gone"}.items():
        (tmp_path / "logs" / name).symlink_to(target)
    answer = folder({"rank0.log": HEALTHY})
    assert (answer["first_fault"]["source"], answer["notes"][0]) == (
        "logs/a/rank1.log",
        "Left unread, as it cannot be opened: logs/x.log.",
    )


def test_what_lies_beside_the_logs_is_no_evidence(folder):
    oom = "RuntimeError: CUDA out of memory.\n"
    others = {
        "README": f"If you see this, lower the batch size:\n{traceback(oom)}",
        "train.py": f"raise {oom}",
        "corpus.txt": f"the cat sat\n{oom}a dog ran\nthe end\n",
        "train.jsonl": json.dumps({"prompt": traceback(oom), "message": oom}) + "\n",
        "labels.csv": f"id,message\n1,{oom}",
        "optimizer_state": WEIGHTS,
        ".cache/x.log": oom,
    }
    answer = folder({"train.log": HEALTHY, "rank1.err": b"", **others})
    assert answer["verdict"] == "no-failure"
    assert set(unread(answer)) == {name.partition("/")[0] for name in others}


def test_a_readme_that_the_shell_lists_with_the_logs_is_no_evidence(folder):
    folder({"train.log": HEALTHY, "README.md": FAILING})
    assert answer_from(read_paths(["logs/README.md", "logs/train.log"]))["first_fault"] is None
    assert answer_from(read_paths(["logs/README.md"]))["first_fault"]["text"] == OPEN_FILES


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("attempt2", traceback(OPEN_FILES)),
        ("what-happened.txt", OPEN_FILES),
        ("trainer.jsonl", json.dumps({"level": "ERROR", "message": traceback(OPEN_FILES)})),
    ],
)
def test_a_log_is_known_by_its_content(folder, name, text):
    assert folder({"train.log": HEALTHY, name: text})["first_fault"]["text"] == OPEN_FILES


@pytest.mark.parametrize(
    "files",
    [
        {"slurm-998.out": traceback(OWN_BUG), "slurm-1002.out": traceback(OPEN_FILES)},
        {"a-70001.err": traceback(OWN_BUG), "a-70002.out": "", "a-70002.err": FAILING},
        {
            "b.out": "SLURM_JOB_ID=7\n",
            "b.err": traceback(OWN_BUG),
            "c.out": "SLURM_JOB_ID=8\n" + traceback(OPEN_FILES),
        },
        {"a/slurm-1.out": "", "a/rank0.log": traceback(OWN_BUG), "b/slurm-2.out": FAILING},
    ],
)
def test_of_several_jobs_the_newest_is_answered(folder, files):
    for answer in (folder(files), answer_from(read_file(zipped(files), "all.zip"))):
        assert answer["first_fault"]["text"] == OPEN_FILES
        assert OWN_BUG not in json.dumps(answer)
        assert any("belongs to an earlier job" in note for note in answer["notes"])


def test_numbers_that_are_no_job_ids(folder):
    files = {"worker-a1-31001.err": FAILING, "worker-b2-31002.err": HEALTHY}
    assert folder(files | {"run-20260301.out": HEALTHY})["unread"] == []


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("step", [1, -1], ids=["oldest-first", "newest-first"])
def test_a_csv_export(folder, delimiter, step):
    rows = [(f"2026-03-01 10:00:{n:02}.000", line) for n, line in enumerate(JOB.splitlines()[:60])]
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(
        [("@timestamp", "@message"), *rows[::step]]
    )
    fault = folder({"insights.csv": text.getvalue().encode("utf-8-sig")})["first_fault"]
    assert (fault["text"], fault["rank"], fault["frame"]["line"]) == (OPEN_FILES, 1, 41)


@pytest.mark.parametrize("title", ["", "sep=,\n", "Query results\n\n"])
def test_text_around_a_csv_table_is_kept(title):
    table = "time,message\n2026-03-01 10:00:00,step 4 loss 2.0\n"
    answer = answer_from(read_file((title + table + traceback(OPEN_FILES)).encode()))
    assert (answer["first_fault"]["text"], answer["progress"]["step"]) == (OPEN_FILES, 4)
    assert answer["first_fault"]["line"] == title.count("\n") + 9


def lines_of(make):
    return lambda rows: "\n".join(json.dumps(make(*row)) for row in rows)


def loki(rows):
    values = [[f"17670000{time[-3:-1]}000000000", text] for time, text in reversed(rows)]
    return json.dumps({"data": {"result": [{"stream": {"pod": "a"}, "values": values}]}})


def insights(rows):
    fields = (zip(("@timestamp", "@message"), row, strict=True) for row in reversed(rows))
    results = [[{"field": key, "value": value} for key, value in row] for row in fields]
    return json.dumps({"results": results}, indent=2)


def elasticsearch(rows):
    hits = [{"_source": {"@timestamp": time, "log": text}} for time, text in rows]
    return json.dumps({"took": 3, "hits": {"total": {"value": 9}, "hits": hits}})


EXPORTS = {
    "loki.json": loki,
    "insights.json": insights,
    "elasticsearch.json": elasticsearch,
    "splunk.json": lines_of(lambda time, text: {"result": {"_raw": text, "_time": time}}),
    "journal.json": lines_of(lambda _, text: {"MESSAGE": text, "__REALTIME_TIMESTAMP": "1"}),
    "otel.jsonl": lines_of(lambda time, text: {"body": text, "timestamp": time}),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_beside_a_healthy_log_is_read(folder, name):
    lines = ("step 1 loss 2.0\n" + traceback(OPEN_FILES)).splitlines()
    rows = [(f"2026-03-01T11:00:{n:02}Z", text) for n, text in enumerate(lines)]
    fault = folder({"rank0.log": HEALTHY, name: EXPORTS[name](rows).encode()})["first_fault"]
    assert (fault["text"], fault["frame"]["line"]) == (OPEN_FILES, 41)


@pytest.mark.parametrize(
    ("older", "newer", "is_one_job"),
    [("48211", "48377", False), ("20260301", "20260302", True), ("10000", "20000", True)],
)
def test_a_folder_may_be_named_for_its_job(folder, older, newer, is_one_job):
    answer = folder({f"{older}/a.log": traceback(OPEN_FILES).encode(), f"{newer}/a.log": HEALTHY})
    assert (answer["first_fault"] is not None) == is_one_job


def test_submitit_names_its_files_by_job_and_hydra_hides_them(folder):
    answer = folder(
        {
            ".submitit/48211_0_log.err": traceback("KeyError: 'old'").encode(),
            ".submitit/48377_0_log.err": traceback(OPEN_FILES).encode(),
        }
    )
    assert answer["first_fault"]["text"] == OPEN_FILES


def test_a_json_export_with_the_newest_entry_first():
    entries = [
        {"textPayload": line, "timestamp": f"2026-03-01T10:00:{n:02}Z"}
        for n, line in enumerate((steps(3) + traceback(OPEN_FILES)).splitlines())
    ]
    fault = answer_from(read_file(json.dumps(entries[::-1], indent=2).encode()))["first_fault"]
    assert (fault["text"], fault["frame"]["line"]) == (OPEN_FILES, 41)


@pytest.mark.parametrize(
    "make",
    [
        *(lambda c=c: c(bytes(10_000_000).replace(b"\0", b"a")) * 100 for c in CODECS.values()),
        lambda: zipped({f"{n}.log.gz": gzip.compress(b"a" * 10_000_000) for n in range(8)}),
        lambda: gzip.compress(tarred({"a.pt": bytes(100_000_000)})),
    ],
    ids=[*CODECS, "zip", "skipped-member"],
)
def test_a_bomb_is_refused(make):
    with pytest.raises(InputTooLargeError, match="times its size"):
        read_file(make())


def test_a_large_bomb_is_refused_from_its_start():
    bomb = io.BytesIO(gzip.compress(b"a" * (32 << 20)) * 1000)
    with pytest.raises(InputTooLargeError, match="times its size"):
        Intake().read("bomb.gz", bomb)
    assert bomb.tell() < len(bomb.getvalue()) // 10


def test_a_tar_header_cannot_claim_any_size():
    header = tarfile.TarInfo("pax")
    header.type, header.size = tarfile.XHDTYPE, 1 << 32
    with pytest.raises(InputError, match="damaged"):
        read_file(header.tobuf() + b"a" * 5_000_000)


def test_the_stated_limit_counts_unpacked_bytes():
    with pytest.raises(InputTooLargeError, match="over 1 MB"):
        read_file(gzip.compress(HEALTHY * 9000), max_bytes=1 << 20)


@pytest.mark.parametrize(
    "data",
    [
        zipped({"m/data/0": WEIGHTS, "m/version": b"3\n"}),
        pickle.dumps({"a": 1}, 2),
        b"8\0\0\0\0\0\0\0{}" + WEIGHTS,
        gzip.compress(WEIGHTS),
    ],
    ids=["checkpoint", "pickle", "safetensors", "gzipped"],
)
def test_a_binary_file_alone_is_refused(data):
    with pytest.raises(InputError, match="binary"):
        read_file(data, "model")


def test_terminal_controls_never_pass(folder):
    controls = "\x1b\x9b\x90\u202e\u2066\u061c"
    files = {f"a{controls}b.log": traceback(f"KeyError: x{controls}y"), f"c{controls}.pt": WEIGHTS}
    text = json.dumps(folder(files), ensure_ascii=False)
    assert "KeyError" in text
    assert not set(controls) & set(text) and "\\u001b" not in text


def test_a_stored_conversation_remembers_what_was_not_read():
    talk = Conversation(tuple(read_file(zipped({"a.log": HEALTHY, "b.log": WEIGHTS}))))
    assert Conversation.from_json(talk.to_json()) == talk
    assert talk.excerpts[1].unread


def test_a_path_given_as_a_string_is_refused(folder):
    folder({"train.log": FAILING})
    with pytest.raises(firstfault.InputError, match=r"pass Path\('logs/train.log'\)"):
        firstfault.diagnose("logs/train.log")
