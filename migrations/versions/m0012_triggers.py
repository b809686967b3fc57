"""The fight's own triggers, and whether the heroes begin hidden, in a saved encounter."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("encounters", sa.Column("triggers", sa.Text))
    op.add_column("encounters", sa.Column("heroes_hidden", sa.Boolean))
