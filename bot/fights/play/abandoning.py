"""Freeing the channel of a fight that cannot be read. Its rows stay, for the host to look at."""

from bot.caller import Caller, FightRef
from bot.storage.connection import Connection
from bot.storage.database import Database
from bot.storage.errors import UnreadableFight
from bot.storage.fights import fight_rows
from rules.refusal import Refusal


async def abandonable(database: Database, caller: Caller) -> FightRef:
    async with database.read() as connection:
        return await _unreadable_fight(connection, caller)


async def abandon(database: Database, caller: Caller, fight_ref: FightRef) -> int | None:
    """Characters leave it as they entered it. Returns its tracker."""
    async with database.write(server=caller.guild_id, fight=fight_ref.fight_id) as connection:
        if await _unreadable_fight(connection, caller) != fight_ref:
            raise Refusal("fight-over")
        await fight_rows.abandon(connection, fight_ref.fight_id, caller.now)
        heading = await fight_rows.heading(connection, fight_ref.fight_id)
    return heading.tracker_id if heading else None


async def _unreadable_fight(connection: Connection, caller: Caller) -> FightRef:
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
