"""The users who are known to have left a server. Their characters stay, in case they come back."""

from sqlalchemy import BigInteger, Column, Table, delete, insert, select

from bot.storage.connection import Connection
from bot.storage.tables import metadata

former_members = Table(
    "former_members",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False, index=True),
    Column("noticed_at", BigInteger, nullable=False),
)


async def of_server(connection: Connection, guild_id: int) -> set[int]:
    query = select(former_members.c.user_id).filter_by(guild_id=guild_id)
    return set(await connection.scalars(query))


async def add(connection: Connection, guild_id: int, user_id: int, now: int) -> None:
    await remove(connection, guild_id, user_id)
    row = {"guild_id": guild_id, "user_id": user_id, "noticed_at": now}
    await connection.execute(insert(former_members), row)


async def remove(connection: Connection, guild_id: int, user_id: int) -> None:
    await connection.execute(delete(former_members).filter_by(guild_id=guild_id, user_id=user_id))
