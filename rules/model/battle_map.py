"""A fight's map, as it is stored and as scenario files write it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, TypeAdapter, model_validator

from rules import limits
from rules.model.squares import Block, xy
from rules.model.values import Name, Value, invalid
from rules.refusal import Refusal

Ground = Literal["open", "difficult", "cover", "drop", "solid"]
SYMBOLS: dict[Ground, str] = {
    "open": ".",
    "difficult": "~",
    "cover": "+",
    "drop": "_",
    "solid": "#",
}
GROUNDS: dict[str, Ground] = {symbol: ground for ground, symbol in SYMBOLS.items()}

UNIT = 10_000  # of a square: walls are kept in whole units, so that lines are exact

# In squares, from the top left corner. A wall may run off the map.
_Coordinate = Annotated[float, Field(ge=-100 * limits.MAP_SIDE, le=100 * limits.MAP_SIDE)]
Line = tuple[_Coordinate, _Coordinate, _Coordinate, _Coordinate]
Segment = tuple[int, ...]  # a line in units

_LINES: TypeAdapter[list[Line]] = TypeAdapter(list[Line])


def in_units(line: Sequence[float]) -> Segment:
    return tuple(round(coordinate * UNIT) for coordinate in line)


@lru_cache(maxsize=64)
def segments_in(walls: str) -> tuple[Segment, ...]:
    numbers = map(int, walls.split())
    return tuple(zip(numbers, numbers, numbers, numbers, strict=True))


def _packed(walls: Any) -> str:
    """One text is far quicker than thousands of numbers to store, load and compare."""
    if not isinstance(walls, str):
        walls = " ".join(str(n) for line in _LINES.validate_python(walls) for n in in_units(line))
    if len(segments_in(walls)) > limits.WALLS:
        raise invalid(Refusal("too-many-walls", limit=limits.WALLS))
    return str(walls)


class Door(Value):
    line: Line
    open: bool = False


class BattleMap(Value):
    rows: tuple[str, ...]
    cell: Annotated[float, Field(ge=0.25, le=100)] = 2  # metres
    walls: Annotated[str, BeforeValidator(_packed)] = ""  # given as a list of lines
    doors: tuple[Door, ...] = Field((), max_length=limits.DOORS)
    # Where each side comes in: the heroes, the foes, then any others.
    starts: tuple[Block, ...] = Field((), max_length=limits.LIST)
    # No rule reads these.
    name: Name | None = None
    style: Name | None = None  # how it is drawn
    picture: str | None = None  # the key of one that is kept elsewhere

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        try:
            _check_rows(self.rows)
            for block in self.starts:
                for corner in block.split(":"):
                    self.check_square(corner)
        except Refusal as refusal:
            raise invalid(refusal) from None
        return self

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def wall_lines(self) -> list[tuple[float, ...]]:
        return [tuple(n / UNIT for n in segment) for segment in segments_in(self.walls)]

    def holds(self, square: str) -> bool:
        x, y = xy(square)
        return x < self.width and y < self.height

    def check_square(self, square: str) -> None:
        if not self.holds(square):
            raise Refusal("off-the-map", square=square, columns=self.width, rows=self.height)

    def ground(self, square: str) -> Ground:
        x, y = xy(square)
        return GROUNDS[self.rows[y][x]]

    def squares(self, metres: int) -> int:
        """At least 1, unless it is no length at all."""
        return metres and max(1, metres * UNIT // round(self.cell * UNIT))

    def metres(self, squares: int) -> int:
        return squares * round(self.cell * UNIT) // UNIT

    def with_door(self, index: int, *, opened: bool) -> "BattleMap":
        doors = list(self.doors)
        doors[index] = doors[index].model_copy(update={"open": opened})
        return self.model_copy(update={"doors": tuple(doors)})


@lru_cache(maxsize=64)
def _check_rows(rows: tuple[str, ...]) -> None:
    if not rows or not rows[0]:
        raise Refusal("map-empty")
    if max(len(rows), *map(len, rows)) > limits.MAP_SIDE:
        raise Refusal("map-too-large", limit=limits.MAP_SIDE)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise Refusal("map-ragged", row=number, length=len(row), expected=len(rows[0]))
        if unknown := next((symbol for symbol in row if symbol not in GROUNDS), None):
            raise Refusal("map-unknown-symbol", row=number, symbol=unknown)
    if not "".join(rows).strip("_#"):
        raise Refusal("map-no-floor")
