from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from bot.conversation import Conversation, rule_out
from bot.intake.excerpt import read_text
from bot.service.conversations import Conversations
from bot.service.database import open_database
from bot.service.settings import Settings
from tests.service.logs import SECRET, UNEXPLAINED

HOUR, DAY = 3600, 86400
FIRST = Conversation((read_text("train.log", f"HF_TOKEN={SECRET} 训练\n{UNEXPLAINED}"),))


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
    assert (store.get(key), store.share(key), store.update(key, lambda now: now)) == (None,) * 3
    store.purge()
    assert rows(store) == []


def test_a_link_shows_what_was_shared_and_gives_no_other_right(store):
    key = store.create(FIRST)
    link = store.share(key).id
    later = store.update(key, lambda now: rule_out(now, "a-cause"))
    assert store.shared(link) == FIRST
    assert (store.get(link), store.shared(key)) == (None, None)
    assert not store.delete(link) and not store.unshare(link)
    assert store.share(key).id == link
    assert store.shared(link) == later


def test_a_link_and_its_conversation_last_30_days(store, time):
    key = store.create(FIRST)
    share = store.share(key)
    assert share.expires_at.timestamp() == time.now + 30 * DAY
    time.now += 29 * DAY
    store.purge()
    assert (store.shared(share.id), store.get(key), store.share_of(key)) == (FIRST, FIRST, share)
    time.now += 2 * DAY
    assert (store.shared(share.id), store.get(key), store.share_of(key)) == (None,) * 3
    store.purge()
    assert rows(store) == []


def test_a_deleted_link_stays_dead(store, time):
    key = store.create(FIRST)
    link = store.share(key).id
    time.now += 10 * DAY
    assert store.unshare(key)
    assert store.share(key).id != link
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
        assert (store.get(key), store.shared(key), store.share(key)) == (None,) * 3
        assert not store.delete(key)


def test_deleted_text_leaves_sqlites_files(tmp_path):
    settings = Settings(data_dir=tmp_path)
    store = Conversations(open_database(settings), settings)
    store.delete(store.create(FIRST))
    store.database.purge()
    assert not any(b"quokka" in path.read_bytes() for path in tmp_path.glob("*.sqlite3*"))
