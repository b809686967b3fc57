"""What a player has missed, and which fights wait for them."""

from contextlib import suppress
from dataclasses import dataclass

from bot.caller import Caller
from bot.fights.seen_fight import SeenFight
from bot.storage.database import Database
from bot.storage.errors import UnreadableFight
from bot.storage.fights import fight_rows, log
from bot.storage.fights.fight_rows import viewer_for
from rules.model.events import Seen, seen
from rules.refusal import Refusal

MOST_ENTRIES = 200


@dataclass(frozen=True)
class Missed:
    events: Seen  # from the reader's last action, which may have resolved since
    played: bool  # or else they go back to the start
    cut: bool  # older ones are left out
    deadline: int | None  # the reader's own
    away: bool


async def missed(database: Database, caller: Caller, seen_fight: SeenFight) -> Missed:
    """Entries are counted as the reader counts them, so that the cut betrays no secret one."""
    viewer, fight_id = seen_fight.view.viewer, seen_fight.fight_ref.fight_id
    async with database.read() as connection:
        row = await fight_rows.by_id(connection, fight_id)
        if row is None:
            raise Refusal("fight-over")
        names = [f.name for f in seen_fight.view.fighters if f.seat in viewer.seats]
        own = await log.last_move(connection, fight_id, caller.user_id, names, gm=viewer.gm)
        last = row.last_entry if viewer.gm else row.last_public_entry
        first = max(own or 1, last - MOST_ENTRIES + 1)
        read = log.between if viewer.gm else log.between_public
        entries = await read(connection, fight_id, first, last)
    events = (event for entry in entries if not entry.undone_by for event in entry.events)
    return Missed(
        seen(events, viewer),
        played=own is not None,
        cut=first > (own or 1),
        deadline=_deadline_for(seen_fight, caller.user_id),
        away=caller.user_id in seen_fight.away,
    )


@dataclass(frozen=True)
class Awaiting:
    seen_fight: SeenFight
    deadline: int | None  # the reader's own


async def awaiting(database: Database, caller: Caller) -> list[Awaiting]:
    """On the caller's server, the most urgent first."""
    user_id, found = caller.user_id, []
    async with database.read() as connection:
        for fight_id in await fight_rows.open_fights(connection, caller.guild_id, user_id):
            with suppress(UnreadableFight):
                row = await fight_rows.by_id(connection, fight_id)
                seen_fight = row and SeenFight.of(row, viewer_for(row, user_id))
                if seen_fight and user_id in seen_fight.awaited_users():
                    found.append(Awaiting(seen_fight, _deadline_for(seen_fight, user_id)))
    return sorted(found, key=lambda each: (each.deadline is None, each.deadline or 0))


def _deadline_for(seen_fight: SeenFight, user_id: int) -> int | None:
    own = seen_fight.deadline if seen_fight.called_user() == user_id else None
    shared = seen_fight.round_deadline if user_id in seen_fight.choosing_users() else None
    return min(filter(None, (own, shared)), default=None)
