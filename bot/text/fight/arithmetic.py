"""Chances, rolls, damage and health as short pieces of text."""

from collections.abc import Sequence
from fractions import Fraction

from bot.text.markup import Markup
from bot.text.words import Words
from rules.dice.expression import Thrown
from rules.model.events import Calculation, Rolled, Term
from rules.model.fighter import Health

PROTECTIONS = ("armour", "magic_resistance", "element_resistance")
_BAR_CELLS = 8


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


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


def _term_label(term: Term, words: Words) -> str:
    return term.name or words(f"term-{term.source}")


def terms(parts: Sequence[Term], words: Words) -> Markup:
    """`Strength 60, point blank +10`"""
    return words.join(
        words.join([_term_label(term, words), Markup(signed(term.value) if i else term.value)], " ")
        for i, term in enumerate(parts)
    )


def roll(rolled: Rolled, words: Words) -> Markup:
    numbers = Markup("" if rolled.roll is None else f"{rolled.roll} / {rolled.threshold}")
    if rolled.purpose in PROTECTIONS:
        verdict = words(f"{rolled.purpose}-{rolled.outcome}")
        return words.join([verdict, Markup(numbers and f"({numbers})")], " ")
    detail = Markup(f"({terms(rolled.terms, words)})" if rolled.terms else "")
    label, outcome = words(f"roll-{rolled.purpose}"), words(f"outcome-{rolled.outcome}")
    return words.join([label, numbers, outcome, detail], " ")


def thrown(throw: Thrown, words: Words) -> Markup:
    """`2d6+1 [3, 4]`"""
    faces = Markup(f"[{', '.join(map(str, throw.faces))}]" if throw.faces else "")
    return words.join([throw.expression.replace("*", "×"), faces], " ")


def calculation(sum_: Calculation | None, words: Words) -> Markup:
    """`1d8 [5] + Strength 6, ×3 critical`, or nothing where there is nothing to work out."""
    if sum_ is None:
        return Markup()
    added = "".join(
        f" {signed(term.value)[0]} {words.text(_term_label(term, words))} {abs(term.value)}"
        for term in sum_.terms
    )
    steps = [f"×{term.value} {_term_label(term, words)}" for term in sum_.multipliers]
    if sum_.halved:
        steps.append(f"÷2 {words('term-halved')}")
    if sum_.divisor != 1:
        steps.append(f"÷{sum_.divisor} {words('term-braced')}")
    if not (sum_.thrown.faces or added or steps):
        return Markup()
    return Markup(", ".join([thrown(sum_.thrown, words) + added, *steps]))


def health(state: Health, words: Words) -> Markup:
    if state.hp is None or state.maximum is None or state.word == "down":
        return words(f"health-{state.word}")
    return Markup(f"{state.hp}/{state.maximum} {words('hp')}")


def health_bar(hp: int, maximum: int) -> Markup:
    """Full only when unhurt, empty only when down."""
    filled = _BAR_CELLS if hp >= maximum else min(_BAR_CELLS - 1, -(-hp * _BAR_CELLS // maximum))
    return Markup("▰" * filled + "▱" * (_BAR_CELLS - filled))
