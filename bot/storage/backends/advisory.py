"""PostgreSQL's advisory locks. Their keys must stay the same in every release."""

from hashlib import blake2s
from secrets import token_hex

from sqlalchemy import BigInteger, ColumnElement, func, literal, select, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.storage import schema
from bot.storage.errors import UnusableDatabase
from bot.storage.shards import Shards

# The first halves of two-part keys, whose second halves are a shard's number and SHARD_COUNT.
_SHARD, _COUNT = 0x45534301, 0x45534302

_COUNTS_OF_OTHERS = text(f"""
    SELECT objid::bigint FROM pg_locks
    WHERE locktype = 'advisory' AND classid = {_COUNT} AND objsubid = 2 AND pid <> pg_backend_pid()
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
""")
_END_SESSION = text("""
    SELECT pg_terminate_backend(pid, 2000) FROM pg_stat_activity WHERE application_name = :name
""")


def key(name: str) -> ColumnElement[int]:
    digest = blake2s(f"escarmouche {name}".encode(), digest_size=8).digest()
    return literal(int.from_bytes(digest, signed=True), BigInteger)


async def take_turn(connection: AsyncConnection, task: str) -> None:
    """Wait until no other transaction has this turn, and keep it until this one ends."""
    await connection.execute(select(func.pg_advisory_xact_lock(key(task))))


class Claim:
    """A process's hold on its shards. It lasts as long as one connection, kept for the purpose."""

    def __init__(self, engine: AsyncEngine, shards: Shards) -> None:
        self.held = False
        self._engine = engine
        self._shards = shards
        self._name = f"escarmouche claim {token_hex(8)}"
        self._connection: AsyncConnection | None = None

    async def take(self, *, migrating: bool) -> None:
        """Raises `UnusableDatabase` if another process is in the way."""
        connection = self._connection = await self._engine.connect()
        async with connection.begin():
            # After a network cut, the server may not know yet that the last connection is gone.
            await connection.execute(_END_SESSION, {"name": self._name})
            await connection.execute(select(func.set_config("application_name", self._name, False)))
        async with connection.begin():
            await take_turn(connection, "start")
            try:
                current = await connection.run_sync(schema.is_current)
                await self._lock(connection, current=current)
            except UnusableDatabase:
                # At once, so that the next in turn does not find half a claim in its way.
                await connection.execute(select(func.pg_advisory_unlock_all()))
                raise
            if migrating:
                await connection.run_sync(schema.migrate)
        self.held = True

    async def check(self) -> None:
        assert self._connection is not None
        async with self._connection.begin():
            await self._connection.execute(select(1))

    async def drop(self) -> None:
        self.held = False
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.invalidate()
            await connection.close()

    async def _lock(self, connection: AsyncConnection, *, current: bool) -> None:
        count = self._shards.count
        others = set(await connection.scalars(_COUNTS_OF_OTHERS))
        if others and 1 in (count, *others):
            raise UnusableDatabase("another Escarmouche process is using it: stop that one first")
        if others - {count}:
            raise UnusableDatabase(
                f"other processes use it with SHARD_COUNT={max(others)}: all must have the same"
            )
        if others and not current:
            raise UnusableDatabase("it needs migrating: stop the older release's processes first")
        for shard in self._shards.ids:
            if not await connection.scalar(select(func.pg_try_advisory_lock(_SHARD, shard))):
                raise UnusableDatabase(f"another process serves shard {shard}: check SHARD_IDS")
        await connection.execute(select(func.pg_advisory_lock_shared(_COUNT, count)))
