"""The statements that every action runs.

Building one, and SQLAlchemy's way of running it, each cost several times what SQLite does with it.
So they are built once and, on SQLite, compiled once and handed straight to the driver.
"""

from collections import namedtuple
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Boolean, Delete, Insert, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.backends.sqlite_driver import driver_of

_DIALECT = sqlite.dialect(paramstyle="named")


class PreparedStatement:
    """For integers, text and non-null booleans, in columns with no default computed in Python."""

    def __init__(self, statement: Select[Any] | Insert | Update | Delete) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], tuple[str, dict[str, Any]]] = {}
        columns = list(statement.exported_columns)
        self._row = namedtuple("Row", [column.key for column in columns])  # type: ignore[misc]
        self._flags = [i for i, column in enumerate(columns) if isinstance(column.type, Boolean)]

    async def rows(self, connection: AsyncConnection, **values: object) -> Sequence[Any]:
        if connection.dialect.name != "sqlite":
            return (await connection.execute(self._statement, values)).all()
        found = [list(row) for row in await self._on_sqlite(connection, values)]
        for row in found:
            for index in self._flags:
                row[index] = bool(row[index])
        return [self._row(*row) for row in found]

    async def run(self, connection: AsyncConnection, *each: Mapping[str, object]) -> None:
        """Once for each set of values."""
        if connection.dialect.name != "sqlite":
            await connection.execute(self._statement, each)
            return
        for values in each:
            await self._on_sqlite(connection, values)

    async def _on_sqlite(self, connection: AsyncConnection, values: Mapping[str, object]) -> Any:
        names = tuple(values)  # they decide which columns are written
        if names not in self._compiled:
            compiled = self._statement.compile(dialect=_DIALECT, column_keys=names)
            self._compiled[names] = str(compiled), dict(compiled.params or {})
        sql, constants = self._compiled[names]
        if not connection.in_transaction():
            await connection.begin()
        return await driver_of(connection).execute_fetchall(sql, {**constants, **values})
