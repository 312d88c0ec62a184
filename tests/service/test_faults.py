"""Real processes and real faults. No job that was acknowledged may be lost."""

import subprocess
from pathlib import Path

import pytest

from tests.service.chores import COMMAND
from tests.service.logs import OUT_OF_MEMORY
from tests.service.server import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture
def hold(tmp_path):
    """Jobs stay in mid-run until this file is removed."""
    (tmp_path / "hold").touch()
    return tmp_path / "hold"


@pytest.fixture
def journal(tmp_path):
    def jobs(event, server=None):
        path = tmp_path / "journal"
        lines = map(str.split, path.read_text().splitlines() if path.exists() else [])
        pid = server and str(server.process.pid)
        return sorted(name for what, name, by in lines if what == event and pid in (None, by))

    return jobs


def send(server, name):
    return server.http.post("/chores", json={"id": name}).status_code


def send_all(server, count):
    names = [f"job{number:02}" for number in range(count)]
    assert [send(server, name) for name in names] == [202] * count
    return names


def test_two_replicas_and_one_killed_for_good(serve, postgres, hold, journal):
    url = postgres.new_database()
    doomed, survivor = (serve(COMMAND, DATABASE_URL=url) for _ in range(2))
    names = send_all(doomed, 8)
    assert send_all(survivor, 8) == names  # redelivered
    wait_until(lambda: len(journal("start")) == 4, "both replicas to be busy")
    interrupted = journal("start", doomed)
    doomed.kill()
    hold.unlink()
    survivor.wait_for_jobs()
    assert journal("end", survivor) == names
    assert len(interrupted) == 2
    assert journal("start") == sorted(names + interrupted)


def test_jobs_resume_after_a_kill_and_finish_before_a_clean_stop(serve, hold, journal):
    server = serve(COMMAND)
    names = send_all(server, 2)
    wait_until(lambda: journal("start") == names, "the jobs to start")
    server.kill()
    server.start()
    wait_until(lambda: journal("start", server) == names, "the jobs to resume")
    server.process.terminate()
    wait_until(lambda: '"draining"' in server.log(), "the shutdown")
    hold.unlink()
    assert server.process.wait(180) == 0
    assert journal("end") == names


def test_a_database_restart(serve, postgres, hold, journal):
    server = serve(COMMAND, DATABASE_URL=postgres.new_database())
    names = send_all(server, 5)
    wait_until(lambda: len(journal("start")) == 2, "the jobs to start")
    postgres.stop()
    try:
        hold.unlink()
        wait_until(lambda: len(journal("end")) == 2, "the jobs to end with no database")
        assert send(server, "late") == 503
        assert "firstfault_unfinished_jobs NaN" in server.http.get("/metrics").text
        statuses = [server.http.get(path).status_code for path in ("/healthz", "/readyz")]
        assert statuses == [200, 503]
        assert server.http.post("/api/v1/diagnose", content=OUT_OF_MEMORY).status_code == 200
    finally:
        postgres.start()
    assert send(server, "late") == 202
    server.wait_for_jobs()
    assert set(journal("end")) == {*names, "late"}  # an end that was not recorded may repeat
    assert server.http.get("/readyz").status_code == 200


def test_a_conversation_outlives_the_server_and_the_database(serve, postgres):
    url = postgres.new_database()
    first, second = serve(DATABASE_URL=url), serve(DATABASE_URL=url)
    page = first.http.post("/c", content=OUT_OF_MEMORY).headers["location"]
    first.kill()
    postgres.stop()
    try:
        refused = second.http.post("/c", content=OUT_OF_MEMORY)
        assert (refused.status_code, second.http.get(page).status_code) == (503, 503)
    finally:
        postgres.start()
    assert "Tried to allocate 2.00 GiB" in second.http.get(page).text


def test_a_full_disk(serve, tmp_path, hold, journal):
    data = tmp_path / "data"
    data.mkdir()
    mount = 'mount -t tmpfs -o size=8m tmpfs "$0" && exec "$@"'
    on_a_small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, str(data)]
    if subprocess.run(["env", *on_a_small_disk, "true"]).returncode:
        pytest.skip("a small disk needs a private mount namespace")
    server = serve([*on_a_small_disk, *COMMAND])
    acknowledged = send_all(server, 3)
    wait_until(lambda: len(journal("start")) == 2, "the jobs to start")

    filler = Path(f"/proc/{server.process.pid}/root{data}/filler")
    with pytest.raises(OSError, match="No space"):
        filler.write_bytes(bytes(8 << 20))
    while (status := send(server, name := f"more{len(acknowledged):03}")) == 202:
        acknowledged.append(name)  # SQLite still had room in its files
    assert status == 503
    hold.unlink()
    wait_until(lambda: len(journal("end")) >= 2, "the jobs to end on a full disk")
    assert server.http.post("/api/v1/diagnose", content=OUT_OF_MEMORY).status_code == 200
    assert "SQLITE_FULL" in server.log()

    filler.unlink()
    assert send(server, name) == 202
    server.wait_for_jobs()
    assert set(journal("end")) == {*acknowledged, name}
