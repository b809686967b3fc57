"""What keeps the bot quick under load."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    _snapshots_as_bytes()


def _snapshots_as_bytes() -> None:
    """New ones are compressed. Those already there stay plain, and are read as such."""
    with op.batch_alter_table("snapshots") as table:
        table.alter_column(
            "state", type_=sa.LargeBinary, postgresql_using="convert_to(state, 'UTF8')"
        )
