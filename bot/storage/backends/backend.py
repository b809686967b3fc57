"""What SQLite and PostgreSQL each do in their own way."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import NoReturn, Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.errors import Cause
from bot.storage.shards import Shards


@dataclass(frozen=True)
class Scope:
    """What a write needs for itself. An empty scope is the whole database."""

    server: int | None = None
    user: int | None = None
    fight: int | None = None


class Backend(Protocol):
    place: str  # safe to print

    async def prepare(self, shards: Shards | None) -> None:
        """Claim the shards, if any are given, then create or migrate the tables."""

    def read(self, *, brief: bool) -> AbstractAsyncContextManager[AsyncConnection]: ...

    def write(self, scope: Scope) -> AbstractAsyncContextManager[AsyncConnection]: ...

    def alone(self, task: str) -> AbstractAsyncContextManager[object]:
        """One process at a time is in the block."""

    async def keep_claim(self, regained: Callable[[], None]) -> NoReturn:
        """Raises `UnusableDatabase` once the shards are lost for good."""

    def cause_of(self, error: Exception) -> Cause | None:
        """None if the fault is the bot's rather than the database's."""

    async def close(self) -> None: ...
