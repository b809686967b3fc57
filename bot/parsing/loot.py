"""A typed list of loot."""

import re

from bot.events import Loot
from bot.text.names import fold
from rules import limits
from rules.refusal import Refusal

# A number that merely starts or ends a name is a count only where it cannot be part of the name.
_COUNTED = (
    re.compile(r"(?P<name>.+?)(?:\s+[x*]|\s*×)\s*(?P<uses>\d{1,9})", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s*\((?P<uses>\d{1,9})\)"),
    re.compile(r"(?P<uses>\d{1,9})(?:\s*[x×*])?\s+(?P<name>.+)", re.IGNORECASE),
)
_COUNT_INSIDE = re.compile(r"(.+?)((?:\s[x*]|×)\s*\d{1,9})\s*(\(.+\))", re.IGNORECASE)
_BETWEEN_ITEMS = re.compile(r"\n|(?:, |;)(?![^()\n]*\))")


def counted(typed: str, count: int = 1) -> tuple[str, int]:
    """A name and how many. A `count` other than 1 was given apart, and wins."""
    if inside := _COUNT_INSIDE.fullmatch(typed):  # `Potion x2 (heals 2d8)`
        typed = f"{inside[1].strip()} {inside[3]}{inside[2]}"
    found = next(filter(None, (pattern.fullmatch(typed) for pattern in _COUNTED)), None)
    if not found:
        return typed, count
    if not int(found["uses"]):
        raise Refusal("too-low", limit=1)
    return found["name"], int(found["uses"]) if count == 1 else count


def read_loot(text: str) -> tuple[Loot, ...]:
    """Items apart by lines or commas: `Potion ×2`, `2 potions`, `Rope`."""
    found: dict[str, Loot] = {}
    for typed in filter(None, (each.strip(" \t\r-•,") for each in _BETWEEN_ITEMS.split(text))):
        name, uses = counted(typed)
        if len(name) > limits.NAME:
            raise Refusal("loot-name-too-long", name=name, limit=limits.NAME)
        item = Loot(name=name, uses=uses)
        if same := found.get(fold(item.name)):
            item = Loot(name=same.name, uses=same.uses + item.uses)
        found[fold(item.name)] = item
    return tuple(found.values())
