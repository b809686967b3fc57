"""Whether the moves of a command get where the sentence says."""

from contextlib import suppress

from bot.parsing.sentences.context import Context
from bot.parsing.sentences.on_map.targets import nearest
from rules import limits, rounds
from rules.model.combo import plan
from rules.model.combo.parts import Combo, Move
from rules.model.commands import Action, Goal, Run, TurnCommand
from rules.refusal import Refusal
from rules.rounds import foresight


def with_enough_moves(combo: Combo, context: Context) -> Combo:
    """Repeats the last move, if it was not counted, until it arrives or the fighter cannot pay."""
    moves = list(plan.moves_in(combo))
    move = context.uncounted[-1] if context.uncounted else None
    if move is None or not (move.to or move.toward) or any(m.goal != move.goal for m in moves):
        return combo
    extra = Move(**move.goal, after=move.after and not isinstance(combo.base, Move))
    for _ in range(limits.LIST - len(combo.complements)):
        longer = combo.model_copy(update={"complements": (*combo.complements, extra)})
        here, further = _foreseen(combo, context), _foreseen(longer, context)
        if not here or not further or further.ends_at == here.ends_at:
            break
        combo = longer
    return combo


def check(command: Action | Combo, context: Context) -> None:
    """An action is not played from a square that the player did not expect."""
    seen = _foreseen(command, context) if context.stays and context.view.map else None
    if seen and (seen.ends_at != context.actor.at or not seen.reaches):
        context.doubt("stays")
    goals: list[Goal] = []
    if isinstance(command, Combo):
        goals = list(plan.moves_in(command)) if context.uncounted else []
    elif isinstance(command, TurnCommand | Run):
        goals = [command] if isinstance(command, Run) else [command.move] if command.move else []
    if not (goals and context.view.map) or not (seen := _foreseen(command, context)):
        return
    if goals[-1].to and seen.ends_at and seen.ends_at != goals[-1].to:
        context.doubt("short", goals[-1].to, seen.ends_at)
    targets = set(plan.targets_named(command)) & set(context.nearest_of)
    if targets and not targets & set(nearest(context.nearest_of, seen.acts_from, context)):
        context.doubt("nearest", meant=min(targets))


def _foreseen(command: Action | Combo, context: Context) -> foresight.Foresight | None:
    """None if it is not legal."""
    view, actor = context.view, context.actor
    with suppress(Refusal):
        rounds.checked(view, actor, command, called=view.turn == actor.name)
        return foresight.of(view, actor, command)
    return None
