"""Exporting and erasing a user's data, on every server."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bot.caller import Caller, FightRef
from bot.events import Erased
from bot.fights.play import duels, operations
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Fights
from bot.maps.ready_made import maps
from bot.sheets import ready_made
from bot.storage.database import Database
from bot.storage.errors import UnreadableFight
from bot.storage.fights import fight_rows
from bot.storage.servers import servers
from bot.storage.users import free_text, personal
from bot.text.words import LANGUAGES
from rules.copying import replace
from rules.gm.commands import SetSeat
from rules.refusal import Refusal

EXPORT_FORMAT = 1


async def export(database: Database, user_id: int, now: int) -> dict[str, Any]:
    """Nothing in it is a secret from this user."""
    async with database.read() as connection:
        found = await personal.rows_of(connection, user_id)
        found["fights"] = []
        for fight_id in await personal.fights_of(connection, user_id):
            row = await fight_rows.heading(connection, fight_id)
            assert row is not None, "it is read in the same snapshot as its id"
            written = await free_text.written_by(connection, fight_id, user_id, _built_in())
            place = {
                "id": fight_id,
                "guild_id": str(row.guild_id),
                "channel_id": str(row.channel_id),
            }
            found["fights"].append(
                {
                    **place,
                    "name": row.name,
                    "free_text": written.texts,
                    "queued": written.queued,
                    "queued_earlier": written.queued_earlier,
                }
            )
    return {"format": EXPORT_FORMAT, "user_id": str(user_id), "exported_at": now, **found}


async def erase(fights: Fights, user_id: int, now: int) -> None:
    """Each fight has its own transactions, so that play goes on elsewhere. If one fails, erasing
    again picks up where it stopped."""
    database = fights.database
    async with database.read() as connection:
        fight_ids = await personal.fights_of(connection, user_id)
    for fight_id in fight_ids:
        async with database.write(fight=fight_id) as connection:
            await free_text.blank(connection, fight_id, user_id, _built_in())
            row = await fight_rows.heading(connection, fight_id)
            seats = await fight_rows.seats_of(connection, fight_id)
            server = await servers.load(connection, row.guild_id if row else 0)
        if row and row.closed_at is None and any(seat.user_id == user_id for seat in seats):
            caller = Caller(
                user_id=user_id,
                guild_id=row.guild_id,
                channel_id=row.channel_id,
                language=row.language,
                now=now,
                server=server,  # a duel that this ends may have to wait for approval
            )
            with suppress(Refusal, UnreadableFight):  # it has just ended, or cannot be played
                await fights.change(caller, FightRef(fight_id), _leave)
    async with database.write(user=user_id) as connection:
        await personal.erase_rows(connection, user_id)


def _built_in() -> set[str]:
    names = (each.map.name for language in LANGUAGES for each in maps(language).values())
    return {*ready_made.flavours(), *_ready_made_lines(), *filter(None, names)}


def _ready_made_lines() -> Iterator[str]:
    """Those that the triggers of ready-made monsters and encounters say."""
    for language in LANGUAGES:
        lists = [e.sheet.triggers for e in ready_made.collection("monsters", language).values()]
        lists += [encounter.triggers for encounter in ready_made.encounters(language).values()]
        yield from (each.say for listed in lists for t in listed for each in t.do if each.say)


async def _leave(transaction: FightTransaction) -> None:
    """Their fighters fall to the GM. A duel has none, so they concede it and it ends."""
    user_id, viewer, fight = transaction.caller.user_id, transaction.viewer, transaction.fight
    transaction.upkeep = True
    if transaction.row.duellists:
        transaction.note(Erased(leaderless=False))
        if fight.begun and not fight.decided:
            await duels.concede(transaction)
        await operations.close(transaction)
    else:
        transaction.note(Erased(leaderless=transaction.row.gm_ids == (user_id,)))
        for fighter in fight.fighters:
            if fighter.seat in viewer.seats:
                transaction.record(SetSeat(target=fighter.name))
    seats = (replace(s, user_id=None) if s.user_id == user_id else s for s in transaction.row.seats)
    transaction.row = replace(transaction.row, seats=tuple(seats))
