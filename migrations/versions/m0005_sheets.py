"""Characters and bestiaries, encounters, drafts and rewards."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "sheets",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("owner_id", sa.BigInteger, index=True),
        sa.Column("shelf", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded", sa.Text, nullable=False),
        sa.Column("hp", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("sheet", sa.Text, nullable=False),
        sa.Column("request_id", sa.BigInteger),
        sa.Column("xp", sa.BigInteger, nullable=False),
        sa.Column("wounds", sa.Integer, nullable=False),
        sa.Column("mana_spent", sa.Integer, nullable=False),
        sa.Column("uses_spent", sa.Text, nullable=False),
        sa.Column("active", sa.Boolean, nullable=False),
        sa.Column("hero", sa.Text),
        sa.Column(
            "master_id", sa.Integer, sa.ForeignKey("sheets.id", ondelete="SET NULL"), index=True
        ),
        sa.Column(
            "fight_id", sa.Integer, sa.ForeignKey("fights.id", ondelete="SET NULL"), index=True
        ),
        sa.Column("joined_as", sa.Text),
        sqlite_autoincrement=True,
    )
    op.create_index("sheets_by_name", "sheets", ["guild_id", "shelf", "folded", "owner_id"])
    op.create_table(
        "encounters",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("owner_id", sa.BigInteger, index=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded", sa.Text, nullable=False),
        sa.Column("about", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("packs", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("encounters_by_name", "encounters", ["guild_id", "folded"])
    op.create_table(
        "drafts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("content", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "rewards",
        sa.Column(
            "fight_id", sa.Integer, sa.ForeignKey("fights.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("fighter", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("reward", sa.Text, nullable=False),
    )
