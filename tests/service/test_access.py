from types import SimpleNamespace

import pytest

from tests.service.logs import OUT_OF_MEMORY

TOKEN = "correct horse battery"
BROWSER = {"accept": "text/html"}


def install(app, service):
    app.get("/page/{name}", name="page")(lambda name: name)
    app.post("/hook", name="hook")(lambda: "accepted")
    service.open_paths.add("/hook")


@pytest.fixture
def client(client_with):
    return client_with(SimpleNamespace(install=install), access_token=TOKEN + "\n")


@pytest.mark.parametrize("path", ["/page/a", "/metrics", "/openapi.json", "/none", "/healthz/x"])
def test_everything_is_guarded(client, path):
    response = client.get(path)
    assert (response.status_code, response.json()["error"]["code"]) == (401, "unauthorized")


def test_probes_and_webhooks_are_open(client):
    assert client.get("/healthz").status_code == 200
    assert client.post("/hook").json() == "accepted"


@pytest.mark.parametrize(
    ("header", "status"),
    [(f"Bearer {TOKEN}", 200), (f"bearer {TOKEN}", 200), (TOKEN, 401), (b"Bearer \xff", 401)],
)
def test_the_bearer_token(client, header, status):
    headers = {"authorization": header}
    response = client.post("/api/v1/diagnose", content=OUT_OF_MEMORY, headers=headers)
    assert response.status_code == status


def test_a_browser_signs_in_and_returns_to_its_page(client):
    form = client.get('/page/"a>?q=1', headers=BROWSER)
    assert form.status_code == 401
    action = form.text.split('action="')[1].split('"')[0]
    assert client.post(action, data={"token": "a guess"}).status_code == 401
    assert not client.cookies
    response = client.post(action, data={"token": TOKEN})
    assert "HttpOnly" in response.headers["set-cookie"]
    assert "horse" not in response.headers["set-cookie"]
    assert client.get(response.headers["location"]).json() == '"a>'


@pytest.mark.parametrize("target", ["//example.org", "/\\example.org", "https://example.org"])
def test_signing_in_never_leads_to_another_site(client, target):
    response = client.post("/login", params={"next": target}, data={"token": TOKEN})
    assert response.headers["location"] == "/"


@pytest.mark.parametrize(
    ("page", "secure"), [("https://faults.test", True), ("http://node", False)]
)
def test_the_cookie_is_secure_if_the_page_has_tls(client_with, page, secure):
    client = client_with(access_token=TOKEN, public_url="https://faults.test")
    response = client.post(
        "/login", data={"token": TOKEN}, headers={"origin": page, "host": "node"}
    )
    assert ("Secure" in response.headers["set-cookie"]) == secure


def test_a_new_token_ends_old_sign_ins(client, client_with):
    client.post("/login", data={"token": TOKEN})
    renewed = client_with(access_token="another token")
    renewed.cookies = client.cookies
    assert client.get("/metrics").status_code == 200
    assert renewed.get("/metrics").status_code == 401


def test_other_sites_cannot_post_even_with_no_token(client_with):
    response = client_with().post("/api/v1/preflight", headers={"sec-fetch-site": "cross-site"})
    assert response.status_code == 403


def test_openapi_names_the_token(client):
    paths = client.get("/openapi.json", headers={"authorization": f"Bearer {TOKEN}"}).json()[
        "paths"
    ]
    assert paths["/api/v1/diagnose"]["post"]["security"] == [{"token": []}]
    assert paths["/healthz"]["get"]["security"] == []
