"""A text that is nothing but skills and their ratings, however they are laid out."""

import re
from typing import NamedTuple

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import CHARACTERISTICS
from bot.sheets.importing.free_text.entries import TRIM
from bot.sheets.importing.free_text.labels import stat_named
from rules import limits

LEAST_BARE = 20  # with no percent sign, less than this may be another game's rank
_MOST_WORDS = 5
_NAME = r"[^\W\d_][^\d,;|:=%+()]{0,40}?(?: ?\([^\d(),;]{1,25}\))?"
_NUMBER = r"(?P<number>\d{1,3})(?P<percent> ?%| ?/ ?100)?"
_END = r"(?:[ ,;|/.&–—-]+(?:et |and )?|$)"
_NAME_FIRST = re.compile(
    rf"(?P<name>{_NAME})(?: à| at)?(?:[ :=|]|[–—-] )*(?P<open>\()?{_NUMBER}(?(open)\))"
    rf"(?: ?(?P<remark>\([^\d(),;]{{1,25}}\)))?{_END}"
)
_NUMBER_FIRST = re.compile(
    rf"{_NUMBER} (?:(?:en|de|in) )?(?P<name>{_NAME})(?: ?[,;|/] ?| et | and |\.?$)"
)
_BRACKET = re.compile(r" ?\(([^()]*)\)")


class Rating(NamedTuple):
    name: str
    value: int
    percent: bool


def ratings_in(text: str) -> list[Rating]:
    """Nothing, unless all of it is read. A stat is left for the caller to tell from a skill."""
    text = " ".join(text.strip().replace("\n", ";").split())
    pattern = _NUMBER_FIRST if text[:1].isdigit() else _NAME_FIRST
    ratings, at = [], 0
    while at < len(text):
        found = pattern.match(text, at)
        if found is None or (pattern is _NUMBER_FIRST and not found["percent"]):
            return []
        name = f"{found['name'].strip(TRIM)} {found.groupdict().get('remark') or ''}".strip()
        name = _BRACKET.sub(lambda b: "" if v.STAT.key(b[1]) in CHARACTERISTICS else b[0], name)
        rating = Rating(name, int(found["number"]), bool(found["percent"]))
        if rating.value > limits.CHARACTERISTIC or not _could_be_name(rating):
            return []
        ratings.append(rating)
        at = found.end()
    sure = any(each.percent or each.value >= LEAST_BARE for each in ratings)
    return ratings if sure else []


def described(text: str) -> tuple[Rating, str] | None:
    """A known skill and what is said of it: "Stealth 65%: to move unheard"."""
    found = re.fullmatch(r"([^%]*%) ?[:–—-] ?(\D+)", text)
    rated = ratings_in(found[1]) if found else []
    return (rated[0], found[2]) if found and len(rated) == 1 and is_known(rated[0].name) else None


def is_known(name: str) -> bool:
    return bool(v.SKILL.key(_BRACKET.sub("", name)))


def _could_be_name(rating: Rating) -> bool:
    """Not an ability that ends on one of its details, as "Breath recharge 30%" does."""
    words = rating.name.split()
    if len(rating.name) > limits.NAME or len(words) > _MOST_WORDS:
        return False
    if is_known(rating.name) or stat_named(rating.name):
        return True
    last = words[-1]
    detail = v.WAIT.within(rating.name) or v.STAT.key(last) not in ("", *CHARACTERISTICS)
    unit = not rating.percent and (v.UNIT.key(last) or v.LENGTH.key(last))
    label = v.LABEL.key(rating.name) not in ("", *(("prose", "aside") if rating.percent else ()))
    return not (detail or unit or label or v.CONDITION.within(rating.name))
