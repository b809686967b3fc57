"""Backing up a database, even one in use, and restoring it into either kind.

These block the event loop: they are for the command line, never for the running bot.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from bot.storage import schema
from bot.storage.backends import sqlite_file
from bot.storage.backends.sqlite import SQLite
from bot.storage.backup import archive, transfer
from bot.storage.database import FAILURES, Backend, backend_for, unusable
from bot.storage.errors import UnusableDatabase
from bot.storage.shards import Shards
from bot.storage.tables import fights

if TYPE_CHECKING:
    from bot.storage.backends.postgres import Postgres

_NOT_EMPTY = "it is not empty: add --replace to put the backup in its place"
_NOTHING = "there is nothing to back up: check DATABASE_URL"


@dataclass(frozen=True)
class Outcome:
    place: str
    fights: int
    set_aside: Path | None = None


async def back_up(url: str, file: Path) -> Outcome:
    backend = backend_for(url)
    try:
        with sqlite_file.staged(file) as draft:
            plain = draft.with_name("plain")
            async with _using(backend):
                await _snapshot(backend, plain)
                archive.check(plain)
            saved = _fights_in(plain)
            archive.pack(plain, draft)
    except OSError as error:
        raise UnusableDatabase(f"cannot write {file}: {error.strerror}") from error
    return Outcome(backend.place, saved)


async def restore(url: str, file: Path, *, replace: bool) -> Outcome:
    """The backup is checked and migrated on the side, before the database is touched."""
    backend = backend_for(url)
    with TemporaryDirectory(prefix="escarmouche-") as folder:
        ready, set_aside = Path(folder) / "ready", None
        archive.unpack(file, ready)
        async with _using(backend):
            if isinstance(backend, SQLite):
                set_aside = _swap_in(ready, backend.path, replace=replace)
            else:
                await backend.claim(Shards(), migrating=False)
                async with backend.alone("start") as connection:
                    await connection.run_sync(_load, ready, replace=replace)
        return Outcome(backend.place, _fights_in(ready), set_aside)


@asynccontextmanager
async def _using(backend: Backend) -> AsyncIterator[None]:
    try:
        yield
    except FAILURES as error:
        raise unusable(backend, error) from error
    finally:
        await backend.close()


async def _snapshot(backend: "SQLite | Postgres", plain: Path) -> None:
    if isinstance(backend, SQLite):
        if not backend.path.is_file():
            raise UnusableDatabase(_NOTHING)
        sqlite_file.copy(backend.path, plain)
        return
    async with backend.patient.connect() as connection:
        await connection.execution_options(isolation_level="REPEATABLE READ")
        await connection.run_sync(_dump, plain)


def _dump(source: Connection, plain: Path) -> None:
    """At the source's own revision: a backup migrates nothing."""
    revision = schema.revision_of(source)
    if revision is None:
        raise UnusableDatabase(_NOTHING)
    with sqlite_file.writing(plain) as target:
        schema.migrate(target, revision)
        transfer.replace_rows(source, target, transfer.tables_of(target))


def _load(target: Connection, ready: Path, *, replace: bool) -> None:
    """In one transaction, so that a refusal or a failure takes the migration back too."""
    schema.migrate(target)
    with sqlite_file.reading(ready) as source:
        tables = transfer.tables_of(source)
        if not replace and transfer.holds_rows(target, tables):
            raise UnusableDatabase(_NOT_EMPTY)
        transfer.replace_rows(source, target, tables)


def _swap_in(ready: Path, path: Path, *, replace: bool) -> Path | None:
    """The whole file is replaced, since it may be damaged or from a newer release."""
    sqlite_file.make_room(path)
    claim = sqlite_file.claim(path)
    try:
        occupied = path.exists() and _is_occupied(path)
        if occupied and not replace:
            raise UnusableDatabase(_NOT_EMPTY)
        if occupied:
            _keep_counters(path, ready)
        with sqlite_file.staged(path) as draft:
            sqlite_file.copy(ready, draft)
            return _clear(path, keep=occupied)
    finally:
        claim.release()


def _is_occupied(path: Path) -> bool:
    try:
        with sqlite_file.reading(path) as connection:
            return transfer.holds_rows(connection, transfer.tables_of(connection))
    except DBAPIError:  # damaged
        return True


def _keep_counters(path: Path, ready: Path) -> None:
    """Buttons sent since the backup must not fit the fights opened after the restore."""
    with sqlite_file.writing(ready) as new:
        for table in transfer.tables_of(new):
            with suppress(DBAPIError), sqlite_file.reading(path) as old:
                transfer.raise_counters(new, transfer.counters(old, [table]))


def _clear(path: Path, *, keep: bool) -> Path | None:
    """A journal goes with its file: left behind, it would be applied to the new one."""
    names = (sqlite_file.beside(path, f".replaced-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in ("", "-wal", "-shm", "-journal"):
        part = sqlite_file.beside(path, suffix)
        if keep and part.exists():
            part.rename(sqlite_file.beside(aside, suffix))
        part.unlink(missing_ok=True)
    return aside if keep else None


def _fights_in(path: Path) -> int:
    with sqlite_file.reading(path) as connection:
        return connection.execute(select(func.count()).select_from(fights)).scalar_one()
