"""Private pickers for the rest of a turn: abilities, their targets, weapons, and rarer actions."""

import discord
from discord import ButtonStyle

from bot.fights.sitting import Sitting
from bot.text import arithmetic, sheet_card
from bot.text.markup import shorten
from bot.text.words import Words
from bot.ui import chances
from bot.ui.attack_picker import options_button, target_button
from bot.ui.combo_choices import opening
from bot.ui.routes import ref
from bot.ui.screen import MENU_OPTIONS, MESSAGE_LENGTH, Controls, Page, Screen, in_rows, option
from rules import limits, options
from rules.actions import Use
from rules.combo.parts import Manoeuvre
from rules.fighter import Fighter
from rules.refusal import Refusal
from rules.sheet import Ability

_BUTTONS_A_PAGE = 20
_ABILITIES_A_PAGE = 8


def abilities(
    sitting: Sitting, actor: Fighter, page_number: int, words: Words, *, dodging: bool = False
) -> Screen:
    """What can be used now, or with `dodging` the skills that can go with a dodge."""
    house, controls, who = sitting.view.house, Controls(sitting.stamp), ref(actor.name)
    known = options.dodge_skills(actor, house) if dodging else options.affordable(actor, house)
    if not known:
        raise Refusal("nothing-to-use", name=actor.name)
    page = Page.of(known, page_number, _ABILITIES_A_PAGE)
    lines: list[str] = [
        words("pick-skill" if dodging else "pick-ability", name=words.bold(actor.name))
    ]
    for ability in page.items:
        details = sheet_card.ability(ability, actor.uses_left(ability), words)
        line = words("labelled", label=words.bold(ability.name), text=details)
        lines.append(shorten(line, MESSAGE_LENGTH // (_ABILITIES_A_PAGE + 1)))
    verb, listing = ("dodge-with", "skills") if dodging else ("ability", "abilities")
    buttons = [
        controls.button(_ability_label(actor, ability, words), verb, who, ref(ability.name))
        for ability in page.items
    ]
    return Screen("\n".join(lines), [*in_rows(buttons), page.turners(controls, listing, who)])


def _ability_label(actor: Fighter, ability: Ability, words: Words) -> str:
    if actor.progress(ability) < ability.concentration:
        return words.plain("button-concentrate-on", name=ability.name)
    return ability.name


def ability_targets(
    sitting: Sitting, actor: Fighter, ability: Ability, page_number: int, words: Words
) -> Screen:
    controls, state = Controls(sitting.stamp), (ref(actor.name), ref(ability.name))
    reachable = options.ability_targets(sitting.view, actor, ability)
    text = words("pick-ability-targets", ability=words.bold(ability.name), most=ability.targets)
    if ability.targets == 1:
        page = Page.of(reachable, page_number, _BUTTONS_A_PAGE)
        rows = in_rows(
            [target_button(controls, actor, t, words, "use", *state) for t in page.items]
        )
    else:
        page = Page.of(reachable, page_number, MENU_OPTIONS)
        label = words.plain
        choices = [
            option(
                t.name, ref(t.name), f"{label.side(t.side)} · {arithmetic.health(t.health, label)}"
            )
            for t in page.items
        ]
        rows = [controls.menu(label("menu-targets"), choices, "use", *state, most=ability.targets)]
    uses = [
        (t.name, Use(by=actor.name, ability=ability.name, targets=(t.name,))) for t in page.items
    ]
    text = words.join([text, *chances.compared(sitting.view, uses, words)], "\n")
    return Screen(text, [*rows, page.turners(controls, "ability-targets", *state)])


def weapons(sitting: Sitting, actor: Fighter, page_number: int, words: Words) -> Screen:
    controls, who = Controls(sitting.stamp), ref(actor.name)
    ways = options.weapon_changes(actor)
    if not ways:
        raise Refusal("no-other-weapon", name=actor.name)
    page = Page.of(ways, page_number, _BUTTONS_A_PAGE)
    buttons = [
        controls.button(words.plain.hands(way), "wield", who, *map(ref, way)) for way in page.items
    ]
    key = "pick-weapon-in-combo" if sitting.view.mode == "combo" else "pick-weapon"
    text = words(key, name=words.bold(actor.name), held=words.hands(actor.wielding))
    return Screen(text, [*in_rows(buttons), page.turners(controls, "weapons", who)])


def more(sitting: Sitting, actor: Fighter, words: Words) -> Screen:
    view, label = sitting.view, words.plain
    controls, who = Controls(sitting.stamp), ref(actor.name)
    ways = [
        (options.opponents(view, actor), options_button(controls, actor, words)),
        (
            options.affordable(actor, view.house),
            controls.button(label("button-use"), "abilities", who),
        ),
        (
            view.mode == "classic" and options.dodge_skills(actor, view.house),
            controls.button(label("button-dodge-with"), "skills", who),
        ),
        (options.weapon_changes(actor), controls.button(label("button-weapon"), "weapons", who)),
    ]
    always = [
        controls.button(label("button-search"), "act", who, "search"),
        controls.button(label("button-improvise"), "improvise", who),
        controls.button(label("button-pass"), "act", who, "pass"),
        controls.button(label("button-flee"), "act", who, "flee", style=ButtonStyle.danger),
    ]
    if view.mode == "combo":
        always.insert(0, controls.button(label("button-brace"), "act", who, "brace"))
        if not opening(view, actor, Manoeuvre(name="brace")).ready:  # the others cost the same
            always = [controls.button(label("button-pass"), "act", who, "pass")]
    offered = [button for possible, button in ways if possible]
    return Screen(words("pick-more", name=words.bold(actor.name)), [offered, always])


def improvisation(sitting: Sitting, actor: Fighter, words: Words) -> discord.ui.Modal:
    label = words.plain
    text: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        max_length=limits.FREE_TEXT,
        placeholder=label("form-improvise-duel" if sitting.duellists else "form-improvise-hint"),
    )
    field: discord.ui.Label[discord.ui.Modal] = discord.ui.Label(
        text=label("form-improvise-field"), component=text
    )
    controls = Controls(sitting.stamp)
    return controls.form(label("button-improvise"), [field], "improvised", ref(actor.name))
