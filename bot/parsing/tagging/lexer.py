"""Text as words, numbers and signs, each knowing where it was typed."""

import re
from typing import NamedTuple

from bot.text.names import fold

APOSTROPHES = "'’‘ʼ´`"
_PIECE = re.compile(rf"\d+|(?:(?![{APOSTROPHES}])[^\W\d_])+|\S|\n")
_JOINER = re.compile(rf"(?<=\w)[{APOSTROPHES}-](?=\w)")


class Word(NamedTuple):
    text: str  # folded
    start: int
    end: int

    @property
    def number(self) -> int | None:
        return int(self.text) if self.text.isdecimal() and len(self.text) < 10 else None


def split(text: str) -> list[Word]:
    """An apostrophe or a hyphen inside a word only parts it."""
    return [
        Word(_folded(text, found), *found.span())
        for found in _PIECE.finditer(text)
        if not _JOINER.match(text, found.start())
    ]


def _folded(text: str, found: re.Match[str]) -> str:
    piece = found.group()
    if piece == "*" and text[found.end() : found.end() + 1].isdecimal():
        return "×"
    return fold(piece) or piece
