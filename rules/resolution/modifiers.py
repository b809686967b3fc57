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

TestModifier = Callable[[Hit, Fighter, Situation], Term | None]
DamageModifier = Callable[[Hit, Fighter, Situation, Calculation], Calculation]
ON_TEST: list[TestModifier] = []
ON_DAMAGE: list[DamageModifier] = []


def on_test(modifier: TestModifier) -> TestModifier:
    """None where it does not apply. Its source is worded by the catalogues' `term-<source>`."""
    ON_TEST.append(modifier)
    return modifier


def on_damage(modifier: DamageModifier) -> DamageModifier:
    ON_DAMAGE.append(modifier)
    return modifier


@on_test
def point_blank(hit: Hit, target: Fighter, situation: Situation) -> Term | None:
    if not (hit.weapon and hit.weapon.melee):
        return None
    held = target.main_weapon(situation.house)
    return Term("point_blank", POINT_BLANK) if held.missile and not held.built_in else None


@on_test
def sneak(hit: Hit, target: Fighter, situation: Situation) -> Term | None:
    if not (hit.weapon and hit.attacker.hidden):
        return None
    return Term("sneak", sneak_bonus(hit, target, hit.weapon.characteristic, situation))


@on_test
def long_range(hit: Hit, target: Fighter, situation: Situation) -> Term | None:
    far = (
        situation.map
        and hit.weapon
        and is_long_range(situation, hit.attacker, hit.guarded or target, hit.weapon)
    )
    return Term("long_range", -situation.house.long_range_penalty) if far else None


@on_test
def cover(hit: Hit, target: Fighter, situation: Situation) -> Term | None:
    covered = (
        situation.map and hit.weapon and has_cover(situation, hit.attacker, hit.guarded or target)
    )
    return Term("cover", -situation.house.cover_penalty) if covered else None


@on_test
def taunt(hit: Hit, target: Fighter, situation: Situation) -> Term | None:
    if not (hit.weapon and hit.attacker.effects and (names := taunters(situation, hit.attacker))):
        return None
    aimed_at = (target.name, hit.guarded and hit.guarded.name)
    return Term("taunt", -situation.house.taunt_penalty * sum(n not in aimed_at for n in names))


@on_damage
def sneak_damage(hit: Hit, target: Fighter, situation: Situation, base: Calculation) -> Calculation:
    if not is_sneak(hit, target, situation) or target.bracing:
        return base
    return replace(base, multipliers=(*base.multipliers, Term("sneak", SNEAK_MULTIPLIER)))


@on_damage
def weakness(hit: Hit, target: Fighter, situation: Situation, base: Calculation) -> Calculation:
    if not (hit.means.element and target.sheet.is_weak_to(hit.means.element)):
        return base
    factor = Term("weakness", situation.house.weakness_factor)
    return replace(base, multipliers=(*base.multipliers, factor))


@on_damage
def save(hit: Hit, target: Fighter, situation: Situation, base: Calculation) -> Calculation:
    return replace(base, halved=True) if target.name in hit.saved else base


@on_damage
def brace(hit: Hit, target: Fighter, situation: Situation, base: Calculation) -> Calculation:
    return replace(base, divisor=BRACE_DIVISOR) if target.bracing else base


def aim_penalty_from_afar(hit: Hit, target: Fighter, situation: Situation) -> int | None:
    """None if no aim is possible."""
    attacker, target = hit.attacker, hit.guarded or target
    if in_contact(situation, attacker, target):
        return 0
    if attacker.trail.moves or target.trail.ran or has_cover(situation, attacker, target):
        return None
    metres = metres_between(situation, square_of(attacker), square_of(target))
    return situation.house.aim_distance_penalty * (metres // AIM_STEP)


def taunters(situation: Situation, fighter: Fighter) -> list[str]:
    """Those who taunt it, and still stand."""
    names = []
    for active in fighter.effects:
        source = situation.find(active.source) if active.effect.taunt else None
        if source and source.state == "standing":
            names.append(source.name)
    return names


def is_sneak(hit: Hit, target: Fighter, situation: Situation) -> bool:
    attacker = hit.attacker
    return (
        attacker.hidden and bool(hit.weapon) and takes_unawares(attacker, target, situation.house)
    )


def sneak_bonus(
    hit: Hit, target: Fighter, characteristic: Characteristic, situation: Situation
) -> int:
    return SNEAK if characteristic != "magic" and is_sneak(hit, target, situation) else 0
