"""A map made ready for questions. Squares are numbered in reading order.

Answers are worked out when first asked for, and shared by every fight on the same map.
"""

from collections import defaultdict
from functools import lru_cache

from rules.field import geometry
from rules.model.battle_map import SYMBOLS, BattleMap, Segment, in_units, segments_in
from rules.model.squares import square_at, xy

STRAIGHT, DIAGONAL = 2, 3  # what a step costs

_MOST_LINES = 50_000  # remembered, for each map
_NO_FOOTING = SYMBOLS["drop"] + SYMBOLS["solid"]
_SLOW = SYMBOLS["difficult"] + SYMBOLS["cover"]

Steps = tuple[tuple[int, int], ...]  # each square, with the cost of a step to it on open ground
_Buckets = dict[int, list[Segment]]


class Grid:
    def __init__(self, rows: tuple[str, ...], walls: str, closed: tuple[Segment, ...]) -> None:
        self.width, self.height = len(rows[0]), len(rows)
        self.symbols = "".join(rows)
        self.slowness = [2 if symbol in _SLOW else 1 for symbol in self.symbols]
        self._barriers = dict(_walls_by_square(walls, self.width, self.height))
        for index, doors in _by_square(closed, self.width, self.height).items():
            self._barriers[index] = [*self._barriers.get(index, ()), *doors]
        self._steps: dict[int, Steps] = {}
        self._lines: dict[tuple[int, int], bool] = {}

    def index(self, square: str) -> int:
        x, y = xy(square)
        return y * self.width + x

    def name(self, index: int) -> str:
        return square_at(index % self.width, index // self.width)

    def has_footing(self, index: int) -> bool:
        return self.symbols[index] not in _NO_FOOTING

    def distance(self, one: int, other: int) -> int:
        width = self.width
        return geometry.span(other % width - one % width, other // width - one // width)

    def around(self, index: int, radius: int) -> list[int]:
        """The squares within this distance, in reading order, the middle one included."""
        y, x = divmod(index, self.width)
        columns = range(max(0, x - radius), min(self.width, x + radius + 1))
        rows = range(max(0, y - radius), min(self.height, y + radius + 1))
        span = geometry.span
        return [r * self.width + c for r in rows for c in columns if span(c - x, r - y) <= radius]

    def crossed(self, one: int, other: int) -> list[int]:
        """The squares whose inside the line crosses, without its ends."""
        (y1, x1), (y2, x2) = divmod(one, self.width), divmod(other, self.width)
        return [one + dy * self.width + dx for dx, dy in geometry.along(x2 - x1, y2 - y1)[0]]

    def is_clear(self, one: int, other: int) -> bool:
        ends = (one, other) if one < other else (other, one)
        clear = self._lines.get(ends)
        if clear is None:
            if len(self._lines) > _MOST_LINES:
                self._lines.clear()
            clear = self._lines[ends] = self._is_clear(*ends)
        return clear

    def in_contact(self, one: int, other: int) -> bool:
        return self.distance(one, other) == 1 and self.is_clear(one, other)

    def steps(self, index: int) -> Steps:
        """To the squares in contact that can be stood on."""
        steps = self._steps.get(index)
        if steps is None:
            y, x = divmod(index, self.width)
            steps = self._steps[index] = tuple(
                (
                    other,
                    STRAIGHT if other % self.width == x or other // self.width == y else DIAGONAL,
                )
                for other in self.around(index, 1)
                if other != index and self.has_footing(other) and self._is_clear(index, other)
            )
        return steps

    def _is_clear(self, one: int, other: int) -> bool:
        (y1, x1), (y2, x2) = divmod(one, self.width), divmod(other, self.width)
        inside, corners = geometry.along(x2 - x1, y2 - y1)
        crossed = [one, other, *(one + dy * self.width + dx for dx, dy in inside)]
        touched = (*crossed, *(one + dy * self.width + dx for dx, dy in corners))
        if any(self.symbols[index] == SYMBOLS["solid"] for index in touched):
            return False
        line = tuple(map(geometry.centre, (x1, y1, x2, y2)))
        barriers = (each for index in crossed for each in self._barriers.get(index, ()))
        return one == other or not any(geometry.touch(line, each) for each in barriers)


def grid_of(battle_map: BattleMap) -> Grid:
    closed = tuple(door.line for door in battle_map.doors if not door.open)
    return _grid(battle_map.rows, battle_map.walls, closed)


@lru_cache(maxsize=32)
def _grid(rows: tuple[str, ...], walls: str, closed: tuple[tuple[float, ...], ...]) -> Grid:
    return Grid(rows, walls, tuple(map(in_units, closed)))


@lru_cache(maxsize=32)
def _walls_by_square(walls: str, width: int, height: int) -> _Buckets:
    return _by_square(segments_in(walls), width, height)


def _by_square(segments: tuple[Segment, ...], width: int, height: int) -> _Buckets:
    buckets: _Buckets = defaultdict(list)
    for segment in segments:
        for x, y in geometry.squares_touched(segment, width, height):
            buckets[y * width + x].append(segment)
    return buckets
