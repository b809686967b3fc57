"""The GM skips a turn, or hands it to someone else."""

from rules import rounds
from rules.copying import replace
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.gm_events import Skipped, TurnGiven
from rules.refusal import Refusal
from rules.resolution.mutable_fight import MutableFight
from rules.rounds.turns import nobody_can_ever_act


def skip(fight: MutableFight) -> None:
    """Unlike a pass, it costs neither concentration nor initiative. After idle rounds, it lets
    as many more go by."""
    if is_idle(fight):
        return
    name = _called(fight)
    fight.tell(Skipped(fight.who(name)))
    rounds.of(fight).end_call(fight, name)


def is_idle(fight: Fight | MutableFight) -> bool:
    """Whether play has stopped after rounds in which nobody could act, though it could go on."""
    stopped = fight.clock.round > 0 and not (fight.clock.called or fight.decided)
    return stopped and not nobody_can_ever_act(fight)


def hand_to(fight: MutableFight, fighter: Fighter) -> None:
    """The fighter is called now, and whoever was called comes next."""
    called, clock, name = _called(fight), fight.clock, fighter.name
    if name == called:
        raise Refusal("already-their-turn", name=name)
    if fighter.skipping:
        raise Refusal("cannot-act", name=name)
    rounds.of(fight).check_call(fight, name)
    fight.tell(TurnGiven(fight.who(name)))
    later = (other for other in clock.waiting if other != name)
    fight.clock = replace(
        clock, called=None, waiting=(name, called, *later), interrupted=(*clock.interrupted, called)
    )


def _called(fight: MutableFight) -> str:
    if not fight.clock.round:
        raise Refusal("not-begun")
    if fight.decided:
        raise Refusal("fight-decided")
    if fight.clock.called is None:
        raise Refusal("nobody-can-act")
    return fight.clock.called
