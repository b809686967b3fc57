"""How far a weapon or an ability reaches, and what shelters its target."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeVar

from rules.field import geometry
from rules.field.grid import Grid, grid_of
from rules.field.scope import Positions, is_known, map_of, square_of
from rules.model.battle_map import SYMBOLS
from rules.model.house import HouseRules
from rules.model.sheet import Ability, Weapon
from rules.visibility.view import Presence

# `contact` is for a grapple, a manoeuvre or a counter, and `words` for a ritual in words.
Means = Weapon | Ability | Literal["contact", "words"]

_P = TypeVar("_P", bound=Presence)


@dataclass(frozen=True)
class Reach:
    """In squares, along a clear line."""

    normal: int
    long: int


CONTACT = Reach(1, 1)


def range_of(means: Means, house: HouseRules) -> int | None:
    """In metres. None if it needs contact."""
    if isinstance(means, str) or means.melee or (means.kind == "item" and means.range is None):
        return None
    usual = {"fast_missile": house.range_fast_missile, "slow_missile": house.range_slow_missile}
    return means.range or usual.get(means.kind, house.range_magic)


def reach_of(situation: Positions, means: Means) -> Reach:
    if (metres := range_of(means, situation.house)) is None:
        return CONTACT
    squares = map_of(situation).squares(metres)
    return Reach(squares, 2 * squares if isinstance(means, Weapon) else squares)


def extent_of(situation: Positions, means: Means) -> Reach:
    """How near its user must come: as `reach_of`, but the size of a cone or a line."""
    if isinstance(means, Ability) and means.area and means.area.shape != "burst":
        size = map_of(situation).squares(means.area.size)
        return Reach(size, size)
    return reach_of(situation, means)


def reaches(situation: Positions, origin: str | None, point: str | None, means: Means) -> bool:
    """With no map, everything does."""
    if situation.map is None or origin is None or point is None:
        return True
    if means == "words":
        return True
    most = 1 if isinstance(means, str) else reach_of(situation, means).long
    if geometry.distance(origin, point) > most:
        return False
    return is_clear(situation, origin, point)


def is_clear(situation: Positions, one: str, other: str) -> bool:
    grid = grid_of(map_of(situation))
    return grid.is_clear(grid.index(one), grid.index(other))


def in_contact(situation: Positions, one: Presence, other: Presence) -> bool:
    """With no map, everyone is."""
    return reaches(situation, one.at, other.at, "contact")


def metres_between(situation: Positions, one: str, other: str) -> int:
    return map_of(situation).metres(geometry.distance(one, other))


def nearest_first(fighter: Presence, others: Iterable[_P]) -> list[_P]:
    """With no map, as they are."""
    here = fighter.at
    return sorted(others, key=lambda f: geometry.distance(here, f.at) if here and f.at else 0)


def is_long_range(situation: Positions, attacker: Presence, target: Presence, arm: Weapon) -> bool:
    if situation.map is None or arm.melee:
        return False
    apart = geometry.distance(square_of(attacker), square_of(target))
    return apart > reach_of(situation, arm).normal


def has_cover(situation: Positions, attacker: Presence, target: Presence) -> bool:
    """From a square or a third fighter, against a shot from beyond contact."""
    if in_contact(situation, attacker, target):
        return False
    grid = grid_of(map_of(situation))
    origin, point = grid.index(square_of(attacker)), grid.index(square_of(target))
    between = set(map(grid.name, grid.crossed(origin, point)))
    screens = (f for f in situation.fighters if f.at in between and f.state == "standing")
    return _is_sheltered(grid, origin, point) or any(is_known(f, attacker) for f in screens)


def has_open_shot(grid: Grid, origin: int, point: int) -> bool:
    if not grid.is_clear(origin, point):
        return False
    return grid.distance(origin, point) <= 1 or not _is_sheltered(grid, origin, point)


def is_exposed(situation: Positions, square: str, to: Presence) -> bool:
    """Whether this fighter has an open shot at the square."""
    grid = grid_of(map_of(situation))
    return has_open_shot(grid, grid.index(square_of(to)), grid.index(square))


def _is_sheltered(grid: Grid, origin: int, point: int) -> bool:
    if not grid.cover & grid.around(point, 1):
        return False
    beside = (
        index for index in grid.crossed(point, origin)[:2] if grid.distance(index, point) == 1
    )
    return any(grid.symbols[index] == SYMBOLS["cover"] for index in (point, *beside))
