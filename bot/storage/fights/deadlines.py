"""When each fight next needs the clock: for a reminder, or because time is up."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import BigInteger, Column, ColumnElement, Integer, Table, delete, insert, select

from bot.storage.connection import Connection
from bot.storage.fights.fight_rows import FightRow
from bot.storage.tables import fight_key, fights, metadata, seats

deadlines = Table(
    "deadlines",
    metadata,
    fight_key(),
    Column("prompt", Integer, nullable=False),
    Column("wake_at", BigInteger, nullable=False, index=True),
)


@dataclass(frozen=True)
class DueFight:
    fight_id: int
    prompt: int
    wake_at: int
    guild_id: int


async def save(connection: Connection, row: FightRow) -> None:
    await connection.execute(delete(deadlines).where(deadlines.c.fight_id == row.id))
    if wake_at := row.schedule.wake_at:
        columns = {"fight_id": row.id, "prompt": row.prompt, "wake_at": wake_at}
        await connection.execute(insert(deadlines), columns)


async def earliest(
    connection: Connection, count: int, *where: ColumnElement[bool]
) -> list[DueFight]:
    """The clock stands still for a fight whose channel shuts the bot out."""
    query = select(deadlines, fights.c.guild_id).join(fights).where(~fights.c.undeliverable, *where)
    found = await connection.execute(query.order_by(deadlines.c.wake_at).limit(count))
    return [DueFight(*row) for row in found]


async def fights_of(connection: Connection, user_id: int) -> Sequence[Any]:
    """Where the user has a seat and a deadline is running: id, server, channel and language."""
    place = fights.c["id", "guild_id", "channel_id", "language"]
    seated = select(seats.c.fight_id).where(seats.c.user_id == user_id)
    query = select(*place).join_from(deadlines, fights).where(fights.c.id.in_(seated))
    return (await connection.execute(query)).all()
