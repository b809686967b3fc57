"""The tables of fights. Discord ids are columns, never in stored values, so they can be erased."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    text,
)

metadata = MetaData()


def fight_key() -> Column[int]:
    return Column("fight_id", ForeignKey("fights.id", ondelete="CASCADE"), primary_key=True)


fights = Table(
    "fights",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("channel_id", BigInteger, nullable=False, index=True),
    Column("name", Text),
    Column("language", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("prompt", Integer, nullable=False),
    Column("announced_prompt", Integer, nullable=False),
    Column("last_entry", Integer, nullable=False),
    Column("last_public_entry", Integer, nullable=False, server_default="0"),
    Column("held", Boolean, nullable=False, server_default=false()),
    Column("tracker_id", BigInteger),
    Column("undeliverable", Boolean, nullable=False),
    Column("opened_at", BigInteger, nullable=False),  # seconds since 1970, like every time here
    Column("closed_at", BigInteger),
    Column("state", Text, nullable=False),
    Column("tempo", Text, nullable=False, server_default="{}"),  # its `Schedule`
    Index(
        "one_open_fight_per_channel",
        "channel_id",
        unique=True,
        sqlite_where=text("closed_at IS NULL"),
        postgresql_where=text("closed_at IS NULL"),
    ),
    # Buttons carry the id, so a deleted fight's must never come back.
    sqlite_autoincrement=True,
)

# Who is at the table. A fighter names its player by the seat's number.
seats = Table(
    "seats",
    metadata,
    fight_key(),
    Column("number", Integer, primary_key=True),
    Column("user_id", BigInteger, index=True),
    Column("gm", Boolean, nullable=False),
    Column("missed", Integer, nullable=False, server_default="0"),  # deadlines in a row
    Column("missed_at", BigInteger),  # the last of them
)

entries = Table(
    "entries",
    metadata,
    fight_key(),
    Column("number", Integer, primary_key=True),
    Column("prompt", Integer, nullable=False),  # the one it answered
    Column("author_id", BigInteger, index=True),
    Column("automatic", Boolean, nullable=False),
    Column("request_id", BigInteger, unique=True),
    Column("created_at", BigInteger, nullable=False),
    Column("version", Integer, nullable=False),
    Column("command", Text),
    Column("dice", Text, nullable=False),
    Column("events", Text, nullable=False),
    Column("public_number", Integer),
    Column("undone_by", Integer),
    Index("entries_by_public_number", "fight_id", "public_number"),
)

# The state before each of the last commands, with the entries that the command caused.
snapshots = Table(
    "snapshots",
    metadata,
    fight_key(),
    Column("first_entry", Integer, primary_key=True),
    Column("last_entry", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
)

# Entries that are committed and not yet told. They are put into words when sent.
outbox = Table(
    "outbox",
    metadata,
    fight_key(),
    Column("first_entry", Integer, primary_key=True),
    Column("last_entry", Integer, nullable=False),
    Column("pages_sent", Integer, nullable=False),
)
