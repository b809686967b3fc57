"""Ranges, areas and changes of speed: "portée 30 m", "15-foot cone", "-3 m de vitesse"."""

import re
from typing import NamedTuple

from bot.sheets.importing import vocabulary as v
from rules import limits

SHAPES = ("burst", "cone", "line")
_METRES = {"metres": 1.0, "feet": 0.3, "yards": 0.9, "squares": 2.0}  # as tabletop games round them

_LABEL, _UNIT = v.LENGTH.pattern, v.LENGTH_UNIT.pattern
_NUMBER = r"(?P<sign>[-+]?)(?P<number>\d{1,3}(?: \d{3})+|\d{1,6}(?:[.,]\d(?!\d))?)(?!\d|d\d)"
_FARTHER = r"(?: ?/ ?\d{1,6}|-\d{1,6})?"  # the long range of "80/320 ft"
_OF = r"(?: ?[:=] ?| (?:de |d['’]|of )?|)"
_LABEL_FIRST = re.compile(
    rf"(?P<labels>{_LABEL}(?:{_OF}{_LABEL})?){_OF}{_NUMBER}(?P<farther>{_FARTHER})"
    rf"(?:[ -]?(?P<unit>{_UNIT})(?P<more>[ -](?:de |in )?{_LABEL}(?!{_OF}[-+]?\d))?"
    r"|(?= ?(?:[,;|).\]]|$))(?![.,]\d))"
)
_NUMBER_FIRST = re.compile(
    rf"{_NUMBER}(?P<farther>{_FARTHER})(?:[ -]?(?P<unit>{_UNIT}))?"
    rf"(?P<labels>[ -](?:de |of |to |en |a la )?{_LABEL}(?:[ -]{_LABEL})?)"
    rf"(?P<more>)(?!{_OF}[-+]?\d)"
)


class Length(NamedTuple):
    """`what` is range, speed or a shape. It is `exact` if it was written as so many metres."""

    what: str
    metres: int
    exact: bool
    end: int


def length_at(folded: str, at: int = 0) -> Length | None:
    found = _LABEL_FIRST.match(folded, at) or _NUMBER_FIRST.match(folded, at)
    if not found:
        return None
    said = set(v.LENGTH.within(found["labels"] + (found["more"] or "")))
    what = next((key for key in ("cone", "line", "range", "speed") if key in said), "burst")
    # Only a speed has a sign, and only it or a labelled range can go without a unit.
    bare = what == "speed" or (what == "range" and found.re is _LABEL_FIRST)
    if (what == "speed") != bool(found["sign"]) or not (found["unit"] or bare):
        return None
    if (found["farther"] and not (found["unit"] and what == "range")) or (
        len(said - {"burst", "diameter"}) > 1 or (what in ("range", "speed") and len(said) > 1)
    ):
        return None
    unit = v.LENGTH_UNIT.key(found["unit"]) if found["unit"] else "metres"
    number = float(found["number"].replace(" ", "").replace(",", "."))
    metres = max(1, int(number * _METRES[unit] / (2 if "diameter" in said else 1) + 0.5))
    if not number or metres > limits.METRES:
        return None
    exact = metres == number and not found["farther"] and bool(found["unit"] or what == "speed")
    return Length(what, -metres if found["sign"] == "-" else metres, exact, found.end())


def length_in(text: str, what: str = "") -> Length | None:
    """The whole of a cell or of a field, which may leave `what` it is to its heading."""
    labelled = [f"{v.LENGTH.word(what, 'en')} {text}"] if what else []
    for folded in (v.plain(" ".join(each.split())) for each in (*labelled, text)):
        if (found := length_at(folded)) and not folded[found.end :].strip(". "):
            return found
    return None


def is_within_a_length(folded: str, at: int) -> bool:
    """As the comma of "zone de 4,5 m" is."""
    starts = (found.start() for found in re.finditer(r"(?<![^\W_])\w", folded[:at]))
    lengths = (length_at(folded, start) for start in starts if at - start < 40)
    return any(length and length.end > at for length in lengths)
