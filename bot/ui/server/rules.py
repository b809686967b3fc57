"""`/rules`: the game explained with a server's own numbers."""

from bot.text import rulebook
from bot.text.fight.sides import NEUTRAL
from bot.text.words import Words
from bot.ui.card import Card, Controls
from bot.ui.inputs import Option
from rules.model.house import HouseRules
from rules.progress import Prices

_MENUS = {
    "classic": (rulebook.OVERVIEW, *rulebook.CLASSIC),
    "tactics": rulebook.TACTICS,
    "combo": rulebook.COMBO,
}


def rule(
    topic: str, house: HouseRules, prices: Prices, words: Words, *, fight_differs: bool
) -> Card:
    label, controls = words.plain, Controls()
    lines = rulebook.explanation(topic, house, words, prices).splitlines()
    notes = [
        words("rules-legend") if rulebook.has_house_rules(topic, words) else "",
        words("rules-fight-differs") if fight_differs else "",
    ]
    menus = [
        controls.menu(
            label(f"rules-menu-{name}"),
            [Option(rulebook.title(each, label), each) for each in topics],
            "rule",
            name,
        )
        for name, topics in _MENUS.items()
    ]
    title = words.bold(rulebook.title(topic, words))
    return Card(lines, menus, heading=title, small_print=words.join(notes, " "), colour=NEUTRAL)
