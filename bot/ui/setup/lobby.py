"""Private pickers before a fight: a character to join with, and foes to add."""

from collections.abc import Sequence

from bot.caller import FightRef
from bot.fights.roster.encounters import Offer
from bot.fights.seen_fight import SeenFight
from bot.sheets import ready_made
from bot.storage.sheets.sheets import Listed, Record
from bot.text.words import Words
from bot.ui.card import OFFSET, Card, Controls
from bot.ui.gm.panel import to_panel
from bot.ui.inputs import Option
from bot.ui.rendering import menu_page
from bot.ui.sheets import cards

_PACK_SIZES = (1, 2, 3, 4, 6)


def heroes(seen_fight: SeenFight, side: str, own: Sequence[Record], words: Words) -> Card:
    """A ready-made hero of which the player has a copy is offered as that copy."""
    controls, label = Controls(seen_fight.fight_ref.any_prompt()), words.plain
    adopted = {record.hero for record in own}
    collection = [
        h for h in ready_made.collection("heroes", words.language).values() if h.key not in adopted
    ]
    lines = [
        words("hero-line", name=words.bold(hero.sheet.name), about=hero.about, hp=hero.sheet.hp)
        for hero in collection
    ]
    buttons = [controls.button(h.sheet.name, "hero", h.key, side) for h in collection]
    buttons.append(controls.button(label("button-paste"), "paste", 0, "characters", side))
    choices = cards.character_items(own, label)
    menu = controls.menu(label("menu-own-character"), choices, "hero", OFFSET, side)
    return Card(lines, [menu, buttons], heading=words("pick-hero"))


def joined(seen_fight: SeenFight, record: Record, side: str, words: Words) -> Card:
    controls = Controls(seen_fight.fight_ref.any_prompt())
    swap = controls.button(words.plain("button-swap"), "swap", side)
    text = words("joined-as", name=words.bold(record.name), vitals=cards.vitals(record, words))
    return Card(text, [[swap]] if seen_fight.view.phase == "gathering" else [])


def downed(fight_ref: FightRef, record: Record, side: str, words: Words) -> Card:
    label, button = words.plain, Controls(fight_ref).button
    buttons = [
        button(label("button-rest-and-join"), "join_down", record.id, 1, side),
        button(label("button-join-down"), "join_down", record.id, 0, side),
    ]
    return Card(words("join-while-down", name=words.bold(record.name)), [buttons])


def foes(
    seen_fight: SeenFight,
    kept: Sequence[Listed],
    encounters: Sequence[Offer],
    words: Words,
    *,
    count: int,
    auto: bool,
    page: int,
) -> Card:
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
    ]
    own = cards.bestiary_items(entries.items, label)
    line_ups = [Option(offer.name, offer.key, offer.about) for offer in offers.items]
    menus = [
        controls.menu(label("menu-own-monster"), own, "foe", *state, "own"),
        controls.menu(label("menu-monster"), built_in, "foe", *state),
        controls.menu(label("menu-whole-encounter"), line_ups, "foes_encounter", *state),
    ]
    text = words("pick-foes-auto" if auto else "pick-foes", count=count)
    return Card(text, [sizes, buttons, *menus])
