"""A case made to fit a log: its values, conditions and variants, and whose problem it is."""

import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.responder.script import script_for
from kb.lint import flaws_of
from kb.parse import parse_case
from kb.placeholders import ValueKind, filled_command, fits
from kb.problems import CaseError
from tests.samples import excerpts, traceback

HEAD = """
id: vault
cause: vault-busy
title: The vault is busy
summary: It serves one job at a time.
checks: [disk-space]
signatures: [{match: 'VaultError', strength: decisive}]
"""
FOLDER = """
values:
  FOLDER: {kind: path, match: 'cannot open (.+)$'}
findings: [{text: '`<FOLDER>` is taken.'}]
fixes:
  - text: Make another folder.
    variants: [{command: mkdir -p <FOLDER>}]
"""


@pytest.fixture
def best(engine):
    def ask(case, error="VaultError: busy", before=""):
        own = engine.with_cases([parse_case("vault.yaml", (HEAD + case).encode())])
        return own.diagnose(excerpts(before + "\n" + traceback(error)))

    return ask


def test_a_value_is_filled_in_and_quoted_and_stays_out_of_the_script(best):
    answer = best(FOLDER, "VaultError: cannot open /data/my runs")
    assert answer.candidates[0].summary == "`/data/my runs` is taken. It serves one job at a time."
    assert answer.candidates[0].fixes[0].command == "mkdir -p '/data/my runs'"
    assert "my runs" not in script_for(answer)


@pytest.mark.parametrize(
    "path", ["$(reboot)", "a; reboot", "-rf", "a`b`", "a'b", "https://a.example/x"]
)
def test_a_value_that_does_not_fit_its_kind_is_not_used(best, path):
    candidate = best(FOLDER, f"VaultError: cannot open {path}").candidates[0]
    assert (candidate.finding, candidate.fixes[0].command) == ("", None)


def test_free_text_never_enters_a_command(best):
    candidate = best(FOLDER.replace("path", "text"), "VaultError: cannot open a").candidates[0]
    assert (candidate.finding, candidate.fixes[0].command) == ("`a` is taken.", None)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.text("a /\\~$'\"`;=-é", min_size=1, max_size=6).filter(lambda v: fits(v, ValueKind.PATH)))
def test_the_shell_reads_any_path_as_one_word(path):
    command = filled_command("printf '%s\\n' <A> '<A>'", {"A": path}.get)
    printed = subprocess.run(["sh", "-c", command], capture_output=True, text=True, check=True)
    assert printed.stdout.splitlines() == [path, path]


BY_FACTS = """
values:
  HALF: {kind: number, of: BATCH_SIZE, times: 0.5}
  MORE: {kind: size, of: MEMORY_REQUEST, times: 1.5}
fixes:
  - {text: halve, variants: [{text: <BATCH_FLAG> <HALF>}], except: {below: {batch_size: 2}}}
  - {text: new, when: {at_least: {torch: '2.9'}}}
  - {text: ask <MORE>, when: {known: [MORE]}}
  - {text: pbs, where: [pbs]}
  - {text: last}
"""


@pytest.mark.parametrize(
    ("before", "texts"),
    [
        ("", ["halve", "last"]),
        ("+ python train.py --batch-size 9", ["--batch-size 5", "last"]),
        ("Instantaneous batch size per device = 1", ["last"]),
        ("PyTorch version: 2.10.0", ["halve", "new", "last"]),
        ("PyTorch version: 2.4.1", ["halve", "last"]),
        ("+ srun --mem=500G python train.py", ["halve", "ask 750G", "last"]),
    ],
)
def test_fixes_follow_the_jobs_settings(best, before, texts):
    assert [fix.text for fix in best(BY_FACTS, before=before).candidates[0].fixes] == texts


def test_a_setting_deep_in_a_long_log_is_read(best):
    def chatter(word):
        return "".join(f"{word} shard {n:x} of the corpus\n" for n in range(20_000))

    before = f"{chatter('listing')}Instantaneous batch size per device = 1\n{chatter('reading')}"
    assert best(BY_FACTS, before=before).facts["batch_size"] == "1"


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("", (None, None)),
        ("blame: outside\nrerun: yes\n", ("outside", "yes")),
        ("blame: hardware\nrerun: unknown\n", ("hardware", None)),
    ],
)
def test_a_case_may_say_whose_problem_it_is(best, keys, expected):
    answer = best(keys + FOLDER)
    assert (answer.blame, answer.rerun) == expected


def test_an_unsure_answer_blames_nobody(engine):
    answer = engine.diagnose(excerpts("srun: error: n1: task 0: Killed"))
    assert (answer.verdict, answer.blame, answer.rerun) == ("uncertain", None, None)


@pytest.mark.parametrize(
    ("part", "flaw"),
    [
        ("fixes: [{text: a, command: rm -rf build}]", "fix 1 deletes, and states no `cost`"),
        ("fixes: [{text: a, variants: [{command: sudo reboot}]}]", "reboots"),
        ("fixes: [{text: a, command: pip install <MODULE>}]", "installs <MODULE> from the log"),
        ("fixes: [{text: a, variants: [{text: <PROT>}]}]", "nothing says how to read <PROT>"),
    ],
)
def test_flaws_are_named(part, flaw):
    (found,) = flaws_of(parse_case("vault.yaml", (HEAD + part).encode()))
    assert flaw in found


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("fixes: [{text: a, when: {below: {torch: 2.10}}}]", "put a version in quotes"),
        ("fixes: [{use: no-such-fix}]", "no `no-such-fix` among its fixes"),
        ("fixes: [{text: a}]\nvalues: {A: {kind: port, match: port}}", r"in a \(group\)"),
    ],
)
def test_slips_in_a_case_are_refused(part, message):
    with pytest.raises(CaseError, match=message):
        parse_case("vault.yaml", (HEAD + part).encode())
