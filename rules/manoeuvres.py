"""Dodging, bracing, fleeing and searching. `extra` is what the round structure adds to the test."""

from rules import condition, thresholds
from rules.copying import replace
from rules.events import Acted, NobodyFound, RulingAwaited, StanceTaken, Stayed, Term
from rules.fighter import Stance
from rules.table import SUCCESSES, Table


def dodge(table: Table, name: str) -> None:
    table.tell(Acted(table.who(name), "dodge"))
    outcome = table.test(name, "dodge", thresholds.dodge(table[name]))
    if outcome in SUCCESSES:
        _take_stance(table, name, "dodge_all" if outcome == "critical_success" else "dodge")


def brace(table: Table, name: str, *extra: Term) -> None:
    table.tell(Acted(table.who(name), "brace"))
    outcome = table.test(name, "brace", thresholds.plain(table[name], "constitution", *extra))
    if outcome in SUCCESSES:
        _take_stance(table, name, "brace_all" if outcome == "critical_success" else "brace")


def flee(table: Table, name: str, *extra: Term) -> None:
    table.tell(Acted(table.who(name), "flee"))
    terms = thresholds.flight(table[name], table.scene, *extra)
    if table.scene.auto_flee or (terms and table.test(name, "flee", terms) in SUCCESSES):
        condition.escape(table, name)
    elif not table.scene.refereed:
        table.tell(Stayed(table.who(name)))
    else:
        table.put(replace(table[name], awaits_ruling=True))
        table.tell(RulingAwaited(table.who(name)))


def search(table: Table, name: str, *extra: Term) -> None:
    table.tell(Acted(table.who(name), "search"))
    seeker = table[name]
    if table.test(name, "search", thresholds.plain(seeker, "intelligence", *extra)) in SUCCESSES:
        found = [other for other in table.fighters if other.hidden and other.side != seeker.side]
        for other in found:
            condition.reveal(table, other.name)
        if not found:
            table.tell(NobodyFound(table.who(name)))


def _take_stance(table: Table, name: str, stance: Stance) -> None:
    table.put(replace(table[name], stance=stance))
    table.tell(StanceTaken(table.who(name), stance))
