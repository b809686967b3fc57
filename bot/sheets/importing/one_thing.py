"""A single item, weapon or piece of armour described outside a sheet, as loot or as a gift."""

from functools import lru_cache

from bot.sheets.importing.free_text.details import AMOUNTS
from bot.sheets.importing.free_text.draft import SheetDraft
from bot.sheets.importing.free_text.entries import entry_of
from bot.sheets.importing.result import Place, ReadSheet
from rules.actions.items.belongings import belongings
from rules.model.sheet import Ability, Armour, Weapon


@lru_cache(maxsize=1024)
def described(text: str) -> Ability | Weapon | Armour | None:
    """The one thing that this describes, as it would be read in an inventory."""
    draft = SheetDraft(Place())
    draft.fields = {"name": "-", "hp": 1}
    entry = entry_of(text, "equipment", Place())
    if not (entry.details.has(*AMOUNTS, "turns") or entry.details.modifies("ac")):
        return None
    draft.entries.append(entry)
    read = draft.finish()
    if not isinstance(read, ReadSheet):
        return None
    things: list[Ability | Weapon | Armour] = [*belongings(read.sheet), *read.sheet.armour]
    return next(iter(things), None)
