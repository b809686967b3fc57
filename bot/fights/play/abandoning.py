"""Freeing the channel of a fight that cannot be read. Its rows stay, for the host to look at."""

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.caller import Caller, FightRef
from bot.storage.database import Database
from bot.storage.errors import UnreadableFight
from bot.storage.fights import fight_rows
from bot.storage.sheets.sheets import sheets
from bot.storage.tables import fights, outbox
from rules.refusal import Refusal


async def abandonable(connection: AsyncConnection, caller: Caller) -> FightRef:
    """The channel's fight, if it is unreadable and the caller may give it up."""
    try:
        readable = await fight_rows.open_in(connection, caller.channel_id)
    except UnreadableFight as unreadable:
        seats = await fight_rows.seats_of(connection, unreadable.fight_id)
        in_charge = [seat for seat in seats if seat.gm] or seats  # a duel has no GM
        if not caller.manager and all(seat.user_id != caller.user_id for seat in in_charge):
            raise
        return FightRef(unreadable.fight_id)
    raise Refusal("stale") if readable else Refusal("fight-over")


async def abandon(database: Database, caller: Caller, fight_ref: FightRef) -> int | None:
    """Characters leave it as they entered it. Returns its tracker."""
    fight_id = fight_ref.fight_id
    async with database.write(server=caller.guild_id, fight=fight_id) as connection:
        if await abandonable(connection, caller) != fight_ref:
            raise Refusal("fight-over")
        await fight_rows.set_columns(connection, fight_id, closed_at=caller.now)
        await connection.execute(delete(outbox).filter_by(fight_id=fight_id))
        freed = update(sheets).filter_by(fight_id=fight_id).values(fight_id=None, joined_as=None)
        await connection.execute(freed)
        tracker = await connection.execute(select(fights.c.tracker_id).filter_by(id=fight_id))
        return tracker.scalar_one_or_none()
