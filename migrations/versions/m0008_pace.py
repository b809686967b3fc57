"""Deadlines, early actions and absence."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("fights", sa.Column("tempo", sa.Text, nullable=False, server_default="{}"))
    op.add_column("seats", sa.Column("missed", sa.Integer, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("missed_at", sa.BigInteger))
    op.create_table(
        "deadlines",
        sa.Column(
            "fight_id", sa.Integer, sa.ForeignKey("fights.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("prompt", sa.Integer, nullable=False),
        sa.Column("wake_at", sa.BigInteger, nullable=False, index=True),
    )
