"""With no foe in sight: a search, and on a map a walk to where it has yet to look."""

from collections.abc import Iterator

from rules.cunning.turns import Turns
from rules.field import bits, routes
from rules.model.combo.parts import Combo, Move
from rules.model.commands import Action, PlainCommand

_ROUNDS_A_LEG = 4
_SCATTER = 0.618  # successive multiples of it fall far from each other, and miss no part


def commands(turns: Turns) -> Iterator[Action | Combo]:
    """It keeps its post at first, as a sentry would."""
    search, mover = PlainCommand(by=turns.actor.name, do="search"), turns.mover
    leg = turns.fight.clock.round // _ROUNDS_A_LEG
    if mover and leg and turns.speed:
        ground = list(bits.members(routes.region(mover.grid, mover.start)))
        square = mover.grid.name(ground[int(leg * _SCATTER % 1 * len(ground))])
        if walking := turns.whole(search, [Move(to=square)]):
            yield walking
    if in_place := turns.whole(search):
        yield in_place
