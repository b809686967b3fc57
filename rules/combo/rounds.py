"""A combo round: pools, declarations from the slowest, then resolution from the fastest."""

from rules import turns
from rules.combo import resolution
from rules.combo.events import Rank, Ranked
from rules.copying import replace
from rules.events import RoundStarted
from rules.fighter import Fighter
from rules.table import Table


def start_round(table: Table) -> None:
    clock = table.clock
    number = clock.round + 1
    first = clock.instigator if number == 1 else None
    by_initiative = turns.by_initiative(table)
    drained = [fighter for fighter in table.fighters if fighter.standing and fighter.pool <= 0]
    faces = {fighter.name: _refill(table, fighter) for fighter in drained}
    order = tuple(sorted(by_initiative, key=lambda name: (name != first, -table[name].pool)))
    table.clock = replace(clock, round=number, order=order, waiting=order[::-1])
    table.tell(RoundStarted(number))
    standing = (name for name in order if table[name].standing)
    table.tell(Ranked(tuple(Rank(table.who(n), table[n].pool, faces.get(n)) for n in standing)))


def release(table: Table) -> None:
    """Stop waiting for a fighter who can no longer declare."""
    called = table.find(table.clock.called)
    if called and not _can_declare(called):
        table.clock = replace(table.clock, called=None)


def advance(table: Table) -> bool:
    """Call the next fighter or take the next step; False once the round is over."""
    clock = table.clock
    if clock.waiting:
        _call_next(table)
    elif not clock.resolving:
        resolution.start(table)
    elif table.agenda:
        resolution.take(table, table.agenda.popleft())
    else:
        resolution.finish(table)
        return False
    return True


def _call_next(table: Table) -> None:
    name, resumed = turns.next_up(table)
    fighter = table[name]
    if not _can_declare(fighter):
        return
    turns.call(table, name)
    if fighter.free_used and not resumed:
        table.put(replace(fighter, free_used=()))


def _can_declare(fighter: Fighter) -> bool:
    return fighter.standing and not fighter.skipping


def _refill(table: Table, fighter: Fighter) -> int:
    house = table.house
    face = table.die("pool", house.pool_die)
    pool = fighter.pool + fighter.initiative // house.pool_divisor + face
    table.put(replace(fighter, pool=max(house.pool_minimum, pool)))
    return face
