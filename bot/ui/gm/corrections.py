"""Choosing the action to correct, and the preview of a correction or of an undo."""

from collections.abc import Sequence

from bot.caller import FightRef
from bot.fights.history import undo
from bot.fights.history.corrections import Preview
from bot.fights.history.excerpts import Passage
from bot.fights.seen_fight import SeenFight
from bot.text.fight.arithmetic import signed
from bot.text.fight.sides import NEUTRAL
from bot.text.markup import Markup
from bot.text.narration import narrate
from bot.text.narration.combo_lines import effect_name
from bot.text.narration.gm_lines import refunds
from bot.text.words import Words
from bot.ui.card import Card, Controls
from bot.ui.gm.buttons import to_panel
from bot.ui.inputs import Option
from bot.ui.rendering import menu_page
from rules.gm.commands import Amendment
from rules.model.combo.events import Moved
from rules.model.events import Seen

_MISTAKE_LINES = 5


def gist(passage: Passage, label: Words) -> str:
    return " ".join([f"#{passage.number}", *narrate(passage.events, label)])


def entries(fight_ref: FightRef, latest: Sequence[Passage], words: Words) -> Card:
    label = words.plain
    options = [Option(gist(passage, label), str(passage.number)) for passage in latest]
    menu = Controls(fight_ref).menu(label("menu-correction"), options, "correct-entry")
    rows = [menu, [to_panel(fight_ref, words)]]
    return Card(words("correction-entries"), rows, colour=NEUTRAL)


def offer(seen_fight: SeenFight, previews: Sequence[Preview], words: Words, page: int = 0) -> Card:
    """A menu of the actions, unless there is only one."""
    if len(previews) == 1:
        return _preview(seen_fight, previews[0], words)
    number, label = previews[0].number, words.plain
    controls, shown = Controls(seen_fight.fight_ref.any_prompt()), menu_page(previews, page)
    choices = [
        Option(
            _headline(each.mistake, label),
            str(each.action),
            " · ".join(_changes(seen_fight, each, label)),
        )
        for each in shown.items
    ]
    menu = controls.menu(label("menu-correction"), choices, "correct-which", number)
    buttons = [*shown.turners(controls, "correct-which", number), controls.cancel(words)]
    return Card(words("correction-which", number=str(number)), [menu, buttons], colour=NEUTRAL)


def _headline(mistake: Seen, label: Words) -> str:
    """The deed, rather than the move that led to it."""
    deeds = Seen(tuple(event for event in mistake if not isinstance(event, Moved)))
    return next(filter(None, narrate(deeds, label)), "…")


def undo_question(fight_ref: FightRef, preview: undo.UndoPreview, words: Words) -> Card:
    controls, label = Controls(fight_ref), words.plain("button-undo-step")
    confirm = controls.button(label, "undo-step", preview.step, style="danger")
    lines = [words("undo-question"), *_quoted(preview.events, words)]
    return Card(lines, [[confirm, controls.cancel(words)]], colour=NEUTRAL)


def _quoted(events: Seen, words: Words) -> list[str]:
    told = [f"> {line}" for line in narrate(events, words) if line]
    return [*told[:_MISTAKE_LINES], *(["> …"] if told[_MISTAKE_LINES:] else [])]


def _preview(seen_fight: SeenFight, preview: Preview, words: Words) -> Card:
    lines = [
        words("correction-title", number=str(preview.number)),
        *_quoted(preview.mistake, words),
        words("correction-will"),
        *(f"• {change}" for change in _changes(seen_fight, preview, words)),
        *(words(f"correction-lost-{loss}", name=words.bold(name)) for name, loss in preview.losses),
        words("correction-keeps"),
    ]
    controls, label = Controls(seen_fight.fight_ref.any_prompt()), words.plain("button-correct")
    arguments = preview.number, preview.digest, preview.action
    correct = controls.button(label, "correct", *arguments, style="danger")
    return Card(lines, [[correct, controls.cancel(words)]], colour=NEUTRAL)


def _changes(seen_fight: SeenFight, preview: Preview, words: Words) -> list[Markup]:
    return [_amendment(seen_fight, change, words) for change in preview.command.changes]


def _amendment(seen_fight: SeenFight, change: Amendment, words: Words) -> Markup:
    fighter = seen_fight.view.find(change.target)
    hp = (fighter.health.hp or 0) if fighter else 0
    shift = words("correction-hp", change=Markup(signed(change.hp)), hp=hp, to=hp + change.hp)
    parts = [
        shift if change.hp else "",
        *(words("correction-ends", effect=effect_name(name, words)) for name in change.end),
        *(words("correction-restores", effect=effect_name(e.name, words)) for e in change.restore),
        refunds(change.xp, change.mana, change.uses.items(), words),
        *(words("correction-ready", name=name) for name in change.ready or ()),
        words("correction-unclaimed") if change.xp_claimed is False else "",
    ]
    return words("labelled", label=words.bold(change.target), text=words.join(parts))
