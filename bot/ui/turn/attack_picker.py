"""The private picker of an attack: a button for each target, and options on request."""

from dataclasses import dataclass
from typing import get_args

from bot.fights.seen_fight import SeenFight
from bot.text import sheet_card
from bot.text.fight import arithmetic
from bot.text.words import Words
from bot.ui.card import Button, ButtonStyle, Card, Controls, Row
from bot.ui.inputs import Option
from bot.ui.rendering import button_page
from bot.ui.routes import Route, by_ref, ref
from bot.ui.turn import chances
from rules import rounds
from rules.actions import options
from rules.copying import replace
from rules.model.commands import Attack
from rules.model.fighter import Fighter
from rules.model.values import Zone
from rules.visibility.view import FightView, Presence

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


def target_button(
    controls: Controls, actor: Fighter, target: Presence, words: Words, verb: str, *arguments: str
) -> Button:
    """Red for a foe, grey for a friend. The target is the last argument."""
    style: ButtonStyle = "secondary" if target.side == actor.side else "danger"
    label = f"{target.name} · {arithmetic.health(target.health, words.plain)}"
    return controls.button(label, verb, *arguments, ref(target.name), style=style)


def attack_picker(
    seen_fight: SeenFight, actor: Fighter, choices: Choices, page_number: int, words: Words
) -> Card:
    view, controls = seen_fight.view, Controls(seen_fight.fight_ref)
    state = (ref(actor.name), choices.weapon, choices.how)
    unfolded = bool(choices.how)
    menus = _menus(controls, view, actor, choices, words.plain) if unfolded else []
    # Friends are offered only among the options, where no hasty thumb lands on one.
    targets = (not unfolded and options.foes(view, actor)) or options.opponents(view, actor)
    page = button_page(targets, page_number, other_rows=len(menus) + 1)
    buttons = [target_button(controls, actor, t, words, "strike", *state) for t in page.items]
    last_row = page.turners(controls, "targets", *state)
    if not unfolded:
        last_row.append(options_button(controls, actor, words))
    weapon = choices.attack(view, actor, "").weapon or actor.main_weapon(view.house).name
    text = words("pick-target", name=words.bold(actor.name), weapon=words.weapon(weapon))
    attacks = [(t.name, choices.attack(view, actor, t.name)) for t in page.items]
    text = words.join([text, *chances.compared(view, attacks, words)], "\n")
    return Card(text if targets else words("no-target"), [*menus, buttons, last_row])


def options_button(controls: Controls, actor: Fighter, words: Words) -> Button:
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
                label("way-aim-test", penalty=view.house.aim_penalty(zone)),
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


def with_weapon(view: FightView, actor: Fighter, choices: Choices, weapon: str) -> Choices:
    """An aim that the new weapon cannot take is dropped."""
    cannot_aim = not (by_ref(actor.weapons(view.house), weapon).melee or view.scene.clear_shot)
    how = PLAIN if cannot_aim and choices.how in ZONES else choices.how
    return replace(choices, weapon=weapon, how=how)
