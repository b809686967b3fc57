"""SQLite: one process, one writer at a time, readers that never wait, and full durability."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from filelock import BaseFileLock
from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage.backends import Scope, sqlite_file
from bot.storage.backends.sqlite_driver import Driver, connected
from bot.storage.errors import Cause, StorageFailure
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

PATIENCE = 2.0  # seconds, for another program's lock
_READERS = 4
_PRAGMAS = ("synchronous=FULL", "foreign_keys=ON")
_CAUSES: dict[str, Cause] = {
    "BUSY": "locked",
    "LOCKED": "locked",
    "FULL": "full",
    "READONLY": "read-only",
    "PERM": "read-only",
    "IOERR": "unavailable",
    "CANTOPEN": "unavailable",
    "CORRUPT": "unavailable",
    "NOTADB": "unavailable",
}


class SQLite:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.place = str(path)
        # A plain BEGIN fails as "locked" when two transactions read and then both write.
        self.writer = _engine(path, connections=1, begin="BEGIN IMMEDIATE")
        self.readers = _engine(path, connections=_READERS, begin="BEGIN")
        self._write_lock = asyncio.Lock()
        self._lockouts = 0
        self._claim: BaseFileLock | None = None

    async def prepare(self, shards: Shards | None) -> None:
        """Whatever its shards, a process claims the whole file."""
        sqlite_file.make_room(self.path)
        if shards:
            self._claim = sqlite_file.claim(self.path)
        if kept := await asyncio.to_thread(sqlite_file.upgrade, self.path):
            log.info("The database was migrated. A copy from before is in %s", kept)

    def read(self, *, brief: bool) -> AbstractAsyncContextManager[AsyncConnection]:
        return connected(self.readers, brief=brief)

    @asynccontextmanager
    async def write(self, scope: Scope) -> AsyncIterator[AsyncConnection]:
        lockouts, brief = self._lockouts, scope.fight is not None
        async with self._write_lock:
            # Those in the queue have waited as long as the one that just gave up.
            if self._lockouts != lockouts:
                raise StorageFailure("locked")
            try:
                async with connected(self.writer, brief=brief) as connection, connection.begin():
                    yield connection
            except (DBAPIError, sqlite3.Error) as error:
                cause = self.cause_of(error)
                if cause == "locked":
                    self._lockouts += 1
                elif cause:
                    # A connection opened while the file was read-only would stay so.
                    await self.writer.dispose()
                raise

    def alone(self, task: str) -> AbstractAsyncContextManager[object]:
        return nullcontext()

    async def keep_claim(self, regained: Callable[[], None]) -> NoReturn:
        """A file's lock cannot be lost."""
        await asyncio.Future[NoReturn]()

    def cause_of(self, error: Exception) -> Cause | None:
        name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
        return _CAUSES.get(name.removeprefix("SQLITE_").partition("_")[0])

    async def close(self) -> None:
        async with self._write_lock:
            await self.readers.dispose()
            await self.writer.dispose()
        if self._claim:
            self._claim.release()


def _engine(path: Path, *, connections: int, begin: str) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        async_creator=lambda: Driver(path, PATIENCE),
        pool_size=connections,
        max_overflow=0,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        connection.isolation_level = None  # the driver's own BEGIN would come too late
        # Damaged bytes are then found where the value is parsed, and spoil that value alone.
        connection.driver_connection.text_factory = partial(str, errors="replace")
        cursor = connection.cursor()
        for pragma in _PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def start(connection: Connection) -> None:
        adapter: Any = connection.connection.dbapi_connection
        adapter.run_async(lambda driver: driver.execute_fetchall(begin))

    return engine
