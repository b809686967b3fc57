"""A character's kept sheet and the fight's copy of it, when either has changed."""

from dataclasses import dataclass

from bot.events import SheetRead
from bot.fights.loaded_fight import LoadedFight
from bot.fights.roster import item_merging, lineup
from bot.fights.transaction import FightTransaction
from bot.storage.fights import log
from bot.storage.sheets import sheets
from bot.storage.sheets.sheets import CharacterState, Record
from rules import limits
from rules.gm.commands import Add, Revise
from rules.model.events import Began, Joined, Removed, Renamed
from rules.model.fighter import Fighter
from rules.model.sheet import Sheet, names_of
from rules.model.triggers import unlocking_only
from rules.refusal import Refusal


@dataclass(frozen=True)
class Tied:
    """A kept character, and the sheet and spent uses that the fight's copy of it stems from."""

    record: Record
    read: CharacterState

    def with_changes(self, fighter: Fighter) -> CharacterState:
        """The character as it is now, with what the fight gave, took and used."""
        return item_merging.with_changes(self.record.state, self.read, _of(fighter))


def _of(fighter: Fighter) -> CharacterState:
    return _state(fighter.sheet, dict(fighter.spent))


def _state(sheet: Sheet, spent: dict[str, int]) -> CharacterState:
    return CharacterState(sheet=sheet, uses_spent={name: n for name, n in spent.items() if n})


async def characters(loaded: LoadedFight) -> dict[int, Tied]:
    """Those in the fight that it will write back, by id."""
    tied = await sheets.records(loaded.connection, sheets.sheets.c.fight_id == loaded.row.id)
    present = {record.id: record for record in tied if record.id in loaded.row.fight.characters}
    read = await _readings(loaded, present)
    return {
        key: Tied(record, read.get(key) or _state(record.joined_as or record.sheet, {}))
        for key, record in present.items()
    }


async def _readings(loaded: LoadedFight, records: dict[int, Record]) -> dict[int, CharacterState]:
    """They come from the log, so that undoing a joining or a reading forgets it too."""
    read: dict[int, CharacterState] = {}
    in_lobby: dict[str, int] = {}
    begun = False
    kinds = (SheetRead, Joined, Renamed, Removed, Began)
    for entry in await log.holding(loaded.connection, loaded.row.id, kinds):
        command, first = entry.command, entry.events[0]
        begun = begun or any(isinstance(event, Began) for event in entry.events)
        if isinstance(command, Add) and (record := records.get(command.fighter.character or 0)):
            entrant, name = command.fighter, (record.joined_as or record.sheet).name
            in_lobby[entrant.sheet.name] = record.id
            # Whoever left a fight under way comes back as it was then.
            sheet = entrant.sheet.model_copy(update={"name": name})
            read.setdefault(record.id, _state(sheet, entrant.uses_spent))
        elif isinstance(first, SheetRead) and first.character in records:
            spent = first.uses_spent
            if spent is None:  # an earlier release's, when only an edit changed them
                spent = records[first.character].uses_spent
            read[first.character] = _state(first.sheet, spent)
        elif isinstance(first, Renamed) and first.who.name in in_lobby:
            in_lobby[first.name] = in_lobby.pop(first.who.name)
        elif isinstance(first, Removed) and not begun:
            read.pop(in_lobby.pop(first.who.name, 0), None)
    return read


async def take_in(transaction: FightTransaction) -> None:
    """Before the fight begins: what was edited, received or given away since they joined."""
    for character, tied in (await characters(transaction)).items():
        record, fighter = tied.record, transaction.fight.characters[character]
        now = _state(record.sheet.without_baggage(), record.uses_spent)
        if now != tied.read:
            revision = _revision(fighter, now, tied.read)
            transaction.record(revision, heading=SheetRead(record.id, now.sheet, now.uses_spent))
            if record.name != tied.read.sheet.name:
                lineup.relabel(transaction, fighter.name, record.name)


def _revision(fighter: Fighter, kept: CharacterState, read: CharacterState) -> Revise:
    """What the GM has given or taken meanwhile stays so."""
    merged = item_merging.with_changes(kept, read, _of(fighter))
    sheet, before = merged.sheet, read.sheet
    if (now := fighter.sheet.triggers) != before.triggers:
        stay = (each for each in sheet.triggers if each in now or each not in before.triggers)
        added = (each for each in now if each not in (*before.triggers, *sheet.triggers))
        own = names_of(sheet.abilities)
        triggers = (unlocking_only(each, own) for each in (*stay, *added)[: limits.TRIGGERS])
        sheet = sheet.model_copy(update={"triggers": tuple(filter(None, triggers))})
    if max(len(sheet.abilities), len(sheet.weapons)) > limits.LIST:
        raise Refusal("cannot-carry", name=fighter.name, limit=limits.LIST)
    return Revise(target=fighter.name, sheet=sheet, uses_spent=merged.uses_spent)
