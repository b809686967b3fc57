"""Squares, named as in a spreadsheet: `C4` is in the third column and the fourth row."""

import re
from collections.abc import Callable
from functools import cache
from typing import Annotated

from pydantic import AfterValidator

from rules.model.values import invalid
from rules.refusal import Refusal

_NAME = re.compile(r"([A-Z]{1,2})([1-9][0-9]{0,2})")
_LETTERS = 26


def is_square(text: str) -> bool:
    return _NAME.fullmatch(text) is not None


def square_named(typed: str) -> str:
    if not is_square(name := typed.strip().upper()):
        raise Refusal("not-a-square", text=typed)
    return name


@cache
def xy(square: str) -> tuple[int, int]:
    """Its column and its row, from 0."""
    letters = square.rstrip("0123456789")
    column = sum((ord(c) - ord("A") + 1) * _LETTERS**i for i, c in enumerate(reversed(letters)))
    return column - 1, int(square[len(letters) :]) - 1


def column_name(x: int) -> str:
    before, last = divmod(x, _LETTERS)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


@cache
def square_at(x: int, y: int) -> str:
    return f"{column_name(x)}{y + 1}"


def block_named(typed: str) -> str:
    """A square, or a rectangle by two opposite corners: `C3:F4`."""
    first, colon, last = typed.partition(":")
    return square_named(first) + (colon and colon + square_named(last))


def squares_in(block: str) -> list[str]:
    """In reading order."""
    xs, ys = zip(*map(xy, block.split(":")), strict=True)
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    return [square_at(x, y) for y in rows for x in columns]


def _checked(read: Callable[[str], str]) -> AfterValidator:
    def check(text: str) -> str:
        try:
            return read(text)
        except Refusal as refusal:
            raise invalid(refusal) from None

    return AfterValidator(check)


Square = Annotated[str, _checked(square_named)]
Block = Annotated[str, _checked(block_named)]
