"""A typed list of things and coins."""

import re
from collections.abc import Iterable

from bot.events import Loot
from bot.text.baggage.coins import COINS, coins_in, is_coins
from bot.text.baggage.inventory import with_more
from rules import limits
from rules.refusal import Refusal

_MEASURES = r"(?:m|ft\.?|feet|foot|pieds|m[eè]tres|meters|kg|lbs?\.?)"  # "15 m de corde" is one
# A number that merely starts or ends a name is a count only where it cannot be part of the name.
_COUNTED = (
    re.compile(r"(?P<name>.+?)(?:\s+[x*]|\s*×)\s*(?P<uses>\d{1,9})", re.IGNORECASE),
    re.compile(r"(?P<name>.+?)\s*\((?P<uses>\d{1,9})\)"),
    re.compile(
        rf"(?P<uses>\d{{1,9}})(?:\s*[x×*])?\s+(?!{_MEASURES}\s)(?P<name>\S.*)", re.IGNORECASE
    ),
)
_COUNT_INSIDE = re.compile(r"(.+?)((?:\s[x*]|×)\s*\d{1,9})\s*(\(.+\))", re.IGNORECASE)
_BETWEEN_ITEMS = re.compile(
    r"\n|(?:,(?!\d)|(?<!\d),|;|\s(?:et|and|\+)\s(?=\d))(?![^()\n]*\))", re.IGNORECASE
)
_ARTICLE = re.compile(r"^(?:an?|une?) (?=\w)")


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


def pieces(text: str) -> list[str]:
    """Items apart by lines or commas."""
    return [piece for each in _BETWEEN_ITEMS.split(text) if (piece := each.strip(" \t\r•,"))]


def read_loot(text: str) -> tuple[Loot, ...]:
    """`Potion ×2`, `2 potions`, `Rope`, `50 gold`."""
    return totals(_item(typed) for typed in pieces(text) if typed.strip(" -"))


def _item(typed: str) -> Loot:
    if re.match(r"[-−]\d", typed):
        raise Refusal("too-low", limit=1)
    name, uses = counted(_ARTICLE.sub("", typed.strip(" -")))
    if len(name) > limits.CARRIED_NAME or len(name.partition("(")[0].strip()) > limits.NAME:
        raise Refusal("loot-name-too-long", name=name, limit=limits.NAME)
    return _loot(COINS if is_coins(name) else name, uses)


def totals(items: Iterable[Loot]) -> tuple[Loot, ...]:
    """Each thing once."""
    found: dict[str, int] = {}
    for item in items:
        found = with_more(found, item.name, item.uses)
    return tuple(_loot(name, uses) for name, uses in found.items())


def _loot(name: str, uses: int) -> Loot:
    if uses > limits.AMOUNT:
        raise Refusal("too-high", limit=limits.AMOUNT)
    return Loot(name=name, uses=uses)
