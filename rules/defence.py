"""The target's side of a blow or an ability: dodge, protection, brace, riposte, concentration."""

from rules import condition, thresholds
from rules.copying import replace
from rules.events import Cause, Dodged, Term, Working
from rules.fighter import Fighter
from rules.table import SUCCESSES, Table
from rules.values import Zone

BRACE_DIVISOR = 3
CRITICAL = Term("critical", 3)


def is_bracing(fighter: Fighter) -> bool:
    return fighter.stance in ("brace", "brace_all")


def is_unavoidable(table: Table, by: str) -> bool:
    """A dodge is the counter of classic rounds; a combo spends this edge on its counters."""
    return table.mode == "classic" and table.spend_edge(by, "uncounterable")


def dodges(table: Table, name: str) -> bool:
    target = table[name]
    if target.stance not in ("dodge", "dodge_all"):
        return False
    if target.stance == "dodge":
        table.put(replace(target, stance=None))
    table.tell(Dodged(table.who(name)))
    return True


def is_protected(
    table: Table, name: str, *, armour: bool, magical: bool, element: str | None
) -> bool:
    checks = thresholds.protections(table[name], armour=armour, magical=magical, element=element)
    return any(table.check(name, purpose, (Term(purpose, value),)) for purpose, value in checks)


def land(table: Table, by: str, name: str, working: Working, cause: Cause, zone: Zone) -> bool:
    """Deal damage, and say whether a brace absorbed it."""
    target = table[name]
    braced = is_bracing(target)
    if braced:
        working = replace(working, divisor=BRACE_DIVISOR)
    if target.stance == "brace":
        table.put(replace(target, stance=None))
    condition.wound(table, name, working.total, cause, by=by, working=working, zone=zone)
    return braced


def riposte(table: Table, name: str, attacker: str) -> None:
    bracer = table[name]
    if bracer.standing and table.test(name, "riposte", thresholds.riposte(bracer)) in SUCCESSES:
        condition.wound(table, attacker, bracer.score("constitution") // 10, "riposte", by=name)


def shake_concentration(table: Table, name: str) -> None:
    target = table[name]
    if not target.concentration:
        return
    if table.test(name, "concentration", thresholds.plain(target, "constitution")) not in SUCCESSES:
        condition.lose_concentration(table, name)
