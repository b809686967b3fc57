"""Making a move on the map, with the hidden foes that it finds and the blows that it draws."""

from collections.abc import Callable

from rules.copying import replace
from rules.field import geometry, reach
from rules.field.goals import Approach, Mover
from rules.field.scope import map_of, square_of
from rules.model.combo.events import ActionLost, Moved
from rules.model.commands import Goal
from rules.model.events import TurnLost
from rules.model.fighter import Fighter
from rules.resolution import hiding, standing_room, steps
from rules.resolution.hit import Hit
from rules.resolution.mutable_fight import MutableFight
from rules.resolution.targeting import Situation
from rules.visibility.perception import perceives
from rules.visibility.view import Presence

RUN = 2  # times one's speed, for a run or a charge


def walk(
    fight: MutableFight,
    name: str,
    goal: Goal | Approach,
    *,
    running: bool = False,
    safely: bool = False,
    pursuit: bool = False,
) -> None:
    metres = fight[name].speed(fight.house) * (RUN if running else 1)
    end = _chosen(fight, name, lambda: Mover(fight, fight[name], metres).destination(goal))
    _go(fight, name, end or square_of(fight[name]), running=running, safely=safely, pursuit=pursuit)


def charge(fight: MutableFight, name: str, target: str) -> bool:
    """Say whether it was a true charge. Otherwise it is an approach, of the same length."""
    metres = RUN * fight[name].speed(fight.house)
    end = _chosen(fight, name, lambda: Mover(fight, fight[name], metres).charge(fight[target]))
    if end is None:
        walk(fight, name, Approach(square_of(fight[target]), 1), running=True)
        return False
    _go(fight, name, end, running=True, charging=True)
    return fight[name].at == end


def left_behind(situation: Situation, mover: Fighter, end: str) -> list[Presence]:
    """The foes whose contact a move would leave, in the round's order."""
    if not situation.house.parting_blows or end == mover.at:
        return []
    here = square_of(mover)
    foes = [
        foe
        for foe in situation.fighters
        if foe.side != mover.side and foe.at and geometry.distance(here, foe.at) <= 1
        if reach.in_contact(situation, mover, foe)
        if foe.state == "standing" and perceives(foe, mover) and perceives(mover, foe)
        if not reach.reaches(situation, end, foe.at, "contact")
    ]
    order = situation.order
    return sorted(foes, key=lambda f: order.index(f.name) if f.name in order else len(order))


def strikes_on_parting(foe: Fighter, situation: Situation, round_number: int) -> bool:
    free = foe.standing and not (foe.concentration or foe.skipping)
    return free and foe.parting_round != round_number and foe.main_weapon(situation.house).melee


def _chosen(fight: MutableFight, name: str, choose: Callable[[], str | None]) -> str | None:
    """A hidden foe on the chosen square is noticed, and the mover chooses again."""
    while end := choose():
        there = (f for f in fight.fighters if f.at == end and f.standing)
        lurker = next((f for f in there if not perceives(fight[name], f)), None)
        if lurker is None:
            break
        hiding.notice(fight, lurker.name, (name,))
    return end


def _go(
    fight: MutableFight,
    name: str,
    end: str,
    *,
    running: bool,
    safely: bool = False,
    charging: bool = False,
    pursuit: bool = False,
) -> None:
    present = len(fight.roster)
    stays = fight[name].held or fight[name].skipping  # as when caught in its own area
    for foe in () if safely or stays else left_behind(fight, fight[name], end):
        if fight[name].standing and strikes_on_parting(fight[foe.name], fight, fight.clock.round):
            _parting_blow(fight, foe.name, name)
    mover = fight[name]
    if not mover.standing or mover.skipping:
        if running and stays and mover.skipping:  # or nothing would be told of its turn
            fight.tell(TurnLost(fight.who(name), mover.skipping.name))
        return
    if mover.held:
        fight.tell(ActionLost(fight.who(name), "held_moves"))
        return
    metres = map_of(fight).metres(geometry.distance(square_of(mover), end))
    if end != mover.at:
        trail = replace(
            mover.trail,
            # Where it came from would tell where it hid.
            origin=None if mover.hidden else mover.trail.origin or mover.at,
            moves=mover.trail.moves + 1,
            ran=running or mover.trail.moves > 0,
        )
        fight.put(replace(mover, at=end, trail=trail, moved=mover.moved + metres))
        standing_room.clear_for(fight, name)
    if end != mover.at or pursuit or running:
        fight.tell(Moved(fight.who(name), metres, charging, end, pursuit))
    if len(fight.roster) > present:  # a parting blow has summoned someone, perhaps to that square
        standing_room.make(fight, name)


def _parting_blow(fight: MutableFight, by: str, target: str) -> None:
    fight.put(replace(fight[by], parting_round=fight.clock.round))
    weapon = fight[by].main_weapon(fight.house)
    steps.resolve(fight, Hit(attacker=fight[by], means=weapon, targets=(target,), parting=True))
