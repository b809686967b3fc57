"""With no foe in sight: a search, and on a map a round of the doors and then of the ground."""

from collections.abc import Iterator

from rules.cunning.turns import Turns
from rules.field import bits, places, routes
from rules.field.goals import Mover
from rules.field.scope import map_of
from rules.model.combo.parts import Combo, Move
from rules.model.commands import Action, PlainCommand, UseDoor
from rules.model.viewer import PUBLIC

_ROUNDS_A_LEG = 4
_SCATTER = 0.618  # successive multiples of it fall far from each other, and miss no part
_MOST_DOORS = 20


def commands(turns: Turns) -> Iterator[Action | Combo]:
    """It keeps its post at first, as a sentry would."""
    fight, actor, mover = turns.fight, turns.actor, turns.mover
    search, leg = PlainCommand(by=actor.name, do="search"), fight.clock.round // _ROUNDS_A_LEG
    if mover and leg and turns.speed:
        doors = map_of(fight).doors if PUBLIC.sees(actor) else ()  # one that moves would betray it
        closed = [number for number, door in enumerate(doors) if not door.open]
        at_hand = places.doors_at_hand(fight, actor.at)
        yield from (UseDoor(by=actor.name, door=n, open=True) for n in at_hand if n in closed)
        if walking := turns.whole(search, [Move(to=_heading(turns, mover, closed, leg))]):
            yield walking
    if in_place := turns.whole(search):
        yield in_place


def _heading(turns: Turns, mover: Mover, closed: list[int], leg: int) -> str:
    fight, grid = turns.fight, mover.grid
    ground = routes.region(grid, mover.start)
    for number in closed[:_MOST_DOORS]:
        near = ground & grid.around(grid.index(places.door_square(fight, number)), 1)
        for square in map(grid.name, bits.members(near)):
            if places.is_at_hand(map_of(fight).doors[number], square):
                return square
    squares = list(bits.members(ground))
    return grid.name(squares[int(leg * _SCATTER % 1 * len(squares))])
