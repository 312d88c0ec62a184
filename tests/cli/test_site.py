"""A site writes its own cases, checks and formats, as the manual says."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import firstfault
from bot.channels.github.setups import read_case
from kb.problems import CaseError
from tests.cli.test_diagnose import COMMAND, cli  # noqa: F401
from tests.samples import JOB, steps, traceback

LEASE = "RuntimeError: lease {} for {} on (/data/{}) expired after {}s"
CHECK = """\
# title: The vault answers
# cause: vault-down
# proves: yes
# keys: socket
# rule: FAIL if its socket is missing.

check_vault() {
    [ -e vault.sock ] || report FAIL "socket=missing" "the vault is down" "start it"
    report PASS "socket=there"
}
"""
CASE = """\
id: vault-down
cause: vault-down
title: The vault is down
summary: Jobs fetch their data from it.
signatures: [{match: 'no answer from the vault', strength: possible}]
checks: [vault]
fixes: [{text: Restart it., command: systemctl restart vault}]
examples: ['OSError: no answer from the vault']
"""
FORMAT = """\
title: Acme's launcher
launcher: acme
rules:
  - kind: first-exit
    match: 'acme: worker (?P<rank>\\d{1,6}) gave status (?P<code>-?\\d{1,10})'
    samples: [{line: 'acme: worker 3 gave status -9', gives: {rank: 3, code: -9}}]
"""


@pytest.fixture
def site(cli, monkeypatch):  # noqa: F811
    Path("site").mkdir()
    monkeypatch.setenv("FIRSTFAULT_CASES", "site")
    return cli


def answer(site, log, *options):
    return json.loads(site("diagnose", "--format", "json", *options, stdin=log).stdout)


def test_a_draft_from_several_logs_fits_the_next_once_it_is_finished(site):
    Path("past").mkdir()
    Path("past/a.log").write_text(traceback(LEASE.format("c2856fd8", "ann", "a", 30)))
    Path("past/b.log").write_text(traceback(LEASE.format("0b1e77aa", "bob", "b/c", 4.5)))
    Path("past/c.log").write_text(JOB)
    command = f"{COMMAND} kb new --id lease past/a.log past/b.log > site/lease.yaml"
    subprocess.run(command, shell=True, check=True)
    unfinished = site("kb", "test", "lease")
    assert (unfinished.returncode, "lease: still says TODO" in unfinished.stdout) == (1, True)

    draft = Path("site/lease.yaml")
    draft.write_text(draft.read_text().replace("TODO", "Now"))
    tried = site("kb", "test", "lease", "--logs", "past")
    assert (tried.returncode, "come first for 2 of 3 past logs" in tried.stdout) == (0, True)
    later = answer(site, traceback(LEASE.format("ffffabcd", "eve", "z", 1)))
    assert (later["verdict"], later["diagnoses"][0]["case"]) == ("diagnosed", "lease")


def test_a_draft_from_one_log_leaves_its_ids_out(site):
    draft = site("kb", "new", stdin=traceback("OSError: lease c2856fd8 was revoked by node-7"))
    assert "match: lease.*was revoked by\n" in draft.stdout


def test_a_sites_check_settles_its_case(site):
    Path("site/vault.check.sh").write_text(CHECK)
    Path("site/vault.yaml").write_text(CASE)
    log = traceback("OSError: no answer from the vault")
    script = site("preflight", "-", stdin=log).stdout
    measured = subprocess.run(["sh"], input=script, capture_output=True, text=True).stdout
    assert answer(site, log + measured)["decided_by"]["check"] == "vault"
    tested = site("kb", "test", "vault-down")
    assert tested.returncode == 0
    assert "warning: vault-down: fix 1 reboots" in tested.stdout


def test_a_sites_format_is_read_and_tested(cli):  # noqa: F811
    Path("site").mkdir()
    Path("site/acme.format.yaml").write_text(FORMAT)
    log = steps(3) + "acme: worker 3 gave status -9\n"
    assert answer(cli, log)["first_fault"] is None
    assert answer(cli, log, "--cases", "site")["first_fault"]["rank"] == 3
    Path("site/acme.format.yaml").write_text(FORMAT.replace("rank: 3", "rank: 4"))
    assert "acme.format.yaml: rules 1" in cli("kb", "test", "--cases", "site", "gpu-oom").stdout


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.format.yaml", FORMAT.replace("first-exit", "exits"), "a.format.yaml:4: "),
        ("a.format.yaml", FORMAT.replace("acme: worker (?P", "(?=x)(?P"), "not an RE2 pattern"),
        (
            "vault.check.sh",
            CHECK.replace("# proves: yes\n", ""),
            "missing or unknown field: proves",
        ),
    ],
)
def test_a_broken_check_or_format_is_named(site, name, content, message):
    Path("site", name).write_text(content)
    result = site("diagnose", "train.log")
    assert (result.returncode, message in result.stderr) == (2, True)


def test_a_repository_supplies_no_check():
    with pytest.raises(CaseError, match="no check `vault`"):
        read_case("vault.yaml", CASE.encode())


def test_python_reads_checks_and_formats_from_its_first_folder_and_refuses_a_later_one(site):
    Path("ours").mkdir()
    Path("ours/vault.check.sh").write_text(CHECK)
    Path("ours/acme.format.yaml").write_text(FORMAT)
    program = """
import firstfault
assert "check_vault" in firstfault.preflight(cases="ours")
print(firstfault.diagnose("acme: worker 3 gave status -9", cases="ours/")["first_fault"]["rank"])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "3\n", done.stderr

    firstfault.preflight(cases="site")  # any call reads them
    with pytest.raises(firstfault.UsageError, match="in the first call"):
        firstfault.diagnose(JOB, cases="ours")


def test_python_does_not_take_a_misspelt_path_for_a_healthy_log():
    with pytest.raises(firstfault.InputError, match="pass Path"):
        firstfault.diagnose("logs/trian.log")
