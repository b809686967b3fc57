"""Dice expressions such as `1D8 + 2`, `d%` or `(2d6+1)*2`. Division rounds down."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from rules import limits
from rules.copying import quick_dataclass
from rules.dice import Dice, Purpose
from rules.refusal import Refusal

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_SPELLINGS = str.maketrans({"×": "*", "x": "*", "÷": "/", "−": "-", "–": "-"})
_TOKEN = re.compile(r"[0-9]*d(?:[0-9]+|%)|[0-9]+|(?:k[hl]?|[dp][hl])(?![a-z])[0-9]*|\S")
_SELECTION = re.compile(r"(k[hl]?|[dp][hl])([0-9]*)")
_WORD = re.compile(r"[^\W\d_]+")
_NOTATION = re.compile(r"(?:[xdk]|[kdp][hl])+")
_BARE_DROP = re.compile(r"(d(?:[0-9]+|%)d)(?=[0-9])")  # `4d6d1` is `4d6dl1`


@dataclass(frozen=True)
class Throw:
    count: int
    sides: int
    # How many of the lowest and of the highest faces do not count. Always none on a sheet.
    drops: tuple[int, int] = (0, 0)

    @property
    def kept(self) -> int:
        return self.count - sum(self.drops)


@dataclass(frozen=True)
class Operation:
    symbol: str
    left: "Node"
    right: "Node"


Node = int | Throw | Operation


@quick_dataclass()
class Thrown:
    """An expression once rolled."""

    expression: str
    faces: tuple[int, ...]
    total: int


@dataclass(frozen=True)
class Expression:
    text: str
    root: Node
    lowest: int
    highest: int
    dice: int

    def roll(self, dice: Dice, purpose: Purpose) -> Thrown:
        faces: list[int] = []
        total = _value(self.root, dice, purpose, faces, set())
        return Thrown(self.text, tuple(faces), total)

    def roll_with_dropped(self, dice: Dice, purpose: Purpose) -> tuple[Thrown, set[int]]:
        """Also the places, among the faces, of those that do not count."""
        faces: list[int] = []
        dropped: set[int] = set()
        total = _value(self.root, dice, purpose, faces, dropped)
        return Thrown(self.text, tuple(faces), total), dropped


def _value(node: Node, dice: Dice, purpose: Purpose, faces: list[int], dropped: set[int]) -> int:
    """It adds to `faces` and to `dropped`."""
    if isinstance(node, int):
        return node
    if isinstance(node, Operation):
        left = _value(node.left, dice, purpose, faces, dropped)
        return OPERATORS[node.symbol](left, _value(node.right, dice, purpose, faces, dropped))
    first = len(faces)
    for _ in range(node.count):
        faces.append(dice.roll(purpose, node.sides))
    if node.drops == (0, 0):
        return sum(faces[first:])
    ranked = sorted(range(first, len(faces)), key=faces.__getitem__)
    kept = ranked[node.drops[0] :][: node.kept]
    dropped.update(set(ranked) - set(kept))
    return sum(faces[place] for place in kept)


@lru_cache(maxsize=4096)
def parse(text: str, *, selecting: bool = False) -> Expression:
    """Read an expression, or refuse it. One that is accepted can always be rolled.

    Only with `selecting` may it keep or drop dice, as in `4d6k3`: the odds cannot work those out.
    """
    if len(text) > limits.EXPRESSION_LENGTH:
        raise Refusal("dice-too-long", limit=limits.EXPRESSION_LENGTH)
    if word := stray_word(text):
        raise Refusal("dice-unexpected", text=word)
    tokens = _TOKEN.findall(_BARE_DROP.sub(r"\1l", text.lower().translate(_SPELLINGS)))
    parser = _Parser(tokens, selecting=selecting)
    root = parser.whole()
    return Expression("".join(tokens), root, *bounds(root), parser.dice)


def stray_word(text: str) -> str | None:
    """The first word that is no dice notation."""
    return next((w for w in _WORD.findall(text) if not _NOTATION.fullmatch(w.lower())), None)


class _Parser:
    def __init__(self, tokens: list[str], *, selecting: bool) -> None:
        self._tokens = tokens[::-1]
        self._selecting = selecting
        self.dice = 0

    def whole(self) -> Node:
        node = self._sum(depth=0)
        if self._tokens:
            raise Refusal("dice-unexpected", text=self._tokens[-1])
        return node

    def _take(self, *symbols: str) -> str | None:
        return self._tokens.pop() if self._tokens and self._tokens[-1] in symbols else None

    def _sum(self, depth: int) -> Node:
        node = self._product(depth)
        while symbol := self._take("+", "-"):
            node = Operation(symbol, node, self._product(depth))
        return node

    def _product(self, depth: int) -> Node:
        node = self._signed(depth)
        while symbol := self._take("*", "/"):
            node = Operation(symbol, node, self._signed(depth))
        return node

    def _signed(self, depth: int) -> Node:
        sign = self._take("+", "-")
        node = self._atom(depth)
        return Operation("-", 0, node) if sign == "-" else node

    def _atom(self, depth: int) -> Node:
        if not self._tokens:
            raise Refusal("dice-incomplete")
        token = self._tokens.pop()
        if token == "(":
            if depth == limits.BRACKETS:
                raise Refusal("dice-too-deep", limit=limits.BRACKETS)
            node = self._sum(depth + 1)
            if not self._tokens:
                raise Refusal("dice-unclosed")
            if not self._take(")"):
                raise Refusal("dice-unexpected", text=self._tokens[-1])
            return node
        if token.isascii() and token.isdigit():
            return int(token)
        if len(token) == 1 or _SELECTION.fullmatch(token):
            raise Refusal("dice-unexpected", text=token)
        return self._throw(token)

    def _throw(self, token: str) -> Throw:
        count, sides = token.split("d")
        throw = Throw(int(count or 1), 100 if sides == "%" else int(sides))
        self.dice += throw.count
        if self.dice > limits.DICE:
            raise Refusal("dice-too-many", limit=limits.DICE)
        if not throw.count:
            raise Refusal("dice-none")
        if not 1 <= throw.sides <= limits.SIDES:
            raise Refusal("dice-sides", limit=limits.SIDES)
        if self._tokens and (selection := _SELECTION.fullmatch(self._tokens[-1])):
            return self._selected(throw, self._tokens.pop(), selection[1], int(selection[2] or 1))
        return throw

    def _selected(self, throw: Throw, token: str, how: str, number: int) -> Throw:
        if not self._selecting:
            raise Refusal("dice-roll-only", text=token)
        dropped = throw.count - number if how.startswith("k") else number
        if not 0 <= dropped < throw.count:
            raise Refusal("dice-kept", text=token, count=throw.count)
        drops_highest = how in ("kl", "dh", "ph")
        return Throw(throw.count, throw.sides, (0, dropped) if drops_highest else (dropped, 0))


def bounds(node: Node) -> tuple[int, int]:
    if isinstance(node, int):
        lowest = highest = node
    elif isinstance(node, Throw):
        lowest, highest = node.kept, node.kept * node.sides
    else:
        left, right = bounds(node.left), bounds(node.right)
        if node.symbol == "/" and right[0] <= 0 <= right[1]:
            raise Refusal("dice-division")
        corners = [OPERATORS[node.symbol](a, b) for a, b in product(left, right)]
        lowest, highest = min(corners), max(corners)
    if max(-lowest, highest) > limits.AMOUNT:
        raise Refusal("dice-too-large", limit=limits.AMOUNT)
    return lowest, highest
