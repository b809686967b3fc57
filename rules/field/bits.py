"""Sets of squares as whole numbers, one bit a square in reading order.

A shift then moves a whole set by one step, which makes a walk across a large map quick.
"""

from collections.abc import Container, Iterable, Iterator
from functools import lru_cache

Squares = int


def of(indexes: Iterable[int]) -> Squares:
    squares = 0
    for index in indexes:
        squares |= 1 << index
    return squares


def marked(symbols: str, wanted: Container[str]) -> Squares:
    return int("".join("01"[symbol in wanted] for symbol in reversed(symbols)), 2)


def first(squares: Squares) -> int:
    return (squares & -squares).bit_length() - 1


def members(squares: Squares) -> Iterator[int]:
    """In reading order."""
    index = -1
    while squares:
        skipped = (squares & -squares).bit_length()
        index, squares = index + skipped, squares >> skipped
        yield index


@lru_cache(maxsize=4096)
def disc(width: int, height: int, middle: int, radius: int) -> Squares:
    """The squares within this distance, the middle one included."""
    y, x = divmod(middle, width)
    squares = 0
    for row in range(max(0, y - radius), min(height, y + radius + 1)):
        dy = abs(row - y)
        half = min(radius - dy // 2, 2 * (radius - dy) + 1)
        left, right = max(0, x - half), min(width, x + half + 1)
        squares |= ((1 << right - left) - 1) << row * width + left
    return squares
