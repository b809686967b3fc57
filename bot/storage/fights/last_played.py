"""The fights that were being played when the bot last stopped."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.shards import Shards
from bot.storage.tables import entries, fights

_REQUESTS = 300
_SECONDS = 10


async def with_trackers(connection: AsyncConnection, shards: Shards) -> set[int]:
    """Discord's ids rise with time, so their index finds these however many fights are stored."""
    query = (
        select(entries.c.fight_id, entries.c.created_at, fights.c.tracker_id)
        .join_from(entries, fights)
        .where(entries.c.request_id.is_not(None), shards.where(fights.c.guild_id))
        .order_by(entries.c.request_id.desc())
        .limit(_REQUESTS)
    )
    rows = (await connection.execute(query)).all()
    return {
        row.fight_id
        for row in rows
        if row.tracker_id and row.created_at >= rows[0].created_at - _SECONDS
    }
