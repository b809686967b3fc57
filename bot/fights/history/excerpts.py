"""Reading the log. The GM numbers every entry; the others only those that they know of."""

from dataclasses import dataclass

from bot.caller import Caller, FightRef
from bot.events import Spoke
from bot.fights.loaded_fight import LoadedFight, latest_row
from bot.storage.database import Database
from bot.storage.fights import log
from bot.storage.fights.fight_rows import viewer_for
from rules.model.events import AbilityUsed, Damaged, EffectGained, Event, Healed, Seen, seen
from rules.model.gm_events import EffectLifted
from rules.model.tactics_events import Pushed

ENTRIES_A_PAGE = 8
_CORRECTABLE = (AbilityUsed, Damaged, Healed, EffectGained, EffectLifted, Pushed)


@dataclass(frozen=True)
class Passage:
    """With no number, it reads as the rest of the one before."""

    number: int | None
    events: Seen
    undone: bool = False


@dataclass(frozen=True, kw_only=True)
class Excerpt:
    fight_ref: FightRef
    first: int
    last: int
    total: int
    passages: tuple[Passage, ...]


async def excerpt(
    database: Database, caller: Caller, last: int | None, fight_ref: FightRef | None = None
) -> Excerpt:
    """The page that ends at this number, of the channel's latest fight unless one is named."""
    async with database.read() as connection:
        row = await latest_row(connection, caller, fight_ref)
        viewer = viewer_for(row, caller.user_id)
        total = row.last_entry if viewer.gm else row.last_public_entry
        last = total if last is None else max(1, min(last, total))
        first = max(1, last - ENTRIES_A_PAGE + 1)
        read = log.between if viewer.gm else log.between_public
        entries = await read(connection, row.id, first, last)
    passages = tuple(
        Passage(e.number if viewer.gm else e.public_number, shown, e.undone_by is not None)
        for e in entries
        if (shown := seen(e.events, viewer))
    )
    return Excerpt(
        fight_ref=FightRef(row.id), first=first, last=last, total=total, passages=passages
    )


async def retold(
    database: Database, caller: Caller, fight_ref: FightRef, first: int, last: int
) -> tuple[Passage, ...]:
    """The entries between two public numbers, with all that the caller may know of them."""
    async with database.read() as connection:
        row = await latest_row(connection, caller, fight_ref)
        entries = await log.between_public(connection, row.id, first, last)
    viewer = viewer_for(row, caller.user_id)
    return tuple(Passage(None, seen(e.events, viewer), e.undone_by is not None) for e in entries)


async def correctable(loaded: LoadedFight, most: int) -> list[Passage]:
    """The latest entries with an ability, damage, healing or effects, in short and newest first."""
    loaded.require_gm()
    entries = await log.holding(loaded.connection, loaded.row.id, _CORRECTABLE, latest=most)
    return [Passage(e.number, seen(_gist(e.events), loaded.viewer)) for e in reversed(entries)]


def _gist(events: tuple[Event, ...]) -> list[Event]:
    """The deed, and the first of its consequences."""
    deed, *rest = (event for event in events if not isinstance(event, Spoke))
    return [deed, *[event for event in rest if isinstance(event, _CORRECTABLE)][:1]]
