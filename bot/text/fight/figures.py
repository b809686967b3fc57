"""Chances and means, rounded for reading."""

from fractions import Fraction

from bot.text.markup import Markup
from bot.text.words import Words


def percent(share: Fraction | float, words: Words) -> Markup:
    """Only what is certain reads 0 or 100."""
    rounded = round(share * 100)  # Halves go to the even number, so 95.5 and 4.5 still make 100.
    if rounded == 0 and share > 0:
        return words("figure-under-one")
    if rounded == 100 and share < 1:
        return words("figure-over-99")
    return words("figure-percent", number=rounded)


def decimal(value: Fraction | float, words: Words) -> Markup:
    """With one decimal, unless it is large."""
    whole, tenths = divmod(int(value * 10 + Fraction(1, 2)), 10)
    if value > 0 and not whole and not tenths:
        return words.join(["<", words("figure-decimal", whole=0, tenths=1)], "")
    if value >= 100 or not tenths:
        return words("figure-whole", number=whole + (tenths >= 5))
    return words("figure-decimal", whole=whole, tenths=tenths)
