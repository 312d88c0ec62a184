"""Each conversation's and shared copy's size, and whose quota it counts against."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for table in ("conversations", "shares"):
        op.add_column(table, sa.Column("client", sa.Text, nullable=False, server_default=""))
        op.add_column(table, sa.Column("size", sa.Integer, nullable=False, server_default="0"))
        op.execute(f"UPDATE {table} SET size = length(body)")
        op.create_index(f"ix_{table}_usage", table, ["client", "size"])
