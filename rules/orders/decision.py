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
from rules.model.sheet import Ability, Sheet, Weapon, named
from rules.orders import combo_attacks as combo_tactics
from rules.orders import given_combos, manoeuvres, powers
from rules.orders.commands import can_pay, carry_on, first, if_legal, next_step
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
    sees_through = actor.concentration and not _is_cunning(orders)
    if sees_through and (command := _see_through(orders, outlook)):
        return command
    if view.map:
        applying = (order.then for order in orders.orders if _applies(order, outlook))
        return _first_on_map(applying, Bearings(outlook))
    for order in _suiting(orders, actor.sheet):
        if _applies(order, outlook) and (command := _command(order.then, outlook)):
            return command
    return None


def _is_cunning(orders: Orders) -> bool:
    return any(isinstance(order.then, Cunning) and not order.when for order in orders.orders[:1])


@memo.by(lambda orders, sheet: (id(orders), id(sheet)))
def _suiting(orders: Orders, sheet: Sheet) -> tuple[Order, ...]:
    """Without those for a kind of ability that the sheet lacks."""
    return tuple(
        order
        for order in orders.orders
        if not isinstance(order.then, UseBest) or powers.meant(order.then, sheet)
    )


def _applies(order: Order, outlook: Outlook) -> bool:
    do, actor = order.then.do, outlook.actor
    if (do == "hide" and actor.hidden) or (do == "use_best" and not actor.sheet.abilities):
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
    if command := carry_on(outlook.view, outlook.actor):
        return command
    for order in orders.orders:
        if isinstance(deed := order.then, UseNamed | UseBest):
            for ability in filter(outlook.actor.progress, powers.meant(deed, outlook.actor.sheet)):
                if command := _use(deed, ability, outlook):
                    return command
    return None


def _command(deed: Deed, outlook: Outlook) -> Action | Combo | None:
    """The best legal way to carry out a deed with no map."""
    view, actor = outlook.view, outlook.actor
    match deed:
        case UseBest() | UseNamed():
            for ability in powers.meant(deed, actor.sheet):
                if command := _use(deed, ability, outlook):
                    return command
            return None
        case Strike():
            for blow in _blows(deed, outlook):
                if command := if_legal(view, actor, blow):
                    return command
            return None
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
            return cunning.choose(view, actor) or _command(Strike(), outlook)
        case GivenCombo():
            return given_combos.completed(deed, outlook)
        case _:
            assert_never(deed)


def _use(deed: UseNamed | UseBest, ability: Ability, outlook: Outlook) -> Action | Combo | None:
    if outlook.view.map:
        return uses.now(deed, ability, Bearings(outlook))
    view, actor = outlook.view, outlook.actor
    # A free one is used once a turn, however many times the house allows.
    if ability.name in actor.free_used or not can_pay(actor, ability, view.house):
        return None
    targets = powers.targets(deed, ability, outlook)
    return if_legal(view, actor, next_step(view, actor, ability, targets)) if targets else None


def _blows(strike: Strike, outlook: Outlook) -> Iterable[Action | Combo]:
    actor, house = outlook.actor, outlook.view.house
    stated = named(actor.weapons(house), strike.weapon) if strike.weapon else None
    target = outlook.opponent(strike.target, stated or actor.main_weapon(house))
    if target is None or (strike.weapon and not stated):
        return ()
    if rounds.of(outlook.view).takes_combos:
        return combo_tactics.attacks(actor, strike, target, house)
    return (_blow(actor, strike, target, house),)


@memo.by(lambda actor, strike, target, house: (actor.hands, id(strike), target, id(house)))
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
