"""The target's side of a blow or an ability: dodge, protection, brace, riposte, concentration."""

from rules.copying import replace
from rules.model.events import Calculation, Cause, Dodged, Term
from rules.model.fighter import Fighter
from rules.model.values import Zone
from rules.resolution import health, thresholds
from rules.resolution.mutable_fight import SUCCESSES, MutableFight

BRACE_DIVISOR = 3
CRITICAL = Term("critical", 3)


def is_bracing(fighter: Fighter) -> bool:
    return fighter.stance in ("brace", "brace_all")


def is_unavoidable(fight: MutableFight, by: str) -> bool:
    """A dodge is the counter of classic rounds; a combo spends this edge on its counters."""
    return fight.mode == "classic" and fight.spend_gm_modifier(by, "uncounterable")


def dodges(fight: MutableFight, name: str) -> bool:
    target = fight[name]
    if target.stance not in ("dodge", "dodge_all"):
        return False
    if target.stance == "dodge":
        fight.put(replace(target, stance=None))
    fight.tell(Dodged(fight.who(name)))
    return True


def is_protected(
    fight: MutableFight, name: str, *, armour: bool, magical: bool, element: str | None
) -> bool:
    checks = thresholds.protections(fight[name], armour=armour, magical=magical, element=element)
    return any(fight.check(name, purpose, (Term(purpose, value),)) for purpose, value in checks)


def land(
    fight: MutableFight, by: str, name: str, working: Calculation, cause: Cause, zone: Zone
) -> bool:
    """Deal damage, and say whether a brace absorbed it."""
    target = fight[name]
    braced = is_bracing(target)
    if braced:
        working = replace(working, divisor=BRACE_DIVISOR)
    if target.stance == "brace":
        fight.put(replace(target, stance=None))
    health.wound(fight, name, working.total, cause, by=by, working=working, zone=zone)
    return braced


def riposte(fight: MutableFight, name: str, attacker: str) -> None:
    bracer = fight[name]
    if bracer.standing and fight.test(name, "riposte", thresholds.riposte(bracer)) in SUCCESSES:
        health.wound(fight, attacker, bracer.score("constitution") // 10, "riposte", by=name)


def shake_concentration(fight: MutableFight, name: str) -> None:
    target = fight[name]
    if not target.concentration:
        return
    if fight.test(name, "concentration", thresholds.plain(target, "constitution")) not in SUCCESSES:
        health.lose_concentration(fight, name)
