"""Faults to append to `StandIn.faults`.

A fault is any `async def fault(call, proceed)`. It returns `await proceed()` to let the call
through, and may wait, or raise a `Rejection`, before or after.
"""

import asyncio

from tests.standin.world import Rejection


class Fail:
    """Rejects the next calls of one name."""

    def __init__(self, name, status, code=0, times=1):
        self.name, self.status, self.code, self.times = name, status, code, times

    async def __call__(self, call, proceed):
        if call.name == self.name and self.times > 0:
            self.times -= 1
            raise Rejection(self.status, self.code, "Injected")
        return await proceed()


class Hold:
    """Keeps the next call of one name waiting until `release`: a known moment for a signal.

    With `applied`, Discord has acted on it and only the response is late.
    """

    def __init__(self, name, *, applied=False):
        self.name, self.applied = name, applied
        self.reached = False
        self._released = asyncio.Event()

    def release(self):
        self._released.set()

    async def __call__(self, call, proceed):
        if call.name != self.name or self.reached:
            return await proceed()
        result = await proceed() if self.applied else None
        self.reached = True
        await self._released.wait()
        return result if self.applied else await proceed()
