"""Names that only say where, for whom or which one: "next to Borin", "qui a frappé Borin"."""

from collections.abc import Collection, Sequence

from bot.parsing.tagging.tokens import LINKS, MENTIONS, STRIKES, VERBS, Token, at, beyond
from rules.copying import replace

PLACINGS = ("toward", "away", "between", "behind", "place")
_RELATIVES = ("qui", "who", "which", "that")
_DESCRIBES = VERBS | MENTIONS | {"unknown", "article", "on", "beside", "not", "not_after"}


def with_landmarks(
    tokens: Sequence[Token], text: str, allies: Collection[str], placed: str | None = None
) -> list[Token]:
    """Each such phrase becomes one `landmark`, which is `unsure` if it may say more.

    `placed` is the speaker, on a map. There, one that says where keeps its names.
    """
    read: list[Token] = []
    index, verb, named = 0, "", False
    while index < len(tokens):
        token = tokens[index]
        following = beyond(tokens, index, "article")
        friend = following.role == "self" or bool(set(following.names) & set(allies))
        if placed and verb != "move" and (points := _points(tokens, index, named)):
            names = (n for i in points for n in tokens[i].names or _unnamed(tokens[i], placed))
            where = token.value if token.value in PLACINGS else "toward"
            typed = text[token.start : tokens[points[-1]].end]
            read.append(replace(token, role="landmark", value=where, typed=typed, names=(*names,)))
            index = points[-1] + 1
            continue
        if last := _relative(tokens, index):
            unsure = at(tokens, last + 1).role not in LINKS | {"end"}
        elif _places(token, following, verb, named, friend):
            last = tokens.index(following, index)
            unsure = token.role == "after" and not friend  # "g1 après g2" may be two blows
            if at(tokens, last + 1).role == "and":  # "between the orc and the goblin"
                unsure |= beyond(tokens, last + 1, "article").role in MENTIONS
        else:
            verb = token.role if token.role in VERBS else verb
            named = token.role in MENTIONS or (named and token.role not in LINKS | VERBS)
            read += _alone(token, following)
            index += 1
            continue
        typed = text[token.start : tokens[last].end]
        read.append(replace(token, role="landmark", value="unsure" * unsure, typed=typed))
        index = last + 1
    return read


def _points(tokens: Sequence[Token], index: int, named: bool) -> list[int]:
    """Where the fighters or squares of "between the orc and the goblin" are among the tokens."""
    token = tokens[index]
    if token.role != "beside" or not (token.value in PLACINGS or token.meant in ("around", "by")):
        return []
    between, points = token.value == "between", list[int]()
    wanted = MENTIONS - {"other"} | ({"square"} if between else set())
    while (following := beyond(tokens, index, "article")).role in wanted:
        points.append(tokens.index(following, index))
        index = points[-1] + 1
        # After a target, "and the goblin" is another target.
        if at(tokens, index).role != "and" or (named and not (between and len(points) == 1)):
            break
    return points


def _unnamed(token: Token, speaker: str) -> tuple[str, ...]:
    return {"self": (speaker,), "square": (token.value,)}.get(token.role, ())


def _places(token: Token, following: Token, verb: str, named: bool, friend: bool) -> bool:
    """Whoever is moved towards stays a mention, for a pronoun to stand for."""
    if following.role not in MENTIONS - {"other"} or verb == "move":
        return False
    if token.role == "after" or (token.role, token.value) == ("on", "for"):
        return named or (friend and verb in STRIKES)
    return token.role == "beside"


def _alone(token: Token, following: Token) -> list[Token]:
    if token.role != "beside":
        return [token]
    if following.role in MENTIONS:
        return [replace(token, role="on")]
    return [] if token.value == "idle" else [replace(token, role="unknown")]


def _relative(tokens: Sequence[Token], index: int) -> int | None:
    """The last token of the relative clause that starts here."""
    if tokens[index].meant not in _RELATIVES or at(tokens, index - 1).role not in MENTIONS:
        return None
    last = index
    while at(tokens, last + 1).role in _DESCRIBES:
        last += 1
    while last > index and tokens[last].role in ("article", "on"):
        last -= 1
    return last if last > index else None
