"""M2 to M5, M12 and M13 of the rulebook, word for word and slowly. It shares no code with ours.

A square is `(x, y)`.
"""

from fractions import Fraction
from functools import cache
from itertools import product
from math import inf

HALF = Fraction(1, 2)


def distance(a, b):
    smaller, larger = sorted((abs(a[0] - b[0]), abs(a[1] - b[1])))
    return larger + smaller // 2


def reading_order(square):
    return square[1], square[0]


def _centre(square):
    return square[0] + HALF, square[1] + HALF


def _share_in(a, b, square):
    """The part of the line from a to b that lies on a square, edges included, from 0 to 1."""
    low, high = Fraction(0), Fraction(1)
    for start, end, edge in zip(_centre(a), _centre(b), square, strict=True):
        if start != end:
            first, last = sorted((side - start) / (end - start) for side in (edge, edge + 1))
            low, high = max(low, first), min(high, last)
        elif not edge <= start <= edge + 1:
            return None
    return (low, high) if low <= high else None


def _meet(p, q, wall):
    """Whether the line from p to q, which has a length, has a point in common with a wall."""
    x1, y1, x2, y2 = wall
    rx, ry, sx, sy, wx, wy = q[0] - p[0], q[1] - p[1], x2 - x1, y2 - y1, x1 - p[0], y1 - p[1]
    if determinant := rx * sy - ry * sx:
        return all(0 <= n / determinant <= 1 for n in (wx * sy - wy * sx, wx * ry - wy * rx))
    if wx * ry != wy * rx:
        return False
    ends = [(x * rx + y * ry) / (rx * rx + ry * ry) for x, y in ((wx, wy), (wx + sx, wy + sy))]
    return min(ends) <= 1 and max(ends) >= 0


def _between(a, b):
    return product(*(range(min(pair), max(pair) + 1) for pair in zip(a, b, strict=True)))


class Oracle:
    def __init__(self, rows, walls):
        """`walls` includes the closed doors."""
        self.ground = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
        self.walls = [[Fraction(str(n)) for n in wall] for wall in walls]
        self.clear, self.steps = cache(self._clear), cache(self._steps)

    def _clear(self, a, b):
        if any(self.ground[s] == "#" and _share_in(a, b, s) for s in _between(a, b)):
            return False
        return a == b or not any(_meet(_centre(a), _centre(b), wall) for wall in self.walls)

    def in_contact(self, a, b):
        return distance(a, b) == 1 and self.clear(a, b)

    def crossed(self, a, b):
        """The squares whose inside the line crosses, without the first."""
        shares = {s: _share_in(a, b, s) for s in _between(a, b) if s != a}
        return [s for s, share in shares.items() if share and share[0] < share[1]]

    def _steps(self, here):
        return {
            s: (2 if here[0] == s[0] or here[1] == s[1] else 3) * (2 if symbol in "~+" else 1)
            for s, symbol in self.ground.items()
            if symbol != "_" and self.in_contact(here, s)
        }

    def walks(self, start, foes):
        costs, waiting = {start: 0}, [start]
        while waiting:
            here = waiting.pop(0)
            for there, step in self.steps(here).items():
                if there not in foes and costs[here] + step < costs.get(there, inf):
                    costs[there] = costs[here] + step
                    waiting.append(there)
        return costs

    def reachable(self, start, length, others, foes):
        return {
            s: cost
            for s, cost in self.walks(start, foes).items()
            if s not in others and (cost <= 2 * length + 1 or (length and s in self.steps(start)))
        }

    def has_open_shot(self, foe, square):
        if self.in_contact(foe, square):
            return True
        shelters = [s for s in self.crossed(foe, square) if distance(s, square) <= 1]
        return self.clear(foe, square) and not any(self.ground[s] == "+" for s in shelters)

    def best(self, reachable, score):
        return min(reachable, key=lambda s: (score(s), reachable[s], reading_order(s)))

    def on_the_way(self, reachable, goal, ends, foes):
        for obstacles in (set(foes) - set(ends), ()):
            walks = {s: self.walks(s, obstacles) for s in reachable}
            left = {s: min((walks[s].get(end, inf) for end in ends), default=inf) for s in walks}
            if min(left.values()) < inf:
                return self.best(reachable, left.get)
        return self.best(reachable, lambda s: distance(s, goal))

    def within_reach(self, point, squares, others):
        near = (s for s in self.ground if distance(s, point) <= squares and s not in others)
        return [s for s in near if self.clear(s, point)]

    def charge(self, start, target, length, others):
        ends = [
            s
            for s in self.ground
            if self.in_contact(s, target) and distance(start, s) <= length and self.clear(start, s)
            if all(self.ground[c] == "." and c not in others for c in self.crossed(start, s))
        ]
        if distance(start, target) < 3 or not ends:
            return None
        return min(ends, key=lambda s: (distance(start, s), reading_order(s)))

    def area(self, shape, size, user, point):
        middle = point if shape == "burst" else user
        near = [s for s in self.ground if distance(middle, s) <= size and self.clear(middle, s)]
        return [s for s in near if shape == "burst" or _lies_ahead(shape, user, point, s)]


def _lies_ahead(shape, user, point, square):
    ux, uy, vx, vy = (end[axis] - user[axis] for end in (point, square) for axis in (0, 1))
    if (dot := ux * vx + uy * vy) <= 0:
        return False
    along_squared, whole_squared = Fraction(dot**2, ux**2 + uy**2), vx**2 + vy**2
    if shape == "cone":
        return along_squared / whole_squared >= HALF  # the square of the cosine of 45°
    return whole_squared - along_squared <= HALF**2
