"""Where a move ends, from its goal and from what the mover knows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from rules.field import bits, walking
from rules.field.bits import Squares
from rules.field.grid import grid_of
from rules.field.reach import has_open_shot
from rules.field.scope import Positions, known_to, map_of, square_of
from rules.model.battle_map import SYMBOLS
from rules.model.commands import Goal
from rules.model.sheet import named
from rules.visibility.view import Presence

RUN_UP = 3  # the least distance of a charge's target, in squares


@dataclass(frozen=True)
class Approach:
    """To a square from which an action reaches a point, without long range."""

    point: str
    squares: int


class Mover:
    """A fighter about to move this many metres."""

    def __init__(self, situation: Positions, fighter: Presence, metres: int) -> None:
        battle_map = map_of(situation)
        self.grid = grid = grid_of(battle_map)
        self._known = known_to(situation, fighter)
        self.start, self.squares = grid.index(square_of(fighter)), battle_map.squares(metres)
        taken = foes = 0
        for other in self._known:
            there = 1 << grid.index(square_of(other))
            taken |= there
            if other.side != fighter.side:
                foes |= there
        self.taken, self.foes = taken & ~(1 << self.start), foes

    @cached_property
    def free(self) -> Squares:
        """The free squares that it can reach, its own included."""
        return sum(self._rings)

    def reachable(self) -> list[str]:
        return list(map(self.grid.name, bits.members(self.free)))

    def destination(self, goal: Goal | Approach) -> str:
        """Its own square if the goal is a fighter that is gone."""
        return self.grid.name(self._destination(goal))

    def arrival(self, goal: Approach) -> str | None:
        """Where an approach would end, if it gets within reach."""
        end = self._arrival(self.grid.index(goal.point), goal.squares)
        return None if end is None else self.grid.name(end)

    def keeping_reach(self, goal: Goal, approach: Approach) -> str | None:
        """The best square for cover, or for getting away, of those from which it still reaches."""
        grid, point = self.grid, self.grid.index(approach.point)
        near = grid.clear_from(point, self.free & grid.around(point, approach.squares))
        if goal.cover:
            score, worst = self._open_shots(), self.foes.bit_count()
        else:
            other = named(self._known, goal.away) if isinstance(goal.away, str) else None
            score = self._nearness(1 << grid.index(square_of(other)) if other else self.foes)
            worst = score(self.start)
        squares = (index for ring in self._rings for index in bits.members(ring & near))
        best = min(squares, key=score, default=self.start)
        return grid.name(best) if best != self.start and score(best) < worst else None

    def cheapest(self, among: Squares) -> int | None:
        return walking.cheapest(self._rings, among)

    def charge(self, target: Presence) -> str | None:
        """Where a true charge would end, if there can be one."""
        grid, start, point = self.grid, self.start, self.grid.index(square_of(target))
        if grid.distance(start, point) < RUN_UP:
            return None
        ends = grid.beside(1 << point) & grid.around(start, self.squares)
        for end in sorted(bits.members(ends), key=partial(grid.distance, start)):
            way = (*grid.crossed(start, end), end)
            is_open = all(grid.symbols[index] == SYMBOLS["open"] for index in way)
            if is_open and not bits.of(way) & self.taken and grid.is_clear(start, end):
                return grid.name(end)
        return None

    @cached_property
    def _rings(self) -> list[Squares]:
        rings = walking.rings_within(self.grid, self.start, self.squares, self.foes)
        free = ~self.taken
        return [ring & free for ring in rings.values()]

    def _destination(self, goal: Goal | Approach) -> int:
        grid = self.grid
        if isinstance(goal, Approach):
            return self._ask(Mover._within, grid.index(goal.point), goal.squares)
        if goal.to:
            return self._ask(Mover._to, grid.index(goal.to))
        if goal.cover:
            return self._ask(Mover._into_cover)
        if goal.away is True:
            return self._ask(Mover._away, self.foes)
        if (other := named(self._known, goal.toward or goal.away or None)) is None:
            return self.start
        point = grid.index(square_of(other))
        if goal.toward:
            return self._ask(Mover._within, point, 1)
        return self._ask(Mover._away, 1 << point)

    def _ask(self, choose: Callable[..., int], *about: int) -> int:
        question = (choose, about, self.start, self.squares, self.taken, self.foes)
        return self.grid.remembered(question, lambda: choose(self, *about))

    def _to(self, point: int) -> int:
        return self._on_the_way(point, self.grid.footing & 1 << point, lambda ends: ends)

    def _into_cover(self) -> int:
        return self._least(self._open_shots())

    def _away(self, others: Squares) -> int:
        return self._least(self._nearness(others))

    def _open_shots(self) -> Callable[[int], int]:
        grid, foes = self.grid, list(bits.members(self.foes))
        seeing = [(foe, grid.clear_from(foe, self.free)) for foe in foes]
        seeing = [(foe, seen) for foe, seen in seeing if seen]
        return lambda i: sum(has_open_shot(grid, foe, i) for foe, seen in seeing if seen >> i & 1)

    def _nearness(self, others: Squares) -> Callable[[int], int]:
        distance, points = self.grid.distance, list(bits.members(others))
        return lambda i: -min((distance(i, point) for point in points), default=0)

    def _arrival(self, point: int, squares: int) -> int | None:
        grid, apart = self.grid, self.grid.distance(self.start, point)
        if apart <= squares and grid.is_clear(self.start, point):
            return self.start
        if apart > squares + self.squares + 1:  # distances are rounded down
            return None
        near = grid.around(point, squares)
        ends = next(filter(None, (grid.clear_from(point, ring & near) for ring in self._rings)), 0)
        return bits.first(ends) if ends else None

    def _within(self, point: int, squares: int) -> int:
        if (end := self._arrival(point, squares)) is not None:
            return end
        grid = self.grid
        near = grid.around(point, squares) & grid.footing & ~self.taken
        return self._on_the_way(point, near, partial(grid.clear_from, point))

    def _on_the_way(self, point: int, near: Squares, ends: Callable[[Squares], Squares]) -> int:
        for blocked in (self.foes & ~(near | 1 << self.start), 0) if self.foes else (0,):
            best = self.cheapest(walking.nearest_to(self.grid, self.free, near, ends, blocked))
            if best is not None:
                return best
        return self._least(partial(self.grid.distance, point))

    def _least(self, score: Callable[[int], int]) -> int:
        return min((index for ring in self._rings for index in bits.members(ring)), key=score)
