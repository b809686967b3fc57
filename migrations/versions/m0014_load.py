"""What keeps the bot quick under load."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    _record_what_discord_has()
    _snapshots_as_bytes()


def _snapshots_as_bytes() -> None:
    """New ones are compressed. Those already there stay plain, and are read as such."""
    with op.batch_alter_table("snapshots") as table:
        table.alter_column(
            "state", type_=sa.LargeBinary, postgresql_using="convert_to(state, 'UTF8')"
        )


def _record_what_discord_has() -> None:
    for name in ("revision", "tracker_revision"):
        op.add_column("fights", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    op.add_column("fights", sa.Column("last_told_id", sa.BigInteger))
    behind = sa.text("tracker_revision < revision")
    op.create_index(
        "trackers_behind", "fights", ["id"], sqlite_where=behind, postgresql_where=behind
    )
