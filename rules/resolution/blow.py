"""One blow with a weapon, from the dodge to the riposte. Both round structures use it."""

from rules.dice.expression import Thrown
from rules.model.events import Attacked, Calculation, Term
from rules.model.fighter import Fighter
from rules.model.house import HouseRules
from rules.model.values import Zone
from rules.resolution import defence, effects, health, thresholds
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.resolution.thresholds import Blow

_SNEAK = Term("sneak", 2)


def strike(fight: MutableFight, by: str, target: str, blow: Blow) -> None:
    # Taken before hiding ends: an effect that hides may also help this attack.
    attacker, weapon = fight[by], blow.weapon
    sneak = attacker.hidden
    health.reveal(fight, by)
    art = blow.martial_art.name if blow.martial_art else None
    fight.tell(Attacked(fight.who(by), fight.who(target), weapon.name, blow.aim, art, sneak))
    if not defence.is_unavoidable(fight, by) and defence.dodges(fight, target):
        return
    held = fight[target].main_weapon(fight.house)
    outcome = fight.test(by, "attack", thresholds.attack(attacker, blow, held, sneak=sneak))
    if outcome not in SUCCESSES:
        return
    aimed = _zone_hit(fight, attacker, target, blow)
    magical = weapon.kind == "magic"
    if defence.is_protected(fight, target, armour=True, magical=magical, element=weapon.element):
        return
    working = damage(
        attacker,
        blow,
        fight.throw(weapon.damage, "damage"),
        fight.house,
        critical=outcome == "critical_success",
        sneak=sneak and not defence.is_bracing(fight[target]),
    )
    braced = defence.land(fight, by, target, working, "blow", aimed or "torso")
    for effect in (weapon.effect, fight.house.zone_effects.get(aimed) if aimed else None):
        if effect:
            effects.gain(fight, target, effect, source=by)
    if braced and weapon.melee:
        defence.riposte(fight, target, by)
    defence.shake_concentration(fight, target)


def damage(
    attacker: Fighter, blow: Blow, thrown: Thrown, house: HouseRules, *, critical: bool, sneak: bool
) -> Calculation:
    characteristic = blow.weapon.characteristic
    score = attacker.score(characteristic) + thresholds.sneak_bonus(characteristic, sneak)
    bonus = score // house.bonus_divisor
    terms = (
        Term(characteristic, bonus),
        Term("charge", bonus * house.charge_bonuses * blow.charging),
        *(Term("martial_art", art.damage, art.name) for art in blow.arts(attacker)),
        *blow.to_damage,
    )
    multipliers = (defence.CRITICAL,) * critical + (_SNEAK,) * sneak
    return Calculation(thrown, tuple(term for term in terms if term.value), multipliers)


def _zone_hit(fight: MutableFight, attacker: Fighter, target: str, blow: Blow) -> Zone | None:
    """The zone aimed at, if there is one and the aim is true."""
    if blow.aim is None:
        return None
    armour = thresholds.zone_armour(fight[target], blow.aim)
    terms = thresholds.aim(attacker, blow, blow.aim, armour, fight.house, sneak=attacker.hidden)
    fight.spend_gm_modifier(attacker.name, "aim_penalty")
    return blow.aim if fight.check(attacker.name, "aim", terms, fight.who(target)) else None
