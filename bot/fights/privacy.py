"""Exporting and erasing a user's data, on every server."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import Select, select

from bot.caller import Caller, FightRef
from bot.events import Erased
from bot.fights.play import duels, operations
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Fights
from bot.storage.database import Database
from bot.storage.errors import UnreadableFight
from bot.storage.fights import fight_rows
from bot.storage.tables import fights as fight_table
from bot.storage.users import free_text, personal
from rules.gm.commands import SetSeat
from rules.refusal import Refusal

EXPORT_FORMAT = 1


async def export(database: Database, user_id: int, now: int) -> dict[str, Any]:
    """Nothing in it is a secret from this user."""
    async with database.read() as connection:
        found = await personal.rows_of(connection, user_id)
        found["fights"] = []
        for fight_id in await personal.fights_of(connection, user_id):
            row = (await connection.execute(_about(fight_id))).one()
            written = await free_text.written_by(connection, fight_id, user_id)
            place = {
                "id": fight_id,
                "guild_id": str(row.guild_id),
                "channel_id": str(row.channel_id),
            }
            found["fights"].append(
                {**place, "name": row.name, "free_text": written.texts, "queued": written.queued}
            )
    return {"format": EXPORT_FORMAT, "user_id": str(user_id), "exported_at": now, **found}


async def erase(fights: Fights, user_id: int, now: int) -> list[tuple[int, int]]:
    """Returns the server and id of each fight that has something to announce.

    Each fight has its own transactions, so that play goes on elsewhere. If one fails, erasing
    again picks up where it stopped.
    """
    database, changed = fights.database, []
    async with database.read() as connection:
        fight_ids = await personal.fights_of(connection, user_id)
    for fight_id in fight_ids:
        async with database.write(fight=fight_id) as connection:
            await free_text.blank(connection, fight_id, user_id)
            row = (await connection.execute(_about(fight_id))).first()
            seated = any(
                s.user_id == user_id for s in await fight_rows.seats_of(connection, fight_id)
            )
        if row and seated and row.closed_at is None:
            caller = Caller(
                user_id=user_id,
                guild_id=row.guild_id,
                channel_id=row.channel_id,
                request_id=0,
                language=row.language,
                now=now,
            )
            with suppress(Refusal, UnreadableFight):  # it has just ended, or cannot be played
                await fights.change(caller, FightRef(fight_id), _leave)
                changed.append((row.guild_id, fight_id))
    async with database.write(user=user_id) as connection:
        await personal.erase_rows(connection, user_id)
    return changed


def _about(fight_id: int) -> Select[Any]:
    columns = fight_table.c
    wanted = columns.guild_id, columns.channel_id, columns.name, columns.language, columns.closed_at
    return select(*wanted).where(columns.id == fight_id)


async def _leave(transaction: FightTransaction) -> None:
    """Their fighters fall to the GM. A duel has none, so they concede it and it ends."""
    user_id, seats, was_gm = (
        transaction.caller.user_id,
        transaction.viewer.seats,
        transaction.viewer.gm,
    )
    transaction.upkeep = True
    if transaction.row.duellists:
        transaction.note(Erased(leaderless=False))
        if transaction.fight.begun and not transaction.fight.decided:
            await duels.concede(transaction)
        await operations.close(transaction)
    else:
        transaction.note(Erased(leaderless=was_gm and transaction.row.gm_ids == (user_id,)))
        for name in [
            fighter.name for fighter in transaction.fight.fighters if fighter.seat in seats
        ]:
            transaction.record(SetSeat(target=name))
    await personal.unseat(transaction.connection, transaction.row.id, user_id)
    transaction.row = replace(
        transaction.row, seats=await fight_rows.seats_of(transaction.connection, transaction.row.id)
    )
