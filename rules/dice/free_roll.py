"""What `/roll` takes beyond an expression: `100`, `6#4d6k3`, `1d100<=45`, `2d6 # a comment`."""

import operator
import re
from dataclasses import dataclass

from rules import limits
from rules.dice.amounts import check_amount
from rules.dice.expression import Expression, Throw, parse, stray_word
from rules.refusal import Refusal

_COMPARISONS = {
    "≤": operator.le,
    "<": operator.lt,
    "≥": operator.ge,
    ">": operator.gt,
    "=": operator.eq,
}
_SPELLINGS = {"<=": "≤", "=<": "≤", ">=": "≥", "=>": "≥", "==": "="}
_COMPARISON = re.compile("(" + "|".join([*_SPELLINGS, *_COMPARISONS]) + ")")
# In `100 # listen` and `100 #2`, the sign starts a comment.
_REPEATED = re.compile(r"([0-9]{1,9})(?:#(?=[0-9])|\s*#(?=[\s(]*[0-9]*[dD][0-9%]))(.*)", re.DOTALL)
_SIDES_ALONE = re.compile(r"(?:1\s*[-–]\s*)?([0-9]+|%)")
_DEFAULT = "1d100"


@dataclass(frozen=True)
class Comparison:
    symbol: str
    number: int

    def met_by(self, total: int) -> bool:
        return bool(_COMPARISONS[self.symbol](total, self.number))


@dataclass(frozen=True)
class FreeRoll:
    expression: Expression
    times: int
    goal: Comparison | None
    comment: str

    @property
    def is_test(self) -> bool:
        """One d100 to roll under a number, as in the game: it has criticals."""
        root = self.expression.root
        percentile = isinstance(root, Throw) and (root.kept, root.sides) == (1, 100)
        return percentile and self.goal is not None and self.goal.symbol in "≤<"

    @property
    def adds_dice(self) -> bool:
        root = self.expression.root
        return (root.kept if isinstance(root, Throw) else self.expression.dice) > 1


def read_roll(text: str) -> FreeRoll:
    repeated = _REPEATED.fullmatch(text.strip())
    times, rest = (int(repeated[1]), repeated[2]) if repeated else (1, text)
    formula, _, comment = rest.partition("#")
    if len(formula.strip()) > limits.EXPRESSION_LENGTH:
        raise Refusal("dice-too-long", limit=limits.EXPRESSION_LENGTH)
    if word := stray_word(formula):
        raise Refusal("dice-word", text=word)
    if not 1 <= times <= limits.REPEATS:
        raise Refusal("dice-repeats", limit=limits.REPEATS)
    rolled, *compared = _COMPARISON.split(formula.strip(), maxsplit=1)
    expression = _expression(rolled.strip())
    if times * expression.dice > limits.DICE:
        raise Refusal("dice-too-many", limit=limits.DICE)
    return FreeRoll(expression, times, _goal(*compared) if compared else None, comment.strip())


def _expression(text: str) -> Expression:
    if sides := _SIDES_ALONE.fullmatch(text):
        return parse(f"1d{sides[1]}")
    expression = parse(text or _DEFAULT, selecting=True)
    if re.fullmatch(r"[0-9]+-[0-9]+", expression.text) and expression.highest < 0:
        check_amount(text)  # which gives the dice for that range
    return expression


def _goal(symbol: str, text: str) -> Comparison:
    number = parse(text.removesuffix("%"))
    if number.dice:
        raise Refusal("dice-goal", text=number.text)
    return Comparison(_SPELLINGS.get(symbol, symbol), number.highest)
