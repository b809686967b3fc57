"""The words around hiding, guarding, shoving and surrendering, which mean little elsewhere."""

from collections.abc import Iterator, Sequence

from bot.parsing.tagging.lexer import split
from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import LINKS, MENTIONS, VERBS, Fit, Token, at, beyond
from rules.copying import replace

_LONGEST = 8  # tokens
_SOMEONE = (MENTIONS | {"nearest", "ordinal", "number"}) - {"self"}
_THINGS = ("ability", "weapon", "weapon_word")
_FROM = ("de", "d", "du", "des", "contre", "against")


def with_manoeuvres(tokens: Sequence[Token], text: str) -> list[Token]:
    if (verb := _purpose(tokens)) is not None:
        tokens = [
            replace(token, role="guard", value="guess") if token is verb else token
            for token in tokens
            if token.role != "brace"
        ]
    tokens = [_verb(tokens, index) for index in range(len(tokens))]
    verbs = {token.role for token in tokens} & lexicon().scenery.keys()
    for role in sorted(verbs):
        tokens = list(_with_scenery(tokens, text, role))
    return list(_with_wards(tokens)) if "guard" in verbs else tokens


def _purpose(tokens: Sequence[Token]) -> Token | None:
    """The "to protect" of "I try to protect Aria" and "I raise my shield to protect Aria"."""
    if any(token.role in VERBS - {"brace"} | {"ability", "weapon"} for token in tokens):
        return None
    for token in tokens:
        if token.role == "beside" and lexicon().role(token.meant.rpartition(" ")[2]) == "guard":
            return token
    return None


def _verb(tokens: Sequence[Token], index: int) -> Token:
    token, before = tokens[index], at(tokens, index - 1)
    following = beyond(tokens, index, "article")
    if token.role in ("guard", "shove") and token.value in ("guess", "object"):
        if _has_object(tokens, index):
            return replace(token, value="")
        # "Je me protège", "I push on", "my shield"
        return replace(token, role="brace" if token.value == "guess" else "unknown")
    if token.role == "zone" and token.meant in ("hand", "hands"):
        opens = before.role in LINKS | {"subject", "end"} or before.value == "helper"
        opens |= index == 1 and before.role == "fighter" and token.meant == "hands"
        opens |= before.meant == "to" and at(tokens, index - 2).value == "helper"
        if opens and following.role in (*_THINGS, *_SOMEONE):
            return replace(token, role="hand_over", value="")
    if token.role == "surrender" and _goes_somewhere(tokens, index):
        return replace(token, role="move", value="")
    return token


def _has_object(tokens: Sequence[Token], index: int) -> bool:
    before = at(tokens, index - 1)
    clitic = before.role == "pronoun" or (before.role == "article" and bool(before.value))
    if clitic and before.lead in ("subject", "not", "and", "then", "fighter", "on"):
        return True
    following = beyond(tokens, index, "article")
    if following.value == "1":  # "un gobelin", but not "un cri"
        following = at(tokens, tokens.index(following, index) + 1)
    named = following.role in _SOMEONE
    return named and before.role != "article" and before.value not in ("me", "se")


def _goes_somewhere(tokens: Sequence[Token], index: int) -> bool:
    """As in "Je me rends en D4"."""
    following = at(tokens, index + 1)
    placed = following.role in ("beside", "cover") or following.value == "toward"
    letters, number = at(tokens, index + 2), at(tokens, index + 3)  # a square, with no map
    placed |= following.meant == "en" and number.role == "number" and letters.end == number.start
    placed |= beyond(tokens, index, "article").role in ("square", "dice", "square_word", "doorway")
    return placed and tokens[index].value == "going"


def _with_scenery(tokens: Sequence[Token], text: str, verb: str) -> Iterator[Token]:
    """Its phrases become one token, or none if they add nothing to the verb."""
    phrases, index = lexicon().scenery[verb], 0
    while index < len(tokens):
        first, found = tokens[index], None
        for last in range(index, min(index + _LONGEST, len(tokens))):
            token = tokens[last]
            if token.role in (verb, "fighter", "text") or (token.names and token.value):
                break
            typed = text[first.start : token.end]
            if (role := phrases.get(tuple(word.text for word in split(typed)))) is not None:
                found = last, replace(first, role=role, value="", typed=typed, fit=Fit.EXACT)
        if found is None or found[1].role:
            yield found[1] if found else first
        index = (found[0] if found else index) + 1


def _with_wards(tokens: Sequence[Token]) -> Iterator[Token]:
    """Whoever a guard stands before is its ward, and "de l'orc" only says against whom."""
    verb, warded = "", False
    for index, token in enumerate(tokens):
        names = beyond(tokens, index, "article").role in MENTIONS
        if token.role == "guard":
            verb, warded = token.value or "guard", False
        elif verb == "between" and names and token.role in ("beside", "and"):
            if token.role == "and" or token.meant in lexicon().shielding:
                continue
        elif verb and warded and names and token.meant in _FROM:
            yield replace(token, role="on", value="for", meant="from")
            continue
        elif token.role in LINKS | VERBS:
            verb = ""
        warded |= token.role in MENTIONS
        yield token
