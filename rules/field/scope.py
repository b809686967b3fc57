"""What the questions of this package need to know of a fight, or of a view of it."""

from collections.abc import Iterable
from typing import Protocol

from rules.model.battle_map import BattleMap
from rules.model.house import HouseRules
from rules.refusal import Refusal
from rules.visibility.perception import perceives
from rules.visibility.view import Presence


class Positions(Protocol):
    @property
    def map(self) -> BattleMap | None: ...

    @property
    def house(self) -> HouseRules: ...

    @property
    def fighters(self) -> Iterable[Presence]: ...


def map_of(situation: Positions) -> BattleMap:
    if situation.map is None:
        raise Refusal("no-map")
    return situation.map


def square_of(fighter: Presence) -> str:
    """For one that is on the map."""
    assert fighter.at is not None
    return fighter.at


def known_to(situation: Positions, fighter: Presence) -> list[Presence]:
    """The others who stand, and whom it has noticed."""
    name = fighter.name
    others = [f for f in situation.fighters if f.at and f.state == "standing" and f.name != name]
    return [f for f in others if not f.hidden or is_known(f, fighter)]


def is_known(other: Presence, to: Presence) -> bool:
    """A player's moves and shots must not betray even an ally whom the GM keeps hidden."""
    return not other.hidden or (
        perceives(to, other) and (to.seat is None or other.seat is not None or other.spotted)
    )
