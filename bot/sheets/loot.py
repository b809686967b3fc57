"""A typed list of things and coins."""

import re

from bot.events import Loot
from bot.text import synonyms
from bot.text.names import fold
from rules import limits
from rules.refusal import Refusal

COINS = "gold"  # the name that coins go by in a list of loot
_COINS = re.compile(
    r"(?:(?:d'|de |of |en )?(?:gold|or)|gold (?:coin|piece)|(?:piece|ecu)s? d' ?or|pieces? of gold"
    r"|coin|piece|p\.?o|g\.?p)s?\.?"
)
_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(?:[, \xa0\u202f]\d{3})+(?!\d)")
_AMOUNT = re.compile(r"(?P<before>\D*?)[\s:×]*(?P<count>\d{1,12})\s*(?P<after>\D*)")
# A number that merely starts or ends a name is a count only where it cannot be part of the name.
_COUNTED = (
    re.compile(r"(?P<name>.+?)(?:\s+[x*]|\s*×)\s*(?P<uses>\d{1,9})", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s*\((?P<uses>\d{1,9})\)"),
    re.compile(r"(?P<uses>\d{1,9})(?:\s*[x×*])?\s+(?P<name>.+)", re.IGNORECASE),
)
_COUNT_INSIDE = re.compile(r"(.+?)((?:\s[x*]|×)\s*\d{1,9})\s*(\(.+\))", re.IGNORECASE)
_BETWEEN_ITEMS = re.compile(
    r"\n|(?:,(?!\d)|(?<!\d),|;|\s(?:et|and|\+)\s(?=\d))(?![^()\n]*\))", re.IGNORECASE
)
_ARTICLE = re.compile(r"(?:an?|une?) (?=\w)")


def is_coins(name: str) -> bool:
    """There is one currency. Silver and the like are things as any other."""
    return bool(_COINS.fullmatch(fold(name)))


def coins_in(typed: str) -> int | None:
    """Of `50 po`, `50gp`, `1 200 pièces d'or` or `Gold: 50`."""
    plain = _THOUSANDS.sub(lambda found: re.sub(r"\D", "", found[0]), typed.strip())
    found = _AMOUNT.fullmatch(plain)
    if not found or (found["before"] and found["after"].strip(")")):
        return None
    unit = found["before"].removesuffix(" x").strip(" (") or found["after"].removeprefix("x ")
    return int(found["count"]) if is_coins(unit) else None


def counted(typed: str, count: int = 1) -> tuple[str, int]:
    """A name and how many. A `count` other than 1 was given apart, and wins."""
    if (coins := coins_in(typed)) is not None:
        if not coins:
            raise Refusal("too-low", limit=1)
        return COINS, coins if count == 1 else count
    if inside := _COUNT_INSIDE.fullmatch(typed):  # `Potion x2 (heals 2d8)`
        typed = f"{inside[1].strip()} {inside[3]}{inside[2]}"
    found = next(filter(None, (pattern.fullmatch(typed) for pattern in _COUNTED)), None)
    if not found:
        return typed, count
    if not int(found["uses"]):
        raise Refusal("too-low", limit=1)
    return found["name"], int(found["uses"]) if count == 1 else count


def read_loot(text: str) -> tuple[Loot, ...]:
    """Items apart by lines or commas: `Potion ×2`, `2 potions`, `Rope`, `50 gold`."""
    found: dict[str, int] = {}
    for typed in filter(None, (each.strip(" \t\r•,") for each in _BETWEEN_ITEMS.split(text))):
        if re.match(r"[-−]\d", typed):
            raise Refusal("too-low", limit=1)
        if not (typed := typed.strip(" -")):
            continue
        name, uses = counted(
            typed[article.end() :] if (article := _ARTICLE.match(typed)) else typed
        )
        if len(name) > limits.CARRIED_NAME or len(name.partition("(")[0].strip()) > limits.NAME:
            raise Refusal("loot-name-too-long", name=name, limit=limits.NAME)
        name = next((other for other in found if synonyms.alike(name, other)), name)
        found[name] = found.get(name, 0) + uses
        if found[name] > limits.AMOUNT:
            raise Refusal("too-high", limit=limits.AMOUNT)
    return tuple(Loot(name=name, uses=uses) for name, uses in found.items())
