"""A single item, weapon or piece of armour described outside a sheet, as loot or as a gift."""

from functools import lru_cache

from bot.sheets.importing.free_text.details import AMOUNTS
from bot.sheets.importing.free_text.draft import SheetDraft
from bot.sheets.importing.free_text.entries import entry_of, only_details
from bot.sheets.importing.result import Place, ReadSheet
from bot.sheets.loot import pieces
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


def is_a_list(text: str) -> bool:
    """In `Axe, 1d8`, what follows the comma describes the axe."""
    later = pieces(text)[1:]
    return bool(later) and not (all(map(only_details, later)) and described(text))
