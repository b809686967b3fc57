"""The foot of each public message: who is next, and their buttons."""

from dataclasses import replace

from discord import ButtonStyle

from bot.fights.sitting import Halt, Sitting
from bot.fights.waiting import called_user, choosing_users, hosts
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

MOST_PINGS = 40
_RULINGS_SHOWN = 3
_HALTS = {"paused": "prompt-gm-paused", "held": "prompt-held", "unattended": "prompt-paused"}


def prompt(sitting: Sitting, words: Words) -> Screen:
    """`pings` holds whoever the fight now waits for."""
    view, label = sitting.view, words.plain
    anytime = Controls(sitting.stamp.any_prompt())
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
    ending = _halted(sitting, sitting.halt, words) if sitting.halt else _awaited(sitting, words)
    return replace(ending, rows=[*ending.rows, *_ruling_rows(sitting, words)])


def timestamp(moment: int) -> Markup:
    """Discord shows it in each reader's own time zone."""
    return Markup(f"<t:{moment}:f> (<t:{moment}:R>)")


def _called(sitting: Sitting, words: Words) -> Screen:
    view, user = sitting.view, called_user(sitting)
    called, pings = view.find(view.turn), (user,) if user else ()
    if called:
        text = _turn_line(sitting, called, user, words)
        return Screen(text, [action_row(sitting, called, words)], pings)
    button = Controls(sitting.stamp).button(words.plain("button-gm-turn"), "gm-turn")
    return Screen(words("prompt-gm", round=view.round, gm=mention(user)), [[button]], pings)


def _halted(sitting: Sitting, halt: Halt, words: Words) -> Screen:
    """Whoever is called can still play."""
    asked = hosts(sitting)[:MOST_PINGS]
    gm = words.join(map(mention, asked))
    text = words(_HALTS[halt], round=sitting.view.round, gm=gm)
    label = words.plain("button-carry-on")
    row = [Controls(sitting.stamp).button(label, "carry-on", style=ButtonStyle.primary)]
    if sitting.paused or sitting.view.turn is None:
        return Screen(text, [row], asked)
    turn = _called(sitting, words)
    # The GM knows of their own pause, and is not told again at each turn that is played in it.
    pings = turn.pings if halt == "paused" else (*asked, *turn.pings)
    return Screen(f"{text}\n{turn.content}", [*turn.rows, row], pings)


def _awaited(sitting: Sitting, words: Words) -> Screen:
    """By post, everyone is pinged once when the round opens, and not again for their turn."""
    view, turn, choosers = sitting.view, _called(sitting, words), choosing_users(sitting)
    players = words.some_of([mention(user) for user in choosers], MOST_PINGS)
    news = choosers[:MOST_PINGS] if sitting.round_is_news else ()
    if view.turn and view.turn in sitting.choosing:
        everyone = words("prompt-round", round=view.round, players=players)
        first = words("prompt-first", name=words.bold(view.turn))
        lines = [f"{everyone} · {first}", _deadline(sitting.deadline, words)]
        return Screen(
            "\n".join(lines), [_row_for_all(sitting, words), _early_row(sitting, words)], news
        )
    one_deadline = choosers and sitting.deadline == sitting.round_deadline
    lines = [turn.content, "" if one_deadline else _deadline(sitting.deadline, words)]
    if choosers:
        lines += [
            words("prompt-round-also", players=players),
            _deadline(sitting.round_deadline, words),
        ]
    rows = [*turn.rows, _early_row(sitting, words)]
    return Screen("\n".join(filter(None, lines)), list(filter(None, rows)), (*turn.pings, *news))


def _deadline(moment: int | None, words: Words) -> str:
    return words("prompt-deadline", when=timestamp(moment)) if moment else ""


def _row_for_all(sitting: Sitting, words: Words) -> Row:
    """Its buttons name no fighter: each stands for the reader's own."""
    return _actions(sitting, "", None, words.plain)


def _early_row(sitting: Sitting, words: Words) -> Row:
    label, stamp = words.plain, sitting.stamp
    missed = Controls(stamp.any_prompt()).button(label("button-catch-up"), "catch-up")
    if not sitting.by_post:
        return [missed]
    mine = Controls(stamp.any_prompt()).button(label("button-next-action"), "next-action")
    wait = Controls(stamp).button(label("button-wait-and-see"), "wait-and-see", "")
    return [wait, mine, missed] if set(sitting.choosing) - {sitting.view.turn} else [mine, missed]


def action_row(sitting: Sitting, fighter: FighterView, words: Words) -> Row:
    """A fighter with a secret sheet gets every button, since a missing one would tell."""
    return _actions(sitting, ref(fighter.name), fighter, words.plain)


def _actions(sitting: Sitting, who: str, fighter: FighterView | None, label: Words) -> Row:
    if sitting.view.mode == "combo":
        return _combo_row(sitting, who, fighter, label)
    controls, house = Controls(sitting.stamp), sitting.view.house
    actor = fighter.details if fighter else None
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


def _combo_row(sitting: Sitting, who: str, fighter: FighterView | None, label: Words) -> Row:
    """The builder, then the combos that need no building. No label names a spell."""
    view, actor = sitting.view, fighter.details if fighter else None
    controls = Controls(sitting.stamp)
    row = [controls.button(label("button-combo"), "combo", who, style=ButtonStyle.primary)]
    if view.round > 1:
        again = label("button-go-on" if fighter and fighter.concentration else "button-same")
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
