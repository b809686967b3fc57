"""Where a move ends, from its goal and from what the mover knows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules.field import walking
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
        self._grid = grid = grid_of(battle_map)
        self._known = known_to(situation, fighter)
        self._start, self._squares = grid.index(square_of(fighter)), battle_map.squares(metres)
        places = [(grid.index(square_of(other)), other.side) for other in self._known]
        self._taken = {index for index, _ in places} - {self._start}
        self._foes = {index for index, side in places if side != fighter.side}
        self._costs: dict[int, int] | None = None

    @property
    def costs(self) -> dict[int, int]:
        """Of the free squares that it can reach, its own included."""
        if self._costs is None:
            reached = walking.within(self._grid, self._start, self._squares, self._foes)
            self._costs = {i: cost for i, cost in reached.items() if i not in self._taken}
        return self._costs

    def reachable(self) -> list[str]:
        return [self._grid.name(index) for index in sorted(self.costs)]

    def destination(self, goal: Goal | Approach) -> str:
        """Its own square if the goal is a fighter that is gone."""
        return self._grid.name(self._destination(goal))

    def charge(self, target: Presence) -> str | None:
        """Where a true charge would end, if there can be one."""
        grid, start, point = self._grid, self._start, self._grid.index(square_of(target))
        if grid.distance(start, point) < RUN_UP:
            return None
        beside = sorted((grid.distance(start, index), index) for index, _ in grid.steps(point))
        for length, end in beside:
            way = (*grid.crossed(start, end), end)
            is_open = all(grid.symbols[i] == SYMBOLS["open"] and i not in self._taken for i in way)
            if length <= self._squares and is_open and grid.is_clear(start, end):
                return grid.name(end)
        return None

    def _destination(self, goal: Goal | Approach) -> int:
        grid = self._grid
        if isinstance(goal, Approach):
            return self._within(grid.index(goal.point), goal.squares)
        if goal.to:
            point = grid.index(goal.to)
            return self._on_the_way(point, [point], lambda _: True)
        if goal.cover:
            return self._least(lambda i: sum(has_open_shot(grid, foe, i) for foe in self._foes))
        if goal.away is True:
            return self._least(lambda i: -min((grid.distance(i, f) for f in self._foes), default=0))
        if (other := named(self._known, goal.toward or goal.away or None)) is None:
            return self._start
        point = grid.index(square_of(other))
        if goal.toward:
            return self._within(point, 1)
        return self._least(lambda index: -grid.distance(index, point))

    def _within(self, point: int, squares: int) -> int:
        grid = self._grid

        def will_do(index: int) -> bool:
            near = index not in self._taken and grid.distance(index, point) <= squares
            return near and grid.is_clear(index, point)

        if will_do(self._start):
            return self._start
        by_cost = sorted(self.costs, key=lambda index: (self.costs[index], index))
        found = next(filter(will_do, by_cost), None)
        return (
            self._on_the_way(point, grid.around(point, squares), will_do)
            if found is None
            else found
        )

    def _on_the_way(self, point: int, ends: Sequence[int], is_end: Callable[[int], bool]) -> int:
        grid = self._grid
        for blocked in (self._foes, ()) if self._foes else ((),):
            if best := walking.nearest_to(grid, self._start, self.costs, ends, is_end, blocked):
                return walking.cheapest(best, self.costs)
        return self._least(lambda index: grid.distance(index, point))

    def _least(self, score: Callable[[int], int]) -> int:
        return min(self.costs, key=lambda index: (score(index), self.costs[index], index))
