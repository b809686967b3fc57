"""A backup's file: a SQLite database under gzip, whose checksum shows any damage."""

import gzip
import shutil
import zlib
from collections import deque
from pathlib import Path

from sqlalchemy import delete
from sqlalchemy.exc import DBAPIError

from bot.storage import schema
from bot.storage.backends import sqlite_file
from bot.storage.backup import transfer
from bot.storage.errors import UnusableDatabase, in_words
from bot.storage.servers.registrations import registrations

_GZIP, _SQLITE = b"\x1f\x8b", b"SQLite format 3\0"


def pack(database: Path, archive: Path) -> None:
    with (
        database.open("rb") as plain,
        archive.open("wb") as file,
        gzip.GzipFile("", "wb", 6, file) as packed,
    ):
        shutil.copyfileobj(plain, packed)


def unpack(archive: Path, database: Path) -> None:
    """Leaves a sound database at this release's schema. A bare SQLite file is taken too."""
    try:
        _extract(archive, database)
        check(database)
        with sqlite_file.writing(database) as connection:
            schema.migrate(connection)
            connection.execute(delete(registrations))
    except (EOFError, zlib.error, gzip.BadGzipFile, DBAPIError, UnicodeError) as error:
        reason = f"it is damaged ({in_words(error)})"
        raise UnusableDatabase(f"cannot restore {archive}: {reason}") from error
    except OSError as error:
        raise UnusableDatabase(f"cannot restore {archive}: {error.strerror}") from error
    except UnusableDatabase as error:
        raise UnusableDatabase(f"cannot restore {archive}: {in_words(error)}") from error


def _extract(archive: Path, database: Path) -> None:
    with archive.open("rb") as file:
        start = file.read(len(_SQLITE))
    if start == _SQLITE:
        sqlite_file.copy(archive.resolve(), database)
        # With no checksum, text that cannot be decoded is the only sign of damage within a row.
        with sqlite_file.reading(database) as connection:
            for table in transfer.tables_of(connection):
                deque(connection.execute(table.select()), maxlen=0)
    elif start.startswith(_GZIP):
        with gzip.open(archive) as packed, database.open("wb") as plain:
            shutil.copyfileobj(packed, plain)
    else:
        raise UnusableDatabase("it is not a backup made by `escarmouche backup`")


def check(database: Path) -> None:
    with sqlite_file.reading(database) as connection:
        if schema.revision_of(connection) is None:
            raise UnusableDatabase("it holds nothing of Escarmouche's")
        if (verdict := connection.exec_driver_sql("PRAGMA integrity_check").scalar()) != "ok":
            raise UnusableDatabase(f"it is damaged ({' '.join(str(verdict).split())})")
        if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise UnusableDatabase(f"it is damaged ({orphan[0]} refers to a missing row)")
