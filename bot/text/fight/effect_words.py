"""An effect in words, and the numbers, flags and modifiers of any part of a sheet."""

from collections.abc import Iterator, Mapping

from bot.text.fight.arithmetic import signed
from bot.text.markup import Markup
from bot.text.words import Words
from rules.model import sheet as model
from rules.model.values import Value


def effect(given: model.Effect, words: Words) -> Markup:
    details = words.join(
        [
            *modifiers_of(given.modifiers, words),
            words("card-ticks", dice=given.damage) if given.damage else "",
            words("card-mends", dice=given.heal) if given.heal else "",
            *flags_of(given, words, "skip", "hidden", "uncounterable", "taunt"),
            *numbers_of(given, words),
        ]
    )
    return words.join([given.name, Markup(details and f"({details})")], " ")


def numbers_of(thing: Value, words: Words, *told_elsewhere: str) -> list[Markup]:
    numbers = model.stated_numbers(thing).items()
    return [words(f"card-{key}", value=n) for key, n in numbers if key not in told_elsewhere]


def flags_of(thing: Value, words: Words, *keys: str) -> list[Markup]:
    return [words(f"card-{key}") for key in keys if getattr(thing, key)]


def modifiers_of(modifiers: Mapping[model.ModifierKey, int], words: Words) -> Iterator[Markup]:
    for key, value in modifiers.items():
        yield Markup(f"{modified(key, words)} {signed(value)}{' m' * (key == 'speed')}")


def modified(key: str, words: Words) -> Markup:
    return words(f"modifier-{key}" if words.has(f"modifier-{key}") else f"term-{key}")
