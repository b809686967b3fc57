"""Undo, and the log's public numbering."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column(
        "fights", sa.Column("held", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column(
        "fights", sa.Column("last_public_entry", sa.Integer, nullable=False, server_default="0")
    )
    op.add_column("entries", sa.Column("public_number", sa.Integer))
    op.add_column("entries", sa.Column("undone_by", sa.Integer))
    op.create_index("entries_by_public_number", "entries", ["fight_id", "public_number"])
    op.create_index("ix_fights_channel_id", "fights", ["channel_id"])
    op.create_table(
        "snapshots",
        sa.Column(
            "fight_id", sa.Integer, sa.ForeignKey("fights.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("first_entry", sa.Integer, primary_key=True),
        sa.Column("last_entry", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
