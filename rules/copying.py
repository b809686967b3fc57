"""`dataclasses.replace`, several times quicker: forecasts copy fighters by the million.

For plain frozen dataclasses only: no slots, no `__post_init__`, no cached property.
"""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:  # mypy checks the fields' names and types for the standard one alone
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        copy = object.__new__(type(value))
        object.__setattr__(copy, "__dict__", value.__dict__ | changes)
        return copy
