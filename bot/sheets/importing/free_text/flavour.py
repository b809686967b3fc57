"""A line of flavour: a quotation after a weapon or an ability, or on the line below it."""

import re

from bot.sheets.importing import vocabulary as v
from bot.text.words import Language
from rules.limits import FREE_TEXT

_MARKS: dict[Language, str] = {"en": "“{}”", "fr": "« {} »"}
_LONGEST = FREE_TEXT + 2  # with the spaces inside French quotation marks
_QUOTATION = re.compile(
    rf"""(?<![\w"])[*_]?(«[^«»]{{1,{_LONGEST}}}»|“[^“”]{{1,{_LONGEST}}}”|"[^"]{{1,{_LONGEST}}}")"""
    r"[*_]?\.? {0,2}(?:[,;\n]|$)"
)


def quoted(flavour: str, language: Language) -> str:
    return _MARKS[language].format(flavour)


def alone_in(text: str) -> str:
    """The flavour, if the text is nothing but a quotation."""
    found = _QUOTATION.fullmatch(text.strip())
    return _inside(found) if found else ""


def split(text: str) -> list[tuple[str, str]]:
    """The text cut after each flavour, as pairs of a description and its flavour, if it has one."""
    pieces, start = [], 0
    for found in _QUOTATION.finditer(text):
        before = text[start : found.start()].rstrip(" \n\N{NO-BREAK SPACE},:-–—")
        if (flavour := _inside(found)) and _describes(before):
            pieces.append((before, flavour))
            start = found.end()
    rest = text[start:]
    return [*pieces, (rest, "")] if rest.strip() or not pieces else pieces


def _inside(found: re.Match[str]) -> str:
    """One bare word between quotation marks is a name."""
    text = " ".join(found[1][1:-1].split())
    return text if len(text) <= FREE_TEXT and re.search(r"\w.*[ .!?…]", text) else ""


def _describes(text: str) -> bool:
    """Before a name in quotation marks comes no figure, an open bracket or the word "effect"."""
    if not re.search(r"[\d)]", text) or text.count("(") != text.count(")"):
        return False
    return v.MARK.key(text.split()[-1]) != "effect"
