"""Opening or closing a door, which is free, and so is a command of its own."""

from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from rules.field import geometry, places
from rules.field.scope import map_of, square_of
from rules.model.commands import UseDoor
from rules.refusal import Refusal


def door_of(deed: Clause, context: Context) -> UseDoor:
    """The one at hand, or else the nearest, for the rules to say that it is too far."""
    view, origin, opens = context.view, square_of(context.actor), deed.head.value == "open"
    if stray := [token.typed for token in deed.slots if token.role != "square"]:
        raise Refusal("sentence-leftover", words=tuple(stray))
    doors = map_of(view).doors
    squares = {index: places.door_square(view, index) for index in range(len(doors))}
    wanted = {token.value for token in deed.of("square")}
    found = [index for index, square in squares.items() if wanted <= {square}]
    if not found:
        raise Refusal("no-such-door")
    found.sort(key=lambda index: geometry.distance(origin, squares[index]))
    at_hand = places.doors_at_hand(view, origin)
    near = [index for index in found if index in at_hand]
    fitting = [index for index in near or found if doors[index].open != opens] or near or found
    if near and len(fitting) > 1:
        context.doubt("which-door")
    door = fitting[min(context.pick or 0, len(fitting) - 1)]
    return UseDoor(by=context.actor.name, door=door, open=opens)
