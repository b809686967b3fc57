"""Long work on the event loop, which must not keep it to itself."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import TypeVar

_AT_A_STRETCH = 0.01  # seconds
# Another request needs several turns of the loop, and its commit a thread's, not just one.
_PAUSE = 0.002

_T = TypeVar("_T")


class Stretch:
    """The work done since the last pause."""

    def __init__(self) -> None:
        self._since = time.thread_time()

    async def pause_if_long(self) -> None:
        if time.thread_time() - self._since > _AT_A_STRETCH:
            await asyncio.sleep(_PAUSE)
            self._since = time.thread_time()


async def yielding(items: Iterable[_T]) -> AsyncIterator[_T]:
    """The same items, with a pause for other tasks every few milliseconds."""
    stretch = Stretch()
    for item in items:
        yield item
        await stretch.pause_if_long()
