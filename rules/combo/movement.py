"""Moves and charges. There is no map: distances are only reported."""

from dataclasses import replace

from rules.combo import counters
from rules.combo.events import ActionLost, Moved
from rules.combo.plan import Plan
from rules.fighter import Fighter
from rules.sheet import HELD, named
from rules.table import Table

CHARGE_MOVES = 2


def is_held(fighter: Fighter) -> bool:
    return named(fighter.effects, HELD) is not None


def base_move(table: Table, name: str) -> None:
    if is_held(table[name]) or not counters.stop(table, name):
        _cover(table, name, 1)


def additional_moves(table: Table, plan: Plan, *, after: bool) -> None:
    if count := sum(move.after == after for move in plan.moves):
        _cover(table, plan.by, count)


def charge(table: Table, name: str) -> None:
    _cover(table, name, CHARGE_MOVES, charging=True)


def _cover(table: Table, name: str, moves: int, *, charging: bool = False) -> None:
    mover = table[name]
    if is_held(mover):
        table.tell(ActionLost(table.who(name), "held_moves"))
        return
    metres = moves * mover.speed(table.house)
    table.put(replace(mover, moved=mover.moved + metres))
    table.tell(Moved(table.who(name), metres, charging))
