"""From orders to a command. The choice draws no die, and reads only the view it is given."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from rules import memo, rounds
from rules.actions import options
from rules.cunning import choice as cunning
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Attack, ChangeWeapon
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability, Weapon, named
from rules.orders import combo_attacks as combo_tactics
from rules.orders import given_combos, manoeuvres, powers
from rules.orders.commands import carry_on, first, if_legal, legal_use, legality_key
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
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation
from rules.visibility.view import FightView

_ANY_BLOW = Strike()


def decide(orders: Orders, view: FightView | MutableFight, actor: Fighter) -> Action | Combo | None:
    """The first order that applies and is legal now, once any concentration is seen through.

    `view` is that of whoever gave the orders. After a free ability, ask again.
    """
    outlook = Outlook(view, actor)
    sees_through = actor.concentration and not _is_cunning(orders)
    if sees_through and (command := _see_through(orders, outlook)):
        return command
    if view.map:
        applying = (order.then for order in orders.orders if _applies(order, outlook))
        return _first_on_map(applying, Bearings(outlook))
    for order, ability in _open_to(orders, actor, view.house):
        if _applies(order, outlook) and (command := _command(order.then, ability, outlook)):
            return command
    return None


def _is_cunning(orders: Orders) -> bool:
    return any(isinstance(order.then, Cunning) and not order.when for order in orders.orders[:1])


@memo.by(lambda orders, actor, house: (id(orders), actor.resources, id(house)))
def _open_to(
    orders: Orders, actor: Fighter, house: HouseRules
) -> tuple[tuple[Order, Ability | None], ...]:
    """An order to use an ability comes once for each that it may mean and that can be paid for."""
    found: list[tuple[Order, Ability | None]] = []
    for order in orders.orders:
        if isinstance(order.then, UseBest | UseNamed):
            meant = powers.meant(order.then, actor.sheet)
            found += [(order, each) for each in meant if powers.can_use(actor, each, house)]
        else:
            found.append((order, None))
    return tuple(found)


def _applies(order: Order, outlook: Outlook) -> bool:
    if outlook.actor.hidden and order.then.do == "hide":
        return False
    for condition in order.when:  # noqa: SIM110, as a generator costs more than most conditions
        if not holds(condition, outlook):
            return False
    return True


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


def _see_through(orders: Orders, outlook: Outlook) -> Action | Combo | None:
    """If its targets are gone, an order for the same ability chooses others."""
    if command := carry_on(outlook.situation, outlook.actor):
        return command
    for order in orders.orders:
        if isinstance(deed := order.then, UseNamed | UseBest):
            for ability in filter(outlook.actor.progress, powers.meant(deed, outlook.actor.sheet)):
                usable = powers.can_use(outlook.actor, ability, outlook.situation.house)
                if usable and (command := _use(deed, ability, outlook)):
                    return command
    return None


def _command(deed: Deed, ability: Ability | None, outlook: Outlook) -> Action | Combo | None:
    """The best legal way to carry out a deed with no map."""
    view, actor = outlook.situation, outlook.actor
    match deed:
        case Strike():
            return _strike(deed, outlook)
        case UseBest() | UseNamed():
            return _use(deed, ability, outlook) if ability else None
        case Plain(do="hide"):
            return manoeuvres.hiding(view, actor)
        case Plain():
            return if_legal(view, actor, manoeuvres.untargeted(actor.name, deed.do))
        case OrderedManoeuvre() | Give():
            return first(
                if_legal(view, actor, manoeuvres.targeted(actor.name, deed, target.name))
                for target in manoeuvres.wanted(deed, outlook)
            )
        case Go():
            return None
        case Cunning():
            return cunning.choose(outlook.view, actor) or _strike(_ANY_BLOW, outlook)
        case GivenCombo():
            return given_combos.completed(deed, outlook)
        case _:
            assert_never(deed)


def _use(deed: UseNamed | UseBest, ability: Ability, outlook: Outlook) -> Action | Combo | None:
    if outlook.situation.map:
        return uses.now(deed, ability, Bearings(outlook))
    targets = powers.targets(deed, ability, outlook)
    return legal_use(outlook.situation, outlook.actor, ability, targets) if targets else None


def _strike(strike: Strike, outlook: Outlook) -> Action | Combo | None:
    actor, house = outlook.actor, outlook.situation.house
    stated = named(actor.weapons(house), strike.weapon) if strike.weapon else None
    target = outlook.opponent(strike.target, stated or actor.main_weapon(house))
    if target is None or (strike.weapon and not stated):
        return None
    return _legal_blow(outlook.situation, actor, strike, target)


@memo.by(legality_key)
def _legal_blow(
    view: Situation, actor: Fighter, strike: Strike, target: str
) -> Action | Combo | None:
    """On a target that may be chosen."""
    if not rounds.of(view).takes_combos:
        return if_legal(view, actor, _blow(actor, strike, target, view.house))
    combos = combo_tactics.attacks(actor, strike, target, view.house)
    return first(if_legal(view, actor, combo) for combo in combos)


def _blow(actor: Fighter, strike: Strike, target: str, house: HouseRules) -> Action:
    weapon = named(actor.weapons(house), strike.weapon) or _best_weapon(actor, house)
    if not actor.has_at_hand(weapon):
        return ChangeWeapon(by=actor.name, wielding=(weapon.name,))
    art = combo_tactics.art_of(actor, strike)
    return Attack(by=actor.name, target=target, weapon=weapon.name, aim=strike.aim, martial_art=art)


def _best_weapon(actor: Fighter, house: HouseRules) -> Weapon:
    """Of those at hand; but a fighter with nothing better than its fists draws one."""
    weapon = max(options.weapons_at_hand(actor, house), key=lambda w: options.power(w.damage))
    if weapon == house.fists and actor.main_hand is None:
        return max((weapon, *actor.sheet.weapons), key=lambda w: options.power(w.damage))
    return weapon
