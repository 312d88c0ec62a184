"""Requests that another site's page makes a browser send."""

from types import SimpleNamespace

import pytest

PUBLIC = {"public": True, "public_url": "https://faults.example.org"}


def install(app, service):
    app.post("/form", name="form")(lambda: "accepted")
    app.post("/hook", name="hook")(lambda: "accepted")
    service.open_paths.add("/hook")


CHANNEL = SimpleNamespace(install=install)


def test_with_no_token_only_loopback_names_are_answered(client_with):
    client = client_with(CHANNEL)
    local = ["localhost", "LOCALHOST:9000", "faults.localhost", "127.0.0.1:8000", "[::1]:8000"]
    foreign = ["example.org:8000", "localhost.example.org", "127.0.0.1.example.org", "10.0.0.5"]
    malformed = ["", "[::1", "localhost:x", "example.org@localhost"]
    for host in local + foreign + malformed:
        status = client.get("/metrics", headers={"host": host}).status_code
        assert status == (200 if host in local else 403), host


def test_probes_and_webhooks_take_any_host_and_origin(client_with):
    client = client_with(CHANNEL)
    client.headers.update({"host": "example.org", "origin": "null"})
    assert client.get("/healthz").status_code == 200
    assert client.post("/hook").status_code == 200


@pytest.mark.parametrize("settings", [{"public": True}, {"access_token": "long enough"}])
def test_a_public_or_guarded_server_takes_any_host(client_with, settings):
    headers = {"host": "example.org", "authorization": "Bearer long enough"}
    assert client_with(**settings).get("/metrics", headers=headers).status_code == 200


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"origin": "http://node:8000"}, 200),
        ({"origin": "https://node", "host": "node:443"}, 200),
        ({"origin": "https://faults.example.org"}, 200),
        ({"origin": "http://proxy:81", "x-forwarded-host": "proxy:81, inner"}, 200),
        ({"origin": "https://proxy", "sec-fetch-site": "same-origin"}, 200),
        ({"origin": "null", "sec-fetch-site": "same-origin"}, 200),
        ({"origin": "null"}, 403),
        ({"origin": ""}, 403),
        ({"origin": "http://[node"}, 403),
        ({"origin": "http://node:8888"}, 403),
        ({"origin": "http://faults.example.org"}, 403),
        ({"origin": "https://faults.example.org.example.com"}, 403),
        ({"origin": "https://node:8000", "sec-fetch-site": "cross-site"}, 403),
        ({"sec-fetch-site": "same-site"}, 403),
    ],
)
def test_a_post_must_come_from_the_servers_own_page(client_with, headers, status):
    client = client_with(CHANNEL, **PUBLIC)
    assert client.post("/form", headers={"host": "node:8000"} | headers).status_code == status


@pytest.mark.parametrize("settings", [{}, {"access_token": "long enough"}])
@pytest.mark.parametrize("path", ["/api/v1/preflight", "/login"])
def test_a_foreign_origin_is_refused_with_or_without_a_token(client_with, settings, path):
    headers = {"origin": "https://example.org", "authorization": "Bearer long enough"}
    response = client_with(**settings).post(path, headers=headers)
    assert (response.status_code, response.json()["error"]["code"]) == (403, "forbidden")


def test_other_sites_may_link_to_a_page(client_with):
    headers = {"origin": "https://example.org", "sec-fetch-site": "cross-site"}
    assert client_with().get("/metrics", headers=headers).status_code == 200
