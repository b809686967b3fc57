"""The one budget for every call that counts against Discord's 50 a second."""

import asyncio
import heapq
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from enum import IntEnum, auto
from itertools import count
from types import SimpleNamespace

import aiohttp
from aiolimiter import AsyncLimiter

from bot.storage.shards import Shards

# For the whole bot. A process has the part of them that it has of the shards.
_A_SECOND = 45
_BURST = 4
_CEILING = 49

_READY_AT_ONCE = 4  # calls being prepared, or waiting to leave
_LONGEST_GRANT = 1  # seconds: work that waits for its channel or its fight then holds up no other
_LONGEST_JOURNEY = 3  # seconds: by then, a call has reached Discord or never will

_grant: ContextVar[object] = ContextVar("grant", default=None)


class Priority(IntEnum):
    TURN = auto()
    REMINDER = auto()
    TRACKER = auto()


class CallBudget:
    """Paces the client's requests through its `http_trace`, so that none escapes, nor any retry.

    Work that nobody is waiting for asks for a grant first. Any other call goes ahead of it.
    """

    def __init__(self, shards: Shards) -> None:
        share = len(shards.ids) / shards.count
        burst = max(1, _BURST * share)
        self._limiter = AsyncLimiter(burst, burst / (_A_SECOND * share))
        # Delays can bunch calls up on their way, so each counts until a second after its answer.
        self._ceiling = asyncio.Semaphore(max(1, int(_CEILING * share)))
        self._ready: set[object] = set()
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before_request)
        self.trace.on_request_end.append(self._after_request)
        self.trace.on_request_exception.append(self._after_request)

    @asynccontextmanager
    async def granted(self, priority: Priority) -> AsyncIterator[None]:
        """Waits until a call is about to be free. Read and draw inside, then make the call."""
        grant: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), grant))
        self._grant_next()
        before = _grant.set(grant)
        try:
            await grant
            lapse = asyncio.get_running_loop().call_later(_LONGEST_GRANT, self._release, grant)
            try:
                yield
            finally:
                lapse.cancel()
        finally:
            self._release(grant)
            _grant.reset(before)

    def _grant_next(self) -> None:
        while self._waiting and len(self._ready) < _READY_AT_ONCE:
            *_, grant = heapq.heappop(self._waiting)
            if not grant.cancelled():
                self._ready.add(grant)
                grant.set_result(None)

    def _release(self, grant: object) -> None:
        self._ready.discard(grant)
        self._grant_next()

    async def _before_request(
        self,
        _session: aiohttp.ClientSession,
        request: SimpleNamespace,
        params: aiohttp.TraceRequestStartParams,
    ) -> None:
        request.counted_until = None
        if "Authorization" not in params.headers:  # an interaction's answer, a file, the gateway
            return
        call = object()
        self._ready.add(call)
        self._release(_grant.get())
        try:
            await self._limiter.acquire()
            await self._ceiling.acquire()
        finally:
            self._release(call)
        request.counted_until = self._count_for(_LONGEST_JOURNEY + 1)

    async def _after_request(
        self, _session: aiohttp.ClientSession, request: SimpleNamespace, _params: object
    ) -> None:
        timer: asyncio.TimerHandle | None = request.counted_until
        if timer and timer.when() > asyncio.get_running_loop().time() + 1:
            timer.cancel()
            request.counted_until = self._count_for(1)

    def _count_for(self, seconds: float) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self._ceiling.release)
