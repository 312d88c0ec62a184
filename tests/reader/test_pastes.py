"""A log gives the same answer however it was copied, saved or shipped."""

import gzip
import html
import json
import re

import pytest

from tests.samples import (
    JOB,
    OPEN_FILES,
    answer_to,
    causes,
    excerpts,
    fault_in,
    prefixed,
    read_file,
    torchrun,
)

BAR = "".join(f"\r{n}%|##  | {n}/100 [00:0{n}<00:09, 9.00it/s]" for n in range(5))

FORMS = {
    "clean": JOB,
    "lost newlines": " ".join(JOB.split()),
    "lost indentation": re.sub(r"(?m)^ +", "", JOB),
    "blank line after each": JOB.replace("\n", "\n\n"),
    "fence": f"My job dies:\n\n```shell\n{JOB}```\n\nAny idea?",
    "quote": prefixed("> ", JOB),
    "indented": prefixed("    ", JOB),
    "entities": html.escape(JOB),
    "entities twice": html.escape(html.escape(JOB)),
    "html line breaks": JOB.replace("\n", "<br>"),
    "swallowed <module>": JOB.replace("<module>", ""),
    "curled quotes": re.sub(r'"([^"]*)"', r"“\1”", JOB),
    "no-break spaces": JOB.replace(" ", "\u00a0"),
    "colours": re.sub(r"(\w+Error)", "\x1b[1;31m\\1\x1b[0m", JOB),
    "colours without escape": re.sub(r"(\w+Error)", r"[1;31m\1[0m", JOB),
    "progress bar": JOB.replace("[rank1]: Traceback", BAR + "[rank1]: Traceback"),
    "crlf": JOB.replace("\n", "\r\n"),
    "cr": JOB.replace("\n", "\r"),
    "timestamps": prefixed("2026-03-01T10:00:00.1234567Z ", JOB),
    "containerd": prefixed("2026-03-01T10:00:00.1234567+01:00 stderr F ", JOB),
    "host": prefixed("node7: ", JOB),
    "compose": prefixed("trainer-1  | ", JOB),
    "journal": prefixed("Mar 01 10:00:00 node7 python[412]: ", JOB),
    "another logger": prefixed("(Engine_0) step-7 out> ", JOB),
    "json lines": "".join(json.dumps({"log": line}) + "\n" for line in JOB.splitlines(True)),
    "escaped": json.dumps(JOB),
    "start cut off": JOB[JOB.index("[rank1]:     batch") + 3 :],
    "end cut off": JOB[: JOB.index("Connection closed") - 20],
}
SAVED = {
    "utf-8 with a mark": JOB.encode("utf-8-sig"),
    "powershell": JOB.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": b"\xfe\xff" + JOB.encode("utf-16-be"),
    "utf-16 without a mark": JOB.encode("utf-16-le"),
    "stray bytes": JOB.encode().replace(b"loss", b"\xff\xe9\0loss"),
    "zeros from a crash": b"\0" * 5000 + JOB.encode(),
    "gzip": gzip.compress(JOB.encode()),
    "unfinished gzip": gzip.compress(JOB.encode())[:-8],
}


def assert_clean_answer(diagnosis):
    assert (diagnosis.verdict, causes(diagnosis)[0]) == ("diagnosed", "open-files-limit")
    assert (diagnosis.first_fault.rank, diagnosis.first_fault.text) == (1, OPEN_FILES)


@pytest.mark.parametrize("form", FORMS)
def test_form(engine, form):
    assert_clean_answer(engine.diagnose(excerpts(FORMS[form])))


@pytest.mark.parametrize("form", SAVED)
def test_saved_form(engine, form):
    diagnosis = engine.diagnose(read_file(SAVED[form]))
    assert_clean_answer(diagnosis)
    assert diagnosis.first_fault.line == fault_in(JOB)["line"]


@pytest.mark.parametrize("words", ["", "My job ends like this: "])
def test_a_signal_survives_lost_line_ends(words):
    answer = answer_to(words + " ".join(torchrun({0: -11, 1: -11}, blamed=0).split()))
    assert (answer["facts"]["signal"], answer["diagnoses"][0]["cause"]) == (
        "SIGSEGV",
        "native-crash",
    )


JUPYTER = """\
---------------------------------------------------------------------------
KeyError                                  Traceback (most recent call last)
Cell In[3], line 2
      1 print("RuntimeError: CUDA out of memory")
----> 2 train()

File ~/lib/loop.py:12, in train()
     11 except OSError:
---> 12     raise KeyError("No space left on device: " + x)

KeyError: 'labels'
"""
RICH = """\
╭──────────── Traceback (most recent call last) ────────────╮
│ /srv/app/train.py:12 in <module>                          │
│                                                           │
│   11 │   # RuntimeError: CUDA out of memory               │
│ ❱ 12 │   train()                                          │
╰───────────────────────────────────────────────────────────╯
KeyError: 'labels'
"""
PLAIN = """\
Traceback (most recent call last):
File "/gpfs/nfs/out_of_memory/train.py", line 3, in <module>
raise RuntimeError("CUDA out of memory") if full else KeyError(x)
KeyError: 'labels'
"""


@pytest.mark.parametrize("text", [JUPYTER, RICH, PLAIN], ids=["jupyter", "rich", "plain"])
def test_echoed_source_and_paths_are_no_evidence(engine, text):
    diagnosis = engine.diagnose(excerpts(text))
    assert diagnosis.first_fault.text == "KeyError: 'labels'"
    assert not {"gpu-oom", "disk-full", "storage-io"} & set(causes(diagnosis))
    assert diagnosis.verdict != "diagnosed"
