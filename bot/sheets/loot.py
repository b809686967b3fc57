"""A typed list of things and coins."""

import re
from collections.abc import Iterable

from bot.events import Loot
from bot.text.baggage.coins import COINS, coins_in, is_coins
from bot.text.baggage.inventory import with_more
from bot.text.baggage.quantities import COUNT_START, in_figures, is_spelt_gold
from bot.text.names import fold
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
    rf"\n|(?:,(?!\d)|(?<!\d),|;|\s(?:et|and|\+)\s(?={COUNT_START}))(?![^()\n]*\))", re.IGNORECASE
)
# A phone gives the first word a capital, but in a title the second has one too.
_ARTICLE = re.compile(r"^(?:(?:an?|une?) (?=\w)|(?:An?|Une?|[Oo]ne) (?!hand)(?=[a-zà-ÿœ]))")
_XP = re.compile(r"\d*\s*(?:xps?|px|exp|(?:points? d')?experience(?: points?)?)\s*:?\s*\d*")
_ODD_AMOUNT = re.compile(
    r"\d[\d.,+ ]*(?:k|d\d[\d+]*)?\s*(?P<unit>\D+?)(?: (?:each|apiece|chacune?|par personne))?"
)


def counted(typed: str, count: int = 1) -> tuple[str, int]:
    """A name and how many. A `count` other than 1 was given apart, and wins."""
    figured = in_figures(typed)
    if (coins := coins_in(figured)) is not None:
        if not coins:
            raise Refusal("too-low", limit=1, place="count")
        return COINS, coins if count == 1 else count
    _check_is_a_thing(figured)
    if inside := _COUNT_INSIDE.fullmatch(typed):  # `Potion x2 (heals 2d8)`
        typed = f"{inside[1].strip()} {inside[3]}{inside[2]}"
    readings = (pattern.fullmatch(text) for text in (typed, figured) for pattern in _COUNTED)
    found = next(filter(None, readings), None)
    if not found:
        return typed, count
    if not int(found["uses"]):
        raise Refusal("too-low", limit=1, place="count")
    return found["name"], int(found["uses"]) if count == 1 else count


def _check_is_a_thing(typed: str) -> None:
    """Or `50 XP` and `2d6 gold` would become lines of the inventory."""
    folded = fold(typed)[: limits.CARRIED_NAME]
    if _XP.fullmatch(folded):
        raise Refusal("xp-is-no-thing")
    odd = _ODD_AMOUNT.fullmatch(folded)
    if (odd and is_coins(odd["unit"])) or is_spelt_gold(folded):
        raise Refusal("odd-coins", typed=typed)


def pieces(text: str) -> list[str]:
    """Items apart by lines or commas."""
    return [piece for each in _BETWEEN_ITEMS.split(text) if (piece := each.strip(" \t\r•,"))]


def read_loot(text: str) -> tuple[Loot, ...]:
    """`Potion ×2`, `2 potions`, `Rope`, `50 gold`."""
    return totals(_item(typed) for typed in pieces(text) if typed.strip(" -"))


def _item(typed: str) -> Loot:
    if re.match(r"[-−]\d", typed):
        raise Refusal("too-low", limit=1, place="count")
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
