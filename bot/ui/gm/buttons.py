"""The GM's buttons that other cards carry."""

from bot.caller import FightRef
from bot.fights.seen_fight import SeenFight
from bot.text.words import Words
from bot.ui.card import Button, Controls
from bot.ui.gm.focus import Focus


def to_panel(fight_ref: FightRef, words: Words, key: str = "button-to-panel") -> Button:
    return Controls(fight_ref.any_prompt()).button(words.plain(key), "panel")


def skip(seen_fight: SeenFight, words: Words) -> Button:
    controls = Controls(seen_fight.fight_ref, Focus().arguments(seen_fight.view))
    return controls.button(words.plain("gm-act-skip"), "panel-do", "skip")


def pass_rounds(seen_fight: SeenFight, words: Words) -> Button:
    return Controls(seen_fight.fight_ref).button(words.plain("gm-act-idle"), "pass-rounds")
