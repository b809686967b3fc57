"""Reading the log. The GM numbers every entry; the others only those that they know of."""

from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.caller import Caller, FightRef
from bot.events import Spoke
from bot.fights.history import undo
from bot.fights.seen_fight import check_ref, require_gm, viewer_for
from bot.storage.database import Database
from bot.storage.fights import fight_rows, log
from bot.storage.fights.fight_rows import FightRow
from rules.model.events import Damaged, EffectGained, Event, Healed, Seen, seen
from rules.model.gm_events import EffectLifted
from rules.refusal import Refusal

ENTRIES_A_PAGE = 8
_CORRECTABLE = (Damaged, Healed, EffectGained, EffectLifted)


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


@dataclass(frozen=True)
class History:
    database: Database
    caller: Caller

    async def excerpt(self, last: int | None, fight_ref: FightRef | None = None) -> Excerpt:
        """The page that ends at this number, of the channel's latest fight unless one is named."""
        async with self.database.read() as connection:
            row = await fight_rows.latest_in(
                connection, self.caller.channel_id, fight_ref.fight_id if fight_ref else None
            )
            if row is None:
                raise Refusal("no-fight")
            viewer = viewer_for(row, self.caller.user_id)
            total = row.last_entry if viewer.gm else row.last_public_entry
            last = total if last is None else max(1, min(last, total))
            first = max(1, last - ENTRIES_A_PAGE + 1)
            read = log.between if viewer.gm else log.between_public
            entries = await read(connection, row.id, first, last)
        passages = (
            Passage(e.number if viewer.gm else e.public_number, shown, e.undone_by is not None)
            for e in entries
            if (shown := seen(e.events, viewer))
        )
        return Excerpt(
            fight_ref=FightRef(row.id),
            first=first,
            last=last,
            total=total,
            passages=tuple(passages),
        )

    async def correctable(self, most: int) -> list[Passage]:
        """The latest entries with damage, healing or effects, in short and newest first."""
        async with self.database.read() as connection:
            row = await self._run_by_caller(connection)
            entries = await log.holding(connection, row.id, _CORRECTABLE, latest=most)
        viewer = viewer_for(row, self.caller.user_id)
        return [Passage(e.number, seen(_gist(e.events), viewer)) for e in reversed(entries)]

    async def preview(self, fight_ref: FightRef, number: int) -> undo.Preview:
        async with self.database.read() as connection:
            row = check_ref(fight_ref, await self._run_by_caller(connection))
            return await undo.preview(connection, row, number)

    async def moves(self, fight_ref: FightRef) -> int:
        """How many changes the caller has made: see `interventions.once`."""
        async with self.database.read() as connection:
            return await log.count_requests(connection, fight_ref.fight_id, self.caller.user_id)

    async def _run_by_caller(self, connection: AsyncConnection) -> FightRow:
        row = await fight_rows.open_in(connection, self.caller.channel_id)
        if row is None:
            raise Refusal("no-fight")
        require_gm(viewer_for(row, self.caller.user_id), row.fight.scene)
        return row


def _gist(events: tuple[Event, ...]) -> list[Event]:
    """The deed, and the first of its consequences."""
    deed, *rest = (event for event in events if not isinstance(event, Spoke))
    return [deed, *[event for event in rest if isinstance(event, _CORRECTABLE)][:1]]
