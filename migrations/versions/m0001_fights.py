"""Fights, their seats, their log and the outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _fight_key() -> sa.Column[int]:
    key = sa.ForeignKey("fights.id", ondelete="CASCADE")
    return sa.Column("fight_id", sa.Integer, key, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "fights",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("prompt", sa.Integer, nullable=False),
        sa.Column("announced_prompt", sa.Integer, nullable=False),
        sa.Column("last_entry", sa.Integer, nullable=False),
        sa.Column("tracker_id", sa.BigInteger),
        sa.Column("undeliverable", sa.Boolean, nullable=False),
        sa.Column("opened_at", sa.BigInteger, nullable=False),
        sa.Column("closed_at", sa.BigInteger),
        sa.Column("state", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    still_open = sa.text("closed_at IS NULL")
    op.create_index(
        "one_open_fight_per_channel",
        "fights",
        ["channel_id"],
        unique=True,
        sqlite_where=still_open,
        postgresql_where=still_open,
    )
    op.create_table(
        "seats",
        _fight_key(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, index=True),
        sa.Column("gm", sa.Boolean, nullable=False),
    )
    op.create_table(
        "entries",
        _fight_key(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("prompt", sa.Integer, nullable=False),
        sa.Column("author_id", sa.BigInteger),
        sa.Column("automatic", sa.Boolean, nullable=False),
        sa.Column("request_id", sa.BigInteger, unique=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("command", sa.Text),
        sa.Column("dice", sa.Text, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
    )
    op.create_table(
        "outbox",
        _fight_key(),
        sa.Column("first_entry", sa.Integer, primary_key=True),
        sa.Column("last_entry", sa.Integer, nullable=False),
        sa.Column("pages_sent", sa.Integer, nullable=False),
    )
