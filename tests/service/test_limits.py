import asyncio
import gzip
import random
import re
import socket
from pathlib import Path
from types import SimpleNamespace

import anyio
import httpx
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
        head = f"POST {DIAGNOSE} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {10**10}\r\n\r\n"
        connection.sendall(head.encode())
        assert connection.recv(4096).startswith(b"HTTP/1.1 413")


def test_a_body_with_no_declared_size_is_refused_as_it_passes_the_limit(client_with):
    response = client_with(max_body_mb=2).post(DIAGNOSE, content=iter([steps(1)] * 3))
    assert refusal(response) == (413, "too-large")


def test_json_is_held_in_memory_and_so_has_a_lower_limit(server):
    response = server.http.post(DIAGNOSE, json={"text": steps(33).decode()})
    assert refusal(response) == (413, "too-large")


@pytest.mark.slow
@pytest.mark.parametrize("as_form", [False, True])
def test_500_mb_stream_through_in_flat_memory(serve, as_form):
    server = serve(MODEL="none")

    def peak_megabytes():
        status = Path(f"/proc/{server.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) // 1024

    server.http.post(DIAGNOSE, content=steps(4))
    before = peak_megabytes()
    chunks, headers = [*[steps(1)] * 500, OUT_OF_MEMORY.encode()], {}
    if as_form:
        head = b'--x\r\nContent-Disposition: form-data; name="files"; filename="a.log"\r\n\r\n'
        chunks = [head, *chunks, b"\r\n--x--\r\n"]
        headers = {"content-type": "multipart/form-data; boundary=x"}
    answer = server.http.post(DIAGNOSE, content=iter(chunks), headers=headers).json()
    assert answer["diagnoses"][0]["cause"] == "gpu-oom"
    assert peak_megabytes() - before < 60


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (random.Random(0).randbytes(MEGABYTE), "binary"),
        (gzip.compress(b""), "is empty"),
        (b"PK\x03\x04 cut off", "damaged"),
    ],
    ids=["binary", "empty-gzip", "zip"],
)
def test_a_file_with_no_text_gets_a_plain_refusal(server, data, message):
    response = server.http.post(DIAGNOSE, files=[("files", ("upload", data))])
    assert refusal(response) == (422, "bad-input")
    assert message in response.json()["error"]["message"]


def test_paths_in_a_form_are_a_folder(server):
    files = {
        "logs/rank0.log": STEP,
        "logs/rank1.log.gz": gzip.compress(OUT_OF_MEMORY.encode()),
        "logs/train.py": "raise OSError('No space left on device')",
    }
    answer = server.http.post(DIAGNOSE, files=[("files", each) for each in files.items()]).json()
    assert answer["first_fault"]["source"] == "logs/rank1.log.gz"
    assert [each["source"] for each in answer["unread"]] == ["logs/train.py"]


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


def test_uploads_that_arrive_in_one_instant_are_counted_and_give_their_places_back(client_with):
    async def burst(app, body):
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
            sent = (client.post(f"http://localhost{DIAGNOSE}", content=body) for _ in range(50))
            return sorted(response.status_code for response in await asyncio.gather(*sent))

    with client_with() as client:
        for body, status in ((gzip.compress(b""), 422), (gzip.compress(steps(0.001)), 200)):
            assert client.portal.call(burst, client.app, body) == [status] * 40 + [429] * 10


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
