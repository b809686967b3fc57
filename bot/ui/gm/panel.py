"""The GM's panel: the fight with its secrets, and a control for everything that a GM does.

It has odds, which take time: build it off the event loop.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.fights.history.undo import UndoPreview
from bot.fights.seen_fight import SeenFight
from bot.text.durations import duration_in_words
from bot.text.fight import roster, sides
from bot.text.markup import Markup, capitalised, relative_time, shorten
from bot.text.narration import narrate
from bot.text.words import Words
from bot.ui.card import Button, ButtonStyle, Card, Controls, Embed, Page, Row
from bot.ui.gm import panel_menus
from bot.ui.gm.buttons import to_panel
from bot.ui.gm.focus import Focus
from bot.ui.routes import ref
from bot.ui.turn.menu import likely_actions
from bot.ui.turn.prompt import own_controls
from rules.copying import replace
from rules.model.sheet import names_of
from rules.visibility.view import FighterView

_A_PAGE = 12
_LONGEST_LINE = 200
_LONGEST_UNDO = 60
_LONGEST_ATTEMPT = 100
_MOST_ATTEMPTS, _MOST_FLIGHTS, _MOST_NAMES = 3, 2, 6
_BUTTONS_IN_A_ROW = 5


@dataclass(frozen=True)
class PanelFacts:
    seen_fight: SeenFight
    last: UndoPreview | None  # what Undo would take back
    attempts: Mapping[str, str]  # by fighter, what it improvised, still to be ruled on


def gm_panel(above: Card, facts: PanelFacts, focus: Focus, words: Words) -> Card:
    """`above` says what has just been done."""
    seen_fight, last = facts.seen_fight, facts.last
    view, label = seen_fight.view, words.plain
    names, chosen = names_of(view.fighters), focus.fighters(view)
    called_at = names.index(view.turn) // _A_PAGE if view.turn else 0
    page = Page.of(view.fighters, called_at if focus.page is None else focus.page, _A_PAGE)
    controls = Controls(seen_fight.fight_ref, focus.arguments(view))
    lines = [
        roster.heading(view, seen_fight.name, words),
        *_awaited(facts, words),
        *(shorten(_line(seen_fight, f, focus, words), _LONGEST_LINE) for f in page.items),
        *(words.small(note) for note in _small_print(seen_fight, page, last, words) if note),
    ]
    whom = label.some_of(names_of(chosen), 2)
    pick = label("gm-panel-picked", names=whom) if chosen else label("gm-panel-pick")
    fighters = panel_menus.fighters(view, page, _A_PAGE, label)
    for_them = panel_menus.for_fighters(seen_fight, chosen, label)
    usual = ("damage", "heal", "effect", "say") if view.fighters else ("say",)
    rulings = [] if chosen else _rulings(facts, label)
    own = [] if chosen else to_choose_for(seen_fight)
    # A message holds five rows: the usual acts then go to the last menu.
    crowded = bool(rulings and own)
    for_the_fight = panel_menus.for_the_fight(seen_fight, label, usual if crowded else ())
    rows = [
        rulings,
        _course_of_play(seen_fight, last, controls, label),
        likely_actions(seen_fight, own, words) if own else [],
        controls.menu(pick, fighters, "panel-pick", most=len(fighters)),
        [controls.button(label(f"gm-act-{act}"), "panel-do", act) for act in usual if not crowded],
        controls.menu(label("gm-panel-for", names=whom), for_them, "panel-do", "fighters"),
        controls.menu(label("gm-panel-fight"), for_the_fight, "panel-do", "fight"),
    ]
    return replace(above, embeds=[*above.embeds, Embed(lines, sides.NEUTRAL)], rows=rows)


def fighter_to_play(seen_fight: SeenFight, fighter: FighterView, words: Words) -> Card:
    """A fighter's own controls. Before its turn, they choose what it will do."""
    view = seen_fight.view
    key = "gm-panel-turn" if fighter.name == view.turn else "gm-panel-prepare"
    lines = [words(key, name=words.bold(fighter.name)), _line(seen_fight, fighter, Focus(), words)]
    rows = [*own_controls(seen_fight, fighter, words), [to_panel(seen_fight.fight_ref, words)]]
    return Card(lines, rows, colour=sides.colour_of(view, fighter.side))


def to_choose_for(seen_fight: SeenFight) -> list[FighterView]:
    """Only the GM's own: a player's turn is not taken by a slip of the thumb."""
    view = seen_fight.view
    awaited = map(view.find, dict.fromkeys((view.turn, *seen_fight.choosing)))
    return [fighter for fighter in awaited if fighter and not seen_fight.is_anothers(fighter)]


def _rulings(facts: PanelFacts, label: Words) -> Row:
    fight_ref, fighters = facts.seen_fight.fight_ref, facts.seen_fight.view.fighters
    fleeing = [fighter.name for fighter in fighters if fighter.awaits_ruling][:_MOST_FLIGHTS]
    flights = [
        Controls(fight_ref).button(label(f"gm-act-{act}", name=name), "ruling", ref(name), act)
        for name in fleeing
        for act in ("escapes", "stays")
    ]
    anytime = Controls(fight_ref.any_prompt())
    attempts = [
        anytime.button(label("gm-panel-rule", name=name), "rule-attempt", ref(name))
        for name in list(dict.fromkeys((*facts.seen_fight.held_for, *facts.attempts)))[
            :_MOST_ATTEMPTS
        ]
    ]
    return [*flights, *attempts][:_BUTTONS_IN_A_ROW]


def _awaited(facts: PanelFacts, words: Words) -> list[str]:
    seen_fight = facts.seen_fight
    view, halt, held = seen_fight.view, seen_fight.halt, seen_fight.held_for
    lines: list[str] = []
    if view.turn:
        lines.append(words("gm-panel-turn", name=words.bold(view.turn)))
    elif view.winner:
        lines.append(words("told-decided", side=words.bold(words.side(view.winner))))
    else:
        lines.append(words("gm-panel-idle" if seen_fight.idle else f"gm-panel-{view.phase}"))
    if halt:
        lines.append(words(f"gm-panel-halt-{'attempt' if held else halt}"))
    if seen_fight.deadline and (held or not halt):
        lines.append(words("gm-panel-deadline", when=relative_time(seen_fight.deadline)))
    if (held or halt != "ruling") and any(fighter.awaits_ruling for fighter in view.fighters):
        lines.append(words("gm-panel-halt-ruling"))
    for name, text in list(facts.attempts.items())[:_MOST_ATTEMPTS]:
        tried = words.italic(shorten(text, _LONGEST_ATTEMPT))
        lines.append(words("gm-panel-attempt", name=words.bold(name), text=tried))
    if undecided := [f.name for f in to_choose_for(seen_fight) if f.name in seen_fight.choosing]:
        lines.append(words("gm-panel-to-choose", names=words.some_of(undecided, _MOST_NAMES)))
    return [*lines, ""] if view.fighters else lines


def _line(seen_fight: SeenFight, fighter: FighterView, focus: Focus, words: Words) -> str:
    view, details = seen_fight.view, fighter.details
    mark = sides.looks(f.side for f in view.fighters)[fighter.side].mark
    name = words.bold(fighter.name) if fighter.name == view.turn else words.text(fighter.name)
    parts = [name, roster.health(fighter, words), Markup(fighter.at or "")]
    if fighter.state == "standing":
        parts.append(Markup(roster.pool(fighter, words) if view.round else ""))
        parts += map(Markup, roster.status_notes(view, fighter, words, most=2))
        parts.append(words("gm-panel-auto") if details and details.auto else Markup())
        queued = seen_fight.queued.get(fighter.name)
        ready = queued and queued.ready and not seen_fight.is_anothers(fighter)
        parts.append(words("gm-panel-queued") if ready else Markup())
    else:
        mark = roster.absence_mark(fighter)
    return f"{'✅' if fighter.name in focus.names else mark} {words.join(parts, ' · ')}"


def _small_print(
    seen_fight: SeenFight, page: Page[FighterView], last: UndoPreview | None, words: Words
) -> list[str]:
    view, pace = seen_fight.view, seen_fight.pace
    first = page.number * _A_PAGE
    shown = words(
        "gm-panel-page", first=first + 1, last=first + len(page.items), total=len(view.fighters)
    )
    paced = words("gm-panel-pace", time=duration_in_words(pace, words)) if pace else ""
    step = next(filter(None, narrate(last.events, words.plain)), "") if last else ""
    setting = words.join([shown if page.count > 1 else "", roster.scene(view, words), paced], " · ")
    return [
        Markup(f"{capitalised(setting)}."),
        words("gm-panel-undo", step=shorten(step, _LONGEST_UNDO)) if step else "",
    ]


def _course_of_play(
    seen_fight: SeenFight, last: UndoPreview | None, controls: Controls, label: Words
) -> Row:
    """Skip names its prompt and Undo its step, so that neither falls on what came after."""
    view, anytime = seen_fight.view, Controls(seen_fight.fight_ref.any_prompt())

    def button(act: str, *arguments: object, style: ButtonStyle = "secondary") -> Button:
        return controls.button(label(f"gm-act-{act}"), "panel-do", act, *arguments, style=style)

    foes = anytime.button(label("gm-act-foes"), "foes")
    if view.phase == "gathering":
        row = [foes, button("begin", style="primary")]
    elif view.phase == "decided":
        row = [anytime.button(label("button-end"), "end", style="primary")]
    elif seen_fight.halt == "ruling":
        row = []
    elif view.turn:
        row = [button("play"), button("skip")] if to_choose_for(seen_fight) else [button("skip")]
    else:
        row = [button("idle", style="primary"), foes] if seen_fight.idle else [foes]
    if seen_fight.held_for or seen_fight.halt not in (None, "ruling"):
        row.insert(0, button("resume", style="primary"))
    if last:
        row.append(button("undo", last.step))
    return [*row, to_panel(seen_fight.fight_ref, label, "button-refresh-panel")]
