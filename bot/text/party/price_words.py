"""The price table in words. An entry is `price-<key>` in the catalogues."""

from collections.abc import Iterable
from typing import get_args

from bot.text.markup import Markup
from bot.text.words import Words
from rules.model.values import Characteristic
from rules.progress import PRICE_KEYS, PriceKey, Prices, Upgrade, XpPrice

ALL_SIX = "characteristics"
_CHARACTERISTICS: tuple[PriceKey, ...] = get_args(Characteristic)


def keys_of(entry: str) -> tuple[PriceKey, ...]:
    return _CHARACTERISTICS if entry == ALL_SIX else tuple(k for k in PRICE_KEYS if k == entry)


def table(prices: Prices, words: Words) -> list[Markup]:
    return [
        words("labelled", label=words(f"price-{entry}"), text=_terms(entry, price, words))
        for entry, price in _entries(prices)
    ]


def changes(prices: Prices, words: Words) -> list[Markup]:
    bare = words.without_bold
    return [
        words(
            "config-changed",
            label=words(f"price-{entry}"),
            value=_terms(entry, price, bare),
            default=_terms(entry, usual, bare),
        )
        for entry, price in _entries(prices)
        if price != (usual := Prices().of(keys_of(entry)[0]))
    ]


def _entries(prices: Prices) -> Iterable[tuple[str, XpPrice]]:
    """The characteristics are one entry while they have one price."""
    if len({prices.of(key) for key in _CHARACTERISTICS}) > 1:
        return prices
    return [(ALL_SIX, prices.strength), *((k, p) for k, p in prices if k not in _CHARACTERISTICS)]


def _terms(entry: str, price: XpPrice, words: Words) -> Markup:
    if not price.xp:
        return words("price-off")
    kind = entry if entry in ("new_skill", "talent", "speed") else "point"
    xp, cap = (words.bold(words("price-number", value=n)) for n in (price.xp, price.cap))
    return words(f"price-terms-{kind}", xp=xp, cap=cap)


def name(upgrade: Upgrade, words: Words) -> Markup:
    if upgrade.key == "talent":
        return words(f"talent-{upgrade.name}")
    return words.text(upgrade.name) or words(f"price-{upgrade.key}")
