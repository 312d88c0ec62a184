"""Files that people keep: scripts' expectations of the JSON, pre-flight output, their own cases."""

import json
from collections import defaultdict

import pytest

import firstfault
from tests.stored.upgrade import INPUTS, RELEASE, log

ANSWERS = json.loads((RELEASE / "answers.json").read_text())


@pytest.fixture(autouse=True)
def no_model(private_settings, monkeypatch):
    monkeypatch.setenv("FIRSTFAULT_MODEL", "none")


def diagnose(*logs):
    return json.loads(json.dumps(firstfault.diagnose(*logs, cases=INPUTS / "cases")))


def again(saved):
    return diagnose(*(RELEASE / name for name in saved["files"]))


def fields(value, path):
    yield path, type(value).__name__
    if isinstance(value, dict):
        for key, item in value.items():
            yield from fields(item, f"{path}.{key}")
    elif isinstance(value, list):
        for item in value:
            yield from fields(item, f"{path}[]")


def types_in(answers):
    types = defaultdict(set)
    for path, name in fields(answers, "answers"):
        types[path].add(name)
    return types


def test_every_field_of_the_answer_keeps_its_type():
    old = types_in([saved["answer"] for saved in ANSWERS])
    new = types_in([again(saved) for saved in ANSWERS])
    for path, types in old.items():
        assert types - {"NoneType"} <= new[path] <= types and new[path], path


@pytest.mark.parametrize("saved", ANSWERS, ids=lambda saved: "+".join(saved["files"]))
def test_a_script_takes_the_same_decision(saved):
    def decision(answer):
        sure = answer["diagnoses"][:1] if answer["verdict"] == "diagnosed" else []
        ids = [(each["cause"], each["case"]) for each in sure]
        return answer["schema_version"], answer["verdict"], ids

    assert decision(again(saved)) == decision(saved["answer"])


def test_preflight_output_of_format_1_is_read_in_full_and_settles_the_cause():
    def results(answer):
        names = "check", "status", "host", "values", "note", "line"
        return sorted([each[name] for name in names] for each in answer["measurements"])

    [saved] = [each for each in ANSWERS if "preflight.out" in each["files"]]
    answer = again(saved)
    assert results(answer) == results(saved["answer"])
    assert answer["decided_by"]["check"] == "shm-size"


@pytest.mark.parametrize(
    ("old", "new", "holds"),
    [
        ("", "", True),
        ("in renew", "in acquire", False),
        ("datavault/lease.py", "datavault/lock.py", False),
        ("torch 2.5.1", "torch 2.6.0", False),
        ("export", "The vault is down for maintenance\nexport", False),
    ],
    ids=["as written", "function", "path", "fact", "unless"],
)
def test_a_sites_case_holds_under_the_same_conditions(old, new, holds):
    answer = diagnose(log("site").replace(old, new))
    cases = [each["case"] for each in answer["diagnoses"][:1]]
    assert ((answer["verdict"], cases) == ("diagnosed", ["vault-lease"])) == holds
