"""Seeded properties over the knowledge base's own examples, and a fuzz of the log reader."""

import contextlib
import json
import re

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.answer import to_json
from bot.intake.excerpt import read_text
from bot.intake.records import InputError
from bot.responder.markdown import to_markdown
from bot.responder.text import to_text
from kb.load import BUILT_IN, load_folder
from tests.reader.test_pastes import FORMS, JUPYTER, RICH
from tests.samples import JOB, causes, prefixed, read_file, steps, traceback, watchdog

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=list(HealthCheck),
)

ERRORS = [
    example.strip()
    for case in load_folder(BUILT_IN).values()
    for example in case.examples
    if re.fullmatch(r"[\w.]+Error: .+\n?", example)
]
PREFIXES = ["", "[rank2]: ", "[default0]:", "3: ", "node12: ", "> ", "2026-03-01T10:00:00Z "]
HEALTHY = ["loading the data set\n", "wandb: Syncing run lively-sun-4\n", "\n", "seed = 17\n"]
PIECES = [
    *(line for text in (JOB, JUPYTER, RICH, watchdog(1)) for line in text.splitlines(True)),
    *("\r", "\x1b[", "&#10;", "&#0;", "&#xD800;", '{"log": "\\ud800"}\n', "```\n", "9" * 5000),
    *("FAIL open-files host=a soft=1\n", "-- Process 1 terminated with the following error:\n"),
    *("world_size=999999\n", "password=", "-----BEGIN PRIVATE KEY-----\n", "exit code "),
]


def assert_quotes_are_at_their_numbers(diagnosis, text):
    lines = text.split("\n")
    quotes = [diagnosis.first_fault.quote] if diagnosis.first_fault else []
    quotes += [quote for each in diagnosis.candidates for quote in each.evidence]
    quotes += [*diagnosis.consequences, *diagnosis.noise]
    for quote in quotes:
        assert quote.text in " ".join(lines[quote.line - 1].split())


@seeded
@given(
    error=st.sampled_from(ERRORS),
    prefix=st.sampled_from(PREFIXES),
    line_end=st.sampled_from(["\n", "\r\n"]),
    folder=st.sampled_from(["/gpfs/oom", "/mnt/nfs/docker", "/dev/shm/slurm", "/home/a b/nan"]),
    before=st.lists(st.sampled_from(HEALTHY), max_size=6),
    more_steps=st.sampled_from([0, 1, 30, 6000]),
)
def test_form_never_changes_the_first_cause(
    engine, error, prefix, line_end, folder, before, more_steps
):
    clean = steps(2) + traceback(error)
    changed = "".join(before) + steps(more_steps) + clean.replace("/srv/app", folder)
    changed = prefixed(prefix, changed).replace("\n", line_end)
    expected, got = (engine.diagnose([read_text("log", text)]) for text in (clean, changed))
    assert causes(got)[:1] == causes(expected)[:1]
    assert_quotes_are_at_their_numbers(got, changed)


def test_quotes_of_a_whole_job_are_at_their_numbers(engine):
    for form in ("clean", "lost newlines", "fence", "progress bar", "blank line after each"):
        diagnosis = engine.diagnose([read_text("log", FORMS[form])])
        assert diagnosis.consequences
        assert_quotes_are_at_their_numbers(diagnosis, FORMS[form])


@seeded
@given(st.lists(st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=8), max_size=60))
def test_any_input_gets_an_answer_or_a_refusal(engine, pieces):
    with contextlib.suppress(InputError):
        diagnosis = engine.diagnose(read_file(b"".join(pieces)))
        replies = [to_text(diagnosis), to_markdown(diagnosis), json.dumps(to_json(diagnosis))]
        assert all(reply.encode() for reply in replies)
        assert "\x1b" not in replies[0]
