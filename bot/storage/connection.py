"""What queries need of a connection, whichever kind of database it is to."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from sqlalchemy import Executable, Result, ScalarResult

Parameters = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None


class Connection(Protocol):
    """Results are fetched whole. For PostgreSQL it is SQLAlchemy's `AsyncConnection`."""

    async def execute(
        self, statement: Executable, parameters: Parameters = None, /
    ) -> Result[*tuple[Any, ...]]: ...

    async def scalar(self, statement: Executable, /) -> Any: ...

    async def scalars(self, statement: Executable, /) -> ScalarResult[Any]: ...
