import gzip
import socket
from types import SimpleNamespace

import anyio
import pytest
from fastapi.responses import PlainTextResponse
from fastapi.testclient import TestClient
from starlette.exceptions import HTTPException

from bot.service import limits
from bot.service.limits import BodyLimit, RateLimit
from bot.service.settings import MEGABYTE, Settings
from tests.service.logs import OUT_OF_MEMORY, STEP

DIAGNOSE = "/api/v1/diagnose"


def steps(megabytes):
    return (STEP * (int(megabytes * MEGABYTE) // len(STEP))).encode()


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def test_a_declared_size_is_refused_before_the_body_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=180) as connection:
        head = f"POST {DIAGNOSE} HTTP/1.1\r\nHost: x\r\nContent-Length: {10**10}\r\n\r\n"
        connection.sendall(head.encode())
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")


def test_a_body_with_no_declared_size_is_refused_as_it_passes_the_limit(server):
    response = server.http.post(DIAGNOSE, content=iter([steps(1)] * 34))
    assert refusal(response) == (413, "too-large")


def test_a_gzip_bomb_is_refused(server):
    bomb = gzip.compress(b"\n" * (16 * MEGABYTE)) * 1000  # 16 GB in 16 MB
    for headers in ({}, {"content-type": "application/json"}):
        response = server.http.post(DIAGNOSE, content=bomb, headers=headers)
        assert refusal(response) == (413, "too-large")


def test_the_unpacked_limit_is_for_all_files_together(client_with):
    client, packed = client_with(max_unpacked_mb=2), gzip.compress(steps(0.9))
    files = [("files", (f"rank{rank}.log.gz", packed)) for rank in range(3)]
    assert client.post(DIAGNOSE, files=files[:2]).status_code == 200
    assert refusal(client.post(DIAGNOSE, files=files)) == (413, "too-large")


def test_too_many_files_are_refused(server):
    files = [{"name": "a", "text": "b"}] * 4097
    assert refusal(server.http.post(DIAGNOSE, json={"files": files})) == (413, "too-large")
    form = [("files", ("a", b"b"))] * 4097
    assert refusal(server.http.post(DIAGNOSE, files=form)) == (413, "too-large")


def test_the_rate_limit_spares_probes(client_with):
    client = client_with(rate_limit=2)
    responses = [client.post(DIAGNOSE, content=OUT_OF_MEMORY) for _ in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert 1 <= int(responses[2].headers["retry-after"]) <= 60
    assert client.get("/healthz").status_code == 200


def test_the_rate_limit_is_for_one_address_and_one_minute():
    time = SimpleNamespace(now=0)
    app = RateLimit(PlainTextResponse("ok"), 1, (), clock=lambda: time.now)
    one, other = (TestClient(app, client=(name, 1)) for name in ("one", "other"))
    assert [client.get("/").status_code for client in (one, one, other)] == [200, 429, 200]
    time.now = 60
    assert one.get("/").status_code == 200


@pytest.mark.slow
@pytest.mark.parametrize(("proxies", "status"), [("127.0.0.1", 200), ("10.0.0.0/8", 429)])
def test_only_a_trusted_proxy_can_name_the_client(serve, proxies, status):
    server = serve(RATE_LIMIT=1, TRUSTED_PROXIES=proxies)
    statuses = [
        server.http.get("/metrics", headers={"x-forwarded-for": f"192.0.2.{last}"}).status_code
        for last in (1, 2, 3)
    ]
    assert max(statuses) == status


def test_a_stalled_upload_is_ended(monkeypatch):
    monkeypatch.setattr(limits, "_SILENCE_SECONDS", 0.01)
    limit = BodyLimit(lambda scope, receive, send: receive(), Settings())
    with pytest.raises(HTTPException, match="408"):
        anyio.run(limit, {"type": "http", "headers": []}, anyio.sleep_forever, None)


def test_large_bodies_share_a_bound_that_small_ones_escape():
    async def scenario():
        finish = anyio.Event()

        async def app(scope, receive, send):
            await receive()
            if scope["slow"]:
                await finish.wait()

        async def post(size, slow=False):
            async def receive():
                return {"type": "http.request", "body": bytes(size)}

            await limit({"type": "http", "headers": [], "slow": slow}, receive, None)

        limit = BodyLimit(app, Settings(max_body_mb=2))
        async with anyio.create_task_group() as uploads:
            for _ in range(8):
                uploads.start_soon(post, 2 * MEGABYTE, True)
            await anyio.wait_all_tasks_blocked()
            await post(1000)
            with pytest.raises(HTTPException, match="429"):
                await post(2 * MEGABYTE)
            finish.set()
        await post(2 * MEGABYTE)

    anyio.run(scenario)
