"""Where to aim an area: at the most of those it is meant for, and at none of the others."""

from collections.abc import Collection, Sequence

from rules.actions import options
from rules.field import areas, bits
from rules.field.bits import Squares
from rules.field.scope import known_to, square_of
from rules.model.sheet import Ability
from rules.orders.on_map.bearings import Bearings


def best(bearings: Bearings, ability: Ability, origin: str, wanted: Collection[str]) -> str | None:
    """A square or a name. It must catch at least one of the `wanted`, whatever their side."""
    assert ability.area is not None
    actor, grid = bearings.actor, bearings.mover.grid
    hostile = options.is_meant_for_foes(ability)
    others = known_to(bearings.view, actor)
    squares = {f.name: square_of(f) for f in others} | {actor.name: origin}
    points = {name: _catching(bearings, ability, origin, at) for name, at in squares.items()}
    meant = {f.name for f in (actor, *others) if (f.side != actor.side) == hostile} | set(wanted)
    allowed = 0
    for name in points.keys() & wanted:
        allowed |= points[name]
    for name in points.keys() - meant:
        allowed &= ~points[name]
    if ability.area.shape == "burst":
        allowed = grid.clear_from(grid.index(origin), allowed)
    if not allowed:
        return None
    top = _most_shared(allowed, [points[name] for name in points if name in meant])
    caught = [grid.index(squares[name]) for name in points if points[name] & top & -top]
    point = grid.name(
        min(bits.members(top), key=lambda i: sum(grid.distance(i, c) for c in caught))
    )
    # In a combo, an area that followed a foe could come down among friends.
    there = (name for name, at in squares.items() if at == point and not bearings.in_combos)
    return next(there, point)


def _catching(bearings: Bearings, ability: Ability, origin: str, square: str) -> Squares:
    """The points at which an area would take this square."""
    area = ability.area
    assert area is not None
    grid, size = bearings.mover.grid, bearings.map.squares(area.size)
    start, index = grid.index(origin), grid.index(square)
    in_range = grid.around(start, bearings.reach(ability).normal)
    if area.shape == "burst":
        return grid.clear_from(index, grid.around(index, size) & in_range)
    if not (in_range >> index & 1 and grid.is_clear(start, index)):
        return 0
    # The near squares and those of the fighters give directions enough.
    points = bits.members(grid.around(start, 3) | in_range & bearings.mover.taken)
    return bits.of(i for i in points if areas.is_ahead(area, origin, grid.name(i), square))


def _most_shared(among: Squares, sets: Sequence[Squares]) -> Squares:
    """Those that are in the greatest number of the sets."""
    at_least = [among]  # those in none of them or more, in one or more, and so on
    for squares in sets:
        at_least = [
            among,
            *(
                more | fewer & squares
                for fewer, more in zip(at_least, [*at_least[1:], 0], strict=True)
            ),
        ]
    return next(filter(None, reversed(at_least)))
