"""Mean chances and damage, for the turns that lie beyond the one that is played out."""

from functools import lru_cache

from rules.actions.attack import COSTS
from rules.dice import expression
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.sheet import Ability, Weapon
from rules.resolution.steps import CRITICAL

USUAL_BUDGET = 4  # of a combo, once the rounds with a low pool are counted in


def chance(threshold: int, house: HouseRules) -> float:
    """Of a test."""
    return max(house.critical_success, min(threshold, house.critical_failure - 1)) / 100


def check_chance(threshold: int) -> float:
    return max(0, min(threshold, 100)) / 100


def mean(dice: str | None) -> float:
    """The middle of its range, which is the mean of a sum of dice."""
    return _middle(dice) if dice else 0.0


@lru_cache(maxsize=1024)
def _middle(dice: str) -> float:
    parsed = expression.parse(dice)
    return (parsed.lowest + parsed.highest) / 2


def blow(fighter: Fighter, weapon: Weapon, house: HouseRules) -> float:
    """The damage of one that lands."""
    arts = sum(art.damage for art in fighter.sheet.martial_arts if not art.active)
    lasting = mean(weapon.effect.damage) if weapon.effect else 0
    bonus = fighter.score(weapon.characteristic) // house.bonus_divisor
    return max(0.0, mean(weapon.damage) + bonus + arts + lasting)


def blows(fight: Fight, fighter: Fighter, weapon: Weapon, budget: int = USUAL_BUDGET) -> int:
    """How many it strikes in a turn."""
    if fight.mode == "classic":
        return 1
    cost = COSTS[weapon.kind]
    spare = budget - fighter.modifier("combo_cost") - cost.haste - (weapon.kind == "magic")
    return 0 if spare < 0 else 1 + (min(spare, 6) // cost.repeat if cost.repeat else 0)


def with_weapon(
    fight: Fight, fighter: Fighter, weapon: Weapon, budget: int = USUAL_BUDGET
) -> float:
    """The damage of a turn, before armour."""
    house = fight.house
    arts = sum(art.attack for art in fighter.sheet.martial_arts if not art.active)
    skill = fighter.score(weapon.characteristic) + fighter.modifier("tests") + arts
    ranks = range(blows(fight, fighter, weapon, budget))
    hits = sum(_with_criticals(skill - rank * house.repeat_penalty, house) for rank in ranks)
    return hits * blow(fighter, weapon, house)


def with_ability(fighter: Fighter, ability: Ability, house: HouseRules) -> float:
    """The damage or the healing of a turn. Several targets count as two."""
    tested = ability.tested_on
    odds = chance(fighter.score(tested) + fighter.modifier("tests"), house) if tested else 1
    amount = mean(ability.damage) + mean(ability.heal)
    return (
        odds
        * amount
        * (2 if ability.area or ability.targets > 1 else 1)
        / (1 + ability.concentration)
    )


def _with_criticals(threshold: int, house: HouseRules) -> float:
    return chance(threshold, house) + (CRITICAL.value - 1) * house.critical_success / 100
