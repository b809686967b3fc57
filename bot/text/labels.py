"""Names for fighters that would otherwise share one: Wolf 1, Wolf 2; hidden, Wolf A, Wolf B."""

import re
from collections.abc import Collection, Iterator
from itertools import chain, count, islice, product
from string import ascii_uppercase

from bot.text.names import fold
from rules import limits

_NUMBERED = re.compile(r"(.+) ([0-9]+)")


def numbered(name: str, how_many: int, taken: Collection[str]) -> list[str]:
    """Numbers go on from the highest in use, so a gap left by a removal is not filled again."""
    folded = set(map(fold, taken))
    if fold(name) in folded and (already := _NUMBERED.fullmatch(name)):
        name = already[1]
    highest = _highest(name, taken)
    if how_many == 1 and not highest:
        return [name]
    labels = (_label(name, str(number)) for number in count(highest + 1))
    return list(islice((label for label in labels if fold(label) not in folded), how_many))


def lettered(name: str, how_many: int, taken: Collection[str]) -> list[str]:
    """For hidden fighters: a missing number among the visible ones would give them away."""
    if how_many == 1 and not has_label(name, taken):
        return [name]
    folded = set(map(fold, taken))
    labels = (_label(name, letters) for letters in _letters())
    return list(islice((label for label in labels if fold(label) not in folded), how_many))


def stem(label: str) -> str:
    """Without its number or letter."""
    return re.sub(r" (?:[0-9]+|[A-Z]{1,2})$", "", label)


def unused(name: str, taken: Collection[str]) -> str:
    """The name itself, or else numbered. `taken` is folded."""
    return next(each_unused(name, taken))


def each_unused(name: str, taken: Collection[str]) -> Iterator[str]:
    """`taken` may grow meanwhile, and the search goes on from where it was."""
    labels = (_label(name, str(number)) for number in count(2))
    return (label for label in chain([name], labels) if fold(label) not in taken)


def has_label(name: str, taken: Collection[str]) -> bool:
    """Whether the name is there, bare or numbered."""
    return _highest(name, taken) > 0


def _highest(name: str, taken: Collection[str]) -> int:
    """The bare name counts as number 1."""
    numbers = [0]
    for other in taken:
        if fold(other) == fold(name):
            numbers.append(1)
        elif (match := _NUMBERED.fullmatch(other)) and fold(_label(name, match[2])) == fold(other):
            numbers.append(max(1, int(match[2])) if len(match[2]) < 7 else 1)
    return max(numbers)


def _label(name: str, suffix: str) -> str:
    return f"{name[: limits.NAME - len(suffix) - 1].rstrip()} {suffix}"


def _letters() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))
