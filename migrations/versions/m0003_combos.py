"""Drafts of combos, favourites, and the messages that have been played."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _fight_key() -> sa.Column[int]:
    owner = sa.ForeignKey("fights.id", ondelete="CASCADE")
    return sa.Column("fight_id", sa.Integer, owner, primary_key=True)


def upgrade() -> None:
    op.create_table(
        "slips",
        _fight_key(),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("prompt", sa.Integer, nullable=False),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("fingerprint", sa.Text),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_table(
        "played_posts",
        _fight_key(),
        sa.Column("message_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("twin_id", sa.BigInteger),
        sa.Column("fingerprint", sa.Text, nullable=False),
    )
    op.create_table(
        "favourite_combos",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("folded_name", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("combo", sa.Text, nullable=False),
    )
