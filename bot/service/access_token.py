"""Which token a server asks for: the operator's, one that it makes and stores, or none."""

import secrets

import sqlalchemy as sa

from bot.errors import UsageError
from bot.service.database import UNAVAILABLE, Database, metadata
from bot.service.settings import Settings

_ONLY_ROW = 1
_table = sa.Table(
    "access_token",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("token", sa.Text, nullable=False),
)


def required(settings: Settings, database: Database, published: bool) -> str | None:
    """Read once, at start-up, so that the API goes on answering while the database is down."""
    if settings.access_token:
        return settings.access_token.get_secret_value()
    if settings.public or not published:
        return None
    try:
        return stored(database) or _make(database)
    except UNAVAILABLE:
        raise UsageError(
            "cannot keep an access token: the database is down, busy or full;"
            " try again, or set FIRSTFAULT_ACCESS_TOKEN"
        ) from None


def stored(database: Database) -> str | None:
    with database.begin() as connection:
        token: str | None = connection.scalar(sa.select(_table.c.token))
    return token


def _make(database: Database) -> str:
    """Of replicas that start together, the first to write decides for all."""
    insert = database.insert(_table).values(id=_ONLY_ROW, token=secrets.token_hex(24))
    with database.begin() as connection:
        connection.execute(insert.on_conflict_do_nothing())
        return str(connection.execute(sa.select(_table.c.token)).scalar_one())
