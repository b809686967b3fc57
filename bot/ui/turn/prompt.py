"""What heads each public message: who is next, with their menu and buttons."""

from bot.fights.seen_fight import Halt, SeenFight
from bot.text.fight import readiness, roster
from bot.text.markup import Markup, date_and_time, mention, shorten, timestamp
from bot.text.words import Words
from bot.ui.card import Button, ButtonStyle, Card, Controls, Row
from bot.ui.gm.buttons import pass_rounds, to_panel
from bot.ui.routes import Route, ref
from bot.ui.turn import menu, moves
from rules import rounds
from rules.actions import options
from rules.copying import replace
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import named
from rules.visibility.view import FighterView, FightView

MOST_PINGS = 40
_NOTED = 3  # of those who choose at the same time
_LONGEST_NOTES = 300
_RULINGS_SHOWN = 2  # as many as fit one row
_HALTS = {
    "paused": "prompt-gm-paused",
    "held": "prompt-held",
    "unattended": "prompt-paused",
    "stalemate": "prompt-stalemate",
}


def prompt(seen_fight: SeenFight, words: Words) -> Card:
    """`pings` holds whoever the fight now waits for. The last row has room for more buttons."""
    view, label = seen_fight.view, words.plain
    anytime = Controls(seen_fight.fight_ref.any_prompt())
    gm, to_gm = mention(seen_fight.gm_id), (seen_fight.gm_id,) if seen_fight.gm_id else ()
    if view.phase == "gathering":
        gathering = [
            anytime.button(label("button-join"), "join", style="success"),
            anytime.button(label("button-foes"), "foes"),
            anytime.button(label("button-begin"), "begin", style="primary"),
        ]
        return Card(foot=words("prompt-gathering", gm=gm), rows=[gathering])
    if view.phase == "decided":
        end = anytime.button(label("button-end"), "end", style="primary")
        return Card(foot=words("prompt-decided", gm=gm), rows=[[end]], pings=to_gm)
    ending = (
        _halted(seen_fight, seen_fight.halt, words)
        if seen_fight.halt
        else _awaited(seen_fight, words)
    )
    *first, last = ending.rows
    return replace(ending, rows=[*first, _ruling_row(seen_fight, words), last])


def panel_button(seen_fight: SeenFight, words: Words) -> Row:
    """Empty in a duel, which has no GM."""
    button = to_panel(seen_fight.fight_ref, words, "button-panel")
    return [] if seen_fight.duellists else [button]


def hold_ending(moment: int, words: Words) -> Markup:
    return words("prompt-held-until", when=date_and_time(moment))


def _called(seen_fight: SeenFight, words: Words) -> Card:
    view, user = seen_fight.view, seen_fight.called_user()
    called, pings = view.find(view.turn), (user,) if user else ()
    if called:
        text = words.join([_turn_line(called, user, words), notes(view, called, words)], "\n")
        row = _actions(seen_fight, ref(called.name), called, words.plain, beside_menu=True)
        return Card(foot=text, rows=[_menu(seen_fight, words), row], pings=pings)
    if seen_fight.idle:
        text = words("prompt-idle", round=view.round, gm=mention(user))
        return Card(foot=text, rows=[[pass_rounds(seen_fight, words)]], pings=pings)
    button = Controls(seen_fight.fight_ref).button(words.plain("button-gm-turn"), "gm-turn")
    text = words("prompt-gm", round=view.round, gm=mention(user))
    return Card(foot=text, rows=[[button]], pings=pings)


def _menu(seen_fight: SeenFight, words: Words) -> Row:
    """For the called fighter and, by post, the players who choose at the same time.

    Which of its other fighters the GM has yet to choose for is the GM's business.
    """
    view = seen_fight.view
    choosing = filter(None, map(view.find, () if seen_fight.halt else seen_fight.choosing))
    names = dict.fromkeys((view.turn, *(f.name for f in choosing if f.seat is not None)))
    return menu.likely_actions(seen_fight, list(filter(None, map(view.find, names))), words)


def own_controls(seen_fight: SeenFight, fighter: FighterView, words: Words) -> list[Row]:
    """Those of the turn's message, with the odds that this reader may know."""
    likely = menu.likely_actions(seen_fight, [fighter], words)
    return [likely, action_row(seen_fight, fighter, words)]


def _halted(seen_fight: SeenFight, halt: Halt, words: Words) -> Card:
    """Whoever is called can still play."""
    if halt == "ruling":
        return _ruling_awaited(seen_fight, words)
    asked = seen_fight.hosts()[:MOST_PINGS]
    gm = words.join(map(mention, asked))
    text = words(_HALTS[halt], round=seen_fight.view.round, gm=gm)
    if seen_fight.held_until:
        text = words.join([text, hold_ending(seen_fight.held_until, words)], " ")
    label = words.plain("button-carry-on")
    row = [Controls(seen_fight.fight_ref).button(label, "carry-on", style="primary")]
    if seen_fight.called_plays_itself or seen_fight.view.turn is None:
        return Card(foot=text, rows=[row], pings=asked)
    turn = _called(seen_fight, words)
    # The GM knows of their own pause, and is not told again at each turn that is played in it.
    pings = turn.pings if halt == "paused" else (*asked, *turn.pings)
    return Card(foot=f"{text}\n{turn.foot}", rows=[*turn.rows, row], pings=pings)


def _ruling_awaited(seen_fight: SeenFight, words: Words) -> Card:
    view, gm = seen_fight.view, seen_fight.gm_ids[:1]
    key = "prompt-attempt" if seen_fight.held_for else "prompt-flight"
    awaited = seen_fight.held_for or [f.name for f in view.fighters if f.awaits_ruling]
    names = words.some_of([words.bold(name) for name in awaited])
    lines: list[str] = [words(key, round=view.round, gm=mention(seen_fight.gm_id), names=names)]
    if seen_fight.deadline:
        lines.append(words(f"{key}-deadline", when=timestamp(seen_fight.deadline)))
    if choosers := seen_fight.choosing_users() if seen_fight.round_deadline else ():
        players = words.some_of([mention(user) for user in choosers], MOST_PINGS)
        lines.append(words("prompt-round-also", players=players))
        lines.append(_deadline(seen_fight.round_deadline, words))
    return Card(foot="\n".join(lines), rows=[_queue_row(seen_fight, words)], pings=gm)


def _awaited(seen_fight: SeenFight, words: Words) -> Card:
    """By post, everyone is pinged once when the round opens, and not again for their turn."""
    view, choosers = seen_fight.view, seen_fight.choosing_users()
    players = words.some_of([mention(user) for user in choosers], MOST_PINGS)
    news = choosers[:MOST_PINGS] if seen_fight.round_is_news else ()
    if view.turn and view.turn in seen_fight.choosing:
        everyone = words("prompt-round", round=view.round, players=players)
        first = words("prompt-first", name=words.bold(view.turn))
        lines = [f"{everyone} · {first}", _deadline(seen_fight.deadline, words)]
        lines += _choosers_notes(seen_fight, words)
        # These buttons name no fighter: each stands for the reader's own.
        actions = _actions(seen_fight, "", None, words.plain, beside_menu=True)
        rows = [_menu(seen_fight, words), actions, _queue_row(seen_fight, words)]
        return Card(foot="\n".join(lines), rows=rows, pings=news)
    turn = _called(seen_fight, words)
    one_deadline = choosers and seen_fight.deadline == seen_fight.round_deadline
    lines = [turn.foot, "" if one_deadline else _deadline(seen_fight.deadline, words)]
    if choosers:
        lines += [
            words("prompt-round-also", players=players),
            _deadline(seen_fight.round_deadline, words),
            *_choosers_notes(seen_fight, words),
        ]
    rows = [*turn.rows, _queue_row(seen_fight, words)]
    return Card(foot="\n".join(filter(None, lines)), rows=rows, pings=(*turn.pings, *news))


def notes(view: FightView, fighter: FighterView, words: Words) -> Markup:
    """What bears on its choice, and that the board does not show."""
    return Markup(shorten(words.join(readiness.notes(view, fighter, words), " · "), _LONGEST_NOTES))


def _choosers_notes(seen_fight: SeenFight, words: Words) -> list[str]:
    view = seen_fight.view
    choosing = (f for f in view.fighters if f.name in seen_fight.choosing and f.seat is not None)
    noted = [(f.name, text) for f in choosing if (text := notes(view, f, words))]
    return [words("labelled", label=words.bold(name), text=text) for name, text in noted[:_NOTED]]


def _deadline(moment: int | None, words: Words) -> str:
    return words("prompt-deadline", when=timestamp(moment)) if moment else ""


def _queue_row(seen_fight: SeenFight, words: Words) -> Row:
    label, fight_ref = words.plain, seen_fight.fight_ref
    missed = Controls(fight_ref.any_prompt()).button(label("button-catch-up"), "catch-up")
    if not seen_fight.by_post:
        return [missed]
    mine = Controls(fight_ref.any_prompt()).button(label("button-next-action"), "next-action")
    wait = Controls(fight_ref).button(label("button-wait-and-see"), "wait-and-see", "")
    return (
        [wait, mine, missed]
        if set(seen_fight.choosing) - {seen_fight.view.turn}
        else [mine, missed]
    )


def action_row(seen_fight: SeenFight, fighter: FighterView, words: Words) -> Row:
    """A fighter with a secret sheet gets every button, since a missing one would tell."""
    return _actions(seen_fight, ref(fighter.name), fighter, words.plain)


def _actions(
    seen_fight: SeenFight,
    who: str,
    fighter: FighterView | None,
    label: Words,
    *,
    beside_menu: bool = False,
) -> Row:
    takes_combos = rounds.of(seen_fight.view).takes_combos
    row = (_combo_row if takes_combos else _classic_row)(seen_fight, who, fighter, label)
    if seen_fight.view.map:
        row.insert(-1, Controls(seen_fight.fight_ref).button(label("button-move"), "move", who))
        if fighter and fighter.details:
            row[-1:-1] = moves.door_buttons(seen_fight, fighter.details, label, to_open=True)[:1]
    verbs = _in_the_menu(seen_fight.view, fighter) if beside_menu else ()
    return [button for button in row if Route.parse(button.custom_id).verb not in verbs]


def _in_the_menu(view: FightView, fighter: FighterView | None) -> list[str]:
    """The verbs whose buttons would add nothing to it. On a sole foe, Attack is one tap less."""
    if fighter is None:  # whoever presses: Use is under More
        return ["abilities"]
    foes, least = len(menu.foes_in_sight(view, fighter)), 1 if rounds.of(view).takes_combos else 2
    attack = ["attack"] * (foes >= least and not fighter.disarmed)
    return attack + ["abilities"] * bool(fighter.details)


def _classic_row(
    seen_fight: SeenFight, who: str, fighter: FighterView | None, label: Words
) -> list[Button]:
    controls, house = Controls(seen_fight.fight_ref), seen_fight.view.house
    actor = fighter.details if fighter else None
    row: list[Button] = []
    if actor and (spell := _spell_under_way(actor, house, controls, label)):
        row.append(spell)
    if actor is None or options.foes(seen_fight.view, actor):
        style: ButtonStyle = "secondary" if row else "primary"
        row.append(controls.button(label("button-attack"), "attack", who, style=style))
    else:
        row.append(controls.button(label("button-search"), "act", who, "search"))
    row.append(controls.button(label("button-dodge"), "act", who, "dodge"))
    if not seen_fight.view.map:  # where Move takes its place
        row.append(controls.button(label("button-brace"), "act", who, "brace"))
    if len(row) < 4 - bool(seen_fight.view.map) and (
        actor is None or options.affordable(actor, house)
    ):
        row.append(controls.button(label("button-use"), "abilities", who))
    return [*row, controls.button(label("button-more"), "more", who)]


def _combo_row(
    seen_fight: SeenFight, who: str, fighter: FighterView | None, label: Words
) -> list[Button]:
    """The builder, then the combos that need no building. No label names a spell."""
    view, actor = seen_fight.view, fighter.details if fighter else None
    controls = Controls(seen_fight.fight_ref)
    row = [controls.button(label("button-combo"), "combo", who, style="primary")]
    if view.round > 1:
        again = label("button-go-on" if fighter and fighter.concentration else "button-same")
        row.append(controls.button(again, "same", who))
    if actor is None or any(rounds.legal_actions(view, actor, "attack")):
        row.append(controls.button(label("button-attack"), "attack", who))
    if actor is None or any(rounds.legal_actions(view, actor, "dodge")):
        row.append(controls.button(label("button-counter"), "act", who, "dodge"))
    return [*row, controls.button(label("button-more"), "more", who)]


def _spell_under_way(
    actor: Fighter, house: HouseRules, controls: Controls, label: Words
) -> Button | None:
    held = actor.concentration
    ability = named(options.affordable(actor, house), held.ability) if held else None
    if held is None or ability is None:
        return None
    key = "button-concentrate-on" if held.turns < ability.concentration else "button-release"
    arguments = ref(actor.name), ref(ability.name)
    text = label(key, name=ability.name)
    return controls.button(text, "ability", *arguments, style="primary")


def _turn_line(called: FighterView, player: int | None, words: Words) -> Markup:
    """Short enough for a lock screen. The board has the round and the order."""
    name, health = words.bold(called.name), roster.health(called, words)
    turn = words("prompt-turn", player=mention(player), name=name, health=health)
    return words.join([turn, roster.pool(called, words)], " · ")


def _ruling_row(seen_fight: SeenFight, words: Words) -> Row:
    controls, label = Controls(seen_fight.fight_ref), words.plain
    fleeing = [fighter.name for fighter in seen_fight.view.fighters if fighter.awaits_ruling]
    return [
        controls.button(label(f"button-{verdict}", name=name), "ruling", ref(name), verdict)
        for name in fleeing[:_RULINGS_SHOWN]
        for verdict in ("escapes", "stays")
    ]
