"""Dodging and bracing: taking the stance, and what a dodge avoids."""

from rules.copying import replace
from rules.model.events import Dodged, Outcome, StanceTaken
from rules.model.fighter import Stance
from rules.resolution.mutable_fight import SUCCESSES, MutableFight


def take(fight: MutableFight, name: str, outcome: Outcome, once: Stance, all_: Stance) -> None:
    if outcome in SUCCESSES:
        stance = all_ if outcome == "critical_success" else once
        fight.put(replace(fight[name], stance=stance))
        fight.tell(StanceTaken(fight.who(name), stance))


def dodges(fight: MutableFight, name: str) -> bool:
    target = fight[name]
    if target.stance not in ("dodge", "dodge_all"):
        return False
    if target.stance == "dodge":
        fight.put(replace(target, stance=None))
    fight.tell(Dodged(fight.who(name)))
    return True
