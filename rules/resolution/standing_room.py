"""Keeping each standing fighter on a square of its own."""

from contextlib import suppress

from rules.copying import replace
from rules.field import places
from rules.field.scope import map_of
from rules.model.map_events import Placed
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight


def make(fight: MutableFight, name: str) -> None:
    """Move a fighter to the nearest free square, if its own is taken or has no footing."""
    fighter = fight[name]
    if fighter.at is None:
        return
    taken = places.taken_squares(fight, name) if fighter.standing else ()
    with suppress(Refusal):  # on a full map, two share a square rather than a healing fail
        if (square := places.nearest_free(map_of(fight), fighter.at, taken)) != fighter.at:
            fight.put(replace(fighter, at=square))
            fight.tell(Placed(fight.who(name), square))
