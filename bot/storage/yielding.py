"""Long loops over rows, which must not keep the event loop to themselves."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

_AT_A_STRETCH = 0.005  # seconds

_T = TypeVar("_T")


async def yielding(items: Iterable[_T]) -> AsyncIterator[_T]:
    """The same items, with a pause for other tasks every few milliseconds."""
    since = time.perf_counter()
    for item in items:
        yield item
        if time.perf_counter() - since > _AT_A_STRETCH:
            await asyncio.sleep(0)
            since = time.perf_counter()
