"""Portraits, and a server's choice to do without pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column(
        "servers", sa.Column("pictures", sa.Boolean, nullable=False, server_default=sa.true())
    )
    op.create_table(
        "portraits",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("owner_id", sa.BigInteger, index=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("picture", sa.LargeBinary, nullable=False),
    )
