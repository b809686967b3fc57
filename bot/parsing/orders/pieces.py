"""From text to pieces: names, phrases of the vocabulary, numbers, and whatever is left."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.parsing.tagging.lexer import Word, split
from bot.parsing.tagging.lexicon import Meaning, lexicon
from bot.parsing.tagging.roster import Roster
from bot.parsing.tagging.tokens import Fit
from rules.model.fighter import Fighter
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.visibility.view import FightView

_LONGEST_PHRASE = 6
_SIGNS = {";": "end", "\n": "end", ":": "then", ",": "comma", ".": "comma", "!": "comma"}
_QUOTED = re.compile(r"«[^«»\n]*»|“[^“”\n]*”")


@dataclass(frozen=True)
class Piece:
    """`role` is one from the vocabulary or `_SIGNS`, `fighter`, `number`, `ordinal` or `other`."""

    role: str
    value: str
    typed: str  # with the spaces that follow
    names: tuple[str, ...] = ()  # the fighters that fit equally well

    @property
    def plural(self) -> bool:
        return self.typed.strip().lower().endswith(("s", "x"))


def typed(pieces: Sequence[Piece]) -> str:
    return "".join(piece.typed for piece in pieces).strip()


def roles(pieces: Sequence[Piece]) -> set[str]:
    return {piece.role for piece in pieces}


def parted(pieces: Sequence[Piece], *separators: str) -> list[list[Piece]]:
    parts: list[list[Piece]] = [[]]
    for piece in pieces:
        if piece.role in separators:
            parts.append([])
        else:
            parts[-1].append(piece)
    return parts


def trimmed(pieces: Sequence[Piece]) -> Sequence[Piece]:
    """Without the punctuation at either end."""
    kept = [index for index, piece in enumerate(pieces) if piece.role not in ("comma", "then")]
    return pieces[kept[0] : kept[-1] + 1] if kept else ()


def not_understood(pieces: Sequence[Piece]) -> Refusal:
    return Refusal("orders-not-understood", words=typed(pieces))


def pieces_of(text: str, view: FightView, actor: Fighter) -> list[Piece]:
    sheet = actor.sheet
    gear = names_of((*actor.weapons(view.house), *sheet.abilities, *sheet.martial_arts))
    roster = Roster({"fighter": names_of(view.fighters), "other": gear})
    words, at = split(text), 0
    pieces: list[Piece] = []
    while at < len(words):
        # The longest reading wins, and of two as long the first.
        readings = _readings(text, words, at, roster)
        length, (role, value), names = max(readings, key=lambda reading: reading[0])
        end = words[at + length].start if at + length < len(words) else len(text)
        if role == "if" and pieces and pieces[-1].typed.startswith("."):
            pieces[-1] = Piece("end", "", pieces[-1].typed)
        pieces.append(Piece(role, value, text[words[at].start : end], names))
        at += length
    return pieces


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
