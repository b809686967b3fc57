"""A fight's pace, as typed and in words."""

import re
from fractions import Fraction

from bot.text.markup import Markup
from bot.text.names import fold
from bot.text.words import Words
from rules.refusal import Refusal

MINUTE, HOUR, DAY = 60, 3600, 86_400
SHORTEST_PACE = 10
LONGEST_PACE = 30 * DAY

_SPELLINGS = {
    1: "s sec secs second seconds seconde secondes",
    MINUTE: "m mn min mins minute minutes",
    HOUR: "h hr hrs hour hours heure heures",
    DAY: "d j day days jour jours",
    7 * DAY: "w wk week weeks sem semaine semaines",
}
_UNITS = {word: seconds for seconds, listed in _SPELLINGS.items() for word in listed.split()}
# Three figures after the mark could be thousands or decimals, so they are not read.
_TERM = re.compile(r"([0-9]{1,12}(?:[.,][0-9]{1,2})?)(?![0-9]) ?([a-z]*)(?:,? (?:and |et )?)?")
_NO_PACE = ("none", "no", "off", "0", "aucun", "aucune", "non", "sans")
_ONE = re.compile(r"^(?:an?|one|une?) ")


def read_pace(typed: str) -> int:
    """In seconds: `90s`, `45 min`, `1h30`, `1,5 h`, `2j`, `1 day 12 hours`."""
    text = _ONE.sub("1 ", fold(typed))
    total, at, previous = Fraction(0), 0, None
    while at < len(text) or previous is None:
        term = _TERM.match(text, at)
        if term is None:
            raise Refusal("pace-unreadable", typed=typed)
        amount, at = Fraction(term[1].replace(",", ".")), term.end()
        if term[2] or at < len(text):
            unit = _UNITS.get(term[2])
        elif previous and previous in (HOUR, MINUTE) and amount < 60:
            unit = previous // 60
        else:
            raise Refusal("pace-needs-unit", typed=typed)
        if unit is None or (previous and unit >= previous):
            raise Refusal("pace-unreadable", typed=typed)
        total, previous = total + amount * unit, unit
    if total < SHORTEST_PACE:
        raise Refusal("pace-too-short", limit=SHORTEST_PACE)
    if total > LONGEST_PACE:
        raise Refusal("pace-too-long", limit=LONGEST_PACE // DAY)
    return round(total)


def read_optional_pace(typed: str | None) -> int | None:
    return None if typed is None or fold(typed) in _NO_PACE else read_pace(typed)


def duration_in_words(seconds: int, words: Words) -> Markup:
    """Exact, so that `read_pace` reads it back."""
    parts = []
    for name, unit in (("days", DAY), ("hours", HOUR), ("minutes", MINUTE), ("seconds", 1)):
        count, seconds = divmod(seconds, unit)
        if count:
            parts.append(words(f"duration-{name}", count=count))
    return words.join(parts, " ") or words("duration-seconds", count=0)
