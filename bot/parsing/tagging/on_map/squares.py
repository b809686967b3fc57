"""Telling a square from what is written like one: the die d6, the count x2, the goblin g1."""

import re
from collections.abc import Sequence

from bot.parsing.tagging.lexicon import lexicon
from bot.parsing.tagging.tokens import Fit, Token, at
from bot.text.names import fold

SQUARE = re.compile(r"(?<![^\W_])[A-Za-z]{1,2}[1-9][0-9]{0,2}(?!\w| ?[-+] ?\d)")
_ONLY_A_PLACE = ("en", "in", "into", "dans")
_BEFORE_NO_DIE = ("ability", "attack", "use", "end")


def square_token(typed: str, earlier: Sequence[Token], lead: Token, *, named: bool) -> Token | None:
    """`named` says that a fighter goes by these letters. `lead` skips articles."""
    before, name = at(earlier, len(earlier) - 1), typed.upper()
    if before.role == "square_word" or before.meant in _ONLY_A_PLACE:
        return Token("square", name)
    if named:
        return None
    placed = (
        lead.role in ("move", "hide", "door", "beside", "way", "cover")
        or (lead.role == "on" and lead.meant != "for")
        or before.typed.lower() == "à"
    )
    if placed:
        return Token("square", name)
    letters = name.rstrip("0123456789")
    may_be_a_place = lead.role in _BEFORE_NO_DIE or fold(before.typed) in lexicon().going
    if letters == "X" or (letters == "D" and not may_be_a_place):
        return None
    sure = typed == name and (letters != "D" or lead.role == "ability")
    return Token("square", name, fit=Fit.EXACT if sure else Fit.GUESS)
