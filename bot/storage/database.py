"""The SQLite file: one writer at a time, readers that never wait for it, and full durability."""

import asyncio
import os
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage.schema import UnusableDatabase, migrate

_READERS = 4
_PATIENCE = 5  # seconds, for another process's lock
_PRAGMAS = ("synchronous=FULL", "foreign_keys=ON")


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        # A plain BEGIN fails as "locked" when two transactions read and then both write.
        self._writer = _engine(path, connections=1, begin="BEGIN IMMEDIATE")
        self._readers = _engine(path, connections=_READERS, begin="BEGIN")
        self._write_lock = asyncio.Lock()

    @classmethod
    async def open(cls, url: str) -> "Database":
        """Create or migrate the database, or raise `UnusableDatabase`."""
        database = cls(_file_of(url))
        try:
            await asyncio.to_thread(_prepare, database.path)
            async with database.write() as connection:
                await connection.run_sync(migrate)
        except (OSError, DBAPIError, sqlite3.Error, UnusableDatabase) as error:
            await database.close()
            raise database.unusable(error) from error
        return database

    def unusable(self, error: Exception) -> UnusableDatabase:
        cause = error.orig if isinstance(error, DBAPIError) else error
        return UnusableDatabase(f"cannot use the database {self.path}: {cause}")

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction, committed unless the block raises. Never call Discord inside it."""
        async with self._write_lock, self._writer.begin() as connection:
            yield connection

    def read(self) -> AbstractAsyncContextManager[AsyncConnection]:
        """One consistent snapshot."""
        return self._readers.connect()

    async def close(self) -> None:
        async with self._write_lock:
            await self._readers.dispose()
            await self._writer.dispose()


def _file_of(url: str) -> Path:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    # The URL is not quoted back, since it may hold a password.
    if parsed is None or parsed.get_backend_name() != "sqlite" or parsed.host:
        raise UnusableDatabase("DATABASE_URL must name a SQLite file, as in sqlite:///fights.db")
    if not parsed.database or parsed.database == ":memory:":
        raise UnusableDatabase("DATABASE_URL must name a file: memory does not survive a restart")
    try:
        return Path(parsed.database).expanduser().absolute()
    except RuntimeError:
        raise UnusableDatabase(f"DATABASE_URL: no home folder for {parsed.database}") from None


def _prepare(path: Path) -> None:
    """Create the file in WAL mode, without aiosqlite: its failure to open prints a traceback."""
    if path.is_dir():
        raise UnusableDatabase("it is a folder, and DATABASE_URL must name a file")
    if path.parent.is_file():
        raise UnusableDatabase(f"{path.parent} is not a folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    # Checked before opening, which would leave read-only journal files beside a read-only file.
    for needed in (path.parent, path):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise UnusableDatabase(f"no permission to write to {needed}")
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            with closing(sqlite3.connect(path, timeout=_PATIENCE)) as connection:
                connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            # When two processes create the file at once, SQLite fails one without waiting.
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


def _engine(path: Path, *, connections: int, begin: str) -> AsyncEngine:
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        connect_args={"timeout": _PATIENCE},
        pool_size=connections,
        max_overflow=0,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        connection.isolation_level = None  # the driver's own BEGIN would come too late
        cursor = connection.cursor()
        for pragma in _PRAGMAS:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine
