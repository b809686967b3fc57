"""Private pickers before a fight: a character to join with, and foes to add."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.caller import FightRef
from bot.fights.seen_fight import SeenFight
from bot.sheets import ready_made
from bot.sheets.offers import Offer
from bot.storage.sheets.sheets import Listed, Record
from bot.text.fight import sides
from bot.text.refusals import explain
from bot.text.words import FOES, Words
from bot.ui.card import OFFSET, Card, Controls
from bot.ui.gm.buttons import to_panel
from bot.ui.inputs import Option
from bot.ui.rendering import menu_page
from bot.ui.routes import Route
from bot.ui.sheets import cards, lists
from rules.refusal import Refusal

_PACK_SIZES = (1, 2, 3, 4, 6)
_OWN_SHOWN = 5  # the menu has them all


def heroes(
    seen_fight: SeenFight,
    side: str,
    own: Sequence[Record],
    words: Words,
    playing: Sequence[str] = (),
) -> Card:
    """A ready-made hero of which the player has a copy is offered as that copy."""
    controls, label = Controls(seen_fight.fight_ref.any_prompt()), words.plain
    adopted = {record.hero for record in own}
    collection = [
        h for h in ready_made.collection("heroes", words.language).values() if h.key not in adopted
    ]
    first = lists.active_first(own)[:_OWN_SHOWN]
    lines = [lists.line(record, words, active=not at) for at, record in enumerate(first)]
    if own and collection:
        lines.append(words("characters-built-in"))
    lines += [lists.line(hero, words) for hero in collection]
    choices = lists.character_items(own, label)
    menu = controls.menu(label("menu-own-character"), choices, "hero", OFFSET, side)
    buttons = [controls.button(h.sheet.name, "hero", h.key, side) for h in collection]
    new = [
        controls.button(
            label("button-character-new"), "sheet_new", 0, "characters", side, style="primary"
        ),
        controls.button(label("button-paste"), "paste", 0, "characters", side),
    ]
    rows = [menu, buttons[:3], buttons[3:], new]
    heading = words("pick-hero")
    if playing:
        heading = words("joined-already", names=words.some_of(playing, 5))
        if seen_fight.view.phase == "gathering":
            new.append(controls.button(label("button-swap"), "swap", side))
    return Card(lines, rows, heading=heading, colour=_colour(seen_fight, side))


def joined(
    seen_fight: SeenFight, record: Record, portrait: bytes | None, side: str, words: Words
) -> Card:
    controls = Controls(seen_fight.fight_ref.any_prompt())
    swap = controls.button(words.plain("button-swap"), "swap", side)
    return Card(
        cards.heading(record, words)[1:],
        [[swap]] if seen_fight.view.phase == "gathering" else [],
        heading=words("joined-as", name=words.bold(record.name)),
        small_print=words("joined-why"),
        colour=_colour(seen_fight, side),
        portrait=cards.thumbnail(portrait, record.name, words),
    )


def _colour(seen_fight: SeenFight, side: str) -> int:
    return sides.looks([side, *(f.side for f in seen_fight.view.fighters)])[side].colour


def downed(fight_ref: FightRef, record: Record, side: str, words: Words) -> Card:
    label, button = words.plain, Controls(fight_ref).button
    buttons = [
        button(label("button-rest-and-join"), "join_down", record.id, 1, side),
        button(label("button-join-down"), "join_down", record.id, 0, side),
    ]
    text = words("join-while-down", name=words.bold(record.name))
    return Card(text, [buttons], colour=cards.COLOURS["characters"])


class FoesState(NamedTuple):
    count_at_once: int = 1
    auto: bool = True  # they play themselves
    page: int = 0

    @classmethod
    def of(cls, route: Route) -> "FoesState":
        return cls(route.number(0) or 1, route.argument(1) != "0", route.number(2))


def foes(
    seen_fight: SeenFight,
    kept: Sequence[Listed],
    encounters: Sequence[Offer],
    words: Words,
    chosen: FoesState,
    moves: int,
    closed: Refusal | None,
) -> Card:
    """Its menus carry the GM's `moves`, which keep a double tap from adding twice.

    `closed` says why it offers no built-in monster.
    """
    encounters = [offer for offer in encounters if offer.saved or not closed]
    count, auto, page = chosen
    controls, label = Controls(seen_fight.fight_ref.any_prompt()), words.plain
    # The server's entries and its encounters turn their pages together.
    entries, offers = menu_page(kept, page), menu_page(encounters, page)
    longer = entries if entries.count >= offers.count else offers
    state = (count, int(auto), longer.number)
    sizes = [
        controls.button(
            f"×{size}",
            "foes",
            size,
            *state[1:],
            style="primary" if size == count else "secondary",
        )
        for size in _PACK_SIZES
    ]
    switch = label("button-played-by-gm" if auto else "button-played-alone")
    buttons = [
        controls.button(switch, "foes", count, int(not auto), longer.number),
        *longer.turners(controls, "foes", count, int(auto)),
        to_panel(seen_fight.fight_ref, words),
    ]
    built_in = [
        Option(m.sheet.name, m.key, label("monster-line", about=m.about, hp=m.sheet.hp))
        for m in ready_made.collection("monsters", words.language).values()
        if not closed
    ]
    own = [lists.option(entry, label) for entry in entries.items]
    line_ups = [Option(offer.name, offer.key, offer.about) for offer in offers.items]
    menus = [
        controls.menu(label("menu-own-monster"), own, "foe", *state, "own", moves),
        controls.menu(label("menu-monster"), built_in, "foe", *state, "", moves),
        controls.menu(label("menu-whole-encounter"), line_ups, "foes_encounter", *state, "", moves),
    ]
    text = words("pick-foes-auto" if auto else "pick-foes", count=count)
    why = explain(closed, words) if closed else ""
    return Card(text, [sizes, buttons, *menus], small_print=why, colour=_colour(seen_fight, FOES))
