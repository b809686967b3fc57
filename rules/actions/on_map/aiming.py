"""What an action is aimed at on a map, and whether it reaches."""

from dataclasses import dataclass

from rules.field import areas, reach
from rules.field.goals import Approach
from rules.field.reach import Means
from rules.field.scope import Positions, map_of, square_of
from rules.model.fighter import Fighter
from rules.model.sheet import Ability, Area
from rules.model.squares import is_square
from rules.refusal import Refusal
from rules.resolution import targeting
from rules.resolution.targeting import Situation


class OutOfReach(Refusal):
    def __init__(self, situation: Situation, actor: Fighter, name: str, means: Means) -> None:
        """`name` is a fighter's or a square's."""
        origin, point = square_of(actor), point_of(situation, name)
        reason = "too-far" if reach.is_clear(situation, origin, point) else "no-clear-line"
        super().__init__(reason, name=name, metres=reach.metres_between(situation, origin, point))
        self.by, self.target, self.means = actor.name, name, means


@dataclass(frozen=True)
class Aim:
    """The fighters that an action has to reach, or the point of its area."""

    means: Means
    names: tuple[str, ...]

    def approach(self, situation: Situation, actor: Fighter) -> Approach | None:
        """None if there is nothing to close in on: a cone or a line needs no approach."""
        if not self._needs_reach or not can_aim(situation, actor, self.names[0], self.means):
            return None
        squares = reach.reach_of(situation, self.means).normal
        return Approach(point_of(situation, self.names[0]), squares)

    def missed(self, situation: Situation, actor: Fighter, origin: str | None) -> list[str]:
        """Those out of reach from this square."""
        return [
            name
            for name in (self.names if self._needs_reach else ())
            if name != actor.name
            if not reach.reaches(situation, origin, point_of(situation, name), self.means)
        ]

    @property
    def _needs_reach(self) -> bool:
        area = self.means.area if isinstance(self.means, Ability) else None
        return bool(self.names) and self.means != "words" and not (area and area.shape != "burst")


def area_of(situation: Positions, means: Means) -> Area | None:
    """With no map an area is an ability like any other."""
    return means.area if situation.map and isinstance(means, Ability) else None


def point_of(situation: Situation, name: str) -> str:
    """A fighter's square, or the square of that name."""
    fighter = situation.find(name)
    return square_of(fighter) if fighter else name


def check_point(situation: Situation, actor: Fighter, name: str, ability: Ability) -> None:
    """Of an area, whatever its distance."""
    if situation.find(name) or not is_square(name):
        targeting.check(situation, actor, name, ability)
    else:
        map_of(situation).check_square(name)
    area = area_of(situation, ability)
    if area and area.shape != "burst" and name in (actor.name, actor.at):
        raise Refusal("area-needs-direction", name=ability.name)


def can_aim(situation: Situation, actor: Fighter, name: str, means: Means) -> bool:
    if area_of(situation, means) and not situation.find(name):
        return is_square(name) and map_of(situation).holds(name)
    return targeting.allows(situation, actor, name, means)


def covered(situation: Situation, actor: Fighter, ability: Ability, name: str) -> tuple[str, ...]:
    """The squares of its area, aimed at this fighter or square."""
    assert ability.area is not None
    return areas.covered(situation, square_of(actor), ability.area, point_of(situation, name))
