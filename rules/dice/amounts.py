"""Damage and healing as typed: a range or a list is not taken for arithmetic."""

import re
from collections.abc import Iterator

from rules import limits
from rules.dice.expression import Expression, Node, Operation, Throw, bounds, parse
from rules.refusal import Refusal


def check_amount(text: str) -> Expression:
    """`parse`, for damage or healing that someone has just typed or imported.

    A range (`2-7`) or a list (`4d6/2d6/1d6`) is valid arithmetic, but nobody means it so. What is
    already stored goes through `parse` alone, so that it still opens.
    """
    parsed = parse(text)
    if from_zero := re.fullmatch(r"0-([0-9]+)", parsed.text):  # It parses like a minus sign.
        raise Refusal("dice-range", text=parsed.text, instead=_spanning(0, int(from_zero[1])))
    for step in _operations(parsed.root):
        if step.symbol == "/" and _is_list(step):
            first = parsed.text.split("/")[0]
            one = first if first.count("(") == first.count(")") else "2d6"
            raise Refusal("dice-list", text=parsed.text, instead=one)
        if step.symbol == "-" and (instead := _instead_of_range(step)):
            raise Refusal("dice-range", text=parsed.text, instead=instead)
    if parsed.highest <= 0 and parsed.root != 0:
        raise Refusal("amount-not-positive")
    return parsed


def _operations(node: Node) -> Iterator[Operation]:
    if isinstance(node, Operation):
        yield node
        yield from _operations(node.left)
        yield from _operations(node.right)


def _is_list(division: Operation) -> bool:
    """A single division by a constant, as in `1d6/2` or `14/2`, is meant as one."""
    chained = isinstance(division.left, Operation) and division.left.symbol == "/"
    lowest, highest = bounds(division.right)
    return chained or lowest != highest


def _instead_of_range(subtraction: Operation) -> str | None:
    """Dice for what reads as "from this to that"; None for a true subtraction."""
    left, right = subtraction.left, subtraction.right
    if left == 0:  # a minus sign
        return None
    if isinstance(right, int):
        return _spanning(left, right) if isinstance(left, int) and left < right else None
    if not isinstance(right, Throw):
        return None
    if isinstance(left, int):
        return f"{right.count}d{right.sides}" if left < right.count * right.sides else None
    # A weak creature's damage bonus is -1d4, whatever its weapon.
    larger = bounds(right)[1] > max(bounds(left)[1], 4)
    return f"{right.count}d{right.sides}" if larger else None


def _spanning(low: int, high: int) -> str:
    """Dice that go from `low` to `high`: the usual ones if any do."""
    for sides in (6, 4, 8, 10, 12, 20):
        count, rest = divmod(high - low, sides - 1)
        if not rest and 1 <= count <= min(max(low, 1), limits.DICE):
            break
    else:
        count, sides = 1, high - low + 1
    if not 1 < sides <= limits.SIDES:
        return str((low + high) // 2)
    return f"{count}d{sides}" + (f"{low - count:+}" if low != count else "")
