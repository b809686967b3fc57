"""Each kind of deed, on a map."""

from typing import assert_never

from rules import actions
from rules.actions.manoeuvres.hide import can_hide
from rules.cunning import choice as cunning
from rules.model.combo.parts import Combo, Counter, Move, Wait
from rules.model.commands import Action
from rules.model.sheet import names_of
from rules.orders import given_combos, manoeuvres, powers
from rules.orders.commands import first
from rules.orders.on_map import closing, searching, uses
from rules.orders.on_map.bearings import Bearings, keeps_to_a_place
from rules.orders.on_map.blows import Assault
from rules.orders.parts import (
    ANY_FOE,
    Among,
    Called,
    Cunning,
    Deed,
    Give,
    GivenCombo,
    Go,
    OrderedManoeuvre,
    Plain,
    Strike,
    UseBest,
    UseNamed,
)
from rules.rounds import foresight
from rules.rounds.closing_in import with_approach


def now(deed: Deed, bearings: Bearings) -> Action | Combo | None:
    """The deed itself, with the moves that it takes, if it can be done this turn."""
    match deed:
        case Strike():
            return _at_its_taunter(deed, bearings) or Assault(deed, bearings).now()
        case UseNamed() | UseBest():
            abilities = powers.meant(deed, bearings.actor.sheet)
            return first(uses.now(deed, ability, bearings) for ability in abilities)
        case Plain(do="hide"):
            return _hiding(deed, bearings)
        case Plain():
            return _plain(deed, bearings)
        case OrderedManoeuvre() | Give():
            return _in_contact(deed, bearings)
        case Go() if stays(deed):
            return waiting(bearings)
        case Go():
            return closing.as_ordered(bearings, deed.move)
        case Cunning():
            chosen = cunning.choose(bearings.view, bearings.actor)
            return chosen or now(Strike(), bearings) or closing_in(Strike(), bearings)
        case GivenCombo():
            given = given_combos.completed(deed, bearings.outlook)
            return _within_reach(given, bearings) if given else None
        case _:
            assert_never(deed)


def closing_in(deed: Deed, bearings: Bearings) -> Action | Combo | None:
    """What brings it nearer to doing the deed."""
    if isinstance(deed, UseNamed | UseBest):
        return uses.closing_in(deed, bearings)
    if isinstance(deed, OrderedManoeuvre | Give):
        return _toward_contact(deed, bearings)
    if isinstance(deed, GivenCombo) and (given := given_combos.completed(deed, bearings.outlook)):
        aim = actions.approach_aim(bearings.view, bearings.actor, given)
        targets = list(filter(None, map(bearings.view.find, aim.names)))
        squares = bearings.reach(aim.means).normal
        route = closing.route_to(bearings, targets, squares)
        return closing.follow(bearings, route, targets, squares)
    return Assault(deed, bearings).closing_in() if isinstance(deed, Strike) else None


def stays(deed: Deed) -> bool:
    return not isinstance(deed, GivenCombo) and deed.move is not None and deed.move.goal == "stay"


def waiting(bearings: Bearings) -> Action | Combo | None:
    return _plain(Plain(do="pass"), bearings)


def is_insistent(deed: Deed) -> bool:
    """Whether to close in for it, rather than see if a later order can be carried out at once."""
    target = getattr(deed, "target", None)
    if isinstance(deed, OrderedManoeuvre) and deed.helps:  # or any foe at hand would keep it away
        return True
    return isinstance(deed, UseNamed) or not (target is None or isinstance(target, Among))


def _at_its_taunter(strike: Strike, bearings: Bearings) -> Action | Combo | None:
    """Past any nearer foe, as long as there is a way."""
    outlook = bearings.outlook
    taunting = outlook.taunting(strike.target) if bearings.actor.effects else []
    if not (taunting and outlook.targets(strike.target, "contact")):
        return None
    aimed = strike.model_copy(update={"target": Called(names=names_of(taunting))})
    assault = Assault(aimed, bearings)
    return assault.now() or assault.closing_in()


def _in_contact(deed: OrderedManoeuvre | Give, bearings: Bearings) -> Action | Combo | None:
    wanted, anyone = manoeuvres.wanted(deed, bearings.outlook), deed.target == ANY_FOE
    ways = bearings.ways(wanted, ["contact"], deed.move, any_will_do=anyone, at_any_price=True)
    return first(
        bearings.moving(manoeuvres.targeted(bearings.actor.name, deed, way.target.name), way.moves)
        for way in ways
    )


def _toward_contact(deed: OrderedManoeuvre | Give, bearings: Bearings) -> Action | Combo | None:
    if not (wanted := manoeuvres.wanted(deed, bearings.outlook)):
        return None
    if deed.move and keeps_to_a_place(deed.move):
        return closing.as_ordered(bearings, deed.move)
    return closing.follow(bearings, closing.route_to(bearings, wanted, 1), wanted, 1)


def _hiding(deed: Plain, bearings: Bearings) -> Action | Combo | None:
    """Where the order says; with no word of that, here or else in cover."""
    view, actor = bearings.view, bearings.actor
    if deed.move is None:
        return manoeuvres.hiding(view, actor)
    goal = bearings.goal(deed.move) if bearings.speed else None
    end = bearings.mover.destination(goal) if goal else bearings.here
    return _plain(deed, bearings) if can_hide(view, actor, end) else None


def _plain(deed: Plain, bearings: Bearings) -> Action | Combo | None:
    command, goal = manoeuvres.untargeted(bearings.actor.name, deed.do), None
    if bearings.speed and deed.move and deed.do != "surrender":
        goal = bearings.goal(deed.move)
    elif bearings.speed and deed.do == "search":
        goal = searching.next_corner(bearings)
    goes = goal and bearings.mover.destination(goal) != bearings.here
    moving = bearings.moving(command, (Move(**goal.goal),)) if goal and goes else None
    return moving or bearings.moving(command, ())


def _within_reach(combo: Combo, bearings: Bearings) -> Action | Combo | None:
    """With the moves that it needs, if it names none. A counter waits for its foe to come."""
    if isinstance(combo.base, Counter | Move | Wait):
        return combo
    closer = bearings.moving(with_approach(bearings.view, bearings.actor, combo), ())
    return (
        closer if closer and foresight.of(bearings.view, bearings.actor, closer).reaches else None
    )
