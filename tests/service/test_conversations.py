import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from bot.conversation import Conversation, rule_out
from bot.intake.excerpt import read_text
from bot.intake.records import Excerpt, InputTooLargeError
from bot.service import quota
from bot.service.conversations import Conversations
from bot.service.copies import Copy
from bot.service.database import open_database
from bot.service.settings import Settings
from tests.service.logs import SECRET, UNEXPLAINED

HOUR, DAY = 3600, 86400
FIRST = Conversation((read_text("train.log", f"HF_TOKEN={SECRET} 训练\n{UNEXPLAINED}"),))
COPY = Copy(FIRST)


@pytest.fixture
def time():
    return SimpleNamespace(now=1_800_000_000.0)


@pytest.fixture
def store(database, settings, time):
    return Conversations(database, settings, clock=lambda: time.now)


def rows(store):
    with store.database.begin() as connection:
        query = "SELECT body FROM conversations UNION ALL SELECT body FROM shares"
        return connection.scalars(sa.text(query)).all()


def test_a_conversation_is_stored_masked_and_expires_a_day_after_its_last_turn(store, time):
    key = store.create(FIRST)
    assert store.get(key) == FIRST
    assert SECRET not in rows(store)[0]
    time.now += 23 * HOUR
    later = store.update(key, lambda now: rule_out(now, "a-cause"))
    time.now += 23 * HOUR
    store.purge()
    assert store.get(key) == later != FIRST
    time.now += 2 * HOUR
    assert (store.get(key), store.share(key, COPY), store.update(key, lambda now: now)) == (
        None,
    ) * 3
    store.purge()
    assert rows(store) == []


def test_a_link_shows_what_was_shared_and_gives_no_other_right(store):
    key = store.create(FIRST)
    link = store.share(key, COPY).id
    later = store.update(key, lambda now: rule_out(now, "a-cause"))
    assert store.shared(link) == COPY
    assert (store.get(link), store.shared(key)) == (None, None)
    assert not store.delete(link) and not store.unshare(link)
    assert store.share(key, Copy(later)).id == link
    assert store.shared(link) == Copy(later)


def test_a_link_and_its_conversation_last_30_days(store, time):
    key = store.create(FIRST)
    share = store.share(key, COPY)
    assert share.expires_at.timestamp() == time.now + 30 * DAY
    time.now += 29 * DAY
    store.purge()
    assert (store.shared(share.id), store.get(key), store.share_of(key)) == (COPY, FIRST, share)
    time.now += 2 * DAY
    assert (store.shared(share.id), store.get(key), store.share_of(key)) == (None,) * 3
    store.purge()
    assert rows(store) == []


def test_a_deleted_link_stays_dead(store, time):
    key = store.create(FIRST)
    link = store.share(key, COPY).id
    time.now += 10 * DAY
    assert store.unshare(key)
    assert store.share(key, COPY).id != link
    assert store.shared(link) is None
    assert store.delete(key)
    assert rows(store) == []


def test_turns_taken_at_once_are_all_kept(store):
    key, causes = store.create(FIRST), [f"cause-{number}" for number in range(12)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda cause: store.update(key, lambda now: rule_out(now, cause)), causes))
    assert set(store.get(key).ruled_out) == set(causes)


def test_an_odd_id_is_only_unknown(store):
    store.create(FIRST)
    for key in ("", "\0" * 32, "\ud800", "%", "x" * 32):
        assert (store.get(key), store.shared(key), store.share(key, COPY)) == (None,) * 3
        assert not store.delete(key)


def test_deleted_text_leaves_sqlites_files(tmp_path):
    settings = Settings(data_dir=tmp_path)
    store = Conversations(open_database(settings), settings)
    store.delete(store.create(FIRST))
    store.database.purge()
    assert not any(b"quokka" in path.read_bytes() for path in tmp_path.glob("*.sqlite3*"))


def of_size(kilobytes):
    """About so large once stored, since random digits hardly compress."""
    numbers = random.Random(0)
    count = kilobytes * (1 if kilobytes < 250 else 5 / 3)
    lines = (" ".join(str(numbers.randrange(1000)) for _ in range(260)) for _ in range(int(count)))
    return Conversation((Excerpt("big.log", tuple(enumerate(lines, 1)), int(count)),))


def limited(store, **limits):
    return replace(store, settings=store.settings.model_copy(update=limits))


def test_a_large_conversation_is_compressed(store):
    lines = tuple((n, "RuntimeError: the same again " * 9) for n in range(1, 3001))
    large = Conversation((Excerpt("big.log", lines, 3000),))
    assert store.get(store.create(large)) == large
    assert len(rows(store)[0]) < len(large.to_json()) / 20


def test_a_conversation_that_outgrows_its_limit_stays_as_it_was(store, monkeypatch):
    monkeypatch.setattr(quota, "LARGEST_ROW", 50_000)
    key = store.create(FIRST)
    with pytest.raises(InputTooLargeError):
        store.update(key, lambda _: of_size(100))
    assert store.get(key) == FIRST


def test_one_client_cannot_fill_the_store(store, time):
    store, each = limited(store, max_client_mb=1, max_stored_mb=2), of_size(200)
    keys = [store.create(each, "a") for _ in range(5)]
    for write in (lambda: store.create(each, "a"), lambda: store.share(keys[0], Copy(each))):
        with pytest.raises(quota.StoreFullError, match="your network address"):
            write()
    for client in "bcdef":
        store.create(each, client)
    with pytest.raises(quota.StoreFullError, match="no room"):
        store.create(each)
    assert store.get(keys[0]) == each
    time.now += 2 * DAY
    store.create(each, "a")


def test_large_uploads_leave_room_for_ordinary_ones(store):
    store, large = limited(store, max_client_mb=1), of_size(450)
    store.create(large, "a")
    with pytest.raises(quota.StoreFullError):
        store.create(large, "a")
    store.create(of_size(200), "a")


def test_past_a_lowered_limit_a_conversation_can_be_read_unshared_and_deleted(store):
    large = of_size(600)
    key = store.create(large)
    store.share(key, Copy(large))
    store = limited(store, max_stored_mb=1)
    assert store.get(key) == large and store.unshare(key) and store.delete(key)


def test_a_client_is_an_address_or_an_ipv6_network():
    assert quota.client_of("2001:db8::1") == quota.client_of("2001:db8::2")
    assert quota.client_of("::ffff:192.0.2.1") == quota.client_of("192.0.2.1")
    assert quota.client_of("192.0.2.1") != quota.client_of("192.0.2.2")
