"""The one currency, as people write it. Silver and the like are things as any other."""

import re

from bot.text.names import fold

COINS = "gold"  # what they go by in a list of loot
_NAMES = re.compile(
    r"(?:(?:d'|de |of |en )?(?:gold|or(?!s))|gold (?:coin|piece)|(?:piece|ecu)s? d' ?or"
    r"|pieces? of gold|coin|piece|p\.?o|g\.?p)s?\.?"
)
_THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(?:[, \xa0\u202f]\d{3})+(?!\d)")
_AMOUNT = re.compile(r"(?P<before>\D{0,30})(?P<count>\d{1,12})(?P<after>\D{0,30})")


def is_coins(name: str) -> bool:
    return bool(_NAMES.fullmatch(fold(name)))


def coins_in(typed: str) -> int | None:
    """The number in `50 po`, `50gp`, `1 200 pièces d'or` or `Gold: 50`."""
    found = _AMOUNT.fullmatch(_THOUSANDS.sub(lambda n: re.sub(r"\D", "", n[0]), typed.strip()))
    if not found:
        return None
    before = re.sub(r"\s[x*]$", "", found["before"].rstrip(" \xa0:=×(")).strip()
    after = re.sub(r"^[x×*]\s", "", found["after"].strip(" \xa0)"))
    units = list(filter(None, (before, after)))
    return int(found["count"]) if units and all(map(is_coins, units)) else None
