"""Skills and their ratings: "Discrétion 65%"."""

from collections.abc import Sequence

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.free_text.entries import TRIM, ListedItem
from rules import limits

SECTIONS = ("skill", "skills")
_LEAST_BARE = 20  # with no percent sign, less than this may be another game's rank


def rated_skills(entries: Sequence[ListedItem]) -> list[ListedItem]:
    """It takes their heading, a known skill's name, or one on the same line."""
    rated = [entry for entry in entries if rating(entry) is not None]
    lines = {entry.place for entry in rated if v.SKILL.key(name_of(entry))}
    return [
        entry
        for entry in rated
        if _is_headed(entry)
        or (entry.section in ("", "ability") and v.SKILL.key(entry.name))
        or (entry.place in lines and could_be_skill(entry))
    ]


def rating(entry: ListedItem) -> int | None:
    if [detail.key for detail in entry.details] != ["number"]:
        return None
    number = entry.details[0]
    if not (number.value.isdigit() and 0 < len(name_of(entry)) <= limits.NAME):
        return None
    least = 0 if number.text.endswith("%") else _LEAST_BARE
    return int(number.value) if least <= int(number.value) <= limits.CHARACTERISTIC else None


def could_be_skill(entry: ListedItem) -> bool:
    """Under no heading, and named like nothing else that has a percentage."""
    others = (v.WEAPON, v.ARMOUR, v.ITEM, v.ELEMENT, v.STATUS, v.OTHER_GAMES, v.CONDITION, v.UNIT)
    named = any(terms.within(entry.name) for terms in others)
    return not (entry.section or named) and rating(entry) is not None and "%" in entry.text


def name_of(entry: ListedItem) -> str:
    """Without the heading of "Skills Listen 60%"."""
    label = v.LABEL.regex.match(v.plain(entry.name))
    headed = label and v.LABEL.key(label[0]) in SECTIONS
    return entry.name[label.end() :].strip(TRIM) if label and headed else entry.name


def _is_headed(entry: ListedItem) -> bool:
    return entry.section in SECTIONS or name_of(entry) != entry.name
