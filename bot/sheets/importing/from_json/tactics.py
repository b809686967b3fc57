"""Saves, waits, weaknesses and skills in JSON, as their own values or in words."""

import re
from typing import Any

from bot.sheets.importing import vocabulary as v
from bot.sheets.importing.fields import CHARACTERISTICS
from bot.sheets.importing.free_text.details import save_details
from bot.sheets.importing.free_text.tactics import weaknesses
from bot.sheets.importing.free_text.tactics.waits import wait_in

KEYS = ("save", "cooldown", "recharge", "weaknesses", "skills")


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
    """Another game's "+4" is no percentage."""
    if not isinstance(value, dict):
        return None
    found = {name: re.fullmatch(r"(\d{1,9})(?:\.0)? ?%?", str(n)) for name, n in value.items()}
    rated = {name: int(rating[1]) for name, rating in found.items() if rating}
    return rated if len(rated) == len(value) else None
