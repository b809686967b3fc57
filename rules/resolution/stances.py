"""Dodging, bracing and guarding: taking the stance, what a dodge avoids, who takes a blow."""

from rules.copying import replace
from rules.field.reach import in_contact
from rules.model.events import Dodged, Outcome, StanceTaken
from rules.model.fighter import Fighter, Stance
from rules.resolution.mutable_fight import SUCCESSES, MutableFight
from rules.visibility.perception import perceives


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


def guard_of(fight: MutableFight, name: str, attacker: Fighter) -> str | None:
    """Who takes a weapon attack in this fighter's place."""
    ally = fight[name]
    for guard in (fight[by] for by, guarded in reversed(fight.guards) if guarded == name):
        able = guard.standing and not guard.skipping and perceives(guard, attacker)
        if able and guard.side == ally.side != attacker.side and in_contact(fight, guard, ally):
            return guard.name
    return None
