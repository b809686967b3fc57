"""Each kind of deed, on a map."""

from typing import assert_never

from rules import actions
from rules.cunning import choice as cunning
from rules.model.combo.parts import Combo, Counter, Move, Wait
from rules.model.commands import Action, plain_command
from rules.orders import given_combos, powers
from rules.orders.commands import first
from rules.orders.on_map import closing, uses
from rules.orders.on_map.bearings import Bearings
from rules.orders.on_map.blows import Assault
from rules.orders.parts import (
    Among,
    Cunning,
    Deed,
    GivenCombo,
    Go,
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
            return Assault(deed, bearings).now()
        case UseNamed() | UseBest():
            abilities = powers.meant(deed, bearings.actor)
            return first(uses.now(deed, ability, bearings) for ability in abilities)
        case Plain():
            return _plain(deed, bearings)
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
    return isinstance(deed, UseNamed) or not (target is None or isinstance(target, Among))


def _plain(deed: Plain, bearings: Bearings) -> Action | Combo | None:
    command = plain_command(bearings.actor.name, deed.do)
    goal = bearings.goal(deed.move) if deed.move and bearings.speed else None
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
