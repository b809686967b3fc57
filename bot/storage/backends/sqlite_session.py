"""A blocking connection to SQLite, for use from the event loop.

A trip to a thread takes longer than finding a row by its key, and an asynchronous driver makes
four for each statement. So a brief transaction runs on the loop, and any other makes one trip.
"""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, cast

import sqlalchemy as sa

from bot.storage.connection import READ_AT_ONCE, Connection, Parameters

_T = TypeVar("_T")
_Rows = sa.Result[*tuple[Any, ...]]


class Session:
    """Transactions begin and end on the driver's connection, at a tenth of SQLAlchemy's cost."""

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._begun = False
        self._connection: sa.Connection | None = None
        self._thread = ThreadPoolExecutor(1, "sqlite")  # which starts when it is first needed
        self._thread_may_be_busy = False

    async def run(self, work: Callable[[sa.Connection], _T], *, brief: bool) -> _T:
        if brief and not self._thread_may_be_busy:
            return self._do(work)
        self._thread_may_be_busy = True  # and it stays so if this call is cancelled
        result = await asyncio.get_running_loop().run_in_executor(self._thread, self._do, work)
        self._thread_may_be_busy = False
        return result

    async def begin(self, *statements: str, brief: bool) -> None:
        """Unless it has begun already. The last statement is a BEGIN."""

        def begin(connection: sa.Connection) -> None:
            for statement in statements:
                _driver(connection).execute(statement)

        if not self._begun:
            self._begun = True
            try:
                await self.run(begin, brief=brief)
            except Exception:
                self._begun = False
                raise

    async def commit(self) -> None:
        """In the thread, since it waits for the disk."""
        await self.run(lambda connection: _driver(connection).commit(), brief=False)
        self._begun = False

    async def roll_back(self) -> None:
        """Even for a cancelled task: the transaction may hold the file's only write lock."""
        if not self._begun:
            return
        self._begun = False
        work = self.run(_roll_back, brief=True)
        await (asyncio.shield(work) if self._thread_may_be_busy else work)

    async def disconnect(self) -> None:
        """The next use connects again."""
        if self._connection:
            await self.run(sa.Connection.close, brief=False)
            self._connection = None

    async def close(self) -> None:
        await self.disconnect()
        self._thread.shutdown(wait=False)

    def _do(self, work: Callable[[sa.Connection], _T]) -> _T:
        self._connection = self._connection or self._engine.connect()
        return work(self._connection)


def _driver(connection: sa.Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def _roll_back(connection: sa.Connection) -> None:
    if connection.invalidated:  # SQLAlchemy connects again only once it is told
        connection.rollback()
    else:
        _driver(connection).rollback()


class IdTaken(Exception):
    """While the file was released, another write got an id that this one had been given."""


class SQLiteConnection:
    """`session_for` gives the session that must run a statement, from whether it only reads.

    `roll_back` ends the transaction on the file, after which `session_for` begins another.
    """

    def __init__(
        self,
        session_for: Callable[[bool], Awaitable[Session]],
        *,
        brief: bool,
        roll_back: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self._session_for = session_for
        self._brief = brief
        self._roll_back = roll_back
        self._written: list[tuple[sa.Executable, Parameters, object]] = []  # with what each gave
        self._released = False

    async def execute(
        self,
        statement: sa.Executable,
        parameters: Parameters = None,
        /,
        *,
        execution_options: Mapping[str, Any] | None = None,
    ) -> _Rows:
        if self._released:
            await self.resume()

        only_reads = isinstance(statement, sa.SelectBase)
        brief = self._brief and not statement.get_execution_options().get("scans")
        left_in_cursor = only_reads and brief and execution_options is READ_AT_ONCE

        def fetched(connection: sa.Connection) -> tuple[_Rows, object]:
            result = connection.execute(statement, parameters)
            if left_in_cursor or not result.returns_rows:
                return result, None
            frozen = result.freeze()
            return frozen(), None if only_reads else frozen().all()

        session = await self._session_for(only_reads)
        result, returned = await session.run(fetched, brief=brief)
        if not only_reads:
            self._written.append((statement, parameters, returned))
        return result

    async def release(self) -> None:
        """Free the file for other writers. The next statement first repeats what was written.

        The scope's locks are kept, so the rows stay as they are. Only new ids can differ.
        """
        if self._written and self._roll_back and not self._released:
            self._released = True
            await self._roll_back()

    def keep(self) -> None:
        self._roll_back = None

    async def resume(self) -> None:
        if self._released:
            self._released, written, self._written = False, self._written, []
            for statement, parameters, returned in written:
                await self.execute(statement, parameters)
                if self._written[-1][-1] != returned:
                    raise IdTaken

    async def scalar(self, statement: sa.Executable, /) -> Any:
        return (await self.execute(statement)).scalar()

    async def scalars(self, statement: sa.Executable, /) -> sa.ScalarResult[Any]:
        return (await self.execute(statement)).scalars()


async def release_file(connection: Connection) -> None:
    """Before long work inside a write. PostgreSQL has no lock that every server shares."""
    if isinstance(connection, SQLiteConnection):
        await connection.release()


def keep_file(connection: Connection) -> None:
    """`release_file` then does nothing, so that no id can be taken."""
    if isinstance(connection, SQLiteConnection):
        connection.keep()
