"""Where to look for a foe that has slipped away. Where that foe really is plays no part."""

from rules.field import bits, routes
from rules.model.commands import Goal
from rules.orders.on_map.bearings import Bearings
from rules.orders.parts import ANY_FOE

_RADIUS = 12  # squares
_ROUNDS_A_HEADING = 3


def next_corner(bearings: Bearings) -> Goal | None:
    """A square that it has no line to. One that nothing has alerted keeps its post."""
    view, actor, grid = bearings.view, bearings.actor, bearings.grid
    alerted = any(actor.name in attack for attack in view.attacks)
    if not alerted or bearings.outlook.targets(ANY_FOE, "contact"):
        return None
    start = grid.index(bearings.here)
    near = routes.region(grid, start) & grid.around(start, _RADIUS)
    unseen = near & ~grid.clear_from(start, near)
    if not unseen:
        return None
    # Searchers spread out, and each keeps its heading long enough to get somewhere.
    squares = list(bits.members(near))
    turn = view.round // _ROUNDS_A_HEADING + sum(map(ord, actor.name))
    first = squares[len(squares) * (turn * 3 % 8) // 8]
    return Goal(to=grid.name(bits.first(unseen >> first << first or unseen)))
