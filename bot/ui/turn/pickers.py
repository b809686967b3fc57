"""Private pickers for the rest of a turn: abilities, their targets, weapons, and rarer actions."""

from bot.fights.seen_fight import SeenFight
from bot.text import sheet_card
from bot.text.fight import arithmetic
from bot.text.markup import shorten
from bot.text.words import Words
from bot.ui.card import Button, Card, Controls, Form, Page, Row
from bot.ui.inputs import Option, TextField
from bot.ui.rendering import button_page, menu_page
from bot.ui.routes import ref
from bot.ui.turn import chances
from bot.ui.turn.attack_picker import options_button, target_button
from rules import actions, limits, rounds
from rules.action_names import PLAIN_MANOEUVRES
from rules.actions import options
from rules.actions.change_weapon import ChangeWeaponAction
from rules.model.commands import Dodge, Use
from rules.model.fighter import Fighter
from rules.model.sheet import Ability
from rules.refusal import Refusal

_ABILITIES_A_PAGE = 8
_LONGEST_ABILITY = 222


def abilities(
    seen_fight: SeenFight, actor: Fighter, page_number: int, words: Words, *, dodging: bool = False
) -> Card:
    """What can be used now, or with `dodging` the skills that can go with a dodge."""
    house, controls, who = seen_fight.view.house, Controls(seen_fight.fight_ref), ref(actor.name)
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
        lines.append(shorten(line, _LONGEST_ABILITY))
    verb, listing = ("dodge-with", "skills") if dodging else ("ability", "abilities")
    buttons = [
        controls.button(_ability_label(actor, ability, words), verb, who, ref(ability.name))
        for ability in page.items
    ]
    return Card("\n".join(lines), [buttons, page.turners(controls, listing, who)])


def _ability_label(actor: Fighter, ability: Ability, words: Words) -> str:
    if actor.progress(ability) < ability.concentration:
        return words.plain("button-concentrate-on", name=ability.name)
    return ability.name


def ability_targets(
    seen_fight: SeenFight, actor: Fighter, ability: Ability, page_number: int, words: Words
) -> Card:
    controls, state = Controls(seen_fight.fight_ref), (ref(actor.name), ref(ability.name))
    reachable = options.ability_targets(seen_fight.view, actor, ability)
    text = words("pick-ability-targets", ability=words.bold(ability.name), most=ability.targets)
    if ability.targets == 1:
        page = button_page(reachable, page_number)
        row: Row = [target_button(controls, actor, t, words, "use", *state) for t in page.items]
    else:
        page = menu_page(reachable, page_number)
        label = words.plain
        choices = [
            Option(
                t.name, ref(t.name), f"{label.side(t.side)} · {arithmetic.health(t.health, label)}"
            )
            for t in page.items
        ]
        row = controls.menu(label("menu-targets"), choices, "use", *state, most=ability.targets)
    uses = [
        (t.name, Use(by=actor.name, ability=ability.name, targets=(t.name,))) for t in page.items
    ]
    text = words.join([text, *chances.compared(seen_fight.view, uses, words)], "\n")
    return Card(text, [row, page.turners(controls, "ability-targets", *state)])


def weapons(seen_fight: SeenFight, actor: Fighter, page_number: int, words: Words) -> Card:
    controls, who = Controls(seen_fight.fight_ref), ref(actor.name)
    ways = [change.wielding for change in ChangeWeaponAction().choices(seen_fight.view, actor)]
    if not ways:
        raise Refusal("no-other-weapon", name=actor.name)
    page = button_page(ways, page_number)
    buttons = [
        controls.button(words.plain.hands(way), "wield", who, *map(ref, way)) for way in page.items
    ]
    key = "pick-weapon-in-combo" if rounds.of(seen_fight.view).takes_combos else "pick-weapon"
    text = words(key, name=words.bold(actor.name), held=words.hands(actor.wielding))
    return Card(text, [buttons, page.turners(controls, "weapons", who)])


def more(seen_fight: SeenFight, actor: Fighter, words: Words) -> Card:
    """What the turn's own buttons leave out."""
    view, label = seen_fight.view, words.plain
    controls, who = Controls(seen_fight.fight_ref), ref(actor.name)

    def has_choices(do: str) -> bool:
        return any(actions.CLASSIC[do].choices(view, actor))

    def button(do: str) -> Button:
        if do == "improvise":
            return controls.button(label("button-improvise"), "improvise", who)
        return controls.button(
            label(f"button-{do}"), "act", who, do, style="danger" if do == "flee" else "secondary"
        )

    with_skill = any(
        each != Dodge(by=actor.name) for each in rounds.legal_actions(view, actor, "dodge")
    )
    pickers = [
        (has_choices("attack"), options_button(controls, actor, words)),
        (has_choices("use"), controls.button(label("button-use"), "abilities", who)),
        (with_skill, controls.button(label("button-dodge-with"), "skills", who)),
        (has_choices("change_weapon"), controls.button(label("button-weapon"), "weapons", who)),
    ]
    left_out = ("flee",) if rounds.of(view).takes_combos else ("flee", "brace")
    names = [*(do for do in PLAIN_MANOEUVRES if do not in left_out), "improvise", "pass", "flee"]
    at_once = [button(command.do) for command in rounds.legal_actions(view, actor, *names)]
    offered = [picker for possible, picker in pickers if possible]
    return Card(words("pick-more", name=words.bold(actor.name)), [offered, at_once])


def improvisation(seen_fight: SeenFight, actor: Fighter, words: Words) -> Form:
    label = words.plain
    hint = label("form-improvise-duel" if seen_fight.duellists else "form-improvise-hint")
    ask, longest = label("form-improvise-field"), limits.FREE_TEXT
    field = TextField("text", ask, {}, hint=hint, required=True, longest=longest, paragraph=True)
    controls = Controls(seen_fight.fight_ref)
    return controls.form(label("button-improvise"), [field], "improvised", ref(actor.name))
