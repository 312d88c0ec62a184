import threading
import time

import pytest
import sqlalchemy as sa

from bot.service.jobs import RetryAfter
from bot.service.queue import Queue
from tests.service.server import wait_until


@pytest.fixture
def queue(database):
    made = Queue(database)
    yield made
    made.stop()


def drain(queue):
    wait_until(lambda: queue.unfinished() == 0, "the jobs")


def stored(database):
    """Everything in DBOS's tables, as text."""
    schema = "dbos" if database.engine.name == "postgresql" else None
    with database.begin() as connection:
        names = sa.inspect(connection).get_table_names(schema)
        tables = [sa.table(name, schema=schema) for name in names]
        return repr([connection.execute(sa.select("*").select_from(t)).all() for t in tables])


def test_a_job_runs_once_for_its_id_and_is_purged_when_old(queue, database):
    seen = []
    queue.handle("brief", lambda job: seen.append(job.payload) or "a quokka", keep=0.001)
    queue.handle("lasting", lambda job: queue.enqueue("brief", "child", {"from": "a job"}))
    queue.start()
    payload = {"text": "wombat \0 训练", "ids": [2**62, None]}
    assert [queue.enqueue("brief", "same", payload) for _ in range(2)] == [True, False]
    drain(queue)
    assert not queue.enqueue("brief", "same", payload)
    assert queue.enqueue("lasting", "same", {"keep": "numbat"})
    drain(queue)
    assert seen == [payload, {"from": "a job"}]
    assert "wombat" in stored(database) and "quokka" not in stored(database)

    queue.enqueue("brief", "waiting", {}, delay=3600)
    time.sleep(0.01)
    queue.purge()
    assert "wombat" not in stored(database) and "numbat" in stored(database)
    assert queue.unfinished() == 1
    with pytest.raises(ValueError, match="at most"):
        queue.enqueue("brief", "large", {"text": "x" * 70_000})


@pytest.mark.slow
def test_retries_use_attempts_unless_told_to_wait_and_a_failed_id_is_free_again(queue, database):
    attempts, errors = [], [RetryAfter(0), ValueError("quokka"), ValueError("quokka")]

    def handler(job):
        attempts.append((job.attempt, job.last_attempt))
        if errors:
            raise errors.pop(0)

    queue.handle("flaky", handler, attempts=2)
    queue.start()
    queue.enqueue("flaky", "id", {})
    drain(queue)
    assert attempts == [(1, False), (1, False), (2, True)]
    assert "quokka" not in stored(database)
    assert queue.enqueue("flaky", "id", {})
    drain(queue)
    assert attempts[3:] == [(1, False)]
    assert not queue.enqueue("flaky", "id", {})


@pytest.mark.slow
def test_waiting_and_slow_jobs_hold_up_no_others(queue):
    release, done = threading.Event(), threading.Event()

    def reply(job):
        if job.payload["limited"]:
            raise RetryAfter(3600)
        done.set()

    queue.handle("index", lambda job: release.wait(300), concurrency=1)
    queue.handle("reply", reply, concurrency=1)
    queue.start()
    queue.enqueue("index", "a", {})
    queue.enqueue("reply", "a", {"limited": True})
    queue.enqueue("reply", "b", {"limited": False})
    assert done.wait(180)
    release.set()
