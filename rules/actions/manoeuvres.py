"""Dodging, bracing, fleeing and searching. `extra` is what the round structure adds to the test."""

from rules.copying import replace
from rules.model.events import Acted, NobodyFound, RulingAwaited, StanceTaken, Stayed, Term
from rules.model.fighter import Stance
from rules.resolution import health, thresholds
from rules.resolution.mutable_fight import SUCCESSES, MutableFight


def dodge(fight: MutableFight, name: str) -> None:
    fight.tell(Acted(fight.who(name), "dodge"))
    outcome = fight.test(name, "dodge", thresholds.dodge(fight[name]))
    if outcome in SUCCESSES:
        _take_stance(fight, name, "dodge_all" if outcome == "critical_success" else "dodge")


def brace(fight: MutableFight, name: str, *extra: Term) -> None:
    fight.tell(Acted(fight.who(name), "brace"))
    outcome = fight.test(name, "brace", thresholds.plain(fight[name], "constitution", *extra))
    if outcome in SUCCESSES:
        _take_stance(fight, name, "brace_all" if outcome == "critical_success" else "brace")


def flee(fight: MutableFight, name: str, *extra: Term) -> None:
    fight.tell(Acted(fight.who(name), "flee"))
    terms = thresholds.flight(fight[name], fight.scene, *extra)
    if fight.scene.auto_flee or (terms and fight.test(name, "flee", terms) in SUCCESSES):
        health.escape(fight, name)
    elif not fight.scene.refereed:
        fight.tell(Stayed(fight.who(name)))
    else:
        fight.put(replace(fight[name], awaits_ruling=True))
        fight.tell(RulingAwaited(fight.who(name)))


def search(fight: MutableFight, name: str, *extra: Term) -> None:
    fight.tell(Acted(fight.who(name), "search"))
    seeker = fight[name]
    if fight.test(name, "search", thresholds.plain(seeker, "intelligence", *extra)) in SUCCESSES:
        found = [other for other in fight.fighters if other.hidden and other.side != seeker.side]
        for other in found:
            health.reveal(fight, other.name)
        if not found:
            fight.tell(NobodyFound(fight.who(name)))


def _take_stance(fight: MutableFight, name: str, stance: Stance) -> None:
    fight.put(replace(fight[name], stance=stance))
    fight.tell(StanceTaken(fight.who(name), stance))
