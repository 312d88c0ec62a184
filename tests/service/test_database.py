import importlib
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.cli.serve import CHANNELS
from bot.errors import UsageError
from bot.service.database import metadata, open_database
from bot.service.feedback import CaseRecord, Feedback
from bot.service.locks import LockBusyError
from bot.service.settings import Settings

HOLDER = """
import sys
from bot.service.database import open_database
from bot.service.settings import Settings
with open_database(Settings(data_dir=sys.argv[1], database_url=sys.argv[2] or None)).lock("k"):
    print("held", flush=True)
    sys.stdin.read()
"""


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    for name in CHANNELS:
        importlib.import_module(f"bot.channels.{name}.channel")
    with database.begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_the_first_releases_database_is_upgraded_with_its_rows(settings, monkeypatch):
    upgrade = command.upgrade
    with monkeypatch.context() as patch:
        patch.setattr(command, "upgrade", lambda config, _: upgrade(config, "0001"))
        old = open_database(settings)
    with old.begin() as connection:
        connection.execute(sa.text("INSERT INTO outcomes VALUES ('s', 'a-case', '', 'fixed', 1)"))
        tables = set(sa.inspect(connection).get_table_names())
    old.close()
    new = open_database(settings)
    assert set(sa.inspect(new.engine).get_table_names()) > tables
    assert Feedback(new, settings).by_case() == [CaseRecord("a-case", shown=1, fixed=1, wrong=0)]
    new.close()


def test_replicas_can_start_together_on_an_empty_database(settings):
    with ThreadPoolExecutor(4) as pool:
        databases = list(pool.map(open_database, [settings] * 4))
    for database in databases:
        assert sa.inspect(database.engine).has_table("conversations")
        database.close()


def test_sqlites_files_are_private_even_if_they_were_left_open(tmp_path):
    def open_to_others():
        return [path for path in (folder, *folder.iterdir()) if path.stat().st_mode & 0o077]

    folder = tmp_path / "data"
    first = open_database(Settings(data_dir=folder))
    assert (folder / "firstfault.sqlite3-wal").exists() and not open_to_others()
    for path in (folder, *folder.iterdir()):
        path.chmod(0o755)
    open_database(Settings(data_dir=folder)).close()
    assert not open_to_others()
    first.close()


def test_a_newer_releases_database_is_left_alone(database, settings):
    with database.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UsageError, match="newer firstfault"):
        open_database(settings)


def test_a_lock_excludes_other_threads_while_free_locks_are_purged(database):
    total = [0]

    def add(_):
        with database.lock("total"):
            before = total[0]
            time.sleep(0.001)
            total[0] = before + 1
        database.purge()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(60)))
    assert total == [60]


def test_killing_the_holder_frees_its_lock(database, settings, database_url):
    argv = [sys.executable, "-c", HOLDER, settings.data_dir, database_url]
    with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder:
        assert holder.stdout.readline() == b"held\n"
        database.purge()
        with pytest.raises(LockBusyError), database.lock("k", wait=0.1):
            pass
        with database.lock("another key", wait=0):
            holder.kill()
        with database.lock("k", wait=180) as held:
            held.check()


def test_a_holder_can_tell_that_a_restart_took_its_lock(postgres):
    database = open_database(Settings(database_url=postgres.new_database()))
    with database.lock("k") as held:
        postgres.stop()
        postgres.start()
        for _ in range(2):
            with pytest.raises(LockBusyError):
                held.check()
    database.ping()
    database.close()
