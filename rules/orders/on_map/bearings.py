"""What a fighter can get to this turn, and the moves that it takes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from rules import rounds
from rules.copying import replace
from rules.field import reach
from rules.field.geometry import distance
from rules.field.goals import Approach, Mover
from rules.field.grid import grid_of
from rules.field.reach import Means, Reach
from rules.field.scope import map_of, square_of
from rules.model.combo.parts import Charge, Combo, Move
from rules.model.commands import Action, Goal, Stride
from rules.orders.commands import if_legal
from rules.orders.outlook import Outlook
from rules.orders.parts import ANY_FOE, OrderedMove
from rules.refusal import Refusal
from rules.resolution import movement
from rules.rounds.combo import cost
from rules.visibility.view import Presence

Moves = tuple[Move | Charge, ...]  # a classic turn has one move at most, and no charge

_CLOSER = Move()


@dataclass(frozen=True)
class Way:
    """To bring an action to bear on a target."""

    target: Presence
    means: Means
    moves: Moves
    origin: str  # where it then acts from


class Bearings:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.view, self.actor = outlook, outlook.view, outlook.actor
        self.map, self.here = map_of(self.view), square_of(self.actor)
        self.grid, self._name = grid_of(self.map), self.actor.name
        self.in_combos = rounds.of(self.view).takes_combos
        self.speed = 0 if self.actor.held else self.actor.speed(self.view.house)

    @cached_property
    def mover(self) -> Mover:
        return Mover(self.view, self.actor, self.speed)

    @cached_property
    def runner(self) -> Mover:
        return Mover(self.view, self.actor, movement.RUN * self.speed)

    @cached_property
    def is_engaged(self) -> bool:
        return bool(self.grid.beside(1 << self.mover.start) & self.mover.foes)

    @cached_property
    def most_moves(self) -> int:
        """In a combo, with nothing else to pay for."""
        return min(cost.cap(self.actor), self.actor.pool) - self.actor.modifier("combo_cost")

    def reach(self, means: Means) -> Reach:
        return reach.extent_of(self.view, means)

    def reaches(self, origin: str, target: Presence, squares: int) -> bool:
        if target.name == self._name:
            return True
        grid, point = self.grid, square_of(target)
        near = distance(origin, point) <= squares
        return near and grid.is_clear(grid.index(origin), grid.index(point))

    def ways(
        self,
        targets: Sequence[Presence],
        means: Sequence[Means],
        ordered: OrderedMove | None,
        *,
        any_will_do: bool,
        at_any_price: bool,
    ) -> Iterator[Way]:
        """The best first. Those that draw a parting blow come last, and only `at_any_price`."""
        reaches, risky = [(each, self.reach(each)) for each in means], []
        moves = max(1, self.most_moves - 1) if self.in_combos else 1
        farthest = max(r.long for _, r in reaches) + moves * (self.map.squares(self.speed) + 1)
        targets = [f for f in targets if distance(self.here, square_of(f)) <= farthest]
        if any_will_do:
            targets = self._in_reach_first(targets, reaches[0][1].normal)
        for target in targets:
            for each, squares_reached in reaches:
                if ordered:
                    yield from self._as_ordered(target, each, ordered)
                for way in self._unordered(target, each, squares_reached, ordered):
                    if way.moves and self._draws_a_blow(way.origin):
                        risky.append(way)
                    else:
                        yield way
        yield from risky if at_any_price else ()

    def goal(self, ordered: OrderedMove, target: Presence | None = None) -> Goal | None:
        """None if what it names is not there."""
        if ordered.goal == "to":
            on_map = ordered.square and self.map.holds(ordered.square)
            return Goal(to=ordered.square) if on_map else None
        if ordered.goal == "stay":
            return Goal(to=self.here)
        if ordered.goal == "cover":
            return Goal(cover=True)
        if ordered.goal == "away" and ordered.whom in (None, ANY_FOE):
            return Goal(away=True)
        found = self.outlook.targets(ordered.whom or ANY_FOE, "contact", standing=True)
        if target and target.state == "standing" and not ordered.whom:
            found.insert(0, target)
        name = next((f.name for f in found if f.name != self.actor.name), None)
        if name is None:
            return None
        return Goal(toward=name) if ordered.goal == "toward" else Goal(away=name)

    def moving(self, command: Action | Combo, moves: Moves) -> Action | Combo | None:
        """The command with these moves, if that is legal."""
        try:
            command = rounds.of(self.view).as_played(self.actor, command, self.view.house)
        except Refusal:
            return None
        if moves and isinstance(command, Combo):
            command = command.model_copy(update={"complements": (*command.complements, *moves)})
        elif moves and isinstance(move := moves[0], Move):
            command = command.model_copy(update={"move": Stride(**move.goal, after=move.after)})
        return if_legal(self.view, self.actor, command)

    def _in_reach_first(self, targets: Sequence[Presence], squares: int) -> Sequence[Presence]:
        found = next((f for f in targets if self.reaches(self.here, f, squares)), None)
        return [found, *(f for f in targets if f is not found)] if found else targets

    def _as_ordered(self, target: Presence, means: Means, ordered: OrderedMove) -> Iterator[Way]:
        if not (self.speed and (goal := self.goal(ordered, target))):
            return
        end, squares = self.mover.destination(goal), self.reach(means).long
        if end == self.here:
            return
        now = self.reaches(self.here, target, squares)
        if self.reaches(end, target, squares) and not (now and goal.away):
            yield Way(target, means, (Move(**goal.goal),), end)
        if now:
            yield Way(target, means, (Move(**goal.goal, after=True),), self.here)

    def _unordered(
        self, target: Presence, means: Means, squares: Reach, ordered: OrderedMove | None
    ) -> Iterator[Way]:
        if self.reaches(self.here, target, squares.normal):
            yield Way(target, means, (), self.here)
            return
        may_move = self.speed and not keeps_to_a_place(ordered)
        if may_move and (found := self._approach(Approach(square_of(target), squares.normal))):
            yield Way(target, means, (_CLOSER,) * found[0], found[1])
        if self.reaches(self.here, target, squares.long):
            if may_move and not (self.in_combos or self.is_engaged or ordered):
                yield Way(target, means, (_CLOSER,), self.here)  # refused if it loses the line
            yield Way(target, means, (), self.here)

    def _approach(self, goal: Approach) -> tuple[int, str] | None:
        """How many moves get within reach, and where."""
        if end := self.mover.arrival(goal):
            return 1, end
        if not (self.in_combos and self.most_moves > 2 and self._far_mover.arrival(goal)):
            return None
        mover = self.mover
        for count in range(2, min(self.most_moves, cost.HYPERACTIVE_CAP)):
            mover = Mover(self.view, replace(self.actor, at=mover.destination(goal)), self.speed)
            if end := mover.arrival(goal):
                return count, end
        return None

    @cached_property
    def _far_mover(self) -> Mover:
        """Rules out at little cost those whom no number of moves would reach."""
        return Mover(self.view, self.actor, self.speed * (self.most_moves - 1))

    def _draws_a_blow(self, end: str) -> bool:
        return self.is_engaged and bool(movement.left_behind(self.view, self.actor, end))


def keeps_to_a_place(ordered: OrderedMove | None) -> bool:
    """Told to stay, or to go to a square or to someone's side, a fighter does not give chase."""
    if ordered is None:
        return False
    return ordered.goal in ("to", "stay") or (ordered.goal == "toward" and ordered.whom is not None)
