"""What to offer when the map stands in the way of what was asked."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from bot.parsing.sentences.on_map.targets import nearest
from bot.parsing.sentences.reader import Sentence
from bot.parsing.tagging.tokens import Token
from rules.actions.on_map.aiming import OutOfReach
from rules.copying import replace
from rules.field import places
from rules.model.combo import plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Run, TurnCommand, UseDoor
from rules.refusal import Refusal
from rules.visibility.view import FightView


def instead(command: Action | Combo, refusal: Refusal, view: FightView) -> Iterator[Action | Combo]:
    if isinstance(refusal, OutOfReach):
        if isinstance(command, TurnCommand) and command.move:
            if command.move.away and not command.move.after:  # shoot first, while still in reach
                later = command.move.model_copy(update={"after": True})
                yield command.model_copy(update={"move": later})
            yield command.model_copy(update={"move": None})
        goal = "toward" if view.find(refusal.target) else "to"
        yield Run.model_validate({"by": command.by, goal: refusal.target})
    elif refusal.reason == "hide-in-sight":
        yield Run(by=command.by, cover=True)
    elif refusal.reason == "door-too-far" and isinstance(command, UseDoor):
        yield Run(by=command.by, to=places.door_square(view, command.door))
    elif refusal.reason == "area-takes-one-point":
        part = command.base if isinstance(command, Combo) else command
        targets = getattr(part, "targets", ())
        for name in targets if len(targets) > 1 else ():
            one = part.model_copy(update={"targets": (name,)})
            yield command.model_copy(update={"base": one} if part is not command else dict(one))


def from_cover(tokens: Sequence[Token], view: FightView) -> list[Token]:
    """To hide and shoot takes two turns, but to take cover and shoot only one."""
    if not (view.map and {"hide", "attack"} <= {token.role for token in tokens}):
        return []
    roles = {"hide": ("move", "cover")}
    return [replace(t, role=role) for t in tokens for role in roles.get(t.role, (t.role,))]


def usual_moves(sentence: Sentence) -> Iterator[Run]:
    """For a move that does not say where."""
    context, by = sentence.context(), sentence.actor.name
    for name in nearest(context.foes, sentence.actor.at, context)[:1]:
        yield Run(by=by, toward=name)
    yield from (Run(by=by, cover=True), Run(by=by, away=True))


class Wishes:
    """What a sentence says plainly of the map, which no proposal may go against."""

    def __init__(self, sentence: Sentence) -> None:
        tokens: list[Token] = []
        with suppress(Refusal):
            tokens = sentence.tokens() if sentence.view.map else []
        self._context = sentence.context()
        moves = [token for token in tokens if token.role in ("move", "charge")]
        ways = {token.value for token in tokens if token.role == "way"}
        denied = any(token.role in ("not", "without") for token in tokens)
        away = all(t.value == "away" for t in moves) or (len(moves) == 1 and "away" in ways)
        self._retreats = bool(moves) and away and not denied and "toward" not in ways
        self._nearest = not denied and any(t.role == "nearest" and not t.value for t in tokens)
        self._named = {name for t in tokens if t.role == "fighter" for name in t.names}

    def allow(self, command: Action | Combo, offered: Iterable[Action | Combo]) -> bool:
        context, moves = self._context, plan.moves_in(command)
        approached = {move.toward for move in moves if move.toward in context.foes}
        foes = set(plan.targets_named(command)).intersection(context.foes)
        if self._retreats:
            can_retreat = any(move.away for each in offered for move in plan.moves_in(each))
            if approached or (foes and not moves and can_retreat):
                return False
        if not self._nearest:
            return True
        origins = (context.actor.at, *(move.to for move in moves))
        near = {name for origin in origins for name in nearest(context.foes, origin, context)}
        return foes | approached <= near | self._named
