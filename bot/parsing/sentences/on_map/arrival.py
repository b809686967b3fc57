"""Whether the moves of a command get where the sentence says."""

from contextlib import suppress

from bot.parsing.sentences.context import Context
from bot.parsing.sentences.on_map.targets import nearest
from rules import limits, rounds
from rules.model.combo import plan
from rules.model.combo.parts import Combo, Move
from rules.model.commands import Action, Goal
from rules.refusal import Refusal
from rules.rounds import foresight


def with_enough_moves(combo: Combo, context: Context) -> Combo:
    """Repeats a move that was not counted, until it arrives or the fighter can pay no more."""
    for stride in context.uncounted:
        move = Move(**stride.goal, after=stride.after)
        alone = all(each == move for each in _moves(combo, after=move.after))
        arrives = move.to or move.toward or not (move.goal or move.after)
        for _ in range(limits.LIST - len(combo.complements) if alone and arrives else 0):
            longer = combo.model_copy(update={"complements": (*combo.complements, move)})
            if _end(longer, context, move.after) in (None, _end(combo, context, move.after)):
                break
            combo = longer
    return combo


def check(command: Action | Combo, context: Context) -> None:
    """An action is not played from a square that the player did not expect."""
    matters = context.view.map and (context.stays or plan.moves_in(command))
    if not matters or not (seen := _foreseen(command, context)):
        return
    if context.stays and (seen.ends_at != context.actor.at or not seen.reaches):
        context.doubt("stays")
    for after, end in ((False, seen.acts_from), (True, seen.ends_at)):
        counted = isinstance(command, Combo) and not context.uncounted
        for move in () if counted else _moves(command, after=after)[-1:]:
            if move.to and end and end != move.to:
                context.doubt("short", move.to, end)
    targets = set(plan.targets_named(command)) & set(context.nearest_of)
    if targets and not targets & set(nearest(context.nearest_of, seen.acts_from, context)):
        context.doubt("nearest", meant=min(targets))


def _moves(command: Action | Combo, *, after: bool) -> list[Goal]:
    return [move for move in plan.moves_in(command) if getattr(move, "after", False) == after]


def _end(combo: Combo, context: Context, after: bool) -> str | None:
    seen = _foreseen(combo, context)
    return (seen.ends_at if after else seen.acts_from) if seen else None


def _foreseen(command: Action | Combo, context: Context) -> foresight.Foresight | None:
    """None if it is not legal."""
    view, actor = context.view, context.actor
    with suppress(Refusal):
        rounds.checked(view, actor, command, called=view.turn == actor.name)
        return foresight.of(view, actor, command)
    return None
