"""Walks of several turns: whom a fighter can get to soonest, and which door is in its way."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from rules.field import bits, geometry, walking
from rules.field.bits import Squares
from rules.field.grid import Grid, grid_of, with_doors_open
from rules.model.battle_map import BattleMap, in_units

# A door is worth opening if it saves more than this much of a walk: three squares.
_DETOUR = walking.budget(3)


@dataclass(frozen=True)
class Journey:
    point: int  # the one that it leads to
    end: int  # the first square within reach of it
    cost: int
    door: int | None = None  # the first that has to be opened


def nearest(
    battle_map: BattleMap,
    start: int,
    points: Sequence[int],
    reach: int,
    taken: Squares = 0,
    *,
    through_doors: bool,
) -> Journey | None:
    """To within `reach` squares of any of the points, on a square that is not taken.

    Fighters in the way are ignored, as they will have moved.
    """
    grid, opened = grid_of(battle_map), with_doors_open(battle_map)

    def work_out() -> Journey | None:
        if grid is opened or not through_doors:
            return _search(grid, start, points, reach, taken)[0]
        through, rings = _search(opened, start, points, reach, taken)
        if through is None:
            return None
        way = [*walking.path(opened, rings, through.end, through.cost), through.point]
        if (door := _first_door(battle_map, way)) is None:
            return through
        around, _ = _search(grid, start, points, reach, taken)
        if around and around.cost <= through.cost + _DETOUR:
            return around
        return Journey(through.point, through.end, through.cost, door)

    # Two maps may have the same closed doors under other numbers.
    doors = tuple(door.open for door in battle_map.doors) if through_doors else ()
    return grid.remembered((nearest, start, tuple(points), reach, taken, doors), work_out)


def region(grid: Grid, start: int) -> Squares:
    """Everywhere that one could walk to from this square, given time."""
    known: list[Squares] = grid.remembered(region, list)
    found = next((squares for squares in known if squares >> start & 1), 0)
    if not found:
        found = edge = 1 << start
        while edge := grid.beside(edge) & ~found:
            found |= edge
        known.append(found)
    return found


def _search(
    grid: Grid, start: int, points: Sequence[int], reach: int, taken: Squares
) -> tuple[Journey | None, walking.Rings]:
    discs = [(point, grid.around(point, reach) & ~taken) for point in points]
    rings, near = {}, 0
    for _, disc in discs:
        near |= disc
    near &= region(grid, start)
    for cost, ring in walking.spread(grid, 1 << start) if near else ():
        rings[cost] = ring
        if ring & near:
            for point, disc in discs:
                if ends := grid.clear_from(point, ring & disc):
                    return Journey(point, bits.first(ends), cost), rings
            if not (near := near & ~ring):
                break
    return None, rings


def _first_door(battle_map: BattleMap, way: Sequence[int]) -> int | None:
    grid = grid_of(battle_map)
    for one, other in pairwise(way):
        if not grid.is_clear(one, other):
            ends = (n for index in (one, other) for n in divmod(index, grid.width)[::-1])
            line = tuple(map(geometry.centre, ends))
            for number, door in enumerate(battle_map.doors):
                if not door.open and geometry.touch(line, in_units(door.line)):
                    return number
    return None
