"""Where a fighter is put down on the map, and which doors are at hand."""

from collections.abc import Collection, Iterable
from itertools import count

from rules.field import bits, geometry, walking
from rules.field.grid import Grid, grid_of
from rules.field.scope import Positions, map_of
from rules.model.battle_map import UNIT, BattleMap, Door, in_units
from rules.model.fight import FOES, HEROES
from rules.model.squares import square_at, squares_in, xy
from rules.refusal import Refusal

_DOOR_REACH = 3 * UNIT  # twice one and a half squares: a door's middle is not halved
# Of the map's length and breadth, for each side in turn, on a map that names no start.
_USUAL_STARTS = ((0.2, 0.5), (0.8, 0.5), (0.5, 0.15), (0.5, 0.85))


def taken_squares(situation: Positions, but: str) -> set[str]:
    standing = (f for f in situation.fighters if f.state == "standing" and f.name != but)
    return {fighter.at for fighter in standing if fighter.at}


def check_footing(battle_map: BattleMap, square: str) -> None:
    battle_map.check_square(square)
    if (ground := battle_map.ground(square)) in ("drop", "solid"):
        raise Refusal(f"square-is-{ground}", square=square)


def nearest_free(battle_map: BattleMap, square: str, taken: Collection[str]) -> str:
    """The square itself if it will do. One with a clear line from it comes before any other."""
    grid = grid_of(battle_map)
    origin = grid.index(square)
    if grid.has_footing(origin) and square not in taken:
        return square
    if not (free := grid.footing & ~bits.of(map(grid.index, taken))):
        raise Refusal("map-full")
    nearest = radius = 0
    while free and not (nearest and battle_map.ground(square) == "solid"):
        radius += 1
        ring = free & grid.around(origin, radius)
        if clear := grid.clear_from(origin, ring):
            return grid.name(bits.first(clear))
        nearest, free = nearest or ring, free ^ ring
    return grid.name(bits.first(nearest))


def room(situation: Positions) -> int:
    """How many more can stand on the map."""
    standing = sum(f.state == "standing" and f.at is not None for f in situation.fighters)
    return max(0, grid_of(map_of(situation)).footing.bit_count() - standing)


def start_of(battle_map: BattleMap, side: str, sides: Iterable[str]) -> str:
    """The block where a side comes in. `sides` are those present, in the order they came."""
    present = dict.fromkeys((*sides, side))
    numbers = {name: number for number, name in enumerate((HEROES, FOES)) if name in present}
    for name in present:
        numbers.setdefault(name, next(n for n in count() if n not in numbers.values()))
    number = numbers[side]
    if number < len(battle_map.starts):
        return battle_map.starts[number]
    along, across = _USUAL_STARTS[number % len(_USUAL_STARTS)]
    x, y = (along, across) if battle_map.width >= battle_map.height else (across, 1 - along)
    square = square_at(int(x * battle_map.width), int(y * battle_map.height))
    return nearest_free(battle_map, square, ())


def free_in(battle_map: BattleMap, block: str, taken: Collection[str]) -> str:
    """The most central square of the block, or else the shortest walk from it."""
    grid, squares = grid_of(battle_map), squares_in(block)
    (left, top), (right, bottom) = xy(squares[0]), xy(squares[-1])
    middle = grid.index(square_at((left + right) // 2, (top + bottom) // 2))
    if inside := _free(grid, map(grid.index, squares), taken):
        return grid.name(min(inside, key=lambda index: grid.distance(index, middle)))
    rings = walking.rings_within(grid, middle, len(taken) + 1).values()
    around = walking.cheapest(rings, grid.footing & ~bits.of(map(grid.index, taken)))
    if around is not None:
        return grid.name(around)
    return nearest_free(battle_map, grid.name(middle), taken)


def doors_at_hand(situation: Positions, square: str | None) -> list[int]:
    if situation.map is None or square is None:
        return []
    return [index for index, door in enumerate(situation.map.doors) if is_at_hand(door, square)]


def is_at_hand(door: Door, square: str) -> bool:
    x, y = (2 * geometry.centre(coordinate) for coordinate in xy(square))
    x1, y1, x2, y2 = in_units(door.line)
    return (x1 + x2 - x) ** 2 + (y1 + y2 - y) ** 2 <= _DOOR_REACH**2


def door_square(situation: Positions, index: int) -> str:
    """The square by which a door is named. Refuses a door that the map lacks."""
    battle_map = map_of(situation)
    if index >= len(battle_map.doors):
        raise Refusal("no-such-door")
    x1, y1, x2, y2 = battle_map.doors[index].line
    x = min(battle_map.width - 1, max(0, int((x1 + x2) / 2)))
    return square_at(x, min(battle_map.height - 1, max(0, int((y1 + y2) / 2))))


def _free(grid: Grid, indexes: Iterable[int], taken: Collection[str]) -> list[int]:
    occupied = set(map(grid.index, taken))
    return [index for index in indexes if grid.has_footing(index) and index not in occupied]
