"""Standing orders and players' habits."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "standing_orders",
        sa.Column(
            "fight_id", sa.Integer, sa.ForeignKey("fights.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("fighter", sa.Text, primary_key=True),
        sa.Column("ended_by", sa.Integer, primary_key=True),
        sa.Column("after_entry", sa.Integer, nullable=False),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("character", sa.Integer),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("orders", sa.Text, nullable=False),
    )
    op.create_table(
        "habits",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("time_zone", sa.Text),
        sa.Column("quiet_start", sa.Integer),
        sa.Column("quiet_end", sa.Integer),
        sa.Column("dm_reminders", sa.Boolean, nullable=False),
        sa.Column("wait_and_see", sa.Boolean, nullable=False),
    )
