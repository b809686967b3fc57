"""The elements that a sheet is weak to: "vulnérable au feu", "Weaknesses: fire, ice"."""

import re

from bot.sheets.importing import vocabulary as v

_LABEL = v.LABEL.pattern_of("weaknesses")
_GAP = r"[ '’:()]*"
_PADDING = rf"(?:(?:{v.FILLER.pattern_of('word')}|{v.UNIT.pattern_of('damage')}){_GAP}){{0,4}}"
_NAMED = rf"{v.MARK.pattern_of('element')} "
_ONE = re.compile(
    rf"(?:{_LABEL}{_GAP})?{_PADDING}"
    rf"(?:(?:{_NAMED})?(?P<known>{v.ELEMENT.pattern})|{_NAMED}(?P<other>[^\W\d]{{1,40}}))"
    rf"{_GAP}(?:(?:{v.UNIT.pattern_of('damage')}|{v.DOUBLED.pattern}|{_LABEL}){_GAP}){{0,3}}"
)
_LABELLED = re.compile(_LABEL)
_LONGEST_OTHER = 3  # words


def is_labelled(text: str) -> bool:
    return bool(_LABELLED.match(v.plain(text)))


def element_in(piece: str) -> str:
    """One item of a list. An unknown word may be a flaw of character, so it needs `element`."""
    found = _ONE.fullmatch(v.plain(piece).strip(" ."))
    return v.element_key(found["known"] or found["other"]) if found else ""


def is_sentence(piece: str) -> bool:
    """After "afraid of fire", the "water" that follows is no weakness either."""
    rest = _LABELLED.sub("", v.plain(piece))
    wordy = bool(v.ELEMENT.within(rest)) or len(rest.split()) > _LONGEST_OTHER
    return wordy and not re.search(r"\d", rest) and not element_in(piece)
