"""What comes before the name of a thing: a number in words, `my`, `the` or `all`."""

import re
from collections.abc import Collection
from itertools import dropwhile

from bot.text import synonyms
from bot.text.baggage.coins import is_coins
from bot.text.names import fold, matches, words_of

_SPELT = {
    2: "two deux",
    3: "three trois",
    4: "four quatre",
    5: "five cinq",
    6: "six",
    7: "seven sept",
    8: "eight huit",
    9: "nine neuf",
    10: "ten dix",
    12: "twelve douze",
    15: "fifteen quinze",
    20: "twenty vingt",
    30: "thirty trente",
    40: "forty quarante",
    50: "fifty cinquante",
    100: "cent",
}
_NUMBERS = {word: number for number, words in _SPELT.items() for word in words.split()}
COUNT_START = rf"\d|(?:an?|une?|{'|'.join(_NUMBERS)})\s"
_GOES_ON = {*_NUMBERS, "et", "cents", "vingts", "mille", "hundred", "thousand", "dozen"}
_ALL = re.compile(r"(?:all|tou(?:te?|s|tes))\s+", re.IGNORECASE)
_WHOSE = re.compile(
    rf"(?:{_ALL.pattern})?(?:(?:of|de)\s+)?"
    r"(?:(?:my|his|her|their|the|[ms](?:on|a|es)|l[ea]|les|leurs?)\s+|l['\u2019])?",
    re.IGNORECASE,
)


def in_figures(typed: str) -> str:
    """`two torches` as `2 torches`. `Two handed sword` and `Seven League Boots` are names."""
    first, _, rest = typed.partition(" ")
    number, words = _NUMBERS.get(fold(first)), words_of(rest)
    if not (number and words) or words[0] in _GOES_ON or (first.istitle() and rest[0].isupper()):
        return typed
    return f"{number} {rest}" if is_coins(rest) or looks_plural(rest) else typed


def is_spelt_gold(typed: str) -> bool:
    """`deux mille po`, `one hundred gold`: a number that is too long to be read."""
    words = words_of(typed)
    rest = list(dropwhile(lambda word: word in _GOES_ON or word in ("un", "one"), words))
    return len(rest) < len(words) and is_coins(" ".join(rest).replace("d or", "d'or"))


def looks_plural(name: str) -> bool:
    """By its first word, as in French, or its last, as in English."""
    words = words_of(name.partition("(")[0])
    return any(len(synonyms.singulars(word)) > 1 for word in words[:1] + words[-1:])


def bare_name(typed: str, names: Collection[str]) -> str:
    """`all my arrows` as `arrows`, unless one of these names is meant as it stands."""
    if matches(typed, names) or any(synonyms.alike(typed, name) for name in names):
        return typed
    return _WHOSE.sub("", typed.strip(), count=1) or typed


def says_all(typed: str, names: Collection[str]) -> bool:
    return bool(_ALL.match(typed)) and bare_name(typed, names) != typed
