"""The moves that a player leaves unsaid. A classic action takes its own; a combo must pay."""

from rules import rounds
from rules.actions.manoeuvres import hide
from rules.actions.on_map import strides
from rules.field.goals import Mover
from rules.model.combo.parts import Charge, Combo, Move, Ritual
from rules.model.combo.plan import moves_in, targets_named
from rules.model.commands import Action, Goal, Pass, Run, Stride, TurnCommand
from rules.model.fighter import Fighter
from rules.resolution.targeting import Situation
from rules.rounds import foresight
from rules.rounds.combo import cost, legality


def with_approach(situation: Situation, actor: Fighter, command: Action | Combo) -> Action | Combo:
    """With the fewest moves that bring it within reach, if it can pay for them and has none."""
    if situation.map is None:
        return command
    if hide.is_hiding(command):
        return with_cover(situation, actor, command)
    combo = rounds.of(situation).as_played(actor, command, situation.house)
    if not isinstance(combo, Combo) or isinstance(combo.base, Ritual) or not targets_named(combo):
        return command
    parts = combo.complements
    if any(isinstance(p, Charge) or (isinstance(p, Move) and not p.after) for p in parts):
        return command
    for count in range(_spare(situation, actor, combo) + 1):
        longer = combo.model_copy(update={"complements": (*parts, *(Move(),) * count)})
        if foresight.of(situation, actor, longer).reaches:
            return longer if count else command
    return command


def with_cover(situation: Situation, actor: Fighter, command: Action | Combo) -> Action | Combo:
    """A hide in plain view, after the moves that take it out of sight, if it names none."""
    if not (actor.at and hide.is_hiding(command)) or hide.can_hide(situation, actor, actor.at):
        return command
    played = rounds.of(situation).as_played(actor, command, situation.house)
    if any(isinstance(played, TurnCommand) or not move.after for move in _strides(played)):
        return command
    for count in range(1, _most_moves(situation, actor, played) + 1):
        mover = Mover(situation, actor, count * actor.speed(situation.house))
        square = mover.destination(Goal(cover=True))
        if hide.can_hide(situation, actor, square):
            # One move looks no further than it goes, so several must be told where to.
            goal = Goal(cover=True) if count == 1 else Goal(to=square)
            return _arriving(situation, actor, played, goal, square) or command
    return command


def from_square(
    situation: Situation, actor: Fighter, command: Action | Combo, square: str
) -> Action | Combo | None:
    """After the fewest moves to this square. None if the fighter cannot get there and act."""
    if square == actor.at:
        return command
    played = rounds.of(situation).as_played(actor, command, situation.house)
    return _arriving(situation, actor, played, Goal(to=square), square)


def _arriving(
    situation: Situation, actor: Fighter, played: Action | Combo, goal: Goal, square: str
) -> Action | Combo | None:
    for count in range(1, _most_moves(situation, actor, played) + 1):
        if isinstance(played, Combo):
            moves = (Move(**goal.goal),) * count
            longer = played.model_copy(update={"complements": (*played.complements, *moves)})
            if foresight.of(situation, actor, longer).acts_from == square:
                return longer
        elif strides.end_of(situation, actor, goal) == square:
            return played.model_copy(update={"move": Stride(**goal.goal)})
    return None


def _strides(played: Action | Combo) -> list[Stride]:
    return [move for move in moves_in(played) if isinstance(move, Stride)]


def _most_moves(situation: Situation, actor: Fighter, played: Action | Combo) -> int:
    if actor.held:
        return 0
    return _spare(situation, actor, played) if isinstance(played, Combo) else 1


def going(situation: Situation, actor: Fighter, goal: Goal, *, run: bool | None) -> Action | Combo:
    """A turn spent on moving. Unless told, a combo has as many moves as its goal needs."""
    structure = rounds.of(situation)
    if not structure.takes_combos:
        walk = Pass(by=actor.name, move=Stride(**goal.goal))
        return walk if run is False else Run(by=actor.name, **goal.goal)
    move = Move(**goal.goal)
    combo = Combo(by=actor.name, base=move)
    structure.check(
        situation, actor if actor.pool > 0 else structure.at_next_call(situation, actor), combo
    )
    further = situation.map and (run or (run is None and (goal.to or goal.toward)))
    for _ in range(_spare(situation, actor, combo) if further else 0):
        longer = combo.model_copy(update={"complements": (*combo.complements, move)})
        ends = {foresight.of(situation, actor, each).ends_at for each in (combo, longer)}
        if len(ends) == 1:
            break
        combo = longer
    return combo


def _spare(situation: Situation, actor: Fighter, combo: Combo) -> int:
    """How many more moves it can pay for, when it is next called."""
    paying = rounds.of(situation).at_next_call(situation, actor)
    return max(0, legality.budget(paying, combo) - cost.price(actor, combo, situation.house).total)
