"""`/rules`: the game explained with a server's own numbers."""

from bot.text import rulebook
from bot.text.words import Words
from bot.ui.card import Card, Controls
from bot.ui.inputs import Option
from rules.model.house import HouseRules


def rule(topic: str, house: HouseRules, words: Words, *, fight_differs: bool) -> Card:
    label, controls = words.plain, Controls()
    legend = words.join(
        [words("rules-legend"), words("rules-fight-differs") if fight_differs else ""], " "
    )
    lines = rulebook.explanation(topic, house, words).splitlines()
    menus = [
        controls.menu(
            label(f"rules-menu-{name}"),
            [Option(rulebook.title(each, label), each) for each in topics],
            "rule",
            name,
        )
        for name, topics in (("classic", rulebook.CLASSIC), ("combo", rulebook.COMBO))
    ]
    return Card(lines, menus, heading=words.bold(rulebook.title(topic, words)), small_print=legend)
