"""What blocks a line: solid squares and walls, or else closed doors.

Threads may share one: what it remembers is only ever replaced whole, or forgotten.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from rules.field import bits, geometry
from rules.field.bits import Squares
from rules.model.battle_map import UNIT, Segment

DIRECTIONS = ((1, 0), (0, 1), (1, 1), (-1, 1))  # a step the other way has the same line

_MOST_BITS = 16_000_000  # of remembered lines: 2 MB


class Obstacles:
    def __init__(
        self, width: int, height: int, segments: Iterable[Segment], solid: Squares = 0
    ) -> None:
        self._width, self._height = width, height
        self._solid = solid
        self._solid_indexes = frozenset(bits.members(solid))
        self._by_square: dict[int, list[Segment]] = defaultdict(list)
        for segment in segments:
            for x, y in geometry.squares_touched(segment, width, height):
                self._by_square[y * width + x].append(segment)
        # By square: the others that were asked about, and those of them with a clear line.
        self._lines: dict[int, tuple[Squares, Squares]] = {}

    def clear_from(self, point: int, among: Squares) -> Squares:
        asked, clear = self._lines.get(point, (0, 0))
        if among & asked != among:
            new = bits.members(among & ~asked)
            clear |= bits.of(other for other in new if self._is_clear(point, other))
            if 2 * len(self._lines) * self._width * self._height > _MOST_BITS:
                self._lines.clear()
            self._lines[point] = asked | among, clear
        return clear & among

    @cached_property
    def cut(self) -> list[Squares]:
        """For each direction, the squares from which the line of one step is not clear."""
        return [self._cut(dx, dy) for dx, dy in DIRECTIONS]

    def _cut(self, dx: int, dy: int) -> Squares:
        width, solid, touch = self._width, self._solid, geometry.touch
        shift, starts = dy * width + dx, set()
        for index, segments in self._by_square.items():
            x, y = geometry.centre(index % width), geometry.centre(index // width)
            for start, way in ((index, UNIT), (index - shift, -UNIT)):
                if start >= 0 and start not in starts:
                    line = (x, y, x + dx * way, y + dy * way)
                    for segment in segments:
                        if touch(line, segment):
                            starts.add(start)
                            break
        beside = (solid >> 1 if dx > 0 else solid << 1) | solid >> width if dx and dy else 0
        return bits.of(starts) | solid | solid >> shift | beside

    def _is_clear(self, one: int, other: int) -> bool:
        width, solid, touch = self._width, self._solid_indexes, geometry.touch
        if one == other:
            return one not in solid
        (y1, x1), (y2, x2) = divmod(one, width), divmod(other, width)
        inside, corners = geometry.along(x2 - x1, y2 - y1, width)
        if solid and any(one + offset in solid for offset in (0, other - one, *inside, *corners)):
            return False
        half, segments_at = UNIT // 2, self._by_square.get
        line = (x1 * UNIT + half, y1 * UNIT + half, x2 * UNIT + half, y2 * UNIT + half)
        for offset in (0, other - one, *inside):
            for segment in segments_at(one + offset, ()):
                if touch(line, segment):
                    return False
        return True
