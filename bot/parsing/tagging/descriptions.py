"""The player's own words after "manoeuvre", "ritual" or "improvise", typed without quotes."""

from collections.abc import Sequence

from bot.parsing.tagging.tokens import DESCRIBED, MANOEUVRES, Token, at, beyond

_SMALL = ("article", "filler", "sign", "subject", "with", "on")


def with_descriptions(tokens: list[Token], text: str) -> list[Token]:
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
