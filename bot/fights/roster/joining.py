"""Entering a fight with a character."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace

from bot.fights.play import duels
from bot.fights.roster import lineup
from bot.fights.transaction import FightTransaction
from bot.sheets import characters
from bot.sheets.library import Library
from bot.storage.sheets.sheets import Record
from bot.text import labels
from bot.text.refusals import refusing_invalid
from rules.gm.commands import Entrant, Remove
from rules.refusal import Refusal


@dataclass
class Joining:
    """An operation. Once it has run, `copies` names those who were busy in another fight."""

    pick: Callable[[Library], Awaitable[Record]]
    side: str
    copies: list[str] = field(default_factory=list)

    async def __call__(self, transaction: FightTransaction) -> None:
        library = Library(transaction.connection, transaction.caller)
        hero = await self.pick(library)
        side = duels.admit(transaction, hero) if transaction.row.duellists else self.side
        if _is_in(transaction, hero):
            raise Refusal("already-joined", name=hero.name)
        party = characters.with_companions(hero, await library.characters())
        arriving = [record for record in party if not _is_in(transaction, record)]
        seat = await transaction.seat(transaction.caller.user_id)
        for record in arriving:
            character = await self._claim(transaction, library, record)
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
            lineup.enlist(transaction, entrant)
        if transaction.row.duellists:
            await duels.begin_if_ready(transaction)

    async def _claim(
        self, transaction: FightTransaction, library: Library, record: Record
    ) -> int | None:
        fight = await library.fighting_in(record)
        if fight is None:
            await library.save(replace(record, fight_id=transaction.row.id, joined_as=record.sheet))
        elif fight.id != transaction.row.id:
            self.copies.append(record.name)
            return None
        return record.id


async def withdraw(transaction: FightTransaction) -> None:
    """Take back the caller's characters, to join with another."""
    if transaction.fight.begun:
        raise Refusal("already-begun")
    own = [f.name for f in transaction.fight.fighters if f.seat in transaction.viewer.seats]
    if not own:
        raise Refusal("not-in-fight")
    for name in own:
        transaction.record(Remove(target=name))


def _is_in(transaction: FightTransaction, record: Record) -> bool:
    """A copy has no tie to its character, so it is known by its name."""
    fighters = transaction.fight.fighters
    untied = [
        f.name for f in fighters if f.seat in transaction.viewer.seats and f.character is None
    ]
    return any(f.character == record.id for f in fighters) or labels.has_label(record.name, untied)
