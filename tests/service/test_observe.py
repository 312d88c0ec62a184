import json
import logging
from types import SimpleNamespace

import pytest

from bot.service.logs import JsonFormatter
from tests.service.logs import OUT_OF_MEMORY


def install(app, service):
    @app.get("/shared/{share_id}")
    def broken(share_id):
        logging.getLogger("some.library").warning("cannot handle %s", share_id)
        raise ValueError(share_id)


def test_a_bug_is_logged_by_its_place_and_without_the_request(client_with, caplog):
    caplog.set_level(logging.INFO, "bot")
    response = client_with(SimpleNamespace(install=install)).get("/shared/quokka?q=quokka")
    assert (response.status_code, response.json()["error"]["code"]) == (500, "internal")
    lines = [JsonFormatter().format(record) for record in caplog.records]
    assert "quokka" not in response.text + "".join(lines)
    library, failure, request = map(json.loads, lines)
    assert library["at"].startswith("test_observe.py:")
    assert failure["error"] == "ValueError"
    assert failure["stack"][-1].startswith(__name__)
    assert failure["request_id"] in response.json()["error"]["message"]
    assert (request["route"], request["status"]) == ("/shared/{share_id}", 500)


def test_refusals_have_the_security_headers_too(client_with):
    headers = client_with(access_token="long enough").get("/").headers
    assert headers["content-security-policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.slow
def test_a_model_that_cannot_be_loaded_is_explained_and_done_without(serve, tmp_path):
    (tmp_path / "empty").mkdir()
    server = serve(MODEL=tmp_path / "empty")
    entries = [json.loads(line) for line in server.log().splitlines()]
    assert any(entry["event"].startswith("Cannot load the model") for entry in entries)
    assert [entry["model"] for entry in entries if entry["event"] == "ready"] == [False]
    answer = server.http.post("/api/v1/diagnose", content=OUT_OF_MEMORY).json()
    assert answer["verdict"] == "diagnosed"
