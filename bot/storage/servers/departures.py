"""The servers that have removed the bot, and the deletion of what they leave behind."""

from sqlalchemy import BigInteger, Column, Table, delete, insert, select

from bot.storage.connection import Connection
from bot.storage.shards import Shards
from bot.storage.tables import fights, metadata

_FIGHTS_AT_ONCE = 20

departures = Table(
    "departures",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("left_at", BigInteger, nullable=False),
)


def server_tables() -> list[Table]:
    """Any table with a `guild_id`. The rest of a server's rows go with these, by cascade."""
    return [table for table in reversed(metadata.sorted_tables) if "guild_id" in table.c]


async def known_servers(connection: Connection, shards: Shards) -> set[int]:
    known: set[int] = set()
    for column in (table.c.guild_id for table in server_tables()):
        known.update(
            await connection.scalars(select(column).where(shards.where(column)).distinct())
        )
    return known


async def dates(connection: Connection) -> dict[int, int]:
    return {row.guild_id: row.left_at for row in await connection.execute(select(departures))}


async def note(connection: Connection, guild_id: int, left_at: int | None) -> None:
    """None for a server that has the bot again."""
    await connection.execute(delete(departures).filter_by(guild_id=guild_id))
    if left_at is not None:
        await connection.execute(insert(departures).values(guild_id=guild_id, left_at=left_at))


async def purge_some(connection: Connection, guild_id: int) -> bool:
    """Say whether any is left: a short transaction does not hold up other servers."""
    some = select(fights.c.id).filter_by(guild_id=guild_id).limit(_FIGHTS_AT_ONCE)
    if await connection.scalar(delete(fights).where(fights.c.id.in_(some)).returning(fights.c.id)):
        return True
    for table in server_tables():
        await connection.execute(delete(table).filter_by(guild_id=guild_id))
    return False
