"""Initiative, and what opens and closes any fighter's turn. Both round structures use it."""

from collections import defaultdict

from rules import condition, effects
from rules.copying import replace
from rules.events import Stayed, TieBroken, TurnLost
from rules.table import Table


def by_initiative(table: Table) -> list[str]:
    """Every fighter, highest score first. Those who tie roll once and keep the roll."""
    scores = {fighter.name: fighter.initiative for fighter in table.fighters}
    sharing: dict[int, list[str]] = defaultdict(list)
    for name, score in scores.items():
        sharing[score].append(name)
    new_ties: dict[int, list[str]] = {}
    for name, score in scores.items():
        if len(sharing[score]) > 1 and table[name].tiebreak is None:
            table.put(replace(table[name], tiebreak=table.die("tiebreak", 100)))
            new_ties[score] = sharing[score]
    for tied in new_ties.values():
        table.tell(TieBroken(tuple((table.who(n), table[n].tiebreak or 0) for n in tied)))
    return sorted(scores, key=lambda name: (-scores[name], -(table[name].tiebreak or 0)))


def nobody_can_ever_act(table: Table) -> bool:
    return all(
        any(active.effect.skip and active.turns_left is None for active in fighter.effects)
        for fighter in table.fighters
        if fighter.standing
    )


def open_turn(table: Table, name: str) -> bool:
    """Start a fighter's turn, and say whether it gets to act."""
    fighter = table[name]
    if fighter.awaits_ruling:
        table.tell(Stayed(table.who(name)))
    if fighter.stance or fighter.awaits_ruling or fighter.free_used:
        table.put(replace(fighter, stance=None, awaits_ruling=False, free_used=()))
    effects.tick(table, name)
    return may_act(table, name)


def next_up(table: Table) -> tuple[str, bool]:
    """Take the next fighter off the waiting list, and say whether its turn was already begun."""
    clock = table.clock
    name = clock.waiting[0]
    others = tuple(other for other in clock.interrupted if other != name)
    table.clock = replace(clock, waiting=clock.waiting[1:], interrupted=others)
    return name, name in clock.interrupted


def call(table: Table, name: str) -> None:
    table.clock = replace(table.clock, called=name, calls=table.clock.calls + 1)


def may_act(table: Table, name: str) -> bool:
    if skipping := table[name].skipping:
        table.tell(TurnLost(table.who(name), skipping.name))
        condition.lose_concentration(table, name)
    return table[name].standing and not skipping


def close_turn(table: Table, name: str) -> None:
    effects.count_down(table, name)
