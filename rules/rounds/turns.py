"""Initiative, and what opens and closes any fighter's turn. Both round structures use it."""

from collections import defaultdict
from collections.abc import Callable

from rules import limits
from rules.copying import replace
from rules.model.events import Stayed, TieBroken, TurnLost
from rules.model.fight import Fight
from rules.model.fighter import NO_TRAIL, Fighter
from rules.resolution import effects, health, hiding
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.triggers import running


def by_initiative(fight: MutableFight) -> list[str]:
    """Every fighter, highest score first. Those who tie roll once and keep the roll."""
    scores = {fighter.name: fighter.initiative for fighter in fight.fighters}
    if len(set(scores.values())) == len(scores):
        return sorted(scores, key=scores.__getitem__, reverse=True)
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


def nobody_can_ever_act(fight: Fight | MutableFight) -> bool:
    for fighter in fight.fighters:
        if fighter.standing and not (fighter.effects and _skips_endlessly(fighter)):
            return False
    # With the house rule off, an endless `skip` waits at once whatever might end it.
    return not (fight.house.idle_rounds and _may_change(fight))


def _skips_endlessly(fighter: Fighter) -> bool:
    return any(active.effect.skip and active.turns_left is None for active in fighter.effects)


def _may_change(fight: Fight | MutableFight) -> bool:
    """Whether a talent, or a trigger still to come, could let someone act."""
    return has_a_timed_change_to_come(fight) or any(
        "resolute" in fighter.sheet.talents or _ticks_toward_a_trigger(fighter)
        for fighter in fight.fighters
        if fighter.standing
    )


def _ticks_toward_a_trigger(fighter: Fighter) -> bool:
    return any(active.effect.damage for active in fighter.effects) and any(
        trigger.changes_the_fight for trigger in fighter.unspent_wound_triggers
    )


def has_a_timed_change_to_come(fight: Fight | MutableFight) -> bool:
    own = (trigger for f in fight.fighters if f.standing for trigger in f.sheet.triggers)
    return any(
        trigger.is_due_after(fight.clock.round) and trigger.changes_the_fight
        for trigger in (*fight.triggers, *own)
    )


def has_stalled(fight: MutableFight, idle_rounds: int) -> bool:
    """With the house rule off, a `skip` runs its course, unless a trigger could renew it."""
    if fight.house.idle_rounds:
        return idle_rounds >= fight.house.idle_rounds
    return idle_rounds >= limits.IDLE_ROUNDS and has_a_timed_change_to_come(fight)


def open_turn(fight: MutableFight, name: str) -> bool:
    """Start a fighter's turn, and say whether it gets to act."""
    fighter = fight[name]
    if fighter.awaits_ruling:
        fight.tell(Stayed(fight.who(name)))
    if fighter.stance or fighter.awaits_ruling or fighter.free_used:
        fight.put(replace(fighter, stance=None, awaits_ruling=False, free_used=()))
    if fighter.at and fighter.trail != NO_TRAIL:
        fight.put(replace(fight[name], trail=NO_TRAIL))
    if fight.guards:
        fight.end_guard(name)
    if fighter.effects:
        effects.tick(fight, name)
    if fight.firings:
        running.run(fight)
    if acts := may_act(fight, name):
        hiding.raise_alarm(fight, name)
    return acts


def next_up(fight: MutableFight, can_be_called: Callable[[Fighter], bool]) -> tuple[Fighter, bool]:
    """Take the next fighter off the waiting list, and call it if it can be.

    Says whether its turn was already begun.
    """
    clock = fight.clock
    fighter = fight[name := clock.waiting[0]]
    called = can_be_called(fighter)
    fight.clock = replace(
        clock,
        waiting=clock.waiting[1:],
        interrupted=clock.interrupted and tuple(n for n in clock.interrupted if n != name),
        called=name if called else clock.called,
        calls=clock.calls + called,
    )
    return fighter, name in clock.interrupted


def may_act(fight: MutableFight, name: str) -> bool:
    fighter = fight[name]
    if skipping := fighter.skipping:
        fight.tell(TurnLost(fight.who(name), skipping.name))
        health.lose_concentration(fight, name)
    return fighter.standing and not skipping


def close_turn(fight: MutableFight, name: str) -> None:
    fighter = fight[name]
    if fighter.effects:
        effects.count_down(fight, name)
    if fighter.hidden:
        hiding.notice_in_the_open(fight, name)
