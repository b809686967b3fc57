"""Turns of phrase in which a verb is not the speaker's action, is left unsaid, or is described."""

import re
from collections.abc import Sequence

from bot.parsing.tagging.tokens import DESCRIBED, MANOEUVRES, VERBS, Fit, Token, at, beyond
from rules.copying import replace

_SMALL = ("article", "filler", "sign", "subject", "with", "on")
_INFINITIVES = ("er", "ir")
_PARTICIPLE = re.compile(r"(é|[^i]ed)$", re.IGNORECASE)


def with_idioms(tokens: Sequence[Token]) -> list[Token]:
    read = [_read(tokens, index) for index in range(len(tokens))]
    held = any(token.role == "filler" and token.value == "held" for token in read)
    if held and not any(token.role in VERBS | {"fighter", "zone"} for token in read):
        return [Token("ready"), *read]  # "épée et dague en main"
    return read


def _read(tokens: Sequence[Token], index: int) -> Token:
    token = tokens[index]
    if token.role not in VERBS:
        return token
    if _is_caused(tokens, index) or _is_praised(tokens, index):
        return replace(token, role="unknown", fit=Fit.EXACT)
    if token.value == "avoid" and _governs_a_verb(tokens, index):
        return replace(token, role="not")
    if token.lead == "end" and _PARTICIPLE.search(token.typed):
        return replace(token, fit=Fit.GUESS)  # "esquivé !" may be a remark
    return token


def _is_caused(tokens: Sequence[Token], index: int) -> bool:
    """As in "Je fais fuir l'orc", "I make him flee"; but "je fais boire" gives a potion."""
    token, before = tokens[index], at(tokens, index - 1)
    if before.role in ("pronoun", "all"):
        return at(tokens, index - 2).value == "causes"
    return before.value == "causes" and token.role != "use" and token.meant.endswith(_INFINITIVES)


def _is_praised(tokens: Sequence[Token], index: int) -> bool:
    before = at(tokens, index - 1)
    return before.value == "praise" and before.lead in ("end", "break", "fighter")


def _governs_a_verb(tokens: Sequence[Token], index: int) -> bool:
    """As in "J'évite de frapper", "I avoid hitting"; not "j'évite l'attaque"."""
    following = beyond(tokens, index, "article", "pronoun")
    gerund = following.meant.endswith("ing") and following is at(tokens, index + 1)
    infinitive = at(tokens, index + 1).meant in ("de", "d")
    return following.role in VERBS | {"aim"} and (gerund or infinitive)


def with_descriptions(tokens: list[Token], text: str) -> list[Token]:
    """The player's own words after "manoeuvre", "ritual" or "improvise", typed without quotes."""
    for index, token in enumerate(tokens):
        if token.role not in DESCRIBED:
            continue
        first = index + 1 + (at(tokens, index + 1).role == "break")
        if _speaks_for_itself(token.role, beyond(tokens, first - 1, *_SMALL).role):
            continue
        last = len(tokens) if token.role == "improvise" else _end(tokens, first)
        if last > first:
            described = text[tokens[first].start : tokens[last - 1].end]
            return [*tokens[: index + 1], Token("text", described, described), *tokens[last:]]
    return tokens


def _speaks_for_itself(verb: str, following: str) -> bool:
    known = {"manoeuvre": (*MANOEUVRES, "grapple"), "ritual": ("ability",)}
    return following == "text" or following in known.get(verb, ())


def _end(tokens: Sequence[Token], first: int) -> int:
    last = first
    while (role := at(tokens, last).role) not in ("end", "break", "question", "test"):
        if role == "fighter" and tokens[last].lead == "on":
            break
        last += 1
    while last > first and role in ("test", "fighter") and tokens[last - 1].role in _SMALL:
        last -= 1
    return last
