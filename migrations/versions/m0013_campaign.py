"""Play between fights: the history of characters, and a server's approval of changes."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    _servers()
    _former_members()
    _history()
    _prices()
    _called_tests()
    _requests()
    _free_characters()


def _servers() -> None:
    op.add_column(
        "servers", sa.Column("approval", sa.Boolean, nullable=False, server_default=sa.false())
    )


def _former_members() -> None:
    op.add_column(
        "seats", sa.Column("departed", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "former_members",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False, index=True),
        sa.Column("noticed_at", sa.BigInteger, nullable=False),
    )


def _prices() -> None:
    op.add_column("servers", sa.Column("prices", sa.Text, nullable=False, server_default="{}"))


def _called_tests() -> None:
    op.create_table(
        "called_tests",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("author_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("request_id", sa.BigInteger, nullable=False, unique=True),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("closed_at", sa.BigInteger),
        sa.Column("wake_at", sa.BigInteger, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("question", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "called_rolls",
        sa.Column(
            "test_id",
            sa.Integer,
            sa.ForeignKey("called_tests.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("attempt", sa.Text, nullable=False),
    )


def _requests() -> None:
    op.add_column("servers", sa.Column("requests_channel_id", sa.BigInteger))
    op.add_column("sheet_changes", sa.Column("notice_channel_id", sa.BigInteger))
    op.add_column("sheet_changes", sa.Column("notice_id", sa.BigInteger))
    op.add_column("sheet_changes", sa.Column("joining", sa.Text))
    op.add_column(
        "fights", sa.Column("run_by_player", sa.Boolean, nullable=False, server_default=sa.false())
    )


def _history() -> None:
    op.create_table(
        "sheet_changes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("author_id", sa.BigInteger, index=True),
        sa.Column("request_id", sa.BigInteger, index=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("cause", sa.Text, nullable=False),
        sa.Column("reverts", sa.Integer),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("decider_id", sa.BigInteger, index=True),
        sa.Column("decided_at", sa.BigInteger),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "changed_sheets",
        sa.Column(
            "change_id",
            sa.Integer,
            sa.ForeignKey("sheet_changes.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("sheet_id", sa.Integer, primary_key=True, index=True),
        sa.Column("owner_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("before", sa.Text),
        sa.Column("after", sa.Text),
    )


def _free_characters() -> None:
    """One who left a lobby stayed tied to it, which would keep its items from its inventory."""
    op.execute(
        "UPDATE sheets SET fight_id = NULL, joined_as = NULL"
        " WHERE fight_id IN (SELECT id FROM fights WHERE closed_at IS NOT NULL)"
    )
