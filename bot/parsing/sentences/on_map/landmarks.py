"""What "between the orc and the goblin" or "next to Borin" says of an action's target."""

from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from bot.parsing.tagging.landmarks import PLACINGS
from bot.parsing.tagging.tokens import Token
from rules.field import reach
from rules.field.scope import map_of, square_of
from rules.model.squares import is_square, square_at, xy


def settle(deed: Clause, context: Context, *, area: bool) -> None:
    """Only a true description of the target is played. Any other place is a proposal."""
    for token in deed.of("landmark"):
        if not deed.mentions and not deed.of("square"):  # "I dodge behind Borin"
            context.doubt("goal", token.typed)
            if area and (aims := _aims(token, context)):
                deed.slots[deed.slots.index(token)] = aims[min(context.pick or 0, len(aims) - 1)]
        elif token.value in PLACINGS and (area or not _describes(token, deed, context)):
            context.doubt("aside", token.typed)


def _describes(token: Token, deed: Clause, context: Context) -> bool:
    view = context.view
    names = {name for target in deed.of("fighter") for name in target.names}
    if token.value != "toward" or len(names) != 1 or not (target := view.find(names.pop())):
        return False
    others = filter(None, map(view.find, token.names))
    return any(reach.in_contact(view, target, other) for other in others)


def _aims(token: Token, context: Context) -> list[Token]:
    """The square that it points to, if there is one, and then each fighter that it names."""
    if token.value not in PLACINGS or token.value == "away":
        return []
    fighters = list(filter(None, map(context.view.find, token.names)))
    squares = [f.at for f in fighters if f.at]
    squares += [name for name in token.names if is_square(name) and not context.view.find(name)]
    square = square_meant(token.value, squares, context)
    aims = [Token("square", square, square)] if square else []
    return aims + [Token("fighter", typed=f.name, names=(f.name,)) for f in fighters]


def square_meant(placing: str, squares: list[str], context: Context) -> str | None:
    if placing == "between" and len(squares) == 2:
        (x0, y0), (x1, y1) = map(xy, squares)
        x, y = (x0 + x1) // 2, (y0 + y1) // 2
    elif placing == "behind" and len(squares) == 1:
        (x0, y0), (x1, y1) = xy(square_of(context.actor)), xy(squares[0])
        apart = max(abs(x1 - x0), abs(y1 - y0), 1)
        x, y = x1 + round((x1 - x0) / apart), y1 + round((y1 - y0) / apart)
    else:
        return None
    battle_map = map_of(context.view)
    inside = 0 <= x < battle_map.width and 0 <= y < battle_map.height
    return square_at(x, y) if inside and square_at(x, y) not in squares else None
