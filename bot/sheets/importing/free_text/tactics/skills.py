"""Skills and their ratings: "Discrétion 65%"."""

from collections.abc import Iterable, Sequence

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.free_text.entries import TRIM, ListedItem
from bot.sheets.importing.free_text.tactics.skill_lists import LEAST_BARE
from bot.sheets.importing.result import Place
from rules import limits

SECTIONS = ("skill", "skills")
_OPEN_SECTIONS = ("", "ability")


def rated_skills(entries: Sequence[ListedItem], taken: Iterable[Place]) -> list[ListedItem]:
    """It takes their heading, a known skill's name, or another skill on the same line or the next.

    `taken` is where skills have already been read.
    """
    rated = [entry for entry in entries if rating(entry) is not None]
    sure = [
        entry
        for entry in rated
        if _is_headed(entry) or (entry.section in _OPEN_SECTIONS and v.SKILL.key(entry.name))
    ]
    places = {*taken, *(entry.place for entry in sure)}
    likely = [entry for entry in rated if could_be_skill(entry)]
    for entry in (*likely, *reversed(likely)):
        if any(_is_beside(entry.place, place) for place in places):
            places.add(entry.place)
            sure.append(entry)
    chosen = set(map(id, sure))
    return [entry for entry in rated if id(entry) in chosen]


def _is_beside(one: Place, other: Place) -> bool:
    return one.label == other.label and abs(one.line - other.line) <= 1


def rating(entry: ListedItem) -> int | None:
    if [detail.key for detail in entry.details] != ["number"]:
        return None
    number = entry.details[0]
    if not (number.value.isdigit() and 0 < len(name_of(entry)) <= limits.NAME):
        return None
    least = 0 if number.text.endswith("%") else LEAST_BARE
    return int(number.value) if least <= int(number.value) <= limits.CHARACTERISTIC else None


def could_be_skill(entry: ListedItem) -> bool:
    """Under no heading, and named like nothing else that has a percentage."""
    others = (v.WEAPON, v.ARMOUR, v.ITEM, v.ELEMENT, v.STATUS, v.OTHER_GAMES, v.CONDITION, v.UNIT)
    named = any(terms.within(entry.name) for terms in others)
    return (
        entry.section in _OPEN_SECTIONS
        and not named
        and rating(entry) is not None
        and "%" in entry.text
    )


def name_of(entry: ListedItem) -> str:
    """Without the heading of "Skills Listen 60%"."""
    label = v.LABEL.regex.match(v.plain(entry.name))
    headed = label and v.LABEL.key(label[0]) in SECTIONS
    return entry.name[label.end() :].strip(TRIM) if label and headed else entry.name


def _is_headed(entry: ListedItem) -> bool:
    return entry.section in SECTIONS or name_of(entry) != entry.name
