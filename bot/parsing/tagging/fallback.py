"""A second target, for when the first is gone: "the orc, or goblin 1 if it is down"."""

from collections.abc import Sequence

from bot.parsing.tagging.tokens import Token

_SMALL = ("undecided", "fallen", "break", "then", "article", "on", "subject", "pronoun", "fighter")


def split_fallback(tokens: Sequence[Token]) -> tuple[list[Token], Token | None]:
    """The action and its second target. Any other condition stays in the action, to be refused."""
    start = next((i for i, token in enumerate(tokens) if token.role == "undecided"), 0)
    action, rest = list(tokens[:start]), tokens[start:]
    first = [token for token in action if token.role == "fighter"]
    if len(first) != 1:
        return list(tokens), None
    verbs = {token.role for token in action} & {"attack"}
    words = {token.value for token in rest if token.role == "undecided"}
    falls = [i for i, token in enumerate(rest) if token.role == "fallen"]
    second = [token for token in rest if token.role == "fighter" and token.names != first[0].names]
    plain = all(token.role in _SMALL or (token.role in verbs and not token.value) for token in rest)
    if not plain or len(second) != 1 or not words <= {"if", "or", "else"}:
        return list(tokens), None
    if "if" in words:  # it must be the first who falls
        understood = len(falls) == 1 and rest[falls[0] - 1].role != "fighter"
        understood |= len(falls) == 1 and rest[falls[0] - 1].names == first[0].names
    else:
        understood = "else" in words and not falls
    return (action, second[0]) if understood else (list(tokens), None)
