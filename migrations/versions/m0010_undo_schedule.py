"""What each step took from the schedule, for undo to give back."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("snapshots", sa.Column("taken", sa.Text))
