"""Characteristics written as one letter, which mean something only when several come together."""

import re
from collections.abc import Iterable

from bot.sheets.importing.free_text.lines import Line
from rules.copying import replace

_NAMES = {"F": "FOR", "S": "STR", "D": "DEX", "A": "AGI", "C": "CON", "I": "INT", "M": "MAG"}
_ENOUGH = 4
_LETTER = f"[{''.join(_NAMES)}]"
# Neither the end of a name, as in "Potion A: 3", nor a die, as in "D6" or "A: 1d6".
_BEFORE_NUMBER = re.compile(rf"(?<![\w.'’])(?<![^\W\d] ){_LETTER}(?=[ .:=]{{1,4}}\d{{1,3}}\b)")
# Beside Toughness or Wounds, A is a number of attacks and M a move.
_OTHER_INITIAL = re.compile(r"\b(?:WS|BS|CC|CT)\b.{0,40}\b[TE]\b")
_IN_A_ROW = re.compile(rf"(?<![\w.'’]){_LETTER}(?:[ |/]{{1,3}}{_LETTER}\b){{{_ENOUGH - 1},}}")


def in_headings(headings: dict[int, str]) -> dict[int, str]:
    letters = {at: text.strip(" .:%()").upper() for at, text in headings.items()}
    if not _enough(letters.values()) or _OTHER_INITIAL.search(" ".join(letters.values())):
        return headings
    return {at: _NAMES.get(letters[at], text) for at, text in headings.items()}


def in_lines(lines: list[Line]) -> list[Line]:
    if any(_OTHER_INITIAL.search(line.text) for line in lines):
        return lines
    labelled = _enough(letter for line in lines for letter in _BEFORE_NUMBER.findall(line.text))

    def spelled(text: str) -> str:
        text = _IN_A_ROW.sub(_spell, text)
        return _BEFORE_NUMBER.sub(_spell, text) if labelled else text

    return [replace(line, text=spelled(line.text)) for line in lines]


def _enough(letters: Iterable[str]) -> bool:
    return len(_NAMES.keys() & letters) >= _ENOUGH


def _spell(found: re.Match[str]) -> str:
    return "".join(_NAMES.get(letter, letter) for letter in found[0])
