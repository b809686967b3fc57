"""Where one move of a sentence goes."""

from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from bot.parsing.sentences.on_map.landmarks import square_meant
from bot.parsing.sentences.on_map.targets import or_occupant, square_too
from bot.parsing.tagging.lexicon import Meaning, lexicon
from bot.parsing.tagging.tokens import Token
from rules import limits
from rules.field import geometry, places
from rules.field.goals import Mover
from rules.field.scope import map_of, square_of
from rules.model.commands import Goal
from rules.model.squares import square_at, xy
from rules.refusal import Refusal

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def way(deed: Clause, *values: str) -> list[Token]:
    return [token for token in deed.of("way") if token.value in values]


def goal_of(deed: Clause, context: Context) -> Goal:
    """What a goal cannot say, such as a distance or a side, is doubted."""
    away = deed.head.value == "away" or bool(way(deed, "away"))
    squares, origin = deed.of("square"), way(deed, "from")
    if origin and len(squares) > 1 and squares[0].value == context.actor.at:  # "from B3 to D4"
        squares, origin = squares[1:], origin[1:]
    stray = deed.of("dice", "landmark") + (origin if squares else [])
    if stray and deed.head.value != "implied":
        raise Refusal("sentence-leftover", words=(stray[0].typed,))
    unsure = way(deed, "unsure", *(() if away or squares else ("from",)))
    unsure += [token for token in deed.of("cover") if token.value == "guess"]
    unsure += [deed.head] if deed.head.meant in lexicon().roundabout else []
    for token in (*unsure, *deed.of("direction")):
        context.doubt("goal", token.typed)
    for token in deed.of("distance"):
        if not deed.of("direction"):
            context.doubt("distance", token.typed)
    goals = [Goal(to=token.value) for token in squares]
    goals += [Goal(cover=True) for _ in deed.of("cover")]
    goals += [_door(token, context) for token in deed.of("doorway")]
    goals += [_sideways(deed, context)] if deed.of("direction") else []
    goals += _between(deed, context)
    goals += _by_fighters(deed, context, away=away and not way(deed, "toward"))
    goals = list(dict.fromkeys(goals))
    if len(goals) > 1 and not any(doubt.kind == "square" for doubt in context.doubts):
        context.doubt("goals")
    goals = goals or [Goal(away=True) if away else Goal()]
    if len(goals) == 1 and context.pick == 0 and not deed.of("direction"):
        return _cut_short(goals[0], deed, context)
    return goals[min(context.pick or 0, len(goals) - 1)]


def _by_fighters(deed: Clause, context: Context, *, away: bool) -> list[Goal]:
    mentions, fighters = deed.mentions, deed.of("fighter")
    if away and (deed.of("all") or any(token.plural for token in fighters)):
        return [Goal(away=True)]
    # A pronoun stands for whoever was named, friend or foe.
    names = context.targets([or_occupant(t, context) for t in mentions] if away else mentions)
    left = {name for token in fighters[:1] if way(deed, "from") for name in token.names}
    goals = [Goal(away=n) if away or n in left else Goal(toward=n) for n in names]
    toward = any(t.meant in ("toward", "towards", "vers") for t in way(deed, "toward"))
    toward |= deed.head.meant.endswith(("toward", "towards"))
    plain = away or (toward and all(token.typed in token.names for token in fighters))
    if len(fighters) == 1 and not plain and (square := square_too(fighters[0], context)):
        context.doubt("square", fighters[0].typed)
        goals.insert(0 if fighters[0].typed == square else 1, Goal(to=square))
    return goals


def _between(deed: Clause, context: Context) -> list[Goal]:
    said = (lexicon().on_map.get(tuple(token.meant.split())) for token in deed.of("way"))
    if Meaning("beside", "between") not in said:
        return []
    names = {name for token in deed.of("fighter") for name in token.names}
    squares = [f.at for f in context.view.fighters if f.at and f.name in names]
    square = square_meant("between", squares, context)
    return [Goal(to=square)] if square else []


def _cut_short(goal: Goal, deed: Clause, context: Context) -> Goal:
    """The square where "6 m toward the orc" ends."""
    for token in deed.of("distance") if goal.toward or goal.away else ():
        length = token.number or 0
        metres = length if token.value == "metres" else map_of(context.view).metres(length)
        end = Mover(context.view, context.actor, min(metres, limits.METRES)).destination(goal)
        if end != context.actor.at:
            return Goal(to=end)
    return goal


def _door(token: Token, context: Context) -> Goal:
    view, origin = context.view, square_of(context.actor)
    squares = [places.door_square(view, index) for index in range(len(map_of(view).doors))]
    squares.sort(key=lambda square: geometry.distance(origin, square))
    if not squares:
        raise Refusal("no-such-door")
    context.doubt("goal", token.typed)
    return Goal(to=squares[min(context.pick or 0, len(squares) - 1)])


def _sideways(deed: Clause, context: Context) -> Goal:
    """As the map is drawn, with north at the top."""
    battle_map = map_of(context.view)
    length = battle_map.squares(context.actor.speed(context.view.house))
    if deed.head.meant.startswith("step"):
        length = 1
    for token in deed.of("distance"):
        number = token.number or 0
        length = battle_map.squares(number) if token.value == "metres" else number
    x, y = xy(square_of(context.actor))
    for side in {token.value for token in deed.of("direction")}:
        x, y = x + _STEPS[side][0] * length, y + _STEPS[side][1] * length
    x, y = min(max(x, 0), battle_map.width - 1), min(max(y, 0), battle_map.height - 1)
    return Goal(to=square_at(x, y))
