"""The list of cases, its search and their pages, without a browser."""

import re

import pytest
from fastapi.testclient import TestClient

from bot.channels.web import catalogue, channel
from bot.examples import EXAMPLES
from bot.intake.excerpt import read_text
from bot.responder.text import case_text
from bot.service.app import create_app
from bot.service.settings import Settings
from kb.load import built_in_cases
from tests.channels.web.forms import post


def test_only_a_sites_case_is_outside_the_topics(engine):
    assert list(catalogue.grouped(engine)) == list(catalogue.TOPICS.values())
    own = engine.cases["gpu-oom"].model_copy(update={"id": "ours"})
    assert catalogue.grouped(engine.with_cases([own]))["This site's own"] == [own]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("cuda out of memroy", "cuda out of memory"),
        ("NCCL timout", "nccl timeout"),
        ("Zorp", "Zorp"),
    ],
)
def test_a_search_mends_slips(engine, typed, meant):
    assert catalogue.corrected(engine, typed) == meant


def test_every_case_has_a_page(client, engine):
    listing = client.get("/cases").text
    for case_id in engine.cases:
        assert f'href="/cases/{case_id}"' in listing
        assert client.get(f"/cases/{case_id}").status_code == 200


@pytest.mark.parametrize("proven", [True, False])
def test_only_a_proven_case_says_that_the_lab_reproduced_it(engine, tmp_path, proven):
    log = EXAMPLES["shm-too-small"].path.read_text("utf-8")
    case = engine.diagnose([read_text("paste", log)]).candidates[0].case
    changed = engine.with_cases([case.model_copy(update={"proven": proven})])
    client = TestClient(create_app(Settings(data_dir=tmp_path), [channel], changed))
    assert "fault lab" not in post(client, log).text
    page = client.get(f"/cases/{case.id}")
    heading = re.search(r'<header class="stack">.*?</header>', page.text, re.DOTALL)[0]
    assert ("Reproduced in the fault lab" in heading) == proven
    client.app.state.service.database.close()


def test_a_case_shown_without_a_log_leads_with_a_fix_for_any_job(client):
    for page in (client.get("/cases/shm-too-small"), post(client, "how big should /dev/shm be?")):
        assert page.text.index("--shm-size") < page.text.index("Raise that volume")


def test_a_case_sets_apart_the_fixes_that_suit_only_some_jobs(client):
    case = built_in_cases()["gpu-oom"]
    for shown in (client.get("/cases/gpu-oom").text, case_text(case)):
        for_any_job, for_some = shown.split("These suit only some jobs.")
        assert "Halve the batch" in for_any_job
        assert "--max-num-seqs" in for_some and "--max-num-seqs" not in for_any_job
