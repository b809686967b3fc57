"""Entering a fight with a character."""

from bot.fights.play import duels
from bot.fights.roster import lineup
from bot.fights.transaction import FightTransaction
from bot.sheets import characters
from bot.sheets.library import Library
from bot.sheets.ready_made import ReadyMade
from bot.storage.sheets.sheets import Record
from bot.text import labels
from bot.text.refusals import refusing_invalid
from rules.copying import replace
from rules.gm.commands import Entrant, Remove
from rules.refusal import Refusal


async def join(
    transaction: FightTransaction, who: int | ReadyMade, side: str, rest_first: bool = False
) -> list[str]:
    """With a character's id or a ready-made hero. Returns who, being busy, joined as a copy."""
    library = transaction.library
    hero = await made_ready(library, who, rest_first=rest_first)
    if transaction.row.duellists:
        side = duels.admit(transaction, hero)
    if _is_in(transaction, hero):
        raise Refusal("already-joined", name=hero.name)
    party = characters.with_companions(hero, await library.characters())
    arriving = [record for record in party if not _is_in(transaction, record)]
    seat, copies = transaction.seat(transaction.caller.user_id), []
    for record in arriving:
        claimed = await _claim(transaction, record)
        if not claimed:
            copies.append(record.name)
        with refusing_invalid():
            entrant = Entrant(
                side=side,
                sheet=record.sheet.without_baggage(),
                seat=seat,
                character=record.id if claimed else None,
                wounds=record.wounds,
                mana_spent=record.mana_spent,
                uses_spent=record.uses_spent,
            )
        lineup.enlist(transaction, entrant)
    await library.activate(hero.id)
    if transaction.row.duellists:
        await duels.begin_if_ready(transaction)
    return copies


async def made_ready(library: Library, who: int | ReadyMade, *, rest_first: bool) -> Record:
    if isinstance(who, ReadyMade):
        hero = await characters.adopt(library, who)
    else:
        hero = await characters.own_character(library, who)
    return await characters.rest(library, hero) if rest_first else hero


async def _claim(transaction: FightTransaction, record: Record) -> bool:
    """Tie a character to the fight, unless another one has it."""
    library, fight_id = transaction.library, transaction.row.id
    fight = await library.fighting_in(record)
    if fight is None:
        await library.save(replace(record, fight_id=fight_id, joined_as=record.sheet))
    if fight is None or fight.id == fight_id:
        return True
    # A copy's wounds and potions cost nothing, which is a rest that no GM has approved.
    if library.needs_approval and not transaction.row.duellists:
        raise Refusal("one-fight-at-a-time", name=record.name, channel=str(fight.channel_id))
    return False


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
