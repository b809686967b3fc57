"""Modifiers that depend on the target. Each is one function, and they apply in this order."""

from collections.abc import Callable

from rules.copying import replace
from rules.model.events import Calculation, Term
from rules.model.fighter import Fighter
from rules.model.values import Characteristic
from rules.resolution.hit import Hit
from rules.resolution.targeting import Situation
from rules.visibility.perception import takes_unawares

POINT_BLANK = 10
SNEAK = 10
SNEAK_MULTIPLIER = 2
BRACE_DIVISOR = 3

TestModifier = Callable[[Hit, Fighter, Situation], Term]
DamageModifier = Callable[[Hit, Fighter, Situation, Calculation], Calculation]
ON_TEST: list[TestModifier] = []
ON_DAMAGE: list[DamageModifier] = []


def on_test(modifier: TestModifier) -> TestModifier:
    """A term of 0 is not shown. Its source is worded by the catalogues' `term-<source>`."""
    ON_TEST.append(modifier)
    return modifier


def on_damage(modifier: DamageModifier) -> DamageModifier:
    ON_DAMAGE.append(modifier)
    return modifier


@on_test
def point_blank(hit: Hit, target: Fighter, situation: Situation) -> Term:
    held = target.main_weapon(situation.house)
    applies = hit.weapon and hit.weapon.melee and held.missile and not held.built_in
    return Term("point_blank", POINT_BLANK if applies else 0)


@on_test
def sneak(hit: Hit, target: Fighter, situation: Situation) -> Term:
    return Term("sneak", sneak_bonus(hit, target, hit.weapon.characteristic) if hit.weapon else 0)


@on_damage
def sneak_damage(hit: Hit, target: Fighter, situation: Situation, base: Calculation) -> Calculation:
    if not is_sneak(hit, target) or target.bracing:
        return base
    return replace(base, multipliers=(*base.multipliers, Term("sneak", SNEAK_MULTIPLIER)))


@on_damage
def brace(hit: Hit, target: Fighter, situation: Situation, base: Calculation) -> Calculation:
    return replace(base, divisor=BRACE_DIVISOR) if target.bracing else base


def is_sneak(hit: Hit, target: Fighter) -> bool:
    return hit.weapon is not None and takes_unawares(hit.attacker, target)


def sneak_bonus(hit: Hit, target: Fighter, characteristic: Characteristic) -> int:
    return SNEAK if characteristic != "magic" and is_sneak(hit, target) else 0
