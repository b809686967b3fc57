"""The part of a map that a picture shows."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.pictures.lettering import pixels
from rules.model.battle_map import BattleMap
from rules.model.squares import xy

_LARGEST_SQUARE, _USUAL_SQUARE, _SMALLEST_UNCROPPED = 30, 18.8, 15  # in points
_MARGIN = 1  # squares around the fighters
# A crop moves by a few squares and shrinks by stages, so that its ground is seldom drawn again.
_STEP, _STAGE = 2, 0.88


class MapWindow(NamedTuple):
    left: int
    top: int
    columns: int
    rows: int
    cell: int  # a square's side, in pixels

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * self.cell, self.rows * self.cell

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.left < self.columns and 0 <= y - self.top < self.rows

    def squares(self) -> Iterator[tuple[int, int]]:
        for y in range(self.top, self.top + self.rows):
            for x in range(self.left, self.left + self.columns):
                yield x, y

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.left) * self.cell), round((y - self.top) * self.cell)


def cropped(
    battle_map: BattleMap, squares: Sequence[str], width: float, height: float
) -> MapWindow:
    """All of a small map; of a large one, these squares and as much around as fits the room."""
    room, sides = (pixels(width), pixels(height)), (battle_map.width, battle_map.height)
    cell = min(room[0] // sides[0], room[1] // sides[1], pixels(_LARGEST_SQUARE))
    if cell >= pixels(_SMALLEST_UNCROPPED) or not squares:
        return MapWindow(0, 0, *sides, cell)
    spans = [
        (max(0, min(along) - _MARGIN), min(side, max(along) + 1 + _MARGIN))
        for along, side in zip(zip(*map(xy, squares), strict=True), sides, strict=True)
    ]
    fitting = min(length // (end - start) for length, (start, end) in zip(room, spans, strict=True))
    staged = pixels(_USUAL_SQUARE)
    while staged > fitting:
        staged = int(staged * _STAGE)
    cell = max(cell, staged)
    columns, rows = (min(side, length // cell) for side, length in zip(sides, room, strict=True))
    left, top = _start(*spans[0], columns, sides[0]), _start(*spans[1], rows, sides[1])
    return MapWindow(left, top, columns, rows, cell)


def _start(first: int, end: int, shown: int, side: int) -> int:
    centred = round((first + end - shown) / 2 / _STEP) * _STEP
    return max(0, end - shown, min(centred, first, side - shown))
