"""The database, whichever kind `DATABASE_URL` names."""

import logging
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, TypeVar
from weakref import WeakSet

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.storage.backends.scopes import Scope, Watch
from bot.storage.backends.sqlite import SQLite
from bot.storage.backends.sqlite_session import IdTaken, keep_file
from bot.storage.connection import Connection
from bot.storage.errors import Cause, StorageFailure, UnusableDatabase, in_words
from bot.storage.shards import Shards

if TYPE_CHECKING:
    from bot.storage.backends.postgres import Postgres

log = logging.getLogger(__name__)

Backend: TypeAlias = "SQLite | Postgres"
_R = TypeVar("_R")

FAILURES = (OSError, DBAPIError, sqlite3.Error, UnusableDatabase)

# The URL is never quoted back, since it may hold a password.
_NOT_A_URL = (
    "DATABASE_URL must name a SQLite file, as in sqlite:///fights.db, "
    "or a PostgreSQL database, as in postgresql://user:password@host/name"
)


class Database:
    def __init__(self, backend: Backend, shards: Shards | None = None) -> None:
        self.backend = backend
        self.shards = shards or Shards()
        self.commits = 0
        self.failures: Counter[Cause] = Counter()
        self._watches: WeakSet[Watch] = WeakSet()
        self._writes_ended = 0

    @classmethod
    async def open(cls, url: str, shards: Shards | None = None) -> "Database":
        """Create or migrate the database, or raise `UnusableDatabase`.

        No other process can claim the given `shards` until this one closes the database or ends.
        """
        backend = backend_for(url)
        try:
            await backend.prepare(shards)
        except FAILURES as error:
            await backend.close()
            raise unusable(backend, error) from error
        return cls(backend, shards)

    @asynccontextmanager
    async def write(
        self,
        *,
        server: int | None = None,
        user: int | None = None,
        fight: int | None = None,
        flushed: bool = True,
    ) -> AsyncIterator[Connection]:
        """One transaction, committed unless the block raises. Never call Discord inside it.

        It runs alone among the writes that name the same server, user or fight. One that names
        nothing runs alone in the whole database, which holds up every process.

        Unless it is `flushed`, it outlives the process but a power cut may take it back.
        """
        scope = Scope(server, user, fight)
        try:
            with self._explaining():
                async with self.backend.write(scope, flushed=flushed) as connection:
                    for watch in self._watches:
                        watch.note_write(scope)
                    yield connection
        finally:  # one that was cancelled may still have been committed
            self._writes_ended += 1
        self.commits += 1

    async def write_fight(
        self, server: int, fight: int, work: Callable[[Connection], Awaitable[_R]]
    ) -> _R:
        """A `write` whose `work` may call `release_file`, and may then have to start again.

        The server's lock is for the characters, which several fights may want at once.
        """
        with suppress(IdTaken):
            async with self.write(server=server, fight=fight) as connection:
                return await work(connection)
        async with self.write(server=server, fight=fight) as connection:
            keep_file(connection)
            return await work(connection)

    @property
    def generation(self) -> int | None:
        """What was read still holds while this is the same. None if other processes may write."""
        return self._writes_ended if isinstance(self.backend, SQLite) else None

    def watch(self, *, server: int, fight: int) -> Watch:
        """Call it inside a write that names both, so that no other can be under way."""
        watch = Watch(Scope(server=server, fight=fight))
        self._watches.add(watch)
        return watch

    @asynccontextmanager
    async def read(self, *, brief: bool = False) -> AsyncIterator[Connection]:
        """One consistent snapshot.

        A `brief` one finds a few rows by an index. SQLite runs it on the event loop, as it does a
        write that names a fight, so neither may scan a table unless the statement has the
        execution option `scans`.
        """
        with self._explaining():
            async with self.backend.read(brief=brief) as connection:
                yield connection

    async def close(self) -> None:
        await self.backend.close()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except StorageFailure as failure:
            if failure.__cause__ is None:  # the backend refused without trying
                self.failures[failure.cause] += 1
            raise
        except Exception as error:
            cause = self.backend.cause_of(error)
            if cause is None:
                raise
            self.failures[cause] += 1
            log.warning("The database is %s. Its driver says: %s", cause, in_words(error))
            raise StorageFailure(cause) from error


def unusable(backend: Backend, error: Exception) -> UnusableDatabase:
    return UnusableDatabase(f"cannot use the database {backend.place}: {in_words(error)}")


def backend_for(url: str) -> Backend:
    try:
        parsed = make_url(url.strip())
    except (ArgumentError, ValueError):
        raise UnusableDatabase(_NOT_A_URL) from None
    if parsed.get_backend_name() == "sqlite" and not parsed.host:
        return SQLite(_file_of(parsed))
    if parsed.get_backend_name() not in ("postgresql", "postgres"):
        raise UnusableDatabase(_NOT_A_URL)
    written_query = url.rpartition("?")[2] if parsed.query else ""
    if "@" in f"{parsed.host}{parsed.database}{written_query}":
        raise UnusableDatabase("DATABASE_URL: write an @ in the password as %40")
    if find_spec("asyncpg") is None:
        raise UnusableDatabase(
            'PostgreSQL needs its extra: in the checkout, run pip install ".[postgres]"'
        )
    from bot.storage.backends.postgres import Postgres

    return Postgres(parsed)


def _file_of(url: URL) -> Path:
    if not url.database or url.database == ":memory:":
        raise UnusableDatabase("DATABASE_URL must name a file: memory does not survive a restart")
    try:
        # Links are followed, so that two names for one file share its lock.
        return Path(url.database).expanduser().resolve()
    except (RuntimeError, OSError) as error:
        raise UnusableDatabase(f"DATABASE_URL: cannot find {url.database}: {error}") from None
