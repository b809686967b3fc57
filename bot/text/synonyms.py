"""Names that mean the same: in the plural, with an article, or listed in a catalogue's `.also`."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from bot.text.names import fold, words_of
from bot.text.words import LANGUAGES, Words

_ARTICLES = frozenset(
    ["the", "a", "an", "of", "le", "la", "les", "l", "un", "une", "des", "de", "du", "d"]
)
_PLURALS = (
    (r"(?<=..)s$|(?<=u)x$", ""),
    (r"(?<=[sxzho])es$", ""),
    (r"ies$", "y"),
    (r"ves$", "f"),
    (r"ves$", "fe"),
    (r"aux$", "al"),
    (r"men$", "man"),
)


def key_words(text: str) -> list[str]:
    """Without articles. The last word is never one, as in `Wolf A`."""
    words = words_of(text)
    return [word for word in words[:-1] if word not in _ARTICLES] + words[-1:]


@lru_cache(maxsize=4096)
def singulars(word: str) -> frozenset[str]:
    """The word, and whatever it could be the plural of in French or English."""
    return frozenset({word, *(re.sub(plural, ending, word) for plural, ending in _PLURALS)})


@lru_cache(maxsize=4096)
def _initial(text: str) -> str:
    return "".join(key_words(text))[:1]


def alike(one: str, other: str) -> bool:
    """The same but for case, accents, articles, plurals and spaces."""
    if _initial(one) != _initial(other):  # An import asks this of every entry.
        return False
    ours, theirs = key_words(one), key_words(other)
    if not ours or not theirs:
        return fold(one) == fold(other)
    if len(ours) != len(theirs):
        ours, theirs = ["".join(ours)], ["".join(theirs)]
    return all(singulars(a) & singulars(b) for a, b in zip(ours, theirs, strict=True))


@cache
def spellings(message: str) -> tuple[str, ...]:
    """A message of the catalogues and its other names, in every language."""
    return tuple(name for each in LANGUAGES for name in spellings_in(message, Words(each).plain))


def spellings_in(message: str, words: Words) -> list[str]:
    return [words(message), *filter(None, (words.attribute(message, "also") or "").split(", "))]


def meant(typed: str, messages: Iterable[str]) -> tuple[str, str] | None:
    """The first of these messages that goes by this name, and how the catalogue spells it."""
    named = ((message, name) for message in messages for name in spellings(message))
    return next(((message, name) for message, name in named if alike(typed, name)), None)
