"""What to offer when the map stands in the way of what was asked."""

from collections.abc import Iterator

from bot.parsing.sentences.on_map.targets import nearest
from bot.parsing.sentences.reader import Sentence
from rules.actions.on_map.aiming import OutOfReach
from rules.field import places
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Run, TurnCommand, UseDoor
from rules.refusal import Refusal
from rules.visibility.view import FightView


def instead(command: Action | Combo, refusal: Refusal, view: FightView) -> Iterator[Action | Combo]:
    if isinstance(refusal, OutOfReach):
        if isinstance(command, TurnCommand) and command.move:
            yield command.model_copy(update={"move": None})
        goal = "toward" if view.find(refusal.target) else "to"
        yield Run.model_validate({"by": command.by, goal: refusal.target})
    elif refusal.reason == "door-too-far" and isinstance(command, UseDoor):
        yield Run(by=command.by, to=places.door_square(view, command.door))
    elif refusal.reason == "area-takes-one-point":
        part = command.base if isinstance(command, Combo) else command
        targets = getattr(part, "targets", ())
        for name in targets if len(targets) > 1 else ():
            one = part.model_copy(update={"targets": (name,)})
            yield command.model_copy(update={"base": one} if part is not command else dict(one))


def usual_moves(sentence: Sentence) -> Iterator[Run]:
    """For a move that does not say where."""
    context, by = sentence.context(), sentence.actor.name
    for name in nearest(context.foes, sentence.actor.at, context)[:1]:
        yield Run(by=by, toward=name)
    yield from (Run(by=by, cover=True), Run(by=by, away=True))
