"""A turn spent on getting somewhere: a run, or the opening of a door that is in the way."""

from collections.abc import Sequence

from rules.field import bits, places, routes, walking
from rules.field.routes import Journey
from rules.field.scope import square_of
from rules.model.combo.parts import Combo, Move
from rules.model.commands import Action, Goal, Run, UseDoor
from rules.model.viewer import PUBLIC
from rules.orders.commands import first
from rules.orders.on_map.bearings import Bearings
from rules.orders.parts import OrderedMove
from rules.resolution.movement import RUN
from rules.visibility.view import Presence


def route_to(bearings: Bearings, targets: Sequence[Presence], squares: int) -> Journey | None:
    """To within reach of the nearest; to a free square if there is one."""
    points = [bearings.mover.grid.index(square_of(target)) for target in targets]
    taken = bearings.mover.taken
    return _route(bearings, points, squares, taken) or _route(bearings, points, squares, 0)


def follow(
    bearings: Bearings, route: Journey | None, targets: Sequence[Presence], squares: int
) -> Action | Combo | None:
    """None if it is there already, or can get no nearer."""
    if route is None or not (route.cost or route.door is not None):
        return None
    if route.door is not None:
        return _through(bearings, route.door)
    grid = bearings.mover.grid
    target = next(f for f in targets if f.at == grid.name(route.point))
    # Unlike a square, a fighter is followed if it moves first.
    in_contact = squares == 1 and target.state == "standing"
    goal = Goal(toward=target.name) if in_contact else Goal(to=grid.name(route.end))
    return _run(bearings, goal, route.cost)


def as_ordered(bearings: Bearings, ordered: OrderedMove) -> Action | Combo | None:
    if (goal := bearings.goal(ordered)) is None:
        return None
    route = None
    if other := bearings.view.find(goal.toward):
        route = route_to(bearings, [other], 1)
    elif goal.to:
        route = _route(bearings, [bearings.mover.grid.index(goal.to)], 0, 0)
    if route and route.door is not None:
        return _through(bearings, route.door)
    return _run(bearings, goal, route.cost if route else None)


def _route(bearings: Bearings, points: list[int], squares: int, taken: int) -> Journey | None:
    opens = PUBLIC.sees(bearings.actor)  # a door that moves would betray it
    start = bearings.mover.start
    return routes.nearest(bearings.map, start, points, squares, taken, through_doors=opens)


def _through(bearings: Bearings, number: int) -> Action | Combo | None:
    door, grid = bearings.map.doors[number], bearings.mover.grid
    if places.is_at_hand(door, bearings.here):
        return UseDoor(by=bearings.actor.name, door=number, open=True)
    near = bits.members(grid.around(grid.index(places.door_square(bearings.view, number)), 2))
    at_hand = bits.of(index for index in near if places.is_at_hand(door, grid.name(index)))
    for cost, ring in walking.spread(grid, 1 << bearings.mover.start):
        if free := ring & at_hand & ~bearings.mover.taken:
            return _run(bearings, Goal(to=grid.name(bits.first(free))), cost)
    return None


def _run(bearings: Bearings, goal: Goal, cost: int | None) -> Action | Combo | None:
    """`cost` is that of the whole walk, if it is known."""
    run = Run(by=bearings.actor.name, **goal.goal)
    mover = bearings.mover if bearings.in_combos else bearings.runner
    if not bearings.speed or mover.destination(goal) == bearings.here:
        return None
    if not bearings.in_combos:
        return bearings.moving(run, ())
    needed = -(-cost // (walking.STRAIGHT * mover.squares)) if cost else 1 if goal.cover else RUN
    extra = reversed(range(min(needed, bearings.most_moves)))
    return first(bearings.moving(run, (Move(**goal.goal),) * count) for count in extra)
