"""Stored conversations. Whoever knows an id may use it, so ids are secrets: never log one."""

import re
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

import sqlalchemy as sa

from bot.conversation import Conversation
from bot.service import quota
from bot.service.copies import Copy
from bot.service.database import Database, metadata
from bot.service.settings import Settings

_conversations = sa.Table(
    "conversations",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False, index=True),
    sa.Column("client", sa.Text, nullable=False, server_default=""),
    sa.Column("size", sa.Integer, nullable=False, server_default="0"),
    sa.Index("ix_conversations_usage", "client", "size"),  # so that a sum reads no body
)
_shares = sa.Table(
    "shares",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column(
        "conversation_id",
        sa.Text,
        sa.ForeignKey("conversations.id", ondelete="CASCADE"),
        nullable=False,
        unique=True,
    ),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("expires_at", sa.Double, nullable=False, index=True),
    sa.Column("client", sa.Text, nullable=False, server_default=""),
    sa.Column("size", sa.Integer, nullable=False, server_default="0"),
    sa.Index("ix_shares_usage", "client", "size"),  # so that a sum reads no body
)


class _Row(NamedTuple):
    body: str
    client: str
    size: int


@dataclass(frozen=True)
class Share:
    id: str
    expires_at: datetime


@dataclass(frozen=True)
class Conversations:
    """An id that is unknown, malformed or expired gives None or False.

    A write that does not fit raises an InputError, and changes nothing.
    """

    database: Database
    settings: Settings
    clock: Callable[[], float] = time.time

    def create(self, conversation: Conversation, client: str = "") -> str:
        """`client` is from `quota.client_of`. Without one, only the limit for all applies."""
        row = self._fitted(conversation.to_json(), client)._asdict()
        row |= {"id": _new_id(), "expires_at": self._expiry()}
        with self.database.begin() as connection:
            connection.execute(sa.insert(_conversations).values(row))
        return str(row["id"])

    def check_room(self, client: str, growth: int = quota.SMALLEST_ROW) -> None:
        """Writes that are under way at once do not see each other, so they can pass a limit."""
        try:
            quota.check_room(self.settings, self._usage(client), growth)
        except quota.StoreFullError:
            if not self.purge():
                raise
            quota.check_room(self.settings, self._usage(client), growth)

    def get(self, conversation_id: str) -> Conversation | None:
        row = self._row(_conversations, conversation_id)
        return None if row is None else Conversation.from_json(quota.unpacked(row.body))

    def update(
        self, conversation_id: str, change: Callable[[Conversation], Conversation]
    ) -> Conversation | None:
        """Applies `change` and renews the expiry. It runs again if another writer came first."""
        while (before := self._row(_conversations, conversation_id)) is not None:
            after = change(Conversation.from_json(quota.unpacked(before.body)))
            row = self._fitted(after.to_json(), before.client, before.size)
            swap = (
                sa.update(_conversations)
                .where(_conversations.c.id == conversation_id, _conversations.c.body == before.body)
                .values(body=row.body, size=row.size, expires_at=self._expiry())
            )
            with self.database.begin() as connection:
                if connection.execute(swap).rowcount:
                    return after
        return None

    def delete(self, conversation_id: str) -> bool:
        """Deletes the conversation and its share link."""
        return self._delete(_conversations.c.id, conversation_id)

    def share(self, conversation_id: str, copy: Copy) -> Share | None:
        """Publishes a copy of the conversation. Sharing again renews the same link."""
        expires_at = self.clock() + self.settings.share_days * 86400
        self._purge(_shares)  # so that an expired link never comes back to life
        original = _is(_conversations.c.id, conversation_id) & self._alive(_conversations)
        payer = sa.select(_conversations.c.client, _shares.c.size).outerjoin(_shares)
        with self.database.begin() as connection:
            found = connection.execute(payer.where(original)).first()
        if found is None:
            return None
        row = self._fitted(copy.to_json(), found.client, found.size or 0)
        values = sa.select(
            sa.literal(_new_id()),
            _conversations.c.id,
            sa.literal(row.body, sa.Text),
            sa.literal(expires_at, sa.Double),
            _conversations.c.client,
            sa.literal(row.size),
        ).where(original)
        insert = self.database.insert(_shares).from_select(list(_shares.c), values)
        upsert = insert.on_conflict_do_update(
            index_elements=["conversation_id"],
            set_={"body": insert.excluded.body, "size": row.size, "expires_at": expires_at},
        )
        with self.database.begin() as connection:
            connection.execute(upsert)
        return self.share_of(conversation_id)

    def share_of(self, conversation_id: str) -> Share | None:
        query = sa.select(_shares.c.id, _shares.c.expires_at).where(
            _is(_shares.c.conversation_id, conversation_id), self._alive(_shares)
        )
        with self.database.begin() as connection:
            row = connection.execute(query).first()
        return None if row is None else Share(row.id, datetime.fromtimestamp(row.expires_at, UTC))

    def shared(self, share_id: str) -> Copy | None:
        row = self._row(_shares, share_id)
        return None if row is None else Copy.from_json(quota.unpacked(row.body))

    def original(self, share_id: str) -> Conversation | None:
        """What a copy was made of, as it stands now. It is not for the link's readers."""
        query = sa.select(_shares.c.conversation_id).where(_is(_shares.c.id, share_id))
        with self.database.begin() as connection:
            conversation_id = connection.scalar(query)
        return self.get(conversation_id or "")

    def unshare(self, conversation_id: str) -> bool:
        kept = _is(_conversations.c.id, conversation_id) & self._alive(_conversations)
        renewal = sa.update(_conversations).where(kept).values(expires_at=self._expiry())
        with self.database.begin() as connection:
            connection.execute(renewal)  # the link may be all that kept it
        return self._delete(_shares.c.conversation_id, conversation_id)

    def purge(self) -> int:
        """Returns how many rows had expired."""
        return self._purge(_shares) + self._purge(_conversations)

    def _fitted(self, text: str, client: str, replaced: int = 0) -> _Row:
        body = quota.packed(text)
        size = quota.size_of(body)
        if size > replaced:
            quota.check_row(size)
            self.check_room(client, size - replaced)
        return _Row(body, client, size)

    def _usage(self, client: str) -> quota.Usage:
        def taken(only: str | None) -> sa.ColumnElement[int]:
            first, second = (
                sa.select(sa.func.coalesce(sa.func.sum(table.c.size), 0))
                .where(sa.true() if only is None else table.c.client == only)
                .scalar_subquery()
                for table in (_conversations, _shares)
            )
            return first + second

        query = sa.select(taken(None), taken(client) if client else sa.literal(0))
        with self.database.begin() as connection:
            return quota.Usage(*connection.execute(query).one())

    def _expiry(self) -> float:
        return self.clock() + self.settings.conversation_hours * 3600

    def _alive(self, table: sa.Table) -> sa.ColumnElement[bool]:
        fresh = table.c.expires_at > self.clock()
        if table is _shares:
            return fresh
        # A conversation lasts as long as its link, so that its owner can delete the link.
        return fresh | sa.exists().where(
            _shares.c.conversation_id == table.c.id, self._alive(_shares)
        ).correlate(table)

    def _row(self, table: sa.Table, row_id: str) -> _Row | None:
        query = sa.select(table.c.body, table.c.client, table.c.size)
        with self.database.begin() as connection:
            row = connection.execute(
                query.where(_is(table.c.id, row_id), self._alive(table))
            ).first()
        return None if row is None else _Row(*row)

    def _delete(self, column: sa.Column[str], row_id: str) -> bool:
        with self.database.begin() as connection:
            return connection.execute(column.table.delete().where(_is(column, row_id))).rowcount > 0

    def _purge(self, table: sa.Table) -> int:
        with self.database.begin() as connection:
            return connection.execute(sa.delete(table).where(~self._alive(table))).rowcount


def _new_id() -> str:
    return secrets.token_urlsafe(24)


def _is(column: sa.Column[str], row_id: str) -> sa.ColumnElement[bool]:
    # PostgreSQL raises on a NUL, which anyone can type into an address.
    return column == row_id if re.fullmatch(r"[\w-]{32}", row_id, re.ASCII) else sa.false()
