"""The project's one `replace`: the standard one, but several times quicker on a plain dataclass.

Forecasts copy fighters by the million.
"""

import dataclasses
from functools import cache
from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:  # mypy checks the fields' names and types for the standard one alone
    from dataclasses import replace
else:

    @cache
    def _size(cls):
        plain = not hasattr(cls, "__post_init__") and not vars(cls).get("__slots__")
        return len(dataclasses.fields(cls)) if plain else -1

    def replace(value, /, **changes):
        fields = getattr(value, "__dict__", {}) | changes
        if len(fields) != _size(type(value)):  # a misspelt field, or a cached property
            return dataclasses.replace(value, **changes)
        copy = object.__new__(type(value))
        object.__setattr__(copy, "__dict__", fields)
        return copy
