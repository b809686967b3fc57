"""What the headings of a table mean."""

import re
from dataclasses import dataclass
from functools import lru_cache

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import ABILITY_COUNTS, EFFECT_COUNTS, WEAPON_COUNTS
from bot.sheets.importing.free_text.draft import WORD_LISTS
from bot.sheets.importing.free_text.labels import stat_named
from bot.sheets.importing.free_text.lengths import SHAPES
from bot.text.baggage.coins import is_coins
from rules.copying import replace

_ABILITIES = ("spell", "ability", "technique", "skill", "magic_item", "item")
# The entries that each detail can describe, the likeliest first.
_DESCRIBES = {
    **dict.fromkeys(("test", "heal", "save", "locked", *ABILITY_COUNTS, *SHAPES), _ABILITIES),
    **dict.fromkeys(("damage", "kind", "element", "effect"), ("weapon", *_ABILITIES)),
    **dict.fromkeys((*WEAPON_COUNTS, *EFFECT_COUNTS), ("weapon", *_ABILITIES)),
    **dict.fromkeys(("zone", "ac"), ("armour",)),
    "uses": _ABILITIES[::-1],
}
_LISTS = ("weapon", "armour", "martial_art", "equipment", "skills", *_ABILITIES)
_LONGEST_HEADING = 60


@dataclass(frozen=True)
class Column:
    """`role` is name, stat, words, entry, rating, triggers, note or detail, with its `owner`."""

    role: str
    key: str
    number: int = 0
    element: str = ""
    section: str = ""
    owner: int | None = None


def column_named(heading: str) -> Column | None:
    return _column_named(heading) if 0 < len(heading) <= _LONGEST_HEADING else None


@lru_cache(maxsize=4096)
def _column_named(heading: str) -> Column | None:
    if ":" in heading.rstrip(": "):
        return None
    text = re.sub(r"\([^()\d]*\)|\[[^\[\]\d]*\]|n°|[_*#%:()]", " ", v.plain(heading))
    numbers = re.findall(r"\d+", text)
    text = " ".join(re.sub(r"\d+", " ", text).split())
    number = int(numbers[0]) if numbers else 0
    label = v.LABEL.key(text)
    if not number and label != "armour" and (stat := stat_named(text)):
        return Column("stat", stat[0], element=stat[1])
    if not number and is_coins(text):
        return Column("stat", "coins")
    if not number and label in ("name", "first_name", *WORD_LISTS):
        return Column("words" if label in WORD_LISTS else "name", label)
    if label in _LISTS:
        return Column("entry", label, number)
    if label == "triggers":
        return Column("triggers", label, number)
    if label == "prose":
        return Column("note", "notes", number)
    if v.SKILL.key(text) and not number and not _detail_key(text):
        return Column("rating", "skill_rating")
    return _detail_named(text, number)


def _detail_named(text: str, number: int) -> Column | None:
    """ "Damage", "Weapon damage" or "Dégâts de l'arme"."""
    if key := _detail_key(text):
        return Column("detail", key, number)
    words = [word for word in re.findall(r"[^\W\d]+", text) if not _is_filler(word)]
    for cut in range(1, len(words)):
        halves = " ".join(words[:cut]), " ".join(words[cut:])
        for owner, detail in (halves, halves[::-1]):
            if (section := v.LABEL.key(owner)) in _LISTS:
                if v.LABEL.key(detail) == "name":
                    return Column("entry", section, number)
                if key := _detail_key(detail):
                    key = "burst" if key == "zone" and section in _ABILITIES else key
                    return Column("detail", key, number, section=section)
    return None


def _is_filler(word: str) -> bool:
    return bool(v.FILLER.key(word)) and not v.LABEL.key(word)


def _detail_key(text: str) -> str:
    key = v.UNIT.key(text) or v.MARK.key(text) or v.LENGTH.key(text)
    key = key or v.WAIT.key(text) or v.SAVE.key(text)
    key = "heal" if key == "healing" else key
    return key if key in _DESCRIBES else ""


def columns_of(headings: dict[int, str]) -> dict[int, Column]:
    """The known columns, by position, with each detail tied to its entry."""
    known = {at: column for at, text in headings.items() if (column := column_named(text))}
    names = [at for at, column in known.items() if column.key == "name"]
    # Beside "Name", a column "Creature" says what kind of thing each one is.
    proper = [at for at in names if v.plain(headings[at]).startswith(("nom", "name"))]
    columns = {}
    for at, column in known.items():
        if column.role == "detail":
            if column.key == "zone" and _is_an_area(at, known):
                known[at] = column = replace(column, key="burst")
            column = replace(column, owner=_owner(at, known))
            if column.owner is None and column.key != "damage":
                continue
        if not (at in names and proper and at not in proper):
            columns[at] = column
    return columns


def _is_an_area(at: int, columns: dict[int, Column]) -> bool:
    """In French a "zone" is also a spell's: it follows one, or there is no armour to describe."""
    entries = {other: each.key for other, each in columns.items() if each.role == "entry"}
    before = [key for other, key in entries.items() if other < at]
    return "armour" not in entries.values() or (bool(before) and before[-1] in _ABILITIES)


def _owner(at: int, columns: dict[int, Column]) -> int | None:
    detail = columns[at]
    sections = (detail.section,) if detail.section else _DESCRIBES[detail.key]
    fitting = [
        other
        for other, column in columns.items()
        if column.role == "entry" and column.key in sections
    ]
    owners = [other for other in fitting if (columns[other].number or 1) == (detail.number or 1)]
    twins = [other for other, column in columns.items() if column == detail]
    if len(twins) > 1 and len(twins) == len(fitting):
        return fitting[twins.index(at)]
    if len(twins) > 1 or len(owners) > 1:
        alike = len({columns[other].key for other in owners}) == 1
        if before := [other for other in fitting if other < at and (len(twins) > 1 or alike)]:
            return before[-1]
    return min(owners, key=lambda other: sections.index(columns[other].key), default=None)
