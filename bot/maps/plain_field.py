"""Open ground, and where to stand on any map so as to be a given distance from the other side."""

from collections.abc import Collection, Sequence
from math import dist

from rules import limits
from rules.field import geometry, walking
from rules.field.grid import grid_of
from rules.model.battle_map import SYMBOLS, BattleMap
from rules.model.squares import square_at, xy
from rules.refusal import Refusal

STYLE = "field"
_MARGIN = 10  # squares behind each side, to fall back on
_HEIGHT = 15
_BLANK = BattleMap(rows=(SYMBOLS["open"],), style=STYLE)
FARTHEST = _BLANK.metres(limits.MAP_SIDE - 1)


def plain_field(metres: int, fighters: int) -> BattleMap:
    """The two sides come in on two columns, that far apart."""
    if metres > FARTHEST:
        raise Refusal("distance-too-far", limit=FARTHEST)
    apart = _BLANK.squares(metres)
    margin = min(_MARGIN, (limits.MAP_SIDE - 1 - apart) // 2)
    height = min(limits.MAP_SIDE, max(_HEIGHT, fighters))
    starts = (f"{square_at(x, 0)}:{square_at(x, height - 1)}" for x in (margin, margin + apart))
    rows = (SYMBOLS["open"] * (apart + 1 + 2 * margin),) * height
    return BattleMap(rows=rows, starts=tuple(starts), style=STYLE)


def grown(field: BattleMap, column: int) -> BattleMap:
    """So that it has this column, if it can. It grows to the right, so squares keep their names."""
    if field.style != STYLE or column < field.width:
        return field
    width = min(limits.MAP_SIDE, column + 1 + _MARGIN)
    rows = tuple(row.ljust(width, SYMBOLS["open"]) for row in field.rows)
    return field.model_copy(update={"rows": rows})


def gap(square: str, others: Collection[str]) -> int:
    return min(geometry.distance(square, other) for other in others)


def squares_apart(
    battle_map: BattleMap, metres: int, others: Sequence[str], start: str
) -> list[str]:
    """Best first: those that far from the nearest of the `others`, on the side of `start`."""
    grid, wanted = grid_of(battle_map), battle_map.squares(metres)
    usable = {index for index in range(len(grid.symbols)) if grid.has_footing(index)}
    if battle_map.walls:  # the rock around a dungeon's rooms is open ground too
        doorless = grid_of(battle_map.model_copy(update={"doors": ()}))
        inside = walking.within(doorless, grid.index(others[0]), 3 * len(usable), ())
    else:
        inside = dict.fromkeys(usable, 0)

    def rank(index: int) -> tuple[bool, int, float, int]:
        square = grid.name(index)
        error = abs(gap(square, others) - wanted)
        return index not in inside, error, dist(xy(square), xy(start)), index

    return [grid.name(index) for index in sorted(usable, key=rank)]
