"""Keeping each standing fighter on a square of its own.

A gap in the ranks would betray an unseen fighter, so that one gives way to those in sight.
"""

from contextlib import suppress

from rules.copying import replace
from rules.field import places
from rules.field.scope import map_of
from rules.model.fighter import Fighter
from rules.model.map_events import Placed
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight


def taken_for(fight: MutableFight, name: str) -> set[str]:
    if not fight[name].standing:
        return set()
    others = (f for f in fight.fighters if f.standing and f.name != name)
    unseen = _gives_way(fight, fight[name])
    return {f.at for f in others if f.at and (unseen or not _gives_way(fight, f))}


def make(fight: MutableFight, name: str) -> None:
    """Move a fighter to the nearest free square, if its own is taken or has no footing."""
    fighter = fight[name]
    if fighter.at is None:
        return
    with suppress(Refusal):  # on a full map, two share a square rather than a healing fail
        square = places.nearest_free(map_of(fight), fighter.at, taken_for(fight, name))
        if square != fighter.at:
            fight.put(replace(fighter, at=square))
            fight.tell(Placed(fight.who(name), square))
    if not _gives_way(fight, fighter):
        clear_for(fight, name)


def clear_for(fight: MutableFight, name: str) -> None:
    there = (f for f in fight.fighters if f.at == fight[name].at and f.name != name)
    for unseen in [f for f in there if _gives_way(fight, f)]:
        make(fight, unseen.name)


def _gives_way(fight: MutableFight, fighter: Fighter) -> bool:
    """Not where there is neither a secret nor a player, as in a scenario file."""
    if PUBLIC.sees(fighter):
        return False
    return fighter.secret or any(other.seat is not None for other in fight.fighters)
