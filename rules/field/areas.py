"""The squares that a burst, a cone or a line covers."""

from rules.field import bits
from rules.field.grid import grid_of
from rules.field.scope import Positions, map_of
from rules.model.sheet import Area
from rules.model.squares import xy


def covered(situation: Positions, origin: str, area: Area, point: str) -> tuple[str, ...]:
    """In reading order. `origin` is its user's square."""
    battle_map = map_of(situation)
    grid = grid_of(battle_map)
    middle = grid.index(point if area.shape == "burst" else origin)
    near = grid.around(middle, battle_map.squares(area.size))
    if area.shape != "burst":
        near = bits.of(i for i in bits.members(near) if is_ahead(area, origin, point, grid.name(i)))
    return tuple(map(grid.name, bits.members(grid.clear_from(middle, near))))


def caught(situation: Positions, squares: tuple[str, ...]) -> tuple[str, ...]:
    """Everyone who stands there, noticed or not."""
    inside = set(squares)
    return tuple(f.name for f in situation.fighters if f.at in inside and f.state == "standing")


def is_ahead(area: Area, origin: str, point: str, square: str) -> bool:
    """Whether a cone or a line goes that way, however far the square."""
    (x0, y0), (x1, y1), (x2, y2) = xy(origin), xy(point), xy(square)
    ax, ay, bx, by = x1 - x0, y1 - y0, x2 - x0, y2 - y0
    ahead, aside = ax * bx + ay * by, abs(ax * by - ay * bx)
    if area.shape == "cone":
        return ahead > 0 and aside <= ahead  # 45° at most
    return ahead > 0 and 4 * aside**2 <= ax**2 + ay**2  # half a square at most
