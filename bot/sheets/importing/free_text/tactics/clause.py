"""Several words of a description that mean one thing."""

from typing import NamedTuple


class TacticsClause(NamedTuple):
    """`key` is that of the detail that it gives, and `end` its end in the text."""

    key: str
    value: str
    end: int
    about: str = ""
    unused: tuple[int, int] | None = None  # where it says something that these rules lack
