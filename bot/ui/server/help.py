"""`/help`: what this reader can do now, then a page for each topic, `help-<topic>`."""

from bot.fights.seen_fight import SeenFight
from bot.text.fight import sides
from bot.text.words import Words
from bot.ui.card import Card, Controls, Row
from bot.ui.gm.buttons import to_panel
from bot.ui.inputs import Option
from bot.ui.setup.duel import duel_prompt
from bot.ui.turn.prompt import own_controls
from rules import rounds
from rules.copying import replace
from rules.visibility.view import FighterView

_MOST_TOLD = 5
NOW = "now"
TOPICS = (
    *("start", "turn", "tactics", "combo", "sentences", "map", "sheets"),
    *("gm", "authority", "bosses", "rulings", "duel", "post"),
)


def topic_page(topic: str, words: Words) -> Card:
    title = words.bold(words(f"help-{topic}-title"))
    menu = _topics((NOW, *TOPICS), words)
    return Card(words(f"help-{topic}"), [menu], heading=title, colour=sides.NEUTRAL)


def outside_a_server(words: Words) -> Card:
    return _now("direct", [], words)


def without_a_fight(words: Words, *, may_be_gm: bool) -> Card:
    controls, label = Controls(), words.plain
    start = controls.button(label("button-start-fight"), "start", style="primary")
    create = controls.button(label("button-new-character"), "sheet_new", 0, "characters")
    if may_be_gm:
        return _now("no-fight", [[start, create]], words)
    return _now("no-fight-player", [[create]], words)


def in_a_fight(seen_fight: SeenFight, words: Words) -> Card:
    """It may have odds, which take time: build it off the event loop."""
    view, label, run = seen_fight.view, words.plain, seen_fight.run_by_reader
    anytime = Controls(seen_fight.fight_ref.any_prompt())
    look = anytime.button(label("button-standing"), "status")
    join = anytime.button(label("button-join"), "join", style="success")
    panel = replace(to_panel(seen_fight.fight_ref, words), style="primary")
    if seen_fight.duellists and not view.viewer.seats:
        return _now("duel-onlooker", [[look]], words)
    if seen_fight.duellists and view.phase != "turn":
        moment = "duel-gathering" if view.phase == "gathering" else "duel-decided"
        return _now(moment, list(duel_prompt(seen_fight, words).rows), words)
    if seen_fight.is_gm:
        moment = {"gathering": "gm-gathering", "decided": "gm-decided"}.get(view.phase, "gm")
        end = [anytime.button(label("button-end"), "end")] if view.phase == "decided" else []
        return _now(moment, [[panel, *end]], words)
    if view.phase == "decided":
        return _now("decided", [[look]], words)
    if not seen_fight.own_fighters:
        return _now("onlooker" if view.round else "gathering", [[join, look]], words)
    if not view.round:
        return _now("joined", [[look]], words)
    if not run:
        why = words.join((_why_out(f, words) for f in seen_fight.own_fighters[:_MOST_TOLD]), " ")
        return _now("out", [[look]], words, why=why)
    fighter = seen_fight.presumed[0] if seen_fight.presumed else run[0]
    turn = "combo-turn" if rounds.of(view).takes_combos else "turn"
    leave = [anytime.button(label("button-yield"), "end")] if seen_fight.duellists else []
    rows = [*own_controls(seen_fight, fighter, words), [look, *leave]]
    card = _now(turn if fighter.name == view.turn else "waiting", rows, words, name=fighter.name)
    return replace(card, colour=sides.colour_of(view, fighter.side))


def _why_out(fighter: FighterView, words: Words) -> str:
    why = "auto" if fighter.state == "standing" else fighter.state
    return words(f"help-out-{why}", name=fighter.name)


def _now(moment: str, rows: list[Row], words: Words, **details: str) -> Card:
    return Card(
        words(f"help-now-{moment}", **details),
        [*rows, _topics(TOPICS, words)],
        foot=words("help-also"),
        colour=sides.NEUTRAL,
    )


def _topics(topics: tuple[str, ...], words: Words) -> Row:
    options = [Option(words.plain(f"help-{topic}-title"), topic) for topic in topics]
    return Controls().menu(words.plain("menu-help"), options, "help")
