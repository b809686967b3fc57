"""What queries need of a connection, whichever kind of database it is to."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from sqlalchemy import Executable, Result, Row, ScalarResult

Parameters = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None
READ_AT_ONCE = {"read_at_once": True}


class Connection(Protocol):
    """Results are fetched whole. For PostgreSQL it is SQLAlchemy's `AsyncConnection`."""

    async def execute(
        self,
        statement: Executable,
        parameters: Parameters = None,
        /,
        *,
        execution_options: Mapping[str, Any] | None = None,
    ) -> Result[*tuple[Any, ...]]: ...

    async def scalar(self, statement: Executable, /) -> Any: ...

    async def scalars(self, statement: Executable, /) -> ScalarResult[Any]: ...


async def rows_of(
    connection: Connection, query: Executable, parameters: Parameters
) -> Sequence[Row[*tuple[Any, ...]]]:
    """Quicker than `execute` on SQLite, which then need not copy the rows out of its cursor."""
    return (await connection.execute(query, parameters, execution_options=READ_AT_ONCE)).all()
