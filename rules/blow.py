"""One blow with a weapon, from the dodge to the riposte. Both round structures use it."""

from rules import condition, defence, effects, thresholds
from rules.events import Attacked, Term, Working
from rules.expression import Thrown
from rules.fighter import Fighter
from rules.house import HouseRules
from rules.table import SUCCESSES, Table
from rules.thresholds import Blow
from rules.values import Zone

_SNEAK = Term("sneak", 2)


def strike(table: Table, by: str, target: str, blow: Blow) -> None:
    # Taken before hiding ends: an effect that hides may also help this attack.
    attacker, weapon = table[by], blow.weapon
    sneak = attacker.hidden
    condition.reveal(table, by)
    art = blow.martial_art.name if blow.martial_art else None
    table.tell(Attacked(table.who(by), table.who(target), weapon.name, blow.aim, art, sneak))
    if not defence.is_unavoidable(table, by) and defence.dodges(table, target):
        return
    held = table[target].main_weapon(table.house)
    outcome = table.test(by, "attack", thresholds.attack(attacker, blow, held, sneak=sneak))
    if outcome not in SUCCESSES:
        return
    aimed = _zone_hit(table, attacker, target, blow)
    magical = weapon.kind == "magic"
    if defence.is_protected(table, target, armour=True, magical=magical, element=weapon.element):
        return
    working = damage(
        attacker,
        blow,
        table.throw(weapon.damage, "damage"),
        table.house,
        critical=outcome == "critical_success",
        sneak=sneak and not defence.is_bracing(table[target]),
    )
    braced = defence.land(table, by, target, working, "blow", aimed or "torso")
    for effect in (weapon.effect, table.house.zone_effects.get(aimed) if aimed else None):
        if effect:
            effects.gain(table, target, effect, source=by)
    if braced and weapon.melee:
        defence.riposte(table, target, by)
    defence.shake_concentration(table, target)


def damage(
    attacker: Fighter, blow: Blow, thrown: Thrown, house: HouseRules, *, critical: bool, sneak: bool
) -> Working:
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
    return Working(thrown, tuple(term for term in terms if term.value), multipliers)


def _zone_hit(table: Table, attacker: Fighter, target: str, blow: Blow) -> Zone | None:
    """The zone aimed at, if there is one and the aim is true."""
    if blow.aim is None:
        return None
    armour = thresholds.zone_armour(table[target], blow.aim)
    terms = thresholds.aim(attacker, blow, blow.aim, armour, table.house, sneak=attacker.hidden)
    table.spend_edge(attacker.name, "aim_penalty")
    return blow.aim if table.check(attacker.name, "aim", terms, table.who(target)) else None
