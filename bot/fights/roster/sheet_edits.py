"""A character's kept sheet and the fight's copy of it, when either has changed."""

from collections.abc import Sequence
from typing import TypeVar

from bot.events import SheetRead
from bot.fights.loaded_fight import LoadedFight
from bot.fights.roster import lineup
from bot.fights.transaction import FightTransaction
from bot.storage.fights import log
from bot.storage.sheets import sheets
from bot.storage.sheets.sheets import Record
from rules import limits
from rules.copying import replace
from rules.gm.commands import Add, Revise
from rules.model.events import Began, Joined
from rules.model.fighter import Fighter
from rules.model.sheet import FISTS, Named, Sheet, named, names_of
from rules.model.triggers import Trigger, unlocking_only
from rules.refusal import Refusal

_N = TypeVar("_N", bound=Named)


async def characters(loaded: LoadedFight) -> dict[int, Record]:
    """Those tied to the fight, by id, with `joined_as` the sheet that it last read.

    That one is kept in the log, so that undoing the reading forgets it too.
    """
    connection, fight_id = loaded.connection, loaded.row.id
    read: dict[int | None, Sheet] = {}
    for entry in await log.holding(connection, fight_id, (SheetRead, Joined, Began)):
        if isinstance(first := entry.events[0], Began):
            break
        if isinstance(entry.command, Add):
            read.pop(entry.command.fighter.character, None)
        elif isinstance(first, SheetRead):
            read[first.character] = first.sheet
    tied = await sheets.records(connection, sheets.sheets.c.fight_id == fight_id)
    return {r.id: replace(r, joined_as=read.get(r.id, r.joined_as)) for r in tied}


async def take_in(transaction: FightTransaction) -> None:
    """Before the fight begins: what players have edited since they joined."""
    records = await characters(transaction)
    for character in transaction.fight.characters:
        record, fighter = records.get(character), transaction.fight.characters[character]
        if record and record.joined_as and record.joined_as != record.sheet:
            revision = _revision(fighter, record, record.joined_as)
            transaction.record(revision, heading=SheetRead(record.id, record.sheet))
            if record.name != record.joined_as.name:
                lineup.relabel(transaction, fighter.name, record.name)


def _revision(fighter: Fighter, record: Record, before: Sheet) -> Revise:
    """What the GM has given or taken meanwhile stays so."""
    sheet = with_changes(record.sheet, before, fighter.sheet)
    if (now := fighter.sheet.triggers) != before.triggers:
        kept = (each for each in sheet.triggers if each in now or each not in before.triggers)
        added = (each for each in now if each not in (*before.triggers, *sheet.triggers))
        sheet = _unlocking_its_own(sheet, (*kept, *added)[: limits.TRIGGERS])
    if max(len(sheet.abilities), len(sheet.weapons)) > limits.LIST:
        raise Refusal("cannot-carry", name=fighter.name, limit=limits.LIST)
    spent = {}
    for ability in sheet.abilities:
        counts = dict(fighter.spent) if ability in fighter.sheet.abilities else record.uses_spent
        if counts.get(ability.name):
            spent[ability.name] = counts[ability.name]
    return Revise(target=fighter.name, sheet=sheet.without_baggage(), uses_spent=spent)


def with_changes(kept: Sheet, before: Sheet, after: Sheet) -> Sheet:
    """What the fight gave and took, on a sheet that its player may have edited meanwhile."""
    sheet = kept.model_copy(
        update={
            "weapons": _merged(kept.weapons, before.weapons, after.weapons),
            "abilities": _merged(kept.abilities, before.abilities, after.abilities),
        }
    )
    owned = (FISTS, *names_of(sheet.weapons))
    held = kept.wielding and tuple(name for name in kept.wielding if name in owned)
    try:
        sheet.check_hands(held or ())
    except Refusal:
        held = held and held[:1]
    return _unlocking_its_own(sheet.model_copy(update={"wielding": held}), sheet.triggers)


def _unlocking_its_own(sheet: Sheet, triggers: Sequence[Trigger]) -> Sheet:
    kept = (unlocking_only(trigger, names_of(sheet.abilities)) for trigger in triggers)
    return sheet.model_copy(update={"triggers": tuple(filter(None, kept))})


def _merged(kept: Sequence[_N], before: Sequence[_N], after: Sequence[_N]) -> tuple[_N, ...]:
    lost = set(names_of(before)) - set(names_of(after))
    changed = {thing.name: thing for thing in after if thing != named(before, thing.name)}
    return tuple(({t.name: t for t in kept if t.name not in lost} | changed).values())
