"""A single item or weapon described outside a sheet, as loot or as a gift."""

from bot.sheets.importing.free_text.details import AMOUNTS
from bot.sheets.importing.free_text.draft import SheetDraft
from bot.sheets.importing.free_text.entries import entry_of
from bot.sheets.importing.result import Place, ReadSheet
from rules.actions.items.belongings import belongings
from rules.model.sheet import Ability, Weapon


def described(text: str) -> Ability | Weapon | None:
    """The one weapon or item that this describes, as it would be read in an inventory."""
    draft = SheetDraft(Place())
    draft.fields = {"name": "-", "hp": 1}
    entry = entry_of(text, "equipment", Place())
    draft.entries += [entry] if entry.details.has(*AMOUNTS, "turns") else []
    read = draft.finish()
    return next(iter(belongings(read.sheet)), None) if isinstance(read, ReadSheet) else None
