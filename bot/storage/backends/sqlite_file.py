"""A SQLite file as a whole: locking, copying and migrating it. Everything here blocks."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy import Connection, NullPool, create_engine

from bot.storage import schema
from bot.storage.errors import UnusableDatabase

_PATIENCE = 5  # seconds, for another process's lock


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def make_room(path: Path) -> None:
    if path.is_dir():
        raise UnusableDatabase("it is a folder, and DATABASE_URL must name a file")
    if path.parent.is_file():
        raise UnusableDatabase(f"{path.parent} is not a folder")
    path.parent.mkdir(parents=True, exist_ok=True)
    # Checked before opening, which would leave read-only journal files beside a read-only file.
    for needed in (path.parent, path):
        if needed.exists() and not os.access(needed, os.W_OK):
            raise UnusableDatabase(f"no permission to write to {needed}")


def claim(path: Path) -> BaseFileLock:
    """The system releases the lock when the process ends, however it ends."""
    lock = FileLock(beside(path, ".lock"), thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise UnusableDatabase(
            "another Escarmouche process is using it: stop that one first"
        ) from None
    return lock


@contextmanager
def reading(path: Path) -> Iterator[Connection]:
    """Leaves the file as it is, byte for byte."""
    # Closing a writable connection would fold in the journal that a crash left. With no journal,
    # a read-only connection would leave an empty one behind.
    with _connected(path, "ro" if beside(path, "-wal").exists() else "rw") as connection:
        yield connection


@contextmanager
def writing(path: Path) -> Iterator[Connection]:
    """Foreign keys are off, or a migration that rebuilds a table would empty its dependants."""
    with _connected(path, "rwc") as connection, connection.begin():
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


@contextmanager
def _connected(path: Path, mode: str) -> Iterator[Connection]:
    def connect() -> sqlite3.Connection:
        address = f"{path.absolute().as_uri()}?mode={mode}"
        return sqlite3.connect(address, timeout=_PATIENCE, isolation_level=None, uri=True)

    engine = create_engine("sqlite://", creator=connect, poolclass=NullPool, hide_parameters=True)
    with engine.connect() as connection:
        yield connection


def copy(source: Path, target: Path) -> None:
    """One consistent snapshot, which holds up no writer."""
    with reading(source) as connection:
        connection.exec_driver_sql("VACUUM INTO ?", (str(target.absolute()),))


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A file to write, which takes this name only once it is whole and on disk."""
    with TemporaryDirectory(prefix=".escarmouche-", dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        yield draft
        draft.chmod(0o600)
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(path)


def upgrade(path: Path) -> Path | None:
    """Create or migrate the file. Returns the copy made beforehand, if one was needed."""
    revision = kept = None
    if path.exists():
        with reading(path) as connection:
            revision = schema.revision_of(connection)
    if revision not in (None, schema.revisions()[-1]):
        kept = beside(path, f".schema-{revision}")
        with staged(kept) as draft:
            copy(path, draft)
    _use_wal(path)
    with writing(path) as connection:
        schema.migrate(connection)
    return kept


def _use_wal(path: Path) -> None:
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            with closing(sqlite3.connect(path, timeout=_PATIENCE)) as connection:
                connection.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            # Here SQLite fails without waiting for the other connection.
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
