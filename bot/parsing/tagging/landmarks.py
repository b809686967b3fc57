"""Names that only say where, for whom or which one: "next to Borin", "qui a frappé Borin"."""

from collections.abc import Collection, Sequence

from bot.parsing.tagging.tokens import LINKS, MENTIONS, STRIKES, VERBS, Token, at, beyond
from rules.copying import replace

_RELATIVES = ("qui", "who", "which", "that")
_DESCRIBES = VERBS | MENTIONS | {"unknown", "article", "on", "beside", "not", "not_after"}


def with_landmarks(tokens: Sequence[Token], text: str, allies: Collection[str]) -> list[Token]:
    """Each such phrase becomes one `landmark`, which is `unsure` if it may say more."""
    read: list[Token] = []
    index, verb, named = 0, "", False
    while index < len(tokens):
        token = tokens[index]
        following = beyond(tokens, index, "article")
        friend = following.role == "self" or bool(set(following.names) & set(allies))
        if last := _relative(tokens, index):
            unsure = at(tokens, last + 1).role not in LINKS | {"end"}
        elif _places(token, following, verb, named, friend):
            last = tokens.index(following, index)
            unsure = token.role == "after" and not friend  # "g1 après g2" may be two blows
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
