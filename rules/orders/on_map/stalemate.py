"""Whether a fight on a map can still come to blows."""

from collections.abc import Iterable

from rules.actions import options
from rules.field import bits, routes
from rules.field.bits import Squares
from rules.field.grid import Grid, with_doors_open
from rules.field.reach import Means, extent_of
from rules.field.scope import Positions, square_of
from rules.model.fight import standing_sides
from rules.model.fighter import Fighter


def holds(situation: Positions, fighters: Iterable[Fighter]) -> bool:
    """Whether none of these can harm a foe among them, wherever it walks and whatever it opens."""
    if situation.map is None:
        return False
    standing = [fighter for fighter in fighters if fighter.standing]
    if len(sides := standing_sides(standing)) < 2:
        return False
    grid = with_doors_open(situation.map)
    foes = {
        side: bits.of(grid.index(square_of(f)) for f in standing if f.side != side)
        for side in sides
    }
    if any(grid.beside(foes[f.side]) & _range(situation, grid, f) for f in standing):
        return False
    return not any(_can_shoot(situation, grid, f, foes[f.side]) for f in standing)


def _range(situation: Positions, grid: Grid, fighter: Fighter) -> Squares:
    """Where it can go, once its passing effects have worn off."""
    start = grid.index(square_of(fighter))
    may_recover = any(active.turns_left for active in fighter.effects)
    walks = fighter.speed(situation.house) or may_recover
    return routes.region(grid, start) if walks else 1 << start


def _can_shoot(situation: Positions, grid: Grid, fighter: Fighter, foes: Squares) -> bool:
    abilities = options.affordable(fighter, situation.house)
    harmful = (a for a in abilities if a.damage or (a.effect and a.effect.damage))
    means: list[Means] = [*fighter.weapons(situation.house), *harmful]
    squares = max(extent_of(situation, each).long for each in means)
    ground = _range(situation, grid, fighter)
    return any(
        grid.clear_from(foe, ground & grid.around(foe, squares)) for foe in bits.members(foes)
    )
