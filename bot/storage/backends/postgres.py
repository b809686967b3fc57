"""PostgreSQL: several processes, and writers that wait only for those in their scope."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, NoReturn

import asyncpg
from sqlalchemy import URL, NullPool, exc, func, select
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage import schema
from bot.storage.backends import advisory
from bot.storage.backends.postgres_url import PostgresAddress
from bot.storage.backends.scopes import Scope
from bot.storage.errors import Cause, StorageFailure, UnusableDatabase, in_words
from bot.storage.shards import Shards
from bot.storage.tables import fights

log = logging.getLogger(__name__)

LOCK_PATIENCE = 5.0  # seconds, like the times below
HEARTBEAT = 1.0
_SILENCE = 20  # without an answer for so long, the server counts as gone
_POOL = 5
# The server then frees the locks of a machine that has vanished within half a minute.
_KEEPALIVE = {
    "tcp_keepalives_idle": "10",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
    "tcp_user_timeout": "25000",
}
# By SQLSTATE, or by its class.
_CAUSES: dict[str, Cause] = {
    "55P03": "locked",
    "40": "locked",
    "53100": "full",
    "25006": "read-only",
    "42501": "read-only",
    "08": "unavailable",
    "53": "unavailable",
    "57": "unavailable",
    "58": "unavailable",
}


class Postgres:
    def __init__(self, url: URL) -> None:
        bare = URL.create("postgresql", host=url.host, port=url.port, database=url.database)
        self.place = bare.render_as_string()
        address = PostgresAddress.of(url)
        pool = {"pool_size": _POOL, "max_overflow": 0, "pool_timeout": _SILENCE}
        pool["pool_pre_ping"] = True  # hosts close connections that stay idle
        # Once a writer has its locks, it must see what their last holder committed.
        self.writers = _engine(address, "READ COMMITTED", hurried=True, **pool)
        self.readers = _engine(address, "REPEATABLE READ", hurried=True, **pool)
        self.patient = _engine(address, "READ COMMITTED", hurried=False, poolclass=NullPool)
        self._claim: advisory.Claim | None = None

    async def prepare(self, shards: Shards | None) -> None:
        """Claim the shards, if any are given, then create or migrate the tables."""
        if shards:
            await self.claim(shards, migrating=True)
        else:
            async with self.alone("start") as connection:
                await connection.run_sync(schema.migrate)

    async def claim(self, shards: Shards, *, migrating: bool) -> None:
        self._claim = advisory.Claim(self.patient, shards)
        await self._claim.take(migrating=migrating)

    def read(self, *, brief: bool) -> AsyncConnection:
        return self.readers.connect()

    @asynccontextmanager
    async def write(self, scope: Scope, *, flushed: bool = True) -> AsyncIterator[AsyncConnection]:
        """It is flushed in any case, since no other write waits for that."""
        if self._claim and not self._claim.held:
            raise StorageFailure("unavailable")
        async with self.writers.begin() as connection:
            await _lock(connection, scope)
            yield connection

    @asynccontextmanager
    async def alone(self, task: str) -> AsyncIterator[AsyncConnection]:
        """One process at a time is in the block."""
        async with self.patient.begin() as connection:
            await advisory.take_turn(connection, task)
            yield connection

    async def keep_claim(self, regained: Callable[[], None]) -> NoReturn:
        """Raises `UnusableDatabase` once the shards are lost for good."""
        claim = self._claim
        assert claim is not None
        while True:
            await asyncio.sleep(HEARTBEAT)
            try:
                async with asyncio.timeout(_SILENCE):
                    if claim.held:
                        await claim.check()
                    else:
                        await self._take_again(claim)
                        regained()
            except UnusableDatabase:
                raise
            except Exception as error:
                if claim.held:
                    log.warning("The lock on the shards is lost: %s", in_words(error))
                await claim.drop()

    async def _take_again(self, claim: advisory.Claim) -> None:
        await self._drop_pools()  # their connections went the same way
        await claim.take(migrating=False)
        log.info("The lock on the shards is back")

    def cause_of(self, error: Exception) -> Cause | None:
        """None if the fault is the bot's rather than the database's."""
        if isinstance(error, exc.TimeoutError):
            return "locked"
        if isinstance(error, OSError) or getattr(error, "connection_invalidated", False):
            return "unavailable"
        state = getattr(getattr(error, "orig", error), "sqlstate", None) or ""
        return _CAUSES.get(state) or _CAUSES.get(state[:2])

    async def close(self) -> None:
        await self._drop_pools()
        if self._claim:
            await self._claim.drop()

    async def _drop_pools(self) -> None:
        await self.readers.dispose()
        await self.writers.dispose()


async def _lock(connection: AsyncConnection, scope: Scope) -> None:
    """Always in this order, so that two writers cannot wait for each other."""
    whole = func.pg_advisory_xact_lock if scope == Scope() else func.pg_advisory_xact_lock_shared
    owners = {"server": scope.server, "user": scope.user}
    keys = [advisory.key(f"{kind} {owner}") for kind, owner in owners.items() if owner is not None]
    locks = whole(advisory.key("everything")), *map(func.pg_advisory_xact_lock, keys)
    await connection.execute(select(*locks))
    if scope.fight is not None:
        row = select(fights.c.id).where(fights.c.id == scope.fight)
        await connection.execute(row.with_for_update(key_share=True))


def _engine(address: PostgresAddress, isolation: str, *, hurried: bool, **pool: Any) -> AsyncEngine:
    settings = {"application_name": address.application_name, **_KEEPALIVE}
    settings["lock_timeout"] = str(int(LOCK_PATIENCE * 1000) if hurried else 0)

    async def connect() -> Any:
        try:
            return await asyncpg.connect(
                address.dsn,
                timeout=address.timeout,
                command_timeout=_SILENCE if hurried else None,
                server_settings=settings,
            )
        except (asyncpg.PostgresError, asyncpg.InterfaceError, ValueError, OverflowError) as error:
            raise ConnectionError(in_words(error)) from None

    return create_async_engine(
        "postgresql+asyncpg://",
        async_creator=connect,
        isolation_level=isolation,
        hide_parameters=True,
        **pool,
    )
