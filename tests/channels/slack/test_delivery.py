"""Every user gets an answer: in a burst, across a crash, and over Socket Mode."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.responder.script import script_for
from tests.channels.slack.logs import OOM, SHM
from tests.channels.slack.people import Person, over_http, signed, words
from tests.service.server import wait_until

pytestmark = pytest.mark.slow


def burst(slack, deliver):
    """50 commands at once. `deliver` raises unless each is acknowledged within 3 seconds."""
    people = [Person(slack, deliver) for _ in range(50)]
    together = threading.Barrier(len(people))

    def ask(person):
        together.wait()
        assert "Reading" in person.command(f"{OOM} ({person.id})")["text"]

    with ThreadPoolExecutor(len(people)) as pool:
        list(pool.map(ask, people))
    return people


def assert_each_has_their_answer(people, server):
    server.wait_for_jobs()
    for person in people:
        [answer] = person.sees()
        assert answer.only_for == person.id and f"({person.id})" in words(answer.body)


def test_a_burst_is_acknowledged_and_answered(slack, server):
    assert_each_has_their_answer(burst(slack, over_http(server.url)), server)


def test_a_kill_between_acknowledgement_and_reply_loses_nobody(own_slack, serve, database_url):
    server = serve(DATABASE_URL=database_url, **own_slack.settings(http=True))
    own_slack.gate.clear()
    early = [Person(own_slack, over_http(server.url)) for _ in range(4)]
    for person in early:
        person.command(f"{OOM} ({person.id})")
    wait_until(lambda: own_slack.held == len(early), "every worker to be busy")
    people = burst(own_slack, over_http(server.url))
    server.kill()
    assert not own_slack.posts
    own_slack.gate.set()
    assert_each_has_their_answer(early + people, server.start())


def test_a_paste_does_not_wait_for_downloads(own_slack, serve):
    server = serve(**own_slack.settings(http=True))
    asker, *readers = (Person(own_slack, over_http(server.url)) for _ in range(9))
    own_slack.gated = "files"
    own_slack.gate.clear()
    for reader in readers:
        reader.shortcut(files=[own_slack.file("train.log", SHM.encode())])
    wait_until(lambda: own_slack.held >= 2, "the downloads to hang")
    assert "CUDA out of memory" in words(asker.ask(OOM).body)
    assert own_slack.held == 2  # none of them has timed out to make room
    own_slack.gate.set()
    assert all("/dev/shm is too small" in words(reader.next().body) for reader in readers)


def test_a_request_that_cannot_be_stored_is_not_promised_an_answer(own_slack, serve, postgres):
    server = serve(DATABASE_URL=postgres.new_database(), **own_slack.settings(http=True))
    person = Person(own_slack, over_http(server.url))
    postgres.stop()
    try:
        assert "Try again" in person.command(OOM)["text"]
        person.command()
        assert person.submit(OOM)["response_action"] == "errors"  # the form keeps its text
    finally:
        postgres.start()


def test_socket_mode_needs_no_address_and_no_invitation(own_slack, serve):
    slack = own_slack
    slack.fail("/api/apps.connections.open", 503)  # out of reach at start
    server = serve(**slack.settings(socket_mode=True))
    wait_until(lambda: slack.sockets, "the connection")
    body = "command=/firstfault&text=help"
    response = server.http.post("/slack/events", content=body, headers=signed(body))
    assert response.status_code == 404

    person = Person(slack, slack.send_envelope)
    person.command()
    assert person.submit()["response_action"] == "errors"
    person.submit(files=[slack.file("train.log", SHM.encode())])
    answer = person.next()
    person.press(answer, "Share with the channel")
    assert person.next().only_for is None
    person.shortcut("step\n" * 7000 + "训" * 4000 + "\nKeyError: 'RANK'")  # a frame over 64 KiB
    person.next()
    assert person.ask("preflight").file.decode() == script_for(None)

    [old] = slack.sockets
    old.send('{"type": "disconnect", "reason": "refresh_requested"}')
    wait_until(lambda: slack.sockets and old not in slack.sockets, "a new connection")
    assert_each_has_their_answer(burst(slack, slack.send_envelope), server)
    assert server.stop() == 0
