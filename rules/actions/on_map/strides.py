"""The move that goes with a classic action: which one it is, and whether it will do."""

from rules.actions.on_map.aiming import Aim, OutOfReach
from rules.field.goals import Approach, Mover
from rules.field.scope import map_of
from rules.model.commands import Goal, Stride
from rules.model.fighter import Fighter
from rules.refusal import Refusal
from rules.resolution import targeting
from rules.resolution.targeting import Situation

AWAY = Goal(away=True)


def check_goal(situation: Situation, actor: Fighter, move: Goal) -> None:
    """With no map a fighter can still be named, and the move is only reported."""
    if move.to:
        map_of(situation).check_square(move.to)
    for name in (move.toward, move.away):
        if name == actor.name:
            raise Refusal("goal-is-self", name=actor.name)
        if isinstance(name, str):
            targeting.check(situation, actor, name, "contact")


def goal_of(situation: Situation, actor: Fighter, move: Stride, aim: Aim) -> Goal | Approach | None:
    """None if it stays put."""
    if move.goal:
        return move
    return AWAY if move.after else aim.approach(situation, actor)


def before_acting(
    situation: Situation, actor: Fighter, move: Stride | None, aim: Aim, *, closes_in: bool
) -> Goal | Approach | None:
    """The move that it names, or else the approach that it needs."""
    if move:
        return None if move.after else goal_of(situation, actor, move, aim)
    needed = (
        closes_in
        and not actor.held
        and aim.names[:1] == tuple(aim.missed(situation, actor, actor.at)[:1])
    )
    return aim.approach(situation, actor) if needed else None


def keeping_reach(situation: Situation, actor: Fighter, move: Goal, aim: Aim) -> Stride | None:
    """In place of a move into cover or away that would lose the target.

    None if the target is out of reach in any case.
    """
    mover = Mover(situation, actor, actor.speed(situation.house))
    approach = aim.approach(situation, actor)
    if approach and (square := mover.keeping_reach(move, approach)):
        return Stride(to=square)
    if aim.missed(situation, actor, actor.at):
        return None
    raise Refusal("cover-loses-target" if move.cover else "away-loses-target", name=aim.names[0])


def end_of(situation: Situation, actor: Fighter, goal: Goal | Approach | None) -> str | None:
    """Of a move at its speed, as far as it knows."""
    if goal is None:
        return actor.at
    return Mover(situation, actor, actor.speed(situation.house)).destination(goal)


def check_reach(situation: Situation, actor: Fighter, aim: Aim, origin: str | None) -> None:
    if missed := aim.missed(situation, actor, origin):
        raise OutOfReach(situation, actor, missed[0], aim.means)


def check_free_to_move(situation: Situation, actor: Fighter, move: Goal) -> None:
    map_of(situation)
    if actor.held:
        raise Refusal("held", name=actor.name)
    check_goal(situation, actor, move)
