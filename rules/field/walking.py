"""Walks on a grid: where one can go, and which square is best on the way to others."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from rules.field import bits
from rules.field.bits import Squares
from rules.field.grid import Grid

STRAIGHT, DIAGONAL = 2, 3  # what a step costs
SLOW = 2  # times as much, into a difficult square

_FEW_ENDS = 25

Rings = dict[int, Squares]  # by what they cost to reach, the cheapest first


def spread(
    grid: Grid, sources: Squares, blocked: Squares = 0, *, backward: bool = False
) -> Iterator[tuple[int, Squares]]:
    """Each cost in turn, with the squares that far from the sources, or `backward` to them."""
    slow, unseen = grid.slow, grid.footing & ~blocked | sources
    coming: Rings = defaultdict(int, {0: sources})
    while coming:
        cost = min(coming)
        if not (ring := coming.pop(cost) & unseen):
            continue
        yield cost, ring
        unseen ^= ring
        if backward:
            hard = ring & slow
            for part, times in ((ring ^ hard, 1), (hard, SLOW)):
                if part:
                    coming[cost + STRAIGHT * times] |= grid.straight_from(part)
                    coming[cost + DIAGONAL * times] |= grid.diagonal_from(part)
            continue
        straight, diagonal = grid.straight_from(ring), grid.diagonal_from(ring)
        for step, reached in ((STRAIGHT, straight), (DIAGONAL, diagonal)):
            if hard := reached & slow:
                coming[cost + step * SLOW] |= hard
                reached ^= hard
            coming[cost + step] |= reached


def budget(squares: int) -> int:
    """What a move of this length may spend."""
    return STRAIGHT * squares + 1


def within(grid: Grid, start: int, squares: int, blocked: Iterable[int]) -> dict[int, int]:
    """The squares that a move of this length can reach, each with what that costs."""
    rings = rings_within(grid, start, squares, bits.of(blocked))
    return {index: cost for cost, ring in rings.items() for index in bits.members(ring)}


def rings_within(grid: Grid, start: int, squares: int, blocked: Squares = 0) -> Rings:
    """One step is always allowed, unless the move is of no length."""
    rings, most = {}, budget(squares)
    for cost, ring in spread(grid, 1 << start, blocked):
        if cost <= most:
            rings[cost] = ring
        elif squares and cost <= DIAGONAL * SLOW:
            rings[cost] = ring & grid.beside(1 << start)
        if cost >= max(most, DIAGONAL * SLOW):
            break
    return rings


def nearest_to(
    grid: Grid,
    candidates: Squares,
    likely: Squares,
    ends_among: Callable[[Squares], Squares],
    blocked: Squares,
) -> Squares:
    """The candidates with the cheapest walk left to an end; none if there is no such walk.

    The ends are among the `likely`. To tell them takes lines, so it asks about as few as it can.
    """
    if likely.bit_count() <= _FEW_ENDS:
        ends = ends_among(likely)
    else:
        nearest = (ends_among(ring & likely) for _, ring in spread(grid, candidates, blocked))
        ends = next(filter(None, nearest), 0)
    reached = (ring & candidates for _, ring in spread(grid, ends, blocked, backward=True))
    return next(filter(None, reached), 0)


def cheapest(rings: Iterable[Squares], among: Squares) -> int | None:
    """Of equals, the one that is cheapest to reach, then the first in reading order."""
    found = next(filter(None, (ring & among for ring in rings)), None)
    return bits.first(found) if found else None


def path(grid: Grid, rings: Rings, end: int, cost: int) -> list[int]:
    """A cheapest walk to a square of these rings, from their source to it."""
    squares = [end]
    while cost:
        here = 1 << squares[-1]
        times = SLOW if here & grid.slow else 1
        if before := grid.straight_from(here) & rings.get(cost - STRAIGHT * times, 0):
            cost -= STRAIGHT * times
        else:
            cost -= DIAGONAL * times
            before = grid.diagonal_from(here) & rings[cost]
        squares.append(bits.first(before))
    return squares[::-1]
