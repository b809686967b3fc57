"""A server's settings, and its rules."""

from bot.storage.servers.servers import ServerConfig
from bot.text import house as house_words
from bot.text import rulebook
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.card import Card, Controls
from bot.ui.inputs import Option
from rules.model.house import HouseRules


def settings(config: ServerConfig, words: Words, page_number: int = 0) -> Card:
    role = Markup(f"<@&{config.gm_role_id}>") if config.gm_role_id else words("config-anyone")
    house = config.house
    changes = [
        words(
            "config-changed",
            label=house_words.label(key, words),
            value=words.bold(house_words.value(house, key, words)),
            default=house_words.value(house_words.DEFAULTS, key, words),
        )
        for key in house_words.KEYS
        if getattr(house, key) != getattr(house_words.DEFAULTS, key)
    ] + house_words.zone_effects(house, words)
    lines = [
        words.bold(words("config-title")),
        words("config-language", language=words(f"choice-language-{config.language or 'auto'}")),
        words("config-gm", role=role),
        words("config-mode", mode=words(f"choice-mode-{config.mode}")),
        words("config-house" if changes else "config-house-default"),
        *(f"- {change}" for change in changes),
        f"-# {words('config-next-fights')}",
    ]
    return Card(lines, [[Controls().pager(page_number, "config")]])


def reset_confirmation(words: Words) -> Card:
    controls, label = Controls(), words.plain
    buttons = [
        controls.button(label("button-reset-house"), "config-reset", "house", style="danger"),
        controls.button(label("button-reset-all"), "config-reset", "all", style="danger"),
        controls.cancel(words),
    ]
    return Card(words("config-reset-question"), [buttons])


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
