"""Exact lines on a grid, in whole numbers."""

from collections.abc import Iterator
from functools import lru_cache

from rules.model.battle_map import UNIT, Segment
from rules.model.squares import xy

Offsets = tuple[int, ...]  # from one square's number to the others'


def span(dx: int, dy: int) -> int:
    """The distance in squares across two offsets."""
    dx, dy = abs(dx), abs(dy)
    return dx + dy // 2 if dx > dy else dy + dx // 2


def distance(one: str, other: str) -> int:
    (x1, y1), (x2, y2) = xy(one), xy(other)
    dx, dy = abs(x2 - x1), abs(y2 - y1)  # as `span`, whose call a forecast would feel
    return dx + dy // 2 if dx > dy else dy + dx // 2


@lru_cache(maxsize=4096)
def along(dx: int, dy: int, width: int) -> tuple[Offsets, Offsets]:
    """Between a centre and another: the squares whose inside the line crosses, both ends left
    out, and those of which it only touches a corner."""
    inside, corners = [], []
    step_x, step_y, x, y = (1 if dx > 0 else -1), (1 if dy > 0 else -1), 0, 0
    while (x, y) != (dx, dy):
        # Which of the next column and the next row it meets first.
        lead = (2 * abs(x) + 1) * abs(dy) - (2 * abs(y) + 1) * abs(dx)
        if lead == 0:
            corners += [y * width + x + step_x, (y + step_y) * width + x]
        x, y = x + step_x * (lead <= 0), y + step_y * (lead >= 0)
        inside.append(y * width + x)
    return tuple(inside[:-1]), tuple(corners)


def centre(coordinate: int) -> int:
    return coordinate * UNIT + UNIT // 2


def touch(first: Segment, second: Segment) -> bool:
    """Whether two segments have a point in common, ends included."""
    (ax, ay, bx, by), (cx, cy, dx, dy) = first, second
    side_c = (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
    side_d = (bx - ax) * (dy - ay) - (by - ay) * (dx - ax)
    if side_c * side_d > 0:
        return False
    side_a = (dx - cx) * (ay - cy) - (dy - cy) * (ax - cx)
    side_b = (dx - cx) * (by - cy) - (dy - cy) * (bx - cx)
    if side_a * side_b > 0:
        return False
    return _overlap(ax, bx, cx, dx) and _overlap(ay, by, cy, dy)  # they may share one line


def squares_touched(segment: Segment, width: int, height: int) -> Iterator[tuple[int, int]]:
    """All those of the map, edges included, and perhaps a few beside them."""
    x1, y1, x2, y2 = segment if segment[0] <= segment[2] else (*segment[2:], *segment[:2])
    for x in range(max(0, (x1 - 1) // UNIT), min(width - 1, x2 // UNIT) + 1):
        low, high = y1, y2
        if x1 != x2:
            edges = max(x1, x * UNIT), min(x2, (x + 1) * UNIT)
            low, high = (y1 + (y2 - y1) * (edge - x1) // (x2 - x1) for edge in edges)
        top, bottom = (min(low, high) - 1) // UNIT, (max(low, high) + 1) // UNIT
        yield from ((x, y) for y in range(max(0, top), min(height - 1, bottom) + 1))


def _overlap(a: int, b: int, c: int, d: int) -> bool:
    return min(a, b) <= max(c, d) and min(c, d) <= max(a, b)
