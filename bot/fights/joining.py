"""Entering a fight with a character."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from bot.fights import characters, duels, lineup
from bot.fights.desk import Desk
from bot.fights.library import Library
from bot.storage.sheets import Record
from bot.text import labels
from bot.text.refusals import refusing_invalid
from rules.gm_commands import Entrant, Remove
from rules.refusal import Refusal


@dataclass
class Joining:
    """An operation. Once it has run, `copies` names those who were busy in another fight."""

    pick: Callable[[Library], Awaitable[Record]]
    side: str
    copies: list[str] = field(default_factory=list)

    async def __call__(self, desk: Desk) -> None:
        library = Library(desk.connection, desk.caller)
        hero = await self.pick(library)
        side = duels.admit(desk, hero) if desk.row.duellists else self.side
        if _is_in(desk, hero):
            raise Refusal("already-joined", name=hero.name)
        party = characters.with_companions(hero, await library.characters())
        arriving = [record for record in party if not _is_in(desk, record)]
        seat = await desk.seat(desk.caller.user_id)
        for record in arriving:
            character = await self._claim(desk, library, record)
            with refusing_invalid():
                entrant = Entrant(
                    side=side,
                    sheet=record.sheet,
                    seat=seat,
                    character=character,
                    wounds=record.wounds,
                    mana_spent=record.mana_spent,
                    uses_spent=record.uses_spent,
                )
            lineup.enlist(desk, entrant)
        if desk.row.duellists:
            await duels.begin_if_ready(desk)

    async def _claim(self, desk: Desk, library: Library, record: Record) -> int | None:
        fight = await library.fighting_in(record)
        if fight is None:
            await library.save(replace(record, fight_id=desk.row.id, joined_as=record.sheet))
        elif fight.id != desk.row.id:
            self.copies.append(record.name)
            return None
        return record.id


async def withdraw(desk: Desk) -> None:
    """Take back the caller's characters, to join with another."""
    if desk.fight.begun:
        raise Refusal("already-begun")
    own = [f.name for f in desk.fight.fighters if f.seat in desk.viewer.seats]
    if not own:
        raise Refusal("not-in-fight")
    for name in own:
        desk.record(Remove(target=name))


def _is_in(desk: Desk, record: Record) -> bool:
    """A copy has no tie to its character, so it is known by its name."""
    fighters = desk.fight.fighters
    untied = [f.name for f in fighters if f.seat in desk.viewer.seats and f.character is None]
    return any(f.character == record.id for f in fighters) or labels.has_label(record.name, untied)
