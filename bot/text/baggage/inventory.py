"""The lines of an inventory, and the items of a sheet that belong there."""

from collections.abc import Iterable, Mapping

from bot.text import synonyms
from bot.text.baggage.coins import coins_in, is_coins
from bot.text.names import fold
from rules import limits
from rules.model.sheet import Sheet


def line_for(typed: str, names: Iterable[str]) -> str | None:
    """The same but for case, accents or a plural; the closest of several."""
    alike = [name for name in names if synonyms.alike(typed, name)]
    return min(alike, key=lambda name: (name != typed, fold(name) != fold(typed)), default=None)


def with_more(inventory: Mapping[str, int], name: str, count: int) -> dict[str, int]:
    line = line_for(name, inventory) or name
    return {**inventory, line: inventory.get(line, 0) + count} if count else dict(inventory)


def stowed(sheet: Sheet, spent: Mapping[str, int]) -> tuple[Sheet, dict[str, int]]:
    """What is left of each inert item goes to the inventory or the purse, if there is room."""
    unlocked = {each.unlock for trigger in sheet.triggers for each in trigger.do}
    spent = dict(spent)
    for item in sheet.abilities:
        if not item.inert or item.name in unlocked:
            continue
        left = 1 if item.uses is None else max(0, item.uses - spent.get(item.name, 0))
        inventory, coins = sheet.inventory, sheet.coins
        if worth := is_coins(item.name) or coins_in(item.name):
            coins += left * worth
        else:
            inventory = with_more(inventory, item.name, left)
        fits = len(inventory) <= limits.INVENTORY and coins <= limits.COINS
        if fits and max(inventory.values(), default=0) <= limits.AMOUNT:
            others = tuple(each for each in sheet.abilities if each is not item)
            moved = {"abilities": others, "inventory": inventory, "coins": coins}
            sheet = sheet.model_copy(update=moved)
            spent.pop(item.name, None)
    return sheet, spent
