"""Fighters named by where they stand: "the nearest", "l'orc en D4"."""

from collections.abc import Sequence

from bot.parsing.sentences.clauses import Clause
from bot.parsing.sentences.context import Context
from bot.parsing.sentences.on_map import landmarks
from bot.parsing.tagging.tokens import DEFENCES, Fit, Token, at, beyond
from rules.copying import replace
from rules.field import geometry
from rules.model.sheet import named
from rules.model.squares import is_square
from rules.refusal import Refusal


def nearest(names: Sequence[str], origin: str | None, context: Context) -> tuple[str, ...]:
    """All those who tie."""
    placed = (f for f in context.view.fighters if f.name in names and f.name != context.actor.name)
    apart = {f.name: geometry.distance(origin, f.at) for f in placed if origin and f.at}
    least = min(apart.values(), default=0)
    return tuple(name for name in apart if apart[name] == least)


def with_nearest(tokens: Sequence[Token], context: Context) -> list[Token]:
    """Each "nearest", with the name beside it, becomes one fighter."""
    read: list[Token] = []
    taken = None
    for index, token in enumerate(tokens):
        if token.role != "nearest":
            read += [] if token is taken else [token]
            continue
        before, after = beyond(tokens, index, "article", step=-1), at(tokens, index + 1)
        among = context.allies if token.value == "ally" else context.foes
        if after.meant in ("de", "d", "du", "des"):  # "le plus proche de Borin"
            read.append(replace(token, role="unknown"))
            continue
        if after.role == "fighter":
            among, taken = after.names, after
        elif before.role in ("fighter", "pronoun") and before in read:
            among, token = before.names or among, replace(token, lead=before.lead)
            del read[read.index(before) :]
        if token.value != "ally":
            among = tuple(name for name in among if name in context.foes) or among
        context.nearest_of = among
        names = nearest(among, context.actor.at, context)
        fit = max(Fit.PART, before.fit if before.names else after.fit if after.names else Fit.PART)
        read.append(replace(token, role="fighter", value="", names=names, fit=fit))
    return read


def square_too(token: Token, context: Context) -> str | None:
    """The square that a fighter's name also spells, unless the fighter stands there."""
    square, battle_map = token.typed.upper(), context.view.map
    if token.role != "fighter" or not (battle_map and is_square(square)):
        return None
    there = any(f.at == square and f.name in token.names for f in context.view.fighters)
    return square if battle_map.holds(square) and not there else None


def or_occupant(token: Token, context: Context) -> Token:
    """With "G3" for Goblin 3, whoever else stands on that square may be meant."""
    square = square_too(token, context)
    others = (f for f in context.view.fighters if f.name != context.actor.name)
    names = tuple(f.name for f in others if square and f.at == square and f.state == "standing")
    if not names:
        return token
    context.doubt("square", token.typed)
    return replace(token, names=names) if context.pick == 1 else token


def locate(deed: Clause, context: Context) -> None:
    """Outside a move, a square is where an area is aimed, or says who is meant."""
    fighters = deed.of("fighter")
    if deed.verb in DEFENCES | {"brace"} and (
        moving := [t for t in fighters if t.value == "toward"]
    ):
        raise Refusal("sentence-leftover", words=(moving[0].typed,))
    area = _has_area(deed, context)
    landmarks.settle(deed, context, area=area)
    if not (area and len(fighters) == 1):
        deed.slots = [or_occupant(token, context) for token in deed.slots]
    if area and len(fighters) == 1 and (square := square_too(fighters[0], context)):
        context.doubt("square", fighters[0].typed)
        if (context.pick == 1) != (fighters[0].typed == square and fighters[0].fit > Fit.EXACT):
            deed.slots[deed.slots.index(fighters[0])] = Token("square", square, square)
    if area and not deed.mentions and len(deed.of("square")) == 1:
        return
    for token in deed.of("square"):
        index = deed.slots.index(token)
        before = at(deed.slots, index - 1)
        told = before.role == "fighter" and token.lead in ("fighter", "on")
        here = [f for f in context.view.fighters if f.at == token.value]
        here = [f for f in here if not told or f.name in before.names]
        names = tuple(f.name for f in here if f.state == "standing") or tuple(f.name for f in here)
        if not names or (deed.verb in DEFENCES | {"brace"} and not told):
            raise Refusal("sentence-nobody-there", square=token.value)
        meant = replace(before if told else token, role="fighter", value="", names=names)
        deed.slots[index - told : index + 1] = [meant]


def _has_area(deed: Clause, context: Context) -> bool:
    names = [name for token in deed.of("ability") for name in token.names]
    if not names and deed.verb in ("use", "concentrate") and context.actor.concentration:
        names = [context.actor.concentration.ability]
    abilities = [named(context.actor.sheet.abilities, name) for name in names]
    return bool(abilities) and all(ability and ability.area for ability in abilities)
