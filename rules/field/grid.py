"""A map made ready for questions. Squares are numbered in reading order.

Answers are worked out when first asked for, and shared by every fight on the same map.
"""

from collections.abc import Callable, Hashable
from functools import cached_property, lru_cache, partial
from typing import Any, TypeVar

from rules.field import bits, geometry
from rules.field.bits import Squares
from rules.field.obstacles import DIRECTIONS, Obstacles
from rules.model.battle_map import SYMBOLS, BattleMap, Line, in_units, segments_in
from rules.model.squares import square_at, xy

_MOST_ANSWERS = 1_000  # remembered, for each map
_NO_FOOTING = SYMBOLS["drop"] + SYMBOLS["solid"]

_T = TypeVar("_T")


class Grid:
    def __init__(self, rows: tuple[str, ...], walls: str, closed: tuple[Line, ...]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.symbols = "".join(rows)
        self.cover = bits.marked(self.symbols, SYMBOLS["cover"])
        self.slow = self.cover | bits.marked(self.symbols, SYMBOLS["difficult"])
        self.footing = self.slow | bits.marked(self.symbols, SYMBOLS["open"])
        # Apart, so that what is known of the walls outlasts a door's opening or painted ground.
        self._obstacles = [_walls(self.width, self.height, walls)] if walls else []
        if solid := bits.marked(self.symbols, SYMBOLS["solid"]):
            self._obstacles.append(_solids(self.width, self.height, solid))
        if closed:
            self._obstacles.append(Obstacles(self.width, self.height, map(in_units, closed)))
        self.index = lru_cache(maxsize=_MOST_ANSWERS)(partial(_index, self.width))
        self._answers: dict[Hashable, Any] = {}

    def name(self, index: int) -> str:
        return square_at(index % self.width, index // self.width)

    def has_footing(self, index: int) -> bool:
        return self.symbols[index] not in _NO_FOOTING

    def distance(self, one: int, other: int) -> int:
        width = self.width
        return geometry.span(other % width - one % width, other // width - one // width)

    def around(self, index: int, radius: int) -> Squares:
        """The squares within this distance, the middle one included."""
        return bits.disc(self.width, self.height, index, radius)

    def crossed(self, one: int, other: int) -> list[int]:
        """The squares whose inside the line crosses, without its ends."""
        (y1, x1), (y2, x2) = divmod(one, self.width), divmod(other, self.width)
        return [one + offset for offset in geometry.along(x2 - x1, y2 - y1, self.width)[0]]

    def clear_from(self, point: int, among: Squares) -> Squares:
        """Those with a clear line to this point."""
        for obstacles in self._obstacles:
            among = among and obstacles.clear_from(point, among)
        return among

    def is_clear(self, one: int, other: int) -> bool:
        return bool(self.clear_from(other, 1 << one))

    def straight_from(self, squares: Squares) -> Squares:
        """Those in contact with any of these by a side, whatever their ground."""
        (east, south, _, _), down = self._steps, self.width
        across = (squares & east) << 1 | squares >> 1 & east
        return across | (squares & south) << down | squares >> down & south

    def diagonal_from(self, squares: Squares) -> Squares:
        (_, _, right, left), far, near = self._steps, self.width + 1, self.width - 1
        falling = (squares & right) << far | squares >> far & right
        return falling | (squares & left) << near | squares >> near & left

    def beside(self, squares: Squares) -> Squares:
        """Those in contact with any of these that can be stood on."""
        return (self.straight_from(squares) | self.diagonal_from(squares)) & self.footing

    def remembered(self, question: Hashable, work_out: Callable[[], _T]) -> _T:
        """A move is asked about several times: to choose it, to check it and to make it."""
        known: tuple[_T] | None = self._answers.get(question)
        if known is None:
            if len(self._answers) > _MOST_ANSWERS:
                self._answers.clear()
            known = self._answers[question] = (work_out(),)
        return known[0]

    @cached_property
    def _steps(self) -> list[Squares]:
        """For each direction, the squares that are in contact with the next."""
        width, steps = self.width, []
        for number, (dx, dy) in enumerate(DIRECTIONS):
            row = bits.of(x for x in range(width) if 0 <= x + dx < width)
            starts = sum(row << y * width for y in range(self.height - dy))
            for obstacles in self._obstacles:
                starts &= ~obstacles.cut[number]
            steps.append(starts)
        return steps


def _index(width: int, square: str) -> int:
    x, y = xy(square)
    return y * width + x


def grid_of(battle_map: BattleMap) -> Grid:
    for known, grid in _latest:
        if known is battle_map:
            return grid
    closed = tuple(door.line for door in battle_map.doors if not door.open)
    grid = _grid(battle_map.rows, battle_map.walls, closed)
    _latest[:] = [(battle_map, grid)]
    return grid


def with_doors_open(battle_map: BattleMap) -> Grid:
    return _grid(battle_map.rows, battle_map.walls, ())


def forget() -> None:
    """Everything that was worked out, as in a new process."""
    _latest.clear()
    _grid.cache_clear()
    _walls.cache_clear()
    _solids.cache_clear()


_grid = lru_cache(maxsize=32)(Grid)
_latest: list[tuple[BattleMap, Grid]] = []  # a turn asks for the same one many times


@lru_cache(maxsize=16)
def _walls(width: int, height: int, walls: str) -> Obstacles:
    return Obstacles(width, height, segments_in(walls))


@lru_cache(maxsize=16)
def _solids(width: int, height: int, solid: Squares) -> Obstacles:
    return Obstacles(width, height, (), solid)


def prepare(battle_map: BattleMap) -> None:
    """Index its walls now, in a thread, rather than at the first question."""
    with_doors_open(battle_map).beside(0)
