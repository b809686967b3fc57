"""SQLite: one process, one writer at a time, readers that never wait, and full durability."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import sqlalchemy as sa
from filelock import BaseFileLock
from sqlalchemy.exc import DBAPIError

from bot.storage.backends import sqlite_file
from bot.storage.backends.scopes import Scope, ScopeLocks
from bot.storage.backends.sqlite_session import Session, SQLiteConnection
from bot.storage.connection import Connection
from bot.storage.errors import Cause, StorageFailure
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

PATIENCE = 2.0  # seconds, for another program's lock
_BETWEEN_TRIES = 0.05
_LONG_READS = 4  # at once
_IDLE_READERS = 8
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
        self.writers = _engine(path, patience=0)
        self.readers = _engine(path, patience=PATIENCE)
        self._writer = Session(self.writers)
        self._idle_readers: list[Session] = []
        self._long_reads = asyncio.Semaphore(_LONG_READS)
        self._scopes = ScopeLocks()
        self._write_lock = asyncio.Lock()
        self._lockouts = 0
        self._closed = False
        self._claim: BaseFileLock | None = None

    async def prepare(self, shards: Shards | None) -> None:
        """Whatever its shards, a process claims the whole file."""
        sqlite_file.make_room(self.path)
        if shards:
            self._claim = sqlite_file.claim(self.path)
        if kept := await asyncio.to_thread(sqlite_file.upgrade, self.path):
            log.info("The database was migrated. A copy from before is in %s", kept)

    @asynccontextmanager
    async def read(self, *, brief: bool) -> AsyncIterator[Connection]:
        async with nullcontext() if brief else self._long_reads, self._reading() as session:

            async def session_for(_only_reads: bool) -> Session:
                await session.begin("BEGIN", brief=brief)
                return session

            yield SQLiteConnection(session_for, brief=brief)

    @asynccontextmanager
    async def write(self, scope: Scope, *, flushed: bool = True) -> AsyncIterator[Connection]:
        """The file is locked from the first statement that writes, not while a horde plays."""
        lockouts = self._lockouts
        async with self._scopes.holding(scope), AsyncExitStack() as transaction:
            session = await transaction.enter_async_context(self._reading())

            async def session_for(only_reads: bool) -> Session:
                nonlocal session
                if session is self._writer:
                    return session
                if only_reads:
                    await session.begin("BEGIN", brief=brief)
                else:
                    await transaction.aclose()
                    session = await transaction.enter_async_context(
                        self._writing(lockouts, flushed)
                    )
                return session

            async def roll_back() -> None:
                nonlocal session, lockouts
                await session.roll_back()
                await transaction.aclose()  # which now has nothing to commit
                session, lockouts = (
                    await transaction.enter_async_context(self._reading()),
                    self._lockouts,
                )

            brief = scope.fight is not None
            connection = SQLiteConnection(session_for, brief=brief, roll_back=roll_back)
            yield connection
            await connection.resume()

    @asynccontextmanager
    async def _reading(self) -> AsyncIterator[Session]:
        session = self._idle_readers.pop() if self._idle_readers else Session(self.readers)
        try:
            yield session
        finally:
            await session.roll_back()
            if len(self._idle_readers) < _IDLE_READERS and not self._closed:
                self._idle_readers.append(session)
            else:
                await session.close()

    @asynccontextmanager
    async def _writing(self, lockouts: int, flushed: bool) -> AsyncIterator[Session]:
        async with self._write_lock:
            # Those in the queue have waited as long as the one that just gave up.
            if self._lockouts != lockouts:
                raise StorageFailure("locked")
            try:
                await self._begin(flushed)
                yield self._writer
                await self._writer.commit()
            except BaseException as error:
                await self._writer.roll_back()
                cause = self.cause_of(error)
                if cause == "locked":
                    self._lockouts += 1
                elif cause:  # a connection opened while the file was read-only would stay so
                    await self._writer.disconnect()
                raise

    async def _begin(self, flushed: bool) -> None:
        """SQLite's own wait for another program's lock would stop the loop."""
        durability = f"PRAGMA synchronous={'FULL' if flushed else 'NORMAL'}"
        for left in range(round(PATIENCE / _BETWEEN_TRIES), -1, -1):
            try:
                # A plain BEGIN fails as "locked" when two transactions read and then both write.
                await self._writer.begin(durability, "BEGIN IMMEDIATE", brief=True)
            except (DBAPIError, sqlite3.Error) as error:
                if not left or self.cause_of(error) != "locked":
                    raise
                await asyncio.sleep(_BETWEEN_TRIES)
            else:
                return

    def alone(self, task: str) -> AbstractAsyncContextManager[object]:
        return nullcontext()

    async def keep_claim(self, regained: Callable[[], None]) -> NoReturn:
        """A file's lock cannot be lost."""
        await asyncio.Future[NoReturn]()

    def cause_of(self, error: BaseException) -> Cause | None:
        name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
        return _CAUSES.get(name.removeprefix("SQLITE_").partition("_")[0])

    async def close(self) -> None:
        async with self._scopes.holding(Scope()):
            self._closed = True
            while self._idle_readers:
                await self._idle_readers.pop().close()
            await self._writer.disconnect()
        if self._claim:
            self._claim.release()


def _engine(path: Path, *, patience: float) -> sa.Engine:
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path)),
        connect_args={"timeout": patience, "check_same_thread": False},
        poolclass=sa.NullPool,
        hide_parameters=True,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: Any) -> None:
        connection.isolation_level = None  # the driver's own BEGIN would come too late
        # Damaged bytes are then found where the value is parsed, and spoil that value alone.
        connection.text_factory = partial(str, errors="replace")
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")

    return engine
