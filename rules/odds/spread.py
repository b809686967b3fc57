"""Exact distributions of whole numbers: the totals of dice, damage, hit points."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from math import gcd

from rules.copying import replace
from rules.dice import expression
from rules.dice.expression import OPERATORS, Node, Throw, Thrown
from rules.model.events import Calculation

# Past these, an expression's totals are not worked out. 20d100 and 100d20 are within them.
MOST_TOTALS = 2_000
_MOST_PAIRS = 10_000


@dataclass(frozen=True)
class Spread:
    """In how many ways each value comes up."""

    ways: dict[int, int]

    @property
    def total(self) -> int:
        return sum(self.ways.values())

    @cached_property
    def mean(self) -> Fraction:
        return Fraction(sum(value * ways for value, ways in self.ways.items()), self.total)

    def __len__(self) -> int:
        return len(self.ways)

    def map(self, change: Callable[[int], int]) -> "Spread":
        ways: dict[int, int] = defaultdict(int)
        for value, count in self.ways.items():
            ways[change(value)] += count
        return Spread(ways)

    def combine(self, other: "Spread", operation: Callable[[int, int], int]) -> "Spread":
        ways: dict[int, int] = defaultdict(int)
        for left, left_count in self.ways.items():
            for right, right_count in other.ways.items():
                ways[operation(left, right)] += left_count * right_count
        return Spread(ways)

    def split(self, holds: Callable[[int], bool]) -> tuple["Spread", "Spread"]:
        """The values for which it holds, and the others."""
        kept = {value: count for value, count in self.ways.items() if holds(value)}
        return Spread(kept), Spread({v: n for v, n in self.ways.items() if v not in kept})

    def mix(self, weight: Fraction, other: "Spread", other_weight: Fraction) -> "Spread":
        """This one or the other, in proportion to their weights."""
        mine = weight.numerator * other_weight.denominator * other.total
        theirs = other_weight.numerator * weight.denominator * self.total
        common = gcd(mine, theirs)
        mine, theirs = mine // common, theirs // common
        ways = {value: count * mine for value, count in self.ways.items()}
        for value, count in other.ways.items():
            ways[value] = ways.get(value, 0) + count * theirs
        return Spread(ways)


def certain(value: int) -> Spread:
    return Spread({value: 1})


@lru_cache(maxsize=256)
def of_calculation(rolled: Calculation) -> Spread | None:
    """What this arithmetic gives for every throw of its dice; None if there are too many."""
    text = rolled.thrown.expression
    totals = of_dice(text)
    return totals and totals.map(lambda n: replace(rolled, thrown=Thrown(text, (), n)).total)


@lru_cache(maxsize=256)
def of_dice(text: str) -> Spread | None:
    return _of_node(expression.parse(text).root)


def _of_node(node: Node) -> Spread | None:
    if isinstance(node, int):
        return certain(node)
    if isinstance(node, Throw):
        return _of_throw(node) if node.count * (node.sides - 1) < MOST_TOTALS else None
    left = _of_node(node.left)
    right = left and _of_node(node.right)
    if not left or not right or len(left) * len(right) > _MOST_PAIRS:
        return None
    both = left.combine(right, OPERATORS[node.symbol])
    return both if len(both) <= MOST_TOTALS else None


def _of_throw(throw: Throw) -> Spread:
    ways, margin = [1], [0] * (throw.sides - 1)
    for _ in range(throw.count):  # One more die sums a sliding window of the ways so far.
        sums = list(accumulate([0, *margin, *ways, *margin]))
        ways = [high - low for low, high in zip(sums, sums[throw.sides :], strict=False)]
    return Spread(dict(enumerate(ways, start=throw.count)))
