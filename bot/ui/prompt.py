"""The foot of each public message: who is next, and their buttons."""

from discord import ButtonStyle

from bot.fights.sitting import Sitting
from bot.text import roster
from bot.text.markup import Markup
from bot.text.words import Words
from bot.ui.combo_choices import opening
from bot.ui.routes import ref
from bot.ui.screen import Control, Controls, Row, Screen, mention
from rules import options
from rules.combo.parts import AttackPart, Counter
from rules.combo.plan import NOBODY
from rules.fighter import Fighter
from rules.house import HouseRules
from rules.sheet import named
from rules.view import FighterView

_RULINGS_SHOWN = 3


def prompt(sitting: Sitting, words: Words) -> Screen:
    """`pings` holds whoever the fight now waits for."""
    view, label = sitting.view, words.plain
    now, anytime = Controls(sitting.stamp), Controls(sitting.stamp.any_prompt())
    gm, to_gm = mention(sitting.gm_id), (sitting.gm_id,) if sitting.gm_id else ()
    if view.phase == "gathering":
        gathering = [
            anytime.button(label("button-join"), "join", style=ButtonStyle.success),
            anytime.button(label("button-foes"), "foes"),
            anytime.button(label("button-begin"), "begin", style=ButtonStyle.primary),
        ]
        return Screen(words("prompt-gathering", gm=gm), [gathering])
    if view.phase == "decided":
        end = anytime.button(label("button-end"), "end", style=ButtonStyle.primary)
        return Screen(words("prompt-decided", gm=gm), [[end]], to_gm)
    called = view.find(view.turn)
    if sitting.paused:
        text, pings = (
            words("prompt-held" if sitting.held else "prompt-paused", round=view.round, gm=gm),
            to_gm,
        )
        row: Row = [now.button(label("button-carry-on"), "carry-on", style=ButtonStyle.primary)]
    elif called is None:
        text, pings = words("prompt-gm", round=view.round, gm=gm), to_gm
        row = [now.button(label("button-gm-turn"), "gm-turn")]
    else:
        player = sitting.user_behind(called)
        text, pings = _turn_line(sitting, called, player, words), (player,) if player else ()
        row = action_row(sitting, called, words)
    return Screen(text, [row, *_ruling_rows(sitting, words)], pings)


def action_row(sitting: Sitting, fighter: FighterView, words: Words) -> Row:
    """A fighter with a secret sheet gets every button, since a missing one would tell."""
    if sitting.view.mode == "combo":
        return _combo_row(sitting, fighter, words.plain)
    label, controls, who = words.plain, Controls(sitting.stamp), ref(fighter.name)
    actor, house = fighter.details, sitting.view.house
    row: list[Control] = []
    if actor and (spell := _spell_under_way(actor, house, controls, label)):
        row.append(spell)
    if actor is None or options.opponents(sitting.view, actor):
        style = ButtonStyle.secondary if row else ButtonStyle.primary
        row.append(controls.button(label("button-attack"), "attack", who, style=style))
    else:
        row.append(controls.button(label("button-search"), "act", who, "search"))
    row.append(controls.button(label("button-dodge"), "act", who, "dodge"))
    row.append(controls.button(label("button-brace"), "act", who, "brace"))
    if len(row) < 4 and (actor is None or options.affordable(actor, house)):
        row.append(controls.button(label("button-use"), "abilities", who))
    return [*row, controls.button(label("button-more"), "more", who)]


def _combo_row(sitting: Sitting, fighter: FighterView, label: Words) -> Row:
    """The builder, then the combos that need no building. No label names a spell."""
    view, actor, who = sitting.view, fighter.details, ref(fighter.name)
    controls = Controls(sitting.stamp)
    row = [controls.button(label("button-combo"), "combo", who, style=ButtonStyle.primary)]
    if view.round > 1:
        again = label("button-go-on" if fighter.concentration else "button-same")
        row.append(controls.button(again, "same", who))
    if actor is None or opening(view, actor, AttackPart(target=NOBODY)).fault is None:
        row.append(controls.button(label("button-attack"), "attack", who))
    if actor is None or opening(view, actor, Counter()).ready:
        row.append(controls.button(label("button-counter"), "act", who, "dodge"))
    return [*row, controls.button(label("button-more"), "more", who)]


def _spell_under_way(
    actor: Fighter, house: HouseRules, controls: Controls, label: Words
) -> Control | None:
    held = actor.concentration
    ability = named(options.affordable(actor, house), held.ability) if held else None
    if held is None or ability is None:
        return None
    key = "button-concentrate-on" if held.turns < ability.concentration else "button-release"
    arguments = ref(actor.name), ref(ability.name)
    text = label(key, name=ability.name)
    return controls.button(text, "ability", *arguments, style=ButtonStyle.primary)


def _turn_line(sitting: Sitting, called: FighterView, player: int | None, words: Words) -> Markup:
    view = sitting.view
    turn = words(
        "prompt-turn",
        round=view.round,
        player=mention(player),
        name=words.bold(called.name),
        health=roster.condition(called, words),
    )
    up_next = words("prompt-next", name=view.up_next) if view.up_next else ""
    return words.join([turn, roster.pool(called, words), up_next], " · ")


def _ruling_rows(sitting: Sitting, words: Words) -> list[Row]:
    controls, label = Controls(sitting.stamp), words.plain
    fleeing = [fighter.name for fighter in sitting.view.fighters if fighter.awaits_ruling]
    return [
        [
            controls.button(label(f"button-{verdict}", name=name), "ruling", ref(name), verdict)
            for verdict in ("escapes", "stays")
        ]
        for name in fleeing[:_RULINGS_SHOWN]
    ]
