"""What a forecast works out once, since its runs share their sheets, orders and house rules."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, ParamSpec, TypeVar

MOST_KEPT = 8_000

_P = ParamSpec("_P")
_R = TypeVar("_R")

_kept: ContextVar[dict[Hashable, Any] | None] = ContextVar("kept", default=None)


@contextmanager
def remembering() -> Iterator[None]:
    """Outside it nothing is kept: each action of a live fight has sheets of its own."""
    token = _kept.set({})
    try:
        yield
    finally:
        _kept.reset(token)


def by(key_of: Callable[..., Hashable]) -> Callable[[Callable[_P, _R]], Callable[_P, _R]]:
    """For a pure function whose result is never changed. The key must hold all that it reads.

    It may hold the `id` of an argument or of a part of one: they are kept, so no other takes it.
    """

    def decorate(work_out: Callable[_P, _R]) -> Callable[_P, _R]:
        @wraps(work_out)
        def remembered(*args: _P.args, **kwargs: _P.kwargs) -> _R:
            if (kept := _kept.get()) is None or kwargs:
                return work_out(*args, **kwargs)
            key = work_out, key_of(*args)
            if (found := kept.get(key)) is None:
                if len(kept) >= MOST_KEPT:
                    kept.clear()
                found = kept[key] = work_out(*args, **kwargs), args
            result: _R = found[0]
            return result

        return remembered

    return decorate
