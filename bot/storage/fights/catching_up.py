"""Where a player left off, and in which fights they have a seat."""

from collections.abc import Iterable

from sqlalchemy import false, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.fights.log import given_by
from bot.storage.tables import entries, fights, seats


async def last_move(
    connection: AsyncConnection, fight_id: int, user_id: int, fighters: Iterable[str], *, gm: bool
) -> int | None:
    """The number, as this reader counts, of the last action that they chose themselves."""
    columns = entries.c
    theirs = or_(false(), *map(given_by, fighters))
    queued = columns.events.contains('"why":"early"') & theirs
    in_person = (columns.author_id == user_id) & columns.command.contains('"by":')
    query = select(columns.number if gm else columns.public_number).where(
        columns.fight_id == fight_id,
        in_person | queued,
        columns.undone_by.is_(None),
    )
    found: int | None = await connection.scalar(query.order_by(columns.number.desc()).limit(1))
    return found


async def open_fights(connection: AsyncConnection, guild_id: int, user_id: int) -> list[int]:
    """It starts from the user's seats, so other people's fights cost nothing."""
    is_open_here = select(fights.c.id).where(
        fights.c.id == seats.c.fight_id, fights.c.guild_id == guild_id, fights.c.closed_at.is_(None)
    )
    query = select(seats.c.fight_id).where(seats.c.user_id == user_id, is_open_here.exists())
    return sorted(set(await connection.scalars(query)))
