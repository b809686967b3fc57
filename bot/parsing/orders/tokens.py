"""From text to tokens: names, phrases of the vocabulary, numbers, and whatever is left."""

import re
from collections.abc import Iterator, Sequence

from bot.parsing.tagging.lexer import Word, split
from bot.parsing.tagging.lexicon import Meaning, lexicon
from bot.parsing.tagging.roster import Roster
from bot.parsing.tagging.tokens import Fit, Token
from rules.model.fighter import Fighter
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.visibility.view import FightView

_LONGEST_PHRASE = 6
_SIGNS = {";": "end", "\n": "end", ":": "then", ",": "comma", ".": "comma", "!": "comma"}
_QUOTED = re.compile(r"«[^«»\n]*»|“[^“”\n]*”")


def typed(tokens: Sequence[Token]) -> str:
    return "".join(token.typed for token in tokens).strip()


def roles(tokens: Sequence[Token]) -> set[str]:
    return {token.role for token in tokens}


def parted(tokens: Sequence[Token], *separators: str) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.role in separators:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def trimmed(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without the punctuation at either end."""
    kept = [index for index, token in enumerate(tokens) if token.role not in ("comma", "then")]
    return tokens[kept[0] : kept[-1] + 1] if kept else ()


def not_understood(tokens: Sequence[Token]) -> Refusal:
    return Refusal("orders-not-understood", words=typed(tokens))


def names_in(tokens: Sequence[Token]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for token in tokens for name in token.names))


def tokens_of(text: str, view: FightView, actor: Fighter) -> list[Token]:
    """Each is `typed` with the spaces that follow it. What has no role in an order is `other`."""
    sheet = actor.sheet
    gear = names_of((*actor.weapons(view.house), *sheet.abilities, *sheet.martial_arts))
    roster = Roster({"fighter": names_of(view.fighters), "other": gear})
    words, at = split(text), 0
    tokens: list[Token] = []
    while at < len(words):
        # The longest reading wins, and of two as long the first.
        readings = _readings(text, words, at, roster)
        length, (role, value), names = max(readings, key=lambda reading: reading[0])
        end = words[at + length].start if at + length < len(words) else len(text)
        said = text[words[at].start : end]
        plural = said.strip().lower().endswith(("s", "x"))
        if role == "if" and tokens and tokens[-1].typed.startswith("."):
            tokens[-1] = Token("end", "", tokens[-1].typed)
        tokens.append(Token(role, value, said, names=names, plural=plural))
        at += length
    return tokens


def _readings(
    text: str, words: Sequence[Word], at: int, roster: Roster
) -> Iterator[tuple[int, Meaning, tuple[str, ...]]]:
    word = words[at]
    found = sorted(roster.find(text, words, at), key=lambda match: match.fit)
    yield from ((m.length, Meaning(m.kind), m.names) for m in found if m.as_written)
    if quoted := _QUOTED.match(text, word.start):
        yield sum(other.start < quoted.end() for other in words[at:]), Meaning("other"), ()
    phrase = tuple(other.text for other in words[at : at + _LONGEST_PHRASE])
    known = [n for n in range(1, len(phrase) + 1) if phrase[:n] in lexicon().orders]
    yield from ((length, lexicon().orders[phrase[:length]], ()) for length in known)
    worst = Fit.PART if known else Fit.TYPO
    yield from ((m.length, Meaning(m.kind), m.names) for m in found if m.fit <= worst)
    if word.number is not None:
        yield 1, Meaning("number", str(word.number)), ()
    if lexicon().role(word.text) in ("number", "ordinal"):
        yield 1, lexicon().meanings[word.text,], ()
    yield 1, Meaning(_SIGNS.get(word.text, "other")), ()
