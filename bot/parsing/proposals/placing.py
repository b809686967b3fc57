"""The square that a sentence leaves unsaid: cover to hide in, or the one that faces a drop."""

from collections.abc import Iterator
from contextlib import suppress

from bot.parsing.sentences.context import Doubt
from bot.parsing.sentences.reader import Reading, Sentence
from rules import rounds
from rules.actions.manoeuvres import hide, shove
from rules.copying import replace
from rules.field import bits
from rules.field.grid import grid_of
from rules.field.scope import map_of, square_of
from rules.model.combo import plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action
from rules.refusal import Refusal
from rules.rounds import closing_in, foresight
from rules.visibility.view import FighterView


def placed(reading: Reading, sentence: Sentence) -> Reading:
    view, command = sentence.view, reading.command
    part = command.base if isinstance(command, Combo) else command
    name = getattr(part, "name", None) if view.map else None
    with suppress(Refusal):  # the rules will say why
        if name == "hide":
            return _hiding(reading, sentence)
        if name == "shove" and any(token.role == "drop" for token in sentence.tokens()):
            return _over_the_edge(reading, sentence)
    return reading


def _hiding(reading: Reading, sentence: Sentence) -> Reading:
    """A classic round refuses to hide in plain view, but a combo would be paid for, and lost."""
    view, actor = sentence.view, sentence.actor
    command = closing_in.with_cover(view, actor, reading.command)
    seeing = hide.watchers(view, actor, _acts_from(command, sentence))
    doubts = [Doubt("in-sight", meant=name) for name in seeing[:1]]
    denies = any(token.role in ("not", "not_after", "without") for token in sentence.tagged)
    if denies and command != reading.command:
        doubts.append(Doubt("stays"))
    return replace(reading, command=command, doubts=(*reading.doubts, *doubts))


def _over_the_edge(reading: Reading, sentence: Sentence) -> Reading:
    command = reading.command
    origin = _acts_from(command, sentence)
    target = sentence.view.find(plan.targets_named(command)[0])
    assert target is not None
    edges = list(_facing_a_drop(target, sentence))
    if origin in edges:
        return reading
    for square in () if plan.moves_in(command) else edges:
        if moving := closing_in.from_square(sentence.view, sentence.actor, command, square):
            doubt = Doubt("edge", target.name, square)
            return replace(reading, command=moving, doubts=(*reading.doubts, doubt))
    return replace(reading, doubts=(*reading.doubts, Doubt("no-drop", meant=target.name)))


def _facing_a_drop(target: FighterView, sentence: Sentence) -> Iterator[str]:
    battle_map = map_of(sentence.view)
    grid = grid_of(battle_map)
    for square in map(grid.name, bits.members(grid.beside(1 << grid.index(square_of(target))))):
        end = shove.landing(sentence.view, square, target)
        if end and battle_map.ground(end) == "drop":
            yield square


def _acts_from(command: Action | Combo, sentence: Sentence) -> str | None:
    view, actor = sentence.view, sentence.actor
    rounds.checked(view, actor, command, called=view.turn == actor.name)
    return foresight.of(view, actor, closing_in.with_approach(view, actor, command)).acts_from
