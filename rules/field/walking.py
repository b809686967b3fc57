"""Walks on a grid: where one can go, and which square is best on the way to others."""

from collections.abc import Callable, Collection, Container, Iterable, Mapping
from heapq import heapify, heappop, heappush

from rules.field.grid import STRAIGHT, Grid

_FAR = 1 << 30


def within(grid: Grid, start: int, squares: int, blocked: Container[int]) -> dict[int, int]:
    """The squares that a move of this length can reach, each with what that costs."""
    budget, costs, queue = STRAIGHT * squares + 1, {start: 0}, [(0, start)]
    while queue and squares:
        cost, here = heappop(queue)
        if cost > costs[here] or cost + STRAIGHT > budget:
            continue
        for there, step in grid.steps(here):
            total = cost + step * grid.slowness[there]
            affordable = total <= budget or here == start  # one step is always allowed
            if affordable and total < costs.get(there, _FAR) and there not in blocked:
                costs[there] = total
                heappush(queue, (total, there))
    return costs


def nearest_to(
    grid: Grid,
    start: int,
    candidates: Collection[int],
    ends: Iterable[int],
    is_end: Callable[[int], bool],
    blocked: Container[int],
) -> list[int]:
    """The candidates with the cheapest walk left to an end; none if there is no such walk.

    It searches back from the ends, toward `start`, and asks `is_end` of as few as it can.
    """
    width, (start_y, start_x) = grid.width, divmod(start, grid.width)

    def least_walk(index: int) -> int:
        dx, dy = abs(index % width - start_x), abs(index // width - start_y)
        return dx + dx + dy if dx > dy else dy + dy + dx

    radius = max(map(least_walk, candidates))
    queue = [(max(0, least_walk(end) - radius), 0, end) for end in ends if grid.has_footing(end)]
    heapify(queue)
    costs: dict[int, int] = {}
    best: list[int] = []
    while queue:
        estimate, left, here = heappop(queue)
        if best and estimate > costs[best[0]]:
            break
        if left > costs.get(here, _FAR) or not (left or is_end(here)):
            continue
        costs[here] = left
        if here in candidates:
            best.append(here)
        for there, step in grid.steps(here):
            total = left + step * grid.slowness[here]
            if total < costs.get(there, _FAR) and there not in blocked:
                costs[there] = total
                heappush(queue, (total + max(0, least_walk(there) - radius), total, there))
    return best


def cheapest(squares: Iterable[int], costs: Mapping[int, int]) -> int:
    """Of equals, the one that is cheapest to reach, then the first in reading order."""
    return min(squares, key=lambda index: (costs[index], index))
