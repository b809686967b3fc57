"""Initiative, and what opens and closes any fighter's turn. Both round structures use it."""

from collections import defaultdict

from rules.copying import replace
from rules.model.events import Stayed, TieBroken, TurnLost
from rules.model.fighter import NO_TRAIL
from rules.resolution import effects, health
from rules.resolution.mutable_fight import MutableFight


def by_initiative(fight: MutableFight) -> list[str]:
    """Every fighter, highest score first. Those who tie roll once and keep the roll."""
    scores = {fighter.name: fighter.initiative for fighter in fight.fighters}
    sharing: dict[int, list[str]] = defaultdict(list)
    for name, score in scores.items():
        sharing[score].append(name)
    new_ties: dict[int, list[str]] = {}
    for name, score in scores.items():
        if len(sharing[score]) > 1 and fight[name].tiebreak is None:
            fight.put(replace(fight[name], tiebreak=fight.die("tiebreak", 100)))
            new_ties[score] = sharing[score]
    for tied in new_ties.values():
        fight.tell(TieBroken(tuple((fight.who(n), fight[n].tiebreak or 0) for n in tied)))
    return sorted(scores, key=lambda name: (-scores[name], -(fight[name].tiebreak or 0)))


def nobody_can_ever_act(fight: MutableFight) -> bool:
    return all(
        any(active.effect.skip and active.turns_left is None for active in fighter.effects)
        for fighter in fight.fighters
        if fighter.standing
    )


def open_turn(fight: MutableFight, name: str) -> bool:
    """Start a fighter's turn, and say whether it gets to act."""
    fighter = fight[name]
    if fighter.awaits_ruling:
        fight.tell(Stayed(fight.who(name)))
    if fighter.stance or fighter.awaits_ruling or fighter.free_used:
        fight.put(replace(fighter, stance=None, awaits_ruling=False, free_used=()))
    if fighter.at and fighter.trail != NO_TRAIL:
        fight.put(replace(fight[name], trail=NO_TRAIL))
    effects.tick(fight, name)
    return may_act(fight, name)


def next_up(fight: MutableFight) -> tuple[str, bool]:
    """Take the next fighter off the waiting list, and say whether its turn was already begun."""
    clock = fight.clock
    name = clock.waiting[0]
    others = tuple(other for other in clock.interrupted if other != name)
    fight.clock = replace(clock, waiting=clock.waiting[1:], interrupted=others)
    return name, name in clock.interrupted


def call(fight: MutableFight, name: str) -> None:
    fight.clock = replace(fight.clock, called=name, calls=fight.clock.calls + 1)


def may_act(fight: MutableFight, name: str) -> bool:
    if skipping := fight[name].skipping:
        fight.tell(TurnLost(fight.who(name), skipping.name))
        health.lose_concentration(fight, name)
    return fight[name].standing and not skipping


def close_turn(fight: MutableFight, name: str) -> None:
    effects.count_down(fight, name)
