"""The token that a published server makes for itself."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa
from alembic import command
from fastapi.testclient import TestClient

from bot.cli.main import main
from bot.errors import UsageError
from bot.service import access_token
from bot.service.app import create_app
from bot.service.database import open_database
from bot.service.settings import Settings, load
from tests.service.logs import OUT_OF_MEMORY
from tests.service.server import SERVE


def bearer(token):
    return {"authorization": f"Bearer {token}"}


@pytest.mark.parametrize(
    ("given", "published", "expected"),
    [({}, False, None), ({"public": True}, True, None), ({"access_token": "x" * 8}, True, "x" * 8)],
)
def test_none_is_made_where_none_is_needed(given, published, expected):
    settings = Settings(**given)
    with closing(open_database(settings)) as database:
        assert access_token.required(settings, database, published) == expected
        assert access_token.stored(database) is None


def test_replicas_that_start_together_agree(settings, monkeypatch):
    together, stored = threading.Barrier(4), access_token.stored

    def stored_before_any_writes(database):
        token = stored(database)
        together.wait(120)
        return token

    def start(_):
        with closing(open_database(settings)) as database:
            return access_token.required(settings, database, published=True)

    with monkeypatch.context() as patch, ThreadPoolExecutor(4) as pool:
        patch.setattr(access_token, "stored", stored_before_any_writes)
        (token,) = set(pool.map(start, range(4)))
    assert len(token) == 48
    assert start("again") == token


def test_a_database_from_before_tokens_gains_one_and_keeps_its_rows(settings, monkeypatch):
    upgrade = command.upgrade
    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "0002"))
        with closing(open_database(settings)) as old, old.begin() as connection:
            assert not sa.inspect(connection).has_table("access_token")
            connection.execute(sa.text("INSERT INTO outcomes VALUES ('s', 'c', '', 'fixed', 1)"))
    with closing(open_database(settings)) as new:
        assert access_token.required(settings, new, published=True) == access_token.stored(new)
        with new.begin() as connection:
            assert connection.scalar(sa.text("SELECT count(*) FROM outcomes")) == 1


def test_the_command_prints_the_token_that_the_server_takes(engine, capsys):
    client = TestClient(create_app(Settings(), (), engine, published=True))
    assert main(["token"]) == 0
    token = capsys.readouterr().out.strip()
    assert client.get("/metrics").status_code == 401
    assert client.get("/metrics", headers=bearer(token)).status_code == 200


def test_the_command_says_why_there_is_none(monkeypatch, capsys):
    assert main(["token"]) == 2
    assert "FIRSTFAULT_DATA_DIR" in capsys.readouterr().err
    open_database(Settings()).close()
    assert main(["token"]) == 2
    assert "has made no token" in capsys.readouterr().err
    monkeypatch.setenv("FIRSTFAULT_PUBLIC", "true")
    assert main(["token"]) == 2
    assert "asks for no token" in capsys.readouterr().err


def test_the_operators_token_replaces_the_stored_one(engine, monkeypatch, capsys):
    made = create_app(Settings(), (), engine, published=True).state.token
    monkeypatch.setenv("FIRSTFAULT_ACCESS_TOKEN", "long enough")
    client = TestClient(create_app(Settings(), (), engine, published=True))
    assert client.get("/metrics", headers=bearer(made)).status_code == 401
    assert (main(["token"]), capsys.readouterr().out) == (0, "long enough\n")


def test_a_server_is_not_both_public_and_guarded(monkeypatch):
    monkeypatch.setenv("FIRSTFAULT_PUBLIC", "true")
    monkeypatch.setenv("FIRSTFAULT_ACCESS_TOKEN", "long enough")
    with pytest.raises(UsageError, match=r"FIRSTFAULT_PUBLIC: .*FIRSTFAULT_ACCESS_TOKEN"):
        load(Settings)


@pytest.mark.slow
@pytest.mark.parametrize(
    "published",
    [{"command": [*SERVE, "--host", "0.0.0.0"]}, {"PUBLIC_URL": "https://faults.example.org"}],
    ids=["beyond loopback", "public url"],
)
def test_a_published_server_asks_for_the_token_that_it_shows(serve, published):
    server = serve(LOG_LEVEL="debug", **published)
    token = server.token()
    for path in ("/", "/cases", "/s/key", "/static/base.css", "/metrics", "/openapi.json"):
        assert server.http.get(path).status_code == 401
    answer = server.http.post("/api/v1/diagnose", content=OUT_OF_MEMORY, headers=bearer(token))
    assert answer.json()["verdict"] == "diagnosed"
    lines = server.log().splitlines()
    assert [line.strip() for line in lines if token in line] == [token]
    entries = [json.loads(line) for line in lines if line.startswith("{")]
    assert [entry["guarded"] for entry in entries if entry["event"] == "listening"] == [True]


@pytest.mark.slow
def test_a_server_declared_public_asks_for_nothing(serve):
    server = serve(PUBLIC_URL="https://faults.example.org", PUBLIC="true")
    assert server.http.get("/cases", headers={"host": "faults.example.org"}).status_code == 200
