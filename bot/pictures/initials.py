"""The letters on a token, which no two fighters in a fight share."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, count

from bot.pictures.lettering import drawable


@lru_cache(maxsize=256)
def distinct(names: frozenset[str]) -> Mapping[str, str]:
    """By name: "Aria" is Ar, and "Goblin 2" is Go2, since G2 would be read as a square."""
    parts = {name: _split(name) for name in sorted(names)}
    letters: dict[tuple[tuple[str, ...], bool], str] = {}
    for numbered in (True, False):
        stems = sorted({stem for stem, number in parts.values() if bool(number) == numbered})
        shortest = Counter(next(_spellings(stem, numbered)).casefold() for stem in stems)
        taken = {each for each, sharing in shortest.items() if sharing > 1}
        for stem in stems:
            letters[stem, numbered] = _take(_spellings(stem, numbered), taken)
    labels, taken = {}, set()
    for name, (stem, number) in parts.items():
        label = letters[stem, bool(number)] + number
        # Names can differ only by what is not drawn, such as an emoji.
        labels[name] = _take(chain([label], (f"{label}·{n}" for n in count(2))), taken)
    return labels


def _split(name: str) -> tuple[tuple[str, ...], str]:
    """Its words, and the number or the letter that tells it from the others of its kind."""
    *words, last = re.findall(r"\d+|[^\W\d_]+", drawable(name)) or ["?"]
    if words and (last.isdigit() or len(last) == 1):
        return tuple(words), last[-3:].upper()
    return (*words, last), ""


def _spellings(words: tuple[str, ...], numbered: bool) -> Iterator[str]:
    """The shortest and plainest first, without end."""
    whole = "".join(words)
    first = whole[0].upper()
    if len(words) > 1:
        yield first + words[-1][0].upper()
    else:
        yield whole[:3] if whole.isdigit() else whole[:2].capitalize()
    if not numbered:
        yield whole[:3].capitalize()
    yield from (first + letter.lower() for letter in whole[1:])
    yield from (f"{first}{n}{'·' * numbered}" for n in count(1))


def _take(choices: Iterable[str], taken: set[str]) -> str:
    choice = next(each for each in choices if each.casefold() not in taken)
    taken.add(choice.casefold())
    return choice
