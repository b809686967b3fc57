"""Modifiers that depend on the target. Each is one function, and they apply in this order."""

from collections.abc import Callable

from rules.copying import replace
from rules.field.reach import has_cover, in_contact, is_long_range, metres_between
from rules.field.scope import square_of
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
AIM_STEP = 10  # metres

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


@on_test
def long_range(hit: Hit, target: Fighter, situation: Situation) -> Term:
    far = (
        situation.map and hit.weapon and is_long_range(situation, hit.attacker, target, hit.weapon)
    )
    return Term("long_range", -situation.house.long_range_penalty if far else 0)


@on_test
def cover(hit: Hit, target: Fighter, situation: Situation) -> Term:
    covered = situation.map and hit.weapon and has_cover(situation, hit.attacker, target)
    return Term("cover", -situation.house.cover_penalty if covered else 0)


@on_damage
def sneak_damage(hit: Hit, target: Fighter, situation: Situation, base: Calculation) -> Calculation:
    if not is_sneak(hit, target) or target.bracing:
        return base
    return replace(base, multipliers=(*base.multipliers, Term("sneak", SNEAK_MULTIPLIER)))


@on_damage
def brace(hit: Hit, target: Fighter, situation: Situation, base: Calculation) -> Calculation:
    return replace(base, divisor=BRACE_DIVISOR) if target.bracing else base


def aim_penalty_from_afar(hit: Hit, target: Fighter, situation: Situation) -> int | None:
    """None if no aim is possible."""
    attacker = hit.attacker
    if in_contact(situation, attacker, target):
        return 0
    if attacker.trail.moves or target.trail.ran or has_cover(situation, attacker, target):
        return None
    metres = metres_between(situation, square_of(attacker), square_of(target))
    return situation.house.aim_distance_penalty * (metres // AIM_STEP)


def is_sneak(hit: Hit, target: Fighter) -> bool:
    return hit.weapon is not None and takes_unawares(hit.attacker, target)


def sneak_bonus(hit: Hit, target: Fighter, characteristic: Characteristic) -> int:
    return SNEAK if characteristic != "magic" and is_sneak(hit, target) else 0
