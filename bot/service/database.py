"""Opens SQLite or PostgreSQL, and brings its tables up to date."""

import os
import re
import sqlite3
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.dialects import postgresql, sqlite

from bot.errors import UsageError
from bot.service.locks import AdvisoryLocks, FileLocks, Held, Locks
from bot.service.settings import Settings
from kb.private import keep_private

SQLITE_FILE = "firstfault.sqlite3"
_DATA_FILES = re.compile(rf"{re.escape(SQLITE_FILE)}(-wal|-shm|-journal)?|locks")

#: Every table, the channels' too. Revisions in migrations/versions create them.
metadata = sa.MetaData()

#: The database is down, full or overloaded: the same call can work later.
UNAVAILABLE = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.TimeoutError)

# Without these, a server that vanished would block a call for as long as TCP retries.
_TIMEOUTS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "14000",
}


@dataclass(frozen=True)
class Database:
    """Every call blocks, so keep them off the event loop."""

    engine: sa.Engine
    locks: Locks

    def begin(self) -> AbstractContextManager[sa.Connection]:
        return self.engine.begin()

    def insert(self, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
        return (sqlite if self.engine.name == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]

    def lock(self, key: str, wait: float = 60) -> AbstractContextManager[Held]:
        """Excludes every other thread and replica. Not re-entrant. Raises LockBusyError."""
        return self.locks.hold(key, wait)

    def ping(self) -> None:
        with self.begin() as connection:
            connection.execute(sa.select(1))

    def purge(self) -> None:
        """Drops free locks, and the deleted rows that SQLite's write-ahead log still holds."""
        self.locks.purge()
        if self.engine.name == "sqlite":
            with self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()


def open_database(settings: Settings) -> Database:
    variable = "FIRSTFAULT_DATABASE_URL" if settings.database_url else "FIRSTFAULT_DATA_DIR"
    try:
        if settings.database_url:
            database = _postgresql(settings.database_url.get_secret_value())
        else:
            database = _sqlite(settings.data_dir)
        with database.lock("migrate", wait=300):
            _migrate(database)
    except (OSError, sa.exc.DBAPIError) as error:
        reason = str(getattr(error, "orig", error)).partition("\n")[0]
        raise UsageError(f"{variable}: cannot use the database: {reason}") from None
    except CommandError as error:
        raise UsageError(f"{variable}: a newer firstfault wrote this database ({error})") from None
    return database


def open_existing(settings: Settings) -> Database:
    """For commands that read a server's data, to which a new, empty file would be no use."""
    if not settings.database_url and not os.path.exists(settings.data_dir / SQLITE_FILE):
        raise UsageError(
            f"no server of this user has stored anything in {settings.data_dir};"
            " set FIRSTFAULT_DATA_DIR or FIRSTFAULT_DATABASE_URL as the server has it"
        )
    return open_database(settings)


def _postgresql(address: str) -> Database:
    url = sa.make_url(address).set(drivername="postgresql+psycopg")
    url = url.set(query={**_TIMEOUTS, **url.query})
    engine = sa.create_engine(url, pool_pre_ping=True, pool_timeout=10, hide_parameters=True)
    return Database(engine, AdvisoryLocks(url))


def _sqlite(folder: Path) -> Database:
    keep_private(folder, _DATA_FILES)
    (folder / "locks").mkdir(mode=0o700, exist_ok=True)
    path = folder.resolve() / SQLITE_FILE
    if not path.exists():
        path.touch(mode=0o600)
    url = sa.URL.create("sqlite", database=str(path))
    engine = sa.create_engine(url, connect_args={"timeout": 30}, hide_parameters=True)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("journal_mode=WAL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return Database(engine, FileLocks(path.parent / "locks"))


def _migrate(database: Database) -> None:
    config = Config()
    config.set_main_option("script_location", "bot.service:migrations")
    with database.begin() as connection:
        if database.engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN")  # its driver would commit each CREATE alone
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
