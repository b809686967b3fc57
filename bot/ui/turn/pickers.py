"""The private pickers of a turn: attacks, abilities, their targets, weapons, rarer actions."""

from dataclasses import dataclass
from typing import get_args

from bot.fights.seen_fight import SeenFight
from bot.text import sheet_card
from bot.text.fight import arithmetic, readiness
from bot.text.markup import Markup, shorten
from bot.text.narration.combo_lines import effect_name
from bot.text.words import Words
from bot.ui.card import Button, Card, Controls, Form, Page, Row
from bot.ui.inputs import Option, TextField
from bot.ui.rendering import button_page, menu_page
from bot.ui.routes import Route, by_ref, ref, ref_with_key
from bot.ui.turn import chances, manoeuvres, moves
from bot.ui.turn.targets import target_button
from rules import actions, limits, rounds
from rules.action_names import PLAIN_MANOEUVRES
from rules.actions import options
from rules.actions.change_weapon import ChangeWeaponAction
from rules.actions.on_map.aiming import area_of
from rules.copying import replace
from rules.field.reach import nearest_first
from rules.model.commands import Attack, Dodge, Use
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability
from rules.model.values import Zone
from rules.refusal import Refusal
from rules.visibility.view import FightView

_ABILITIES_A_PAGE = 8
_LONGEST_ABILITY = 222
ZONES: tuple[Zone, ...] = get_args(Zone)
PLAIN = "plain"


@dataclass(frozen=True)
class Choices:
    """What has been picked so far. `how` is PLAIN, a zone or an art; empty while folded away."""

    weapon: str = ""
    how: str = ""

    @classmethod
    def of(cls, route: Route) -> "Choices":
        return cls(route.argument(1), route.argument(2))

    def attack(self, view: FightView, actor: Fighter, target: str) -> Attack:
        zone = next((zone for zone in ZONES if zone == self.how), None)
        with_art = self.how not in ("", PLAIN, zone)
        return Attack(
            by=actor.name,
            target=target,
            weapon=by_ref(actor.weapons(view.house), self.weapon).name if self.weapon else None,
            aim=zone,
            martial_art=by_ref(actor.sheet.martial_arts, self.how).name if with_art else None,
        )


def attack_picker(
    seen_fight: SeenFight, actor: Fighter, choices: Choices, page_number: int, words: Words
) -> Card:
    """A button for each target, and options on request."""
    view, controls = seen_fight.view, Controls(seen_fight.fight_ref)
    state = (ref(actor.name), choices.weapon, choices.how)
    unfolded = bool(choices.how)
    menus = _menus(controls, view, actor, choices, words.plain) if unfolded else []
    # Friends are offered only among the options, where no hasty thumb lands on one.
    targets = (
        not unfolded and nearest_first(actor, options.foes(view, actor))
    ) or options.opponents(view, actor)
    page = button_page(targets, page_number, other_rows=len(menus) + 1)
    buttons = [target_button(view, controls, actor, t, words, "strike", *state) for t in page.items]
    last_row = page.turners(controls, "targets", *state)
    if not unfolded:
        last_row.append(_options_button(controls, actor, words))
    weapon = choices.attack(view, actor, "").weapon or actor.main_weapon(view.house).name
    text = words("pick-target", name=words.bold(actor.name), weapon=words.weapon(weapon))
    attacks = [(t.name, choices.attack(view, actor, t.name)) for t in page.items]
    if effect := zone_effect(view.house, choices.attack(view, actor, "").aim, words):
        text = words.join([text, words("aim-gives", effect=effect)], "\n")
    text = words.join([text, *chances.compared(view, attacks, words)], "\n")
    return Card(text if targets else words("no-target"), [*menus, buttons, last_row])


def _options_button(controls: Controls, actor: Fighter, words: Words) -> Button:
    return controls.button(words.plain("button-aim"), "targets", ref(actor.name), "", PLAIN, 0)


def _menus(
    controls: Controls, view: FightView, actor: Fighter, choices: Choices, label: Words
) -> list[Row]:
    at_hand = rounds.of(view).attack_weapons(actor, view.house)
    weapon = by_ref(at_hand, choices.weapon) if choices.weapon else at_hand[0]
    weapons = [
        Option(label.weapon(w.name), ref(w.name), w.damage, chosen=w is weapon) for w in at_hand
    ]
    ways = [(label("way-plain"), PLAIN, "")]
    if weapon.melee or view.scene.clear_shot:
        ways += [
            (
                label("way-aim", zone=label(f"zone-{zone}")),
                zone,
                _about_aim(view, actor, choices, zone, label),
            )
            for zone in ZONES
        ]
    for art in options.active_arts(actor):
        ways.append((label.text(art.name), ref(art.name), sheet_card.art_bonuses(art, label)))
    hows = [Option(*way, chosen=way[1] == choices.how) for way in ways]
    state = (ref(actor.name), choices.weapon, choices.how)
    rows = [controls.menu(label("menu-how"), hows, "attack-how", *state)]
    if len(weapons) > 1:
        rows.insert(0, controls.menu(label("menu-weapon"), weapons, "attack-weapon", *state))
    return rows


def _about_aim(view: FightView, actor: Fighter, choices: Choices, zone: Zone, label: Words) -> str:
    """Its odds against the nearest foe, and its effect, or else its test."""
    odds = ""
    for foe in nearest_first(actor, options.foes(view, actor))[:1]:
        aimed = replace(choices, how=zone).attack(view, actor, foe.name)
        if chance := chances.on_zone(view, aimed, label):
            odds = label("way-aim-odds", chance=chance, target=foe.name)
    test = label("way-aim-test", penalty=view.house.aim_penalty(zone))
    return label.join([odds, zone_effect(view.house, zone, label) or test], " · ")


def zone_effect(house: HouseRules, zone: Zone | None, words: Words) -> Markup:
    effect = house.zone_effects.get(zone) if zone else None
    if effect is None:
        return Markup()
    named = effect.model_copy(update={"name": effect_name(effect.name, words)})
    return sheet_card.effect(named, words)


def with_weapon(view: FightView, actor: Fighter, choices: Choices, weapon: str) -> Choices:
    """An aim that the new weapon cannot take is dropped."""
    cannot_aim = not (by_ref(actor.weapons(view.house), weapon).melee or view.scene.clear_shot)
    how = PLAIN if cannot_aim and choices.how in ZONES else choices.how
    return replace(choices, weapon=weapon, how=how)


def abilities(
    seen_fight: SeenFight, actor: Fighter, page_number: int, words: Words, *, dodging: bool = False
) -> Card:
    """What can be used, then what must wait; or with `dodging` the skills that go with a dodge."""
    house, controls, who = seen_fight.view.house, Controls(seen_fight.fight_ref), ref(actor.name)
    ready = (options.dodge_skills if dodging else options.affordable)(
        at_its_turn(seen_fight.view, actor), house
    )
    waiting = {} if dodging else readiness.waiting(actor, words)
    known = [*ready, *(a for a in actor.sheet.abilities if a.name in waiting and a not in ready)]
    if not known:
        raise Refusal("nothing-to-use", name=actor.name)
    page = Page.of(known, page_number, _ABILITIES_A_PAGE)
    lines: list[str] = [
        words("pick-skill" if dodging else "pick-ability", name=words.bold(actor.name))
    ]
    for ability in page.items:
        details = sheet_card.ability(ability, actor.uses_left(ability), words)
        details = words.join([waiting.get(ability.name, ""), details], " · ")
        line = words("labelled", label=words.bold(ability.name), text=details)
        lines.append(shorten(line, _LONGEST_ABILITY))
    verb, listing = ("dodge-with", "skills") if dodging else ("ability", "abilities")
    buttons = [
        replace(
            controls.button(_ability_label(actor, ability, words), verb, who, ref(ability.name)),
            disabled=ability not in ready,
        )
        for ability in page.items
    ]
    return Card("\n".join(lines), [buttons, page.turners(controls, listing, who)])


def at_its_turn(view: FightView, actor: Fighter) -> Fighter:
    """An ability that may be ready by then can be chosen beforehand."""
    return actor if view.turn == actor.name else rounds.of(view).at_next_call(view, actor)


def _ability_label(actor: Fighter, ability: Ability, words: Words) -> str:
    if actor.progress(ability) < ability.concentration:
        return words.plain("button-concentrate-on", name=ability.name)
    return ability.name


def ability_targets(
    seen_fight: SeenFight,
    actor: Fighter,
    ability: Ability,
    page_number: int,
    words: Words,
    key: str,
) -> Card:
    """`key` is that of a pending choice with a line of roleplay or a fallback, if there is one."""
    chosen = ref_with_key(ability.name, key)
    controls, state = Controls(seen_fight.fight_ref), (ref(actor.name), chosen)
    reachable = options.ability_targets(seen_fight.view, actor, ability)
    area, name = area_of(seen_fight.view, ability), words.bold(ability.name)
    text = words(
        "pick-area" if area else "pick-ability-targets", ability=name, most=ability.targets
    )
    square = controls.button(
        words.plain("button-to-square"), "area-square", state[0], ref(ability.name)
    )
    if area or ability.targets == 1:
        page = button_page(reachable, page_number)
        row: Row = [
            target_button(seen_fight.view, controls, actor, t, words, "use", *state)
            for t in page.items
        ]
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
    return Card(
        text, [row, [*[square] * bool(area), *page.turners(controls, "ability-targets", *state)]]
    )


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
    has_abilities = has_choices("use") or bool(readiness.waiting(actor, words))
    pickers = [
        (has_choices("attack"), _options_button(controls, actor, words)),
        (has_abilities, controls.button(label("button-use"), "abilities", who)),
        (with_skill, controls.button(label("button-dodge-with"), "skills", who)),
        (has_choices("change_weapon"), controls.button(label("button-weapon"), "weapons", who)),
    ]
    left_out = ("flee",) if rounds.of(view).takes_combos or view.map else ("flee", "brace")
    names = [*(do for do in PLAIN_MANOEUVRES if do not in left_out), "improvise", "pass"]
    at_once = [button(command.do) for command in rounds.legal_actions(view, actor, *names)]
    leaving = [button(command.do) for command in rounds.legal_actions(view, actor, "flee")]
    giving_up = label("button-yield" if seen_fight.duellists else "button-surrender")
    leaving.append(controls.button(giving_up, "surrender", who, style="danger"))
    offered = [picker for possible, picker in pickers if possible]
    return Card(
        words("pick-more", name=words.bold(actor.name)),
        [
            offered,
            manoeuvres.menu(seen_fight, actor, words),
            at_once,
            moves.door_buttons(seen_fight, actor, words),
            leaving,
        ],
    )


def improvisation(seen_fight: SeenFight, actor: Fighter, words: Words) -> Form:
    label = words.plain
    hint = label("form-improvise-duel" if seen_fight.duellists else "form-improvise-hint")
    ask, longest = label("form-improvise-field"), limits.FREE_TEXT
    field = TextField("text", ask, {}, hint=hint, required=True, longest=longest, paragraph=True)
    controls = Controls(seen_fight.fight_ref)
    return controls.form(label("button-improvise"), [field], "improvised", ref(actor.name))
