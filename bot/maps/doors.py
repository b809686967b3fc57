"""Doors by name: the two squares that each one parts, such as `C3/D3`."""

import re
from math import floor, hypot

from rules.model.battle_map import BattleMap, Line
from rules.model.squares import square_at, square_named, xy
from rules.refusal import Refusal

_NUMBER = re.compile(r"#([0-9]{1,3})\s*$")


def sides_of(battle_map: BattleMap, line: Line) -> tuple[str, ...]:
    """One square, if the door is on the edge of the map."""
    x1, y1, x2, y2 = line
    length = 2 * hypot(x2 - x1, y2 - y1) or 1
    dx, dy = (y2 - y1) / length, (x1 - x2) / length
    points = (((x1 + x2) / 2 + way * dx, (y1 + y2) / 2 + way * dy) for way in (-1, 1))
    right, bottom = battle_map.width - 1, battle_map.height - 1
    inside = {(min(right, max(0, floor(x))), min(bottom, max(0, floor(y)))) for x, y in points}
    return tuple(square_at(*each) for each in sorted(inside))


def names(battle_map: BattleMap) -> list[str]:
    """In the map's order. Doors between the same squares are numbered."""
    bare = ["/".join(sides_of(battle_map, door.line)) for door in battle_map.doors]
    return [f"{name} #{n}" if bare.count(name) > 1 else name for n, name in enumerate(bare, 1)]


def squares_typed(battle_map: BattleMap, typed: str) -> list[str]:
    squares = [square_named(part) for part in re.split(r"[\s/:,;|-]+", typed) if part]
    for square in squares or [square_named(typed)]:
        battle_map.check_square(square)
    return squares


def meant(battle_map: BattleMap, typed: str) -> list[int]:
    """The doors of that name, or beside that square."""
    if numbered := _NUMBER.search(typed):
        return [int(numbered[1]) - 1] if 0 < int(numbered[1]) <= len(battle_map.doors) else []
    squares = set(squares_typed(battle_map, typed))
    doors = enumerate(battle_map.doors)
    return [index for index, door in doors if squares <= set(sides_of(battle_map, door.line))]


def line_between(battle_map: BattleMap, typed: str) -> Line:
    """The edge that two squares share."""
    corners = sorted(map(xy, squares_typed(battle_map, typed)))
    match corners:
        case [(x, y), other] if other == (x + 1, y):
            return x + 1, y, x + 1, y + 1
        case [(x, y), other] if other == (x, y + 1):
            return x, y + 1, x + 1, y + 1
    raise Refusal("door-needs-two-squares", text=typed)
