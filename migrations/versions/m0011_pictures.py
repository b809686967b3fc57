"""Portraits, maps, and a server's choice to do without pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column(
        "servers", sa.Column("pictures", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.create_table(
        "pictures",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("owner_id", sa.BigInteger, index=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("picture", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "maps",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("owner_id", sa.BigInteger, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded", sa.Text, nullable=False),
        sa.Column("about", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("map", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.add_column("encounters", sa.Column("map", sa.Text))
