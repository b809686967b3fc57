"""Making and copying immutable values, several times quicker than the standard library does.

Forecasts do both by the million.
"""

import dataclasses
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, TypeVar, dataclass_transform

__all__ = ["quick_dataclass", "replace"]

_T = TypeVar("_T")


@dataclass_transform(frozen_default=True)
def quick_dataclass(*, kw_only: bool = False) -> Callable[[type[_T]], type[_T]]:
    """Frozen for mypy alone: one that is frozen at run time takes four times as long to make."""
    return dataclasses.dataclass(unsafe_hash=True, kw_only=kw_only)


if TYPE_CHECKING:  # mypy checks the fields' names and types for the standard one alone
    from dataclasses import replace
else:

    @cache
    def _shape(cls):
        """How many attributes an instance has, with those that `DERIVED` names, and its hook."""
        size = len(dataclasses.fields(cls)) + len(getattr(cls, "DERIVED", ()))
        return 0 if vars(cls).get("__slots__") else size, getattr(cls, "__post_init__", None)

    _new, _set = object.__new__, object.__setattr__

    def replace(value, /, **changes):
        cls = type(value)
        size, post_init = _shape(cls)
        # Another size means a misspelt field, or a cached property.
        if not size or len(fields := {**value.__dict__, **changes}) != size:
            return dataclasses.replace(value, **changes)
        copy = _new(cls)
        _set(copy, "__dict__", fields)
        if post_init:
            post_init(copy)
        return copy
