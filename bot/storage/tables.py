"""The tables of fights. Discord ids are columns, never in stored values, so they can be erased."""

import sqlalchemy as sa

from bot.storage.compressed import CompressedJson

metadata = sa.MetaData()


def fight_key() -> sa.Column[int]:
    return sa.Column("fight_id", sa.ForeignKey("fights.id", ondelete="CASCADE"), primary_key=True)


fights = sa.Table(
    "fights",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("channel_id", sa.BigInteger, nullable=False, index=True),
    sa.Column("name", sa.Text),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("prompt", sa.Integer, nullable=False),
    sa.Column("announced_prompt", sa.Integer, nullable=False),
    sa.Column("last_entry", sa.Integer, nullable=False),
    sa.Column("last_public_entry", sa.Integer, nullable=False, server_default="0"),
    sa.Column("held", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("run_by_player", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("tracker_id", sa.BigInteger),
    sa.Column("revision", sa.Integer, nullable=False, server_default="0"),  # of the public view
    sa.Column("tracker_revision", sa.Integer, nullable=False, server_default="0"),
    sa.Column("last_told_id", sa.BigInteger),  # what is in the outbox comes after this message
    sa.Column("undeliverable", sa.Boolean, nullable=False),
    sa.Column(
        "opened_at", sa.BigInteger, nullable=False
    ),  # seconds since 1970, like every time here
    sa.Column("closed_at", sa.BigInteger),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("tempo", sa.Text, nullable=False, server_default="{}"),  # its `Schedule`
    sa.Index(
        "one_open_fight_per_channel",
        "channel_id",
        unique=True,
        sqlite_where=sa.text("closed_at IS NULL"),
        postgresql_where=sa.text("closed_at IS NULL"),
    ),
    sa.Index(
        "trackers_behind",
        "id",
        sqlite_where=sa.text("tracker_revision < revision"),
        postgresql_where=sa.text("tracker_revision < revision"),
    ),
    # Buttons carry the id, so a deleted fight's must never come back.
    sqlite_autoincrement=True,
)

# Who is at the table. A fighter names its player by the seat's number.
seats = sa.Table(
    "seats",
    metadata,
    fight_key(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("user_id", sa.BigInteger, index=True),
    sa.Column("gm", sa.Boolean, nullable=False),
    sa.Column("missed", sa.Integer, nullable=False, server_default="0"),  # deadlines in a row
    sa.Column("missed_at", sa.BigInteger),  # the last of them
    sa.Column("departed", sa.Boolean, nullable=False, server_default=sa.false()),  # left the server
)

entries = sa.Table(
    "entries",
    metadata,
    fight_key(),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("prompt", sa.Integer, nullable=False),  # the one it answered
    sa.Column("author_id", sa.BigInteger, index=True),
    sa.Column("automatic", sa.Boolean, nullable=False),
    sa.Column("request_id", sa.BigInteger, unique=True),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("command", sa.Text),
    sa.Column("dice", sa.Text, nullable=False),
    sa.Column("events", sa.Text, nullable=False),
    sa.Column("public_number", sa.Integer),
    sa.Column("undone_by", sa.Integer),
    sa.Index("entries_by_public_number", "fight_id", "public_number"),
)

# The state before each of the last commands, with the entries that the command caused.
snapshots = sa.Table(
    "snapshots",
    metadata,
    fight_key(),
    sa.Column("first_entry", sa.Integer, primary_key=True),
    sa.Column("last_entry", sa.Integer, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("state", CompressedJson, nullable=False),
    sa.Column("taken", sa.Text),  # from the schedule; null in those of the first release
)

# Entries that are committed and not yet told. They are put into words when sent.
outbox = sa.Table(
    "outbox",
    metadata,
    fight_key(),
    sa.Column("first_entry", sa.Integer, primary_key=True),
    sa.Column("last_entry", sa.Integer, nullable=False),
    sa.Column("pages_sent", sa.Integer, nullable=False),
)
