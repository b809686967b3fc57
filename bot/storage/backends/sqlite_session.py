"""A blocking connection to SQLite, for use from the event loop.

A trip to a thread takes longer than finding a row by its key, and an asynchronous driver makes
four for each statement. So a brief transaction runs on the loop, and any other makes one trip.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.storage.connection import READ_AT_ONCE, Parameters

_T = TypeVar("_T")
_Rows = sa.Result[*tuple[Any, ...]]


class Session:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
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

    async def roll_back(self) -> None:
        """Even for a cancelled task: the transaction may hold the file's only write lock."""
        work = self.run(sa.Connection.rollback, brief=True)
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


class SQLiteConnection:
    """`session_for` gives the session that must run a statement, from whether it only reads."""

    def __init__(self, session_for: Callable[[bool], Awaitable[Session]], *, brief: bool) -> None:
        self._session_for = session_for
        self._brief = brief

    async def execute(
        self,
        statement: sa.Executable,
        parameters: Parameters = None,
        /,
        *,
        execution_options: Mapping[str, Any] | None = None,
    ) -> _Rows:
        left_in_cursor = self._brief and execution_options is READ_AT_ONCE

        def fetched(connection: sa.Connection) -> _Rows:
            result = connection.execute(statement, parameters)
            return result.freeze()() if result.returns_rows and not left_in_cursor else result

        session = await self._session_for(isinstance(statement, sa.SelectBase))
        return await session.run(fetched, brief=self._brief)

    async def scalar(self, statement: sa.Executable, /) -> Any:
        return (await self.execute(statement)).scalar()

    async def scalars(self, statement: sa.Executable, /) -> sa.ScalarResult[Any]:
        return (await self.execute(statement)).scalars()
