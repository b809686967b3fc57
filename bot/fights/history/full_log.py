"""A fight from its first entry to its last, for its recap and its exports."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass

from bot.caller import Caller, FightRef
from bot.events import Corrected, Opened, Undone
from bot.fights.loaded_fight import latest_row
from bot.reports.recap import Careers, Recap, recap, summed_up
from bot.reports.story import Secrets, Story
from bot.scenarios.export import Played
from bot.storage.connection import Connection
from bot.storage.database import Database
from bot.storage.fights import log
from bot.storage.fights.fight_rows import FightRow, viewer_for
from bot.storage.fights.log import Entry
from rules.copying import replace
from rules.gm import correction
from rules.model.events import Damaged, Event, Rolled, seen
from rules.model.fight import Fight
from rules.model.viewer import PUBLIC, Viewer
from rules.refusal import Refusal
from rules.visibility.view import view

logger = logging.getLogger(__name__)

_ENTRIES_AT_ONCE = 100  # decoding more in one go would hold up other channels


@dataclass(frozen=True)
class FullLog:
    """Of the channel's latest fight, open or closed, unless another of its own is named."""

    database: Database
    caller: Caller
    fight_ref: FightRef | None = None

    async def heading(self) -> tuple[FightRef, bool]:
        """Which fight it is, and whether the caller may have its scenario."""
        async with self.database.read() as connection:
            row = await latest_row(connection, self.caller, self.fight_ref)
        return FightRef(row.id), self._may_see_all(row)

    async def story(self, *, public: bool = False) -> Story:
        """As the caller knows it, or as the channel does."""
        async with self.database.read() as connection:
            row = await latest_row(connection, self.caller, self.fight_ref)
            entries = await _standing(connection, row)
        viewer = PUBLIC if public else viewer_for(row, self.caller.user_id)
        return await asyncio.to_thread(_story, row, entries, viewer)

    async def played(self) -> Played:
        async with self.database.read() as connection:
            row = await latest_row(connection, self.caller, self.fight_ref)
            if not self._may_see_all(row):
                raise Refusal("scenario-is-secret")
            entries = await _standing(connection, row)
        moves = tuple((entry.command, entry.dice) for entry in entries if entry.command)
        closed = row.fight if row.closed_at is not None else None
        return Played(row.name, _as_opened(row.fight, entries), moves, closed)

    def _may_see_all(self, row: FightRow) -> bool:
        """A duel has no GM, and no secret left once it is closed."""
        if row.duellists:
            return row.closed_at is not None and self.caller.user_id in row.duellists
        return viewer_for(row, self.caller.user_id).gm


async def public_recap(connection: Connection, row: FightRow) -> Recap | None:
    """For the channel. A log that cannot be read must not keep the summary from going out."""
    if not row.fight.begun:
        return None
    try:
        mistakes = _mistakes(await log.holding(connection, row.id, [Corrected]))
        careers = Careers()
        # The whole log in memory would make each of Python's collections stop the loop.
        async for entries in _batches(connection, row):
            for event in seen(_as_corrected(entries, mistakes), PUBLIC):
                careers.note(event)
        return await asyncio.to_thread(summed_up, careers, view(row.fight, PUBLIC))
    except Exception:
        logger.exception("Fight %d: no recap", row.id)
        return None


async def _standing(connection: Connection, row: FightRow) -> list[Entry]:
    return [entry async for entries in _batches(connection, row) for entry in entries]


async def _batches(connection: Connection, row: FightRow) -> AsyncIterator[list[Entry]]:
    for first in range(1, row.last_entry + 1, _ENTRIES_AT_ONCE):
        last = min(row.last_entry, first + _ENTRIES_AT_ONCE - 1)
        entries = await log.between(connection, row.id, first, last)
        yield [entry for entry in entries if entry.undone_by is None]


def _story(row: FightRow, entries: Sequence[Entry], viewer: Viewer) -> Story:
    events = [e for entry in entries for e in entry.events if not isinstance(e, Undone)]
    return Story(
        name=row.name,
        events=seen(events, viewer),
        view=view(row.fight, viewer),
        recap=_recap(row, entries, viewer),
        over=row.closed_at is not None or row.fight.decided,
        secrets=_secrets(row.fight, events, viewer),
    )


def _secrets(fight: Fight, events: Sequence[Event], viewer: Viewer) -> Secrets | None:
    if viewer.gm:
        return "gm"
    sheets = any(viewer.knows(fighter) and not PUBLIC.knows(fighter) for fighter in fight.fighters)
    return "player" if sheets or seen(events, viewer) != seen(events, PUBLIC) else None


def _recap(row: FightRow, entries: Sequence[Entry], viewer: Viewer) -> Recap | None:
    if not row.fight.begun:
        return None
    events = _as_corrected(entries, _mistakes(entries))
    return recap(seen(events, viewer), view(row.fight, viewer))


def _mistakes(entries: Sequence[Entry]) -> set[Corrected]:
    mistakes: set[Corrected] = set()
    for entry in reversed(entries):  # a correction can itself have been corrected
        if not {Corrected(entry.number), Corrected(entry.number, 0)} & mistakes:
            mistakes.update(e for e in entry.events if isinstance(e, Corrected))
    return mistakes


def _as_corrected(entries: Sequence[Entry], mistakes: set[Corrected]) -> Iterator[Event]:
    """Damage that was reversed counts as part of its correction, and its rolls are forgotten."""
    for entry in entries:
        whole = Corrected(entry.number) in mistakes
        parts = {None: entry.events} if whole else correction.actions(entry.events)
        for action, events in parts.items():
            yield from _reversed(events) if Corrected(entry.number, action) in mistakes else events


def _reversed(events: Sequence[Event]) -> Iterator[Event]:
    taken_back = correction.without_ticks(events)
    for event in events:
        if isinstance(event, Damaged) and event in taken_back:
            yield replace(event, cause="correction")
        elif not isinstance(event, Rolled):
            yield event


def _as_opened(fight: Fight, entries: Sequence[Entry]) -> Fight:
    """A duel has no such note, and keeps its mode and its scene to the end."""
    notes = (e for entry in entries[:1] for e in entry.events if isinstance(e, Opened))
    opened = next(notes, Opened(None))
    return Fight(
        mode=opened.mode or fight.mode, house=fight.house, scene=opened.scene or fight.scene
    )
