"""A combo round: pools, declarations from the slowest, then resolution from the fastest."""

from rules.copying import replace
from rules.model.combo.events import Rank, Ranked
from rules.model.events import RoundStarted
from rules.model.fighter import Fighter
from rules.resolution.mutable_fight import MutableFight
from rules.rounds import turns
from rules.rounds.combo import resolution


def start_round(fight: MutableFight) -> None:
    clock = fight.clock
    number = clock.round + 1
    first = clock.instigator if number == 1 else None
    by_initiative = turns.by_initiative(fight)
    drained = [fighter for fighter in fight.fighters if fighter.standing and fighter.pool <= 0]
    faces = {fighter.name: _refill(fight, fighter) for fighter in drained}
    order = tuple(sorted(by_initiative, key=lambda name: (name != first, -fight[name].pool)))
    fight.clock = replace(clock, round=number, order=order, waiting=order[::-1])
    fight.tell(RoundStarted(number))
    standing = (name for name in order if fight[name].standing)
    fight.tell(Ranked(tuple(Rank(fight.who(n), fight[n].pool, faces.get(n)) for n in standing)))


def release(fight: MutableFight) -> None:
    """Stop waiting for a fighter who can no longer declare."""
    called = fight.find(fight.clock.called)
    if called and not _can_declare(called):
        fight.clock = replace(fight.clock, called=None)


def advance(fight: MutableFight) -> bool:
    """Call the next fighter or take the next step; False once the round is over."""
    clock = fight.clock
    if clock.waiting:
        _call_next(fight)
    elif not clock.resolving:
        resolution.start(fight)
    elif fight.agenda:
        resolution.take(fight, fight.agenda.popleft())
    else:
        resolution.finish(fight)
        return False
    return True


def _call_next(fight: MutableFight) -> None:
    name, resumed = turns.next_up(fight)
    fighter = fight[name]
    if not _can_declare(fighter):
        return
    turns.call(fight, name)
    if fighter.free_used and not resumed:
        fight.put(replace(fighter, free_used=()))


def _can_declare(fighter: Fighter) -> bool:
    return fighter.standing and not fighter.skipping


def _refill(fight: MutableFight, fighter: Fighter) -> int:
    house = fight.house
    face = fight.die("pool", house.pool_die)
    pool = fighter.pool + fighter.initiative // house.pool_divisor + face
    fight.put(replace(fighter, pool=max(house.pool_minimum, pool)))
    return face
