"""Which writes must wait for each other."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple


class Scope(NamedTuple):
    """What a write needs for itself. An empty scope is the whole database."""

    server: int | None = None
    user: int | None = None
    fight: int | None = None

    def overlaps(self, other: "Scope") -> bool:
        shared = (own is not None and own == its for own, its in zip(self, other, strict=True))
        return _WHOLE in (self, other) or any(shared)


_WHOLE = Scope()


class Watch:
    """It is `disturbed` once this process begins a write that could change what the scope holds."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self.disturbed = False

    def note_write(self, scope: Scope) -> None:
        """A user's write reaches into their fights without naming them."""
        self.disturbed = self.disturbed or scope.user is not None or scope.overlaps(self._scope)


class ScopeLocks:
    """For one process. Writes that overlap run in the order in which they came."""

    def __init__(self) -> None:
        self._claims: dict[asyncio.Event, Scope] = {}  # each is set once it is over

    @asynccontextmanager
    async def holding(self, scope: Scope) -> AsyncIterator[None]:
        ahead = [over for over, other in self._claims.items() if scope.overlaps(other)]
        own = asyncio.Event()
        self._claims[own] = scope
        try:
            for over in ahead:
                await over.wait()
            yield
        finally:
            del self._claims[own]
            own.set()
