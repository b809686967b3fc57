"""Saves, waits, weaknesses and skills in JSON, as their own values or in words."""

import re
from typing import Any

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import CHARACTERISTICS
from bot.sheets.importing.free_text.details import save_details
from bot.sheets.importing.free_text.tactics import skill_lists, weaknesses
from bot.sheets.importing.free_text.tactics.waits import wait_in
from rules import limits

KEYS = ("save", "cooldown", "recharge", "weaknesses", "skills")
_NAMES = ("name", "skill")
_RATINGS = ("value", "valeur", "score", "rating", "percent", "pourcentage", "chance", "%")


def read(key: str, value: Any) -> tuple[str, Any] | None:
    """The field and its value, or nothing for what is to be kept as a note."""
    if key in ("cooldown", "recharge"):
        if not isinstance(value, str):
            return None if isinstance(value, list | dict | bool) else (key, value)
        wait = wait_in(value, key)
        return (wait.key, int(wait.value)) if wait else None
    found = {"save": _save, "weaknesses": _weaknesses, "skills": _skills}[key](value)
    return None if found is None else (key, found)


def _save(value: Any) -> Any:
    if isinstance(value, dict):
        test = v.STAT.key(str(value.get("test")))
        known = test in CHARACTERISTICS and value.keys() <= {"test", "half"}
        return value | {"test": test} if known else None
    details = save_details(value if isinstance(value, str) else "")
    details.settle_save()
    if [detail.key for detail in details] != ["save"]:
        return None
    return {"test": details[0].value, "half": details[0].about == "half"}


def _weaknesses(value: Any) -> Any:
    if isinstance(value, str):
        elements = [weaknesses.element_in(piece) for piece in value.split(",")]
        return elements if all(elements) else None
    return value if isinstance(value, list) and all(isinstance(e, str) for e in value) else None


def _skills(value: Any) -> Any:
    """By name, as a list, or in words. Another game's "+4" is no percentage."""
    if isinstance(value, dict):
        found = {name: _rating(each) for name, each in value.items()}
        return None if None in found.values() else found
    rated: dict[str, int] = {}
    for each in value if isinstance(value, list) else [value]:
        if isinstance(each, str) and (listed := skill_lists.ratings_in(each)):
            rated |= {rating.name: rating.value for rating in listed}
            continue
        fields = dict(each) if isinstance(each, dict) else {}
        name = fields.pop(next((k for k in fields if v.LABEL.key(k) in _NAMES), ""), None)
        if not isinstance(name, str) or (rating := _rating(fields)) is None:
            return None
        rated[name] = rating
    return rated


def loose_skills(sheet: dict[str, Any]) -> dict[str, int]:
    """Known ones that are keys of the sheet itself."""
    rated = {name: _rating(value) for name, value in sheet.items() if v.SKILL.key(name)}
    usual = range(skill_lists.LEAST_BARE, limits.CHARACTERISTIC + 1)
    return {name: rating for name, rating in rated.items() if rating and rating in usual}


def _rating(value: Any) -> int | None:
    if isinstance(value, dict) and len(value) == 1 and v.plain(next(iter(value))) in _RATINGS:
        (value,) = value.values()
    found = re.fullmatch(r"(\d{1,9})(?:\.0)? ?%?", str(value))
    return int(found[1]) if found else None
