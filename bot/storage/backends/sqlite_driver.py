"""aiosqlite, without its trips to a thread where they cost more than the work.

SQLAlchemy makes four such trips for one statement, and each takes longer than finding a row by
its key. So in a brief transaction, statements run on the event loop. Whatever may wait, for the
disk's flush or for another program's lock, still goes to the thread.
"""

import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any, cast

import aiosqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

_BRIEF = ContextVar("brief", default=False)


@asynccontextmanager
async def connected(engine: AsyncEngine, *, brief: bool) -> AsyncIterator[AsyncConnection]:
    token = _BRIEF.set(brief)
    try:
        # The connection's own block closes it in a new task, to shield a wait that is gone here.
        block = aclosing(await engine.connect()) if brief else engine.connect()
        async with block as connection:
            yield connection
    finally:
        _BRIEF.reset(token)


def driver_of(connection: AsyncConnection) -> "Driver":
    assert connection.sync_connection is not None
    return cast("Driver", connection.sync_connection.connection.driver_connection)


class Driver(aiosqlite.Connection):
    def __init__(self, path: Path, patience: float) -> None:
        """`patience` is how many seconds a statement waits for another program's lock."""
        connect = partial(sqlite3.connect, path, timeout=patience, check_same_thread=False)
        super().__init__(connect, iter_chunk_size=64)
        self._thread.daemon = True
        self._patience = self._timeout = patience
        self._thread_may_be_busy = False

    async def _execute(self, fn: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        flushes = fn in (self._conn.commit, self._conn.close)
        if _BRIEF.get() and not (flushes or self._thread_may_be_busy):
            self._wait_for_locks(0)
            try:
                return fn(*args, **kwargs)
            except sqlite3.OperationalError as error:
                if not getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                    raise
        self._wait_for_locks(self._patience)
        self._thread_may_be_busy = True  # and it stays so if this call is cancelled
        result = await super()._execute(fn, *args, **kwargs)  # type: ignore[no-untyped-call]
        self._thread_may_be_busy = False
        return result

    def _wait_for_locks(self, seconds: float) -> None:
        if seconds != self._timeout:
            self._conn.execute(f"PRAGMA busy_timeout={seconds * 1000:.0f}").close()
            self._timeout = seconds
