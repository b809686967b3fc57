"""Moves and charges. There is no map: distances are only reported."""

from dataclasses import replace

from rules.model.combo.events import ActionLost, Moved
from rules.model.combo.plan import Plan
from rules.model.fighter import Fighter
from rules.model.sheet import HELD, named
from rules.resolution.mutable_fight import MutableFight
from rules.rounds.combo import counters

CHARGE_MOVES = 2


def is_held(fighter: Fighter) -> bool:
    return named(fighter.effects, HELD) is not None


def base_move(fight: MutableFight, name: str) -> None:
    if is_held(fight[name]) or not counters.stop(fight, name):
        _cover(fight, name, 1)


def additional_moves(fight: MutableFight, plan: Plan, *, after: bool) -> None:
    if count := sum(move.after == after for move in plan.moves):
        _cover(fight, plan.by, count)


def charge(fight: MutableFight, name: str) -> None:
    _cover(fight, name, CHARGE_MOVES, charging=True)


def _cover(fight: MutableFight, name: str, moves: int, *, charging: bool = False) -> None:
    mover = fight[name]
    if is_held(mover):
        fight.tell(ActionLost(fight.who(name), "held_moves"))
        return
    metres = moves * mover.speed(fight.house)
    fight.put(replace(mover, moved=mover.moved + metres))
    fight.tell(Moved(fight.who(name), metres, charging))
