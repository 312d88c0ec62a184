"""Start-up, slow work beside quick work, and shutdown. Work is held by events, never timed."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.service.logs import OUT_OF_MEMORY, STEP, traceback
from tests.service.server import wait_until

DIAGNOSE = "/api/v1/diagnose"


@pytest.fixture
def release():
    event = threading.Event()
    yield event
    event.set()


def test_the_server_answers_while_the_model_loads_and_is_ready_after(
    client_with, engine, release, monkeypatch
):
    monkeypatch.setattr(engine, "warm", lambda: release.wait(300))
    with client_with() as client:
        assert [client.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
        assert client.post(DIAGNOSE, content=OUT_OF_MEMORY).json()["verdict"] == "diagnosed"
        release.set()
        wait_until(lambda: client.get("/readyz").status_code == 200, "readiness")


def test_pastes_do_not_wait_behind_large_jobs(client_with, engine, release, monkeypatch):
    diagnose, held, ended = engine.diagnose, [], []

    def slow_if_large(excerpts):
        if excerpts[0].name != "large":
            return diagnose(excerpts)
        held.append(len(excerpts[0].lines))
        ended.append(release.wait(180))
        return diagnose(excerpts)

    monkeypatch.setattr(engine, "diagnose", slow_if_large)
    large = {
        "content": OUT_OF_MEMORY + traceback("KeyError: 1") * 1500,
        "params": {"name": "large"},
    }
    with client_with() as client, ThreadPoolExecutor(6) as pool:
        uploads = [pool.submit(client.post, DIAGNOSE, **large) for _ in range(6)]
        lane = client.app.state.service._slow_lane
        wait_until(lambda: held and lane.statistics().tasks_waiting == 5, "the large jobs")
        answer = client.post(DIAGNOSE, content=OUT_OF_MEMORY).json()
        assert (answer["verdict"], len(held), ended) == ("diagnosed", 1, [])
        release.set()
        assert [upload.result().status_code for upload in uploads] == [200] * 6


def test_the_api_does_not_wait_behind_pages_that_wait_for_the_database(client_with, release):
    with client_with() as client:
        service = client.app.state.service
        pages = [client.portal.start_task_soon(service.run, release.wait, 180) for _ in range(8)]
        assert client.post(DIAGNOSE, content=OUT_OF_MEMORY).json()["verdict"] == "diagnosed"
        assert not any(page.done() for page in pages)
        release.set()


@pytest.mark.slow
def test_a_request_under_way_is_answered_before_a_clean_stop(serve):
    server, body = serve(), (STEP + OUT_OF_MEMORY).encode()
    address = ("127.0.0.1", server.port)

    def refuses_connections():
        with socket.socket() as probe:
            return probe.connect_ex(address)

    head = f"POST {DIAGNOSE} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n"
    with socket.create_connection(address, 180) as connection, connection.makefile("rb") as reply:
        connection.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
        assert reply.readline().startswith(b"HTTP/1.1 100")
        server.process.terminate()
        wait_until(refuses_connections, "the listener to close")
        connection.sendall(body)
        assert b'"verdict":"diagnosed"' in reply.read()
    assert server.process.wait(180) == 0
