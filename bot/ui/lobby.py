"""Private pickers around a fight: a hero to join with, foes to add, and the end to confirm."""

from discord import ButtonStyle

from bot.fights.sitting import Sitting
from bot.text import ready_made, roster
from bot.text.markup import paginate
from bot.text.words import Words
from bot.ui.screen import MESSAGE_LENGTH, Controls, Screen, in_rows, option

_PACK_SIZES = (1, 2, 3, 4, 6)


def heroes(sitting: Sitting, side: str, words: Words) -> Screen:
    controls = Controls(sitting.stamp.any_prompt())
    shelf = ready_made.shelf("heroes", words.language).values()
    lines = [
        words("hero-line", name=words.bold(hero.sheet.name), about=hero.about, hp=hero.sheet.hp)
        for hero in shelf
    ]
    buttons = [controls.button(hero.sheet.name, "hero", hero.key, side) for hero in shelf]
    return Screen("\n".join([words("pick-hero"), *lines]), in_rows(buttons))


def foes(sitting: Sitting, count: int, words: Words, *, auto: bool) -> Screen:
    controls, label = Controls(sitting.stamp.any_prompt()), words.plain
    sizes = [
        controls.button(
            f"×{size}",
            "foes",
            size,
            int(auto),
            style=ButtonStyle.primary if size == count else ButtonStyle.secondary,
        )
        for size in _PACK_SIZES
    ]
    switch = controls.button(
        label("button-played-by-gm" if auto else "button-played-alone"),
        "foes",
        count,
        int(not auto),
    )
    monsters = [
        option(m.sheet.name, m.key, label("monster-line", about=m.about, hp=m.sheet.hp))
        for m in ready_made.shelf("monsters", words.language).values()
    ]
    menu = controls.menu(label("menu-monster"), monsters, "foe", count, int(auto))
    text = words("pick-foes-auto" if auto else "pick-foes", count=count)
    return Screen(text, [sizes, [switch], menu])


def end_confirmation(sitting: Sitting, words: Words) -> Screen:
    label, controls = words.plain, Controls(sitting.stamp)
    question = words("confirm-end" if sitting.view.phase == "decided" else "confirm-end-early")
    first, *rest = paginate([question, *roster.summary(sitting.view, words)], MESSAGE_LENGTH - 2)
    buttons = [
        controls.button(label("button-confirm-end"), "close", style=ButtonStyle.danger),
        controls.button(label("button-cancel"), "cancel"),
    ]
    return Screen(first + "\n…" * bool(rest), [buttons])
