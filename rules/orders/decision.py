"""From orders to a command. The choice draws no die, and reads only the view it is given."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from rules import rounds
from rules.actions import options
from rules.cunning import choice as cunning
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Attack, ChangeWeapon
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability, Weapon, named
from rules.orders import combo_attacks as combo_tactics
from rules.orders import given_combos, manoeuvres, powers
from rules.orders.commands import carry_on, first, if_legal, towards
from rules.orders.conditions import holds
from rules.orders.on_map import deeds, uses
from rules.orders.on_map.bearings import Bearings
from rules.orders.outlook import Outlook
from rules.orders.parts import (
    Cunning,
    Deed,
    Give,
    GivenCombo,
    Go,
    Order,
    OrderedManoeuvre,
    Orders,
    Plain,
    Strike,
    UseBest,
    UseNamed,
)
from rules.visibility.view import FightView


def decide(orders: Orders, view: FightView, actor: Fighter) -> Action | Combo | None:
    """The first order that applies and is legal now, once any concentration is seen through.

    `view` is that of whoever gave the orders. After a free ability, ask again.
    """
    outlook = Outlook(view, actor)
    sees_through = outlook.actor.concentration and orders.orders[:1] != (Order(then=Cunning()),)
    if sees_through and (command := _see_through(orders, outlook)):
        return command
    applying = (
        order.then
        for order in orders.orders
        if _may_serve(order.then, outlook.actor) and all(holds(c, outlook) for c in order.when)
    )
    if view.map:
        return _first_on_map(applying, Bearings(outlook))
    return first(command for deed in applying for command in _commands(deed, outlook))


def _first_on_map(applying: Iterable[Deed], bearings: Bearings) -> Action | Combo | None:
    """What can be done at once comes before closing in, and closing in before a last resort."""
    put_off: list[Deed] = []

    def attempts() -> Iterator[Action | Combo | None]:
        stays = False
        for deed in applying:
            stays |= deeds.stays(deed)
            if isinstance(deed, Plain | Go):
                yield from closing_in()
            yield deeds.now(deed, bearings)
            if deeds.is_insistent(deed):
                yield deeds.closing_in(deed, bearings)
            else:
                put_off.append(deed)
        yield from closing_in()
        if stays:  # with no command, the default tactic would give chase
            yield deeds.waiting(bearings)

    def closing_in() -> Iterator[Action | Combo | None]:
        while put_off:
            yield deeds.closing_in(put_off.pop(0), bearings)

    return first(attempts())


def _may_serve(deed: Deed, actor: Fighter) -> bool:
    """Also a short cut for the many fighters that have no ability."""
    if deed.do == "hide":
        return not actor.hidden
    return bool(actor.sheet.abilities) or deed.do != "use_best"


def _see_through(orders: Orders, outlook: Outlook) -> Action | Combo | None:
    """If its targets are gone, an order for the same ability chooses others."""
    if command := carry_on(outlook.view, outlook.actor):
        return command
    for order in orders.orders:
        if isinstance(deed := order.then, UseNamed | UseBest):
            for ability in filter(outlook.actor.progress, powers.meant(deed, outlook.actor)):
                if command := _use(deed, ability, outlook):
                    return command
    return None


def _commands(deed: Deed, outlook: Outlook) -> Iterator[Action | Combo | None]:
    """Ways to carry out a deed with no map, the best first; None for one that is not legal."""
    view, actor = outlook.view, outlook.actor
    match deed:
        case UseNamed() | UseBest():
            yield from (_use(deed, ability, outlook) for ability in powers.meant(deed, actor))
        case Strike():
            yield from (if_legal(view, actor, blow) for blow in _blows(deed, outlook))
        case Plain(do="hide"):
            yield manoeuvres.hiding(view, actor)
        case Plain():
            yield if_legal(view, actor, manoeuvres.untargeted(actor.name, deed.do))
        case OrderedManoeuvre() | Give():
            for target in manoeuvres.wanted(deed, outlook):
                yield if_legal(view, actor, manoeuvres.targeted(actor.name, deed, target.name))
        case Go():
            yield None
        case Cunning():
            yield cunning.choose(view, actor) or first(_commands(Strike(), outlook))
        case GivenCombo():
            yield given_combos.completed(deed, outlook)
        case _:
            assert_never(deed)


def _use(deed: UseNamed | UseBest, ability: Ability, outlook: Outlook) -> Action | Combo | None:
    if outlook.view.map:
        return uses.now(deed, ability, Bearings(outlook))
    if ability.name in outlook.actor.free_used:  # once a turn, however many the house allows
        return None
    targets = powers.targets(deed, ability, outlook)
    return towards(outlook.view, outlook.actor, ability, targets) if targets else None


def _blows(strike: Strike, outlook: Outlook) -> Iterator[Action | Combo]:
    actor, house = outlook.actor, outlook.view.house
    stated = named(actor.weapons(house), strike.weapon)
    target = outlook.opponent(strike.target, stated or actor.main_weapon(house))
    if target is None or (strike.weapon and not stated):
        return
    art = strike.martial_art or (None if strike.aim else options.best_art(actor))
    if rounds.of(outlook.view).takes_combos:
        yield from combo_tactics.attacks(actor, strike, target, art, house)
        return
    weapon = stated or _best_weapon(actor, house)
    if actor.has_at_hand(weapon):
        yield Attack(
            by=actor.name, target=target, weapon=weapon.name, aim=strike.aim, martial_art=art
        )
    else:
        yield ChangeWeapon(by=actor.name, wielding=(weapon.name,))


def _best_weapon(actor: Fighter, house: HouseRules) -> Weapon:
    """Of those at hand; but a fighter with nothing better than its fists draws one."""
    weapon = max(options.weapons_at_hand(actor, house), key=lambda w: options.power(w.damage))
    if weapon == house.fists and actor.main_hand is None:
        return max((weapon, *actor.sheet.weapons), key=lambda w: options.power(w.damage))
    return weapon
