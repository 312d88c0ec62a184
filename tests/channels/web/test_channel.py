"""What the routes store and show of a conversation, without a browser."""

import gzip
import html
import re
import time
from dataclasses import replace

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from bot.channels.web import channel, logview
from bot.conversation import diagnose
from bot.examples import EXAMPLES
from bot.service.app import create_app
from bot.service.settings import Settings
from tests.channels.web.forms import post

KILLED = EXAMPLES["killed"].path.read_text("utf-8")
BROWSER = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


@pytest.fixture
def service(client):
    return client.app.state.service


def action(page, ending):
    return re.search(rf'formaction="([^"]+/{ending}(\?[^"]*)?)"', page.text)[1]


def stored(service, page):
    return service.conversations.get(page.url.path.removeprefix("/c/"))


def test_votes_are_recorded_and_deleted_with_the_conversation(client, service):
    first = post(client, KILLED)
    wrong = action(first, "wrong")
    client.post(wrong)
    case = wrong.split("/")[-2]
    for said, votes in (("why?", (0, 1)), ("this fixed it", (1, 0)), ("undo", (0, 1))):
        post(client, said, first.url.path)
        assert [(r.case, (r.fixed, r.wrong)) for r in service.feedback.by_case()] == [(case, votes)]
    client.post(f"{first.url.path}/delete")
    assert service.feedback.by_case() == []


def test_examples_are_not_counted(client, service):
    client.post(action(client.post("/examples/killed"), "fixed"))
    assert service.feedback.by_case() == []


def test_a_double_click_counts_once(client, service):
    page = post(client, KILLED)
    next_fix = client.post(action(page, "wrong"))
    once = stored(service, page)
    client.post(action(page, "wrong"))
    assert stored(service, page) == once
    for button, changes in (("not-fixed", 2), ("undo", 1)):
        for _ in range(2):
            client.post(action(next_fix, f"choices/{button}"))
        assert len(stored(service, page).changes) == changes


def test_did_not_help_with_a_file_does_both(client, service):
    page = post(client, "that did not help", post(client, KILLED).url.path, again="step 1 loss 2")
    assert stored(service, page).tried
    assert [excerpt.name for excerpt in stored(service, page).excerpts] == ["paste", "again"]


def test_no_secret_reaches_the_disk_or_the_page(client, tmp_path):
    token = "hf_" + "a1B2c3D4e5" * 3 + "wxyz"
    page = post(client, f"HF_TOKEN={token}\n{KILLED}", **{f"{token}.log": "step 1"})
    page = post(client, f"why is {token} refused?", page.url.path)
    assert "why is" in page.text and token not in page.text
    disk = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"why is" in disk and token.encode() not in disk


def test_of_a_long_log_only_the_lines_that_matter_are_stored(client, service):
    steps = "".join(f"step {n} loss 2.5\n" for n in range(50_000))
    kept = stored(service, post(client, steps + KILLED)).to_json()
    assert "exitcode: -9" in kept and "step 25000 " not in kept
    assert len(kept) < len(steps) / 5


def test_a_share_link_reads_only_and_expires(client, service):
    page = client.post(f"{post(client, KILLED).url.path}/share")
    link = re.search(r'value="https://faults.example.org(/s/[\w-]+)"', page.text)[1]
    assert client.get(f"{link}/preflight.sh").text.startswith("#!")
    assert post(client, "yes", link).status_code == 405
    assert post(client, "yes", link.replace("/s/", "/c/")).status_code == 404
    for days, status in ((29, 200), (31, 404)):
        replace(service.conversations, clock=lambda days=days: time.time() + days * 86400).purge()
        assert client.get(link).status_code == status


def shared(client, page):
    page = client.post(f"{page.url.path}/share")
    return re.search(r'value="https://faults.example.org(/s/[\w-]+)"', page.text)[1]


def everything_at(client, path):
    places = [{"file": file, "line": line} for file in (-1, 0, 1) for line in (0, 1, 9999)]
    pages = [client.get(path, params=place) for place in places]
    pages.append(client.get(f"{path}/preflight.sh"))
    assert all(page.status_code == 200 for page in pages)
    return "".join(page.text for page in pages)


@pytest.mark.parametrize("by_the_release", [False, True])
def test_a_share_shows_only_the_lines_around_its_quotes(client, service, by_the_release):
    log = f"door code quokka\n{KILLED}" + "bye\n" * 5 + "door code quokka\n"
    page = post(client, "", first=log, second="step 1 quokka")
    post(client, "how big should /dev/shm be?", page.url.path)
    link = shared(client, page)
    with service.database.begin() as connection:
        assert "quokka" not in connection.scalar(sa.text("SELECT body FROM shares"))
        if by_the_release:
            connection.execute(sa.text("UPDATE shares SET body = (SELECT body FROM conversations)"))
    assert "quokka" in everything_at(client, page.url.path)
    for path in (link, f"{page.url.path}/share"):
        seen = everything_at(client, path)
        assert "quokka" not in seen and "exitcode: -9" in seen and "how big should" in seen
        assert "(line 26) is a consequence" in seen and 'id="L26"' in seen and 'id="L2"' not in seen
        assert "is behind" not in seen and "Question" not in seen


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_share_keeps_the_answer_that_its_owner_saw(client, service, name):
    page = client.post(f"/examples/{name}")
    copy = service.conversations.shared(shared(client, page).removeprefix("/s/"))
    assert copy.answer == diagnose(service.engine, stored(service, page))
    assert len(copy.conversation.excerpts[0].lines) < 25


def test_a_shares_answer_is_masked_again_when_it_is_loaded(client, service):
    link, token = shared(client, post(client, KILLED)), "hf_" + "a1B2c3D4e5" * 3 + "wxyz"
    with service.database.begin() as connection:
        leak = f"UPDATE shares SET body = replace(body, 'pid: 12526', '{token}')"
        connection.execute(sa.text(leak))
    answer = service.conversations.shared(link.removeprefix("/s/")).answer
    assert "[masked]" in answer.first_fault.text and token not in repr(answer)


def test_a_copy_that_changed_since_its_preview_is_shown_again(client, service):
    path = post(client, KILLED).url.path
    confirm = re.search(r'action="([^"]+seen=\w+)"', client.get(f"{path}/share").text)[1]
    post(client, "how big should /dev/shm be?", path)
    assert "Not shared yet" in client.post(confirm).text
    assert service.conversations.share_of(path.removeprefix("/c/")) is None


def test_a_conversation_without_a_log_can_be_shared(client):
    link = shared(client, post(client, "how big should /dev/shm be?"))
    assert "Closest case" in everything_at(client, link)


@pytest.mark.slow
def test_a_small_upload_of_repeated_errors_stores_little(client, service):
    errors = (f"{kind}Error: {'no good ' * 60}\n" * 10_000 for kind in ("Key", "Value", "OS"))
    page = post(client, "", log=gzip.compress("".join(errors).encode()))
    assert len(stored(service, page).to_json()) > 10_000_000
    with service.database.begin() as connection:
        assert connection.scalar(sa.text("SELECT length(body) FROM conversations")) < 500_000


def test_an_address_past_its_quota_is_refused_and_others_are_not(client, service):
    page = post(client, KILLED)
    with service.database.begin() as connection:
        connection.execute(sa.text(f"UPDATE conversations SET size = {128 << 20}"))
    refused = post(client, KILLED)
    assert refused.status_code == 429 and "Delete a conversation" in refused.text
    assert post(TestClient(client.app, client=("192.0.2.7", 1)), KILLED).status_code == 200
    client.post(f"{page.url.path}/delete")
    assert post(client, KILLED).status_code == 200


@pytest.mark.parametrize(
    ("status", "method", "path", "headers"),
    [
        (403, "POST", "/c", {"Sec-Fetch-Site": "cross-site"}),
        (404, "GET", "/nowhere", {}),
        (405, "GET", "/c", {}),
        (413, "POST", "/c", {"Content-Length": str(1 << 40)}),
        (422, "GET", "/c/x?line=x", {}),
        (500, "GET", "/broken", {}),
    ],
)
def test_an_error_is_a_page_for_a_person_and_json_for_the_script(
    client, status, method, path, headers
):
    client.app.get("/broken")(lambda: 1 / 0)
    page = client.request(method, path, headers=headers | BROWSER)
    assert page.status_code == status and '<p role="alert">' in page.text
    data = client.request(method, path, headers=headers | {"Accept": "application/json"})
    assert data.status_code == status and data.json()["error"]["message"]


def test_the_rate_limit_is_a_page_but_not_for_the_api(engine, tmp_path):
    app = create_app(Settings(data_dir=tmp_path, rate_limit=1), [channel], engine)
    client = TestClient(app, "http://localhost", headers=BROWSER)
    assert client.get("/api/v1/none").json()["error"]["code"] == "not-found"
    page = client.get("/")
    assert page.status_code == 429 and "<h1>" in page.text and page.headers["retry-after"]
    assert client.get("/api/v1/none").json()["error"]["code"] == "too-many-requests"
    app.state.service.database.close()


def test_windows_gets_steps_in_words(client):
    log = (
        "Traceback (most recent call last):\n"
        '  File "C:\\Users\\me\\venv\\Lib\\site-packages\\torch\\__init__.py", line 9, in load\n'
        "AssertionError: Torch not compiled with CUDA enabled\n"
    )
    page = post(client, log).text
    assert 'class="steps"' in page and "preflight.sh" not in page


@pytest.mark.parametrize(
    ("log", "label"),
    [
        (KILLED, "First fault"),
        (EXAMPLES["summary-only"].path.read_text("utf-8"), "The launcher's report"),
        (
            'Traceback (most recent call last):\n  File "t.py", line 1, in f\n    g()\n',
            "The unfinished traceback",
        ),
    ],
    ids=["fault", "summary", "cut off"],
)
def test_the_marked_line_is_called_what_it_is(client, log, label):
    page = html.unescape(post(client, log).text)
    assert f'class="where">{label} ·' in page and f'class="margin-note fault">{label}<' in page


@pytest.mark.parametrize(
    ("host", "where"), [("gpu-node-07", "on gpu-node-07"), ("localhost", "where the job ran")]
)
def test_the_script_is_sent_to_a_node_that_has_a_name(client, host, where):
    assert f"{where} and paste its output" in post(client, KILLED.replace("gpu-node-07", host)).text


def test_a_page_allows_only_its_own_scripts_and_styles(client):
    policy = post(client, KILLED).headers["content-security-policy"]
    assert "default-src 'none'" in policy and "script-src 'self';" in policy
    assert "unsafe" not in policy


def test_a_long_log_is_paged_around_the_fault(client, monkeypatch):
    monkeypatch.setattr(logview, "WINDOW", 20)
    page = post(client, KILLED)
    assert page.text.count('class="line ') == 20 and 'class="line fault"' in page.text
    later = re.search(r'href="([^"]+)">Later lines', page.text)[1].replace("&amp;", "&")
    assert 'id="L60"' not in page.text and 'id="L60"' in client.get(later).text
    assert client.get(page.url.path, params={"file": 99, "line": 10**30}).status_code == 200


@pytest.mark.parametrize("path", ["/cases/none", "/c/none", "/s/none", "/c/none/preflight.sh"])
def test_a_wrong_address_gets_a_page(client, path):
    page = client.get(path)
    assert page.status_code == 404 and "Nothing is here" in page.text


def test_an_empty_form_gets_a_page(client):
    page = post(client, "")
    assert page.status_code == 422 and "could not be read" in page.text


def test_the_page_gives_the_options_that_aim_the_script(client):
    log = "Traceback (most recent call last):\nModuleNotFoundError: No module named 'timm'\n"
    assert "<code>sh preflight.sh --module timm</code>" in post(client, log).text


def test_a_slip_that_the_traceback_shows_is_not_called_unknown(client):
    log = 'Traceback (most recent call last):\n  File "a.py", line 3, in <module>\n    row["x"]\n'
    page = post(client, log + "KeyError: 'x'").text
    assert "Read from the error" in page and "does not guess" not in page
    assert "does not guess" in post(client, "LedgerError: the seal was refused").text


def test_a_conversation_is_named_by_the_file_that_holds_the_fault(client):
    page = post(client, "why does this crash?", **{"job.out": KILLED})
    assert "<strong>job.out</strong> and 1 more" in page.text


def test_undo_alone_gets_no_bubble(client):
    page = post(client, "PASS ram host=n1 total_mb=64000", post(client, KILLED).url.path).text
    assert "/choices/undo" in page and "said card" not in page.partition('id="latest"')[2]
