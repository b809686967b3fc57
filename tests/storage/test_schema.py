import importlib
import pkgutil
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

import bot.storage
from bot.storage.database import Database
from bot.storage.errors import UnusableDatabase
from bot.storage.shards import Shards
from bot.storage.tables import metadata
from tests.support.databases import contents, file_of, make_older, outside, run


def differences(connection):
    for module in pkgutil.walk_packages(bot.storage.__path__, "bot.storage."):
        importlib.import_module(module.name)
    return compare_metadata(MigrationContext.configure(connection), metadata)


async def test_the_migrations_build_exactly_the_tables_that_the_code_declares(tmp_path):
    database = await Database.open(f"sqlite:///{tmp_path}/new/folder/fights.sqlite3")
    async with outside(f"sqlite:///{database.backend.path}") as connection:
        found = await connection.run_sync(differences)
    async with database.write() as connection:
        pragmas = [
            (await connection.execute(text(f"PRAGMA {name}"))).scalar()
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    await database.close()
    assert found == []
    assert pragmas == ["wal", 2, 1]


async def test_they_build_the_same_in_postgresql(postgres_url):
    async with outside(postgres_url) as connection:
        assert await connection.run_sync(differences) == []


async def test_a_database_from_a_newer_release_is_refused(database_url):
    await run(database_url, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnusableDatabase, match="newer release"):
        await Database.open(database_url, Shards())


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
@pytest.mark.parametrize("crashed", [False, True])
async def test_a_newer_file_is_left_byte_for_byte(sqlite_url, tmp_path, journal, crashed):
    def files():
        found = (tmp_path / "newer", tmp_path / "newer-wal")
        return [path.read_bytes() for path in found if path.exists()]

    def copy():
        for suffix in ("", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copy(f"{file_of(sqlite_url)}{suffix}", tmp_path / f"newer{suffix}")

    with closing(sqlite3.connect(file_of(sqlite_url), isolation_level=None)) as raw:
        raw.execute(f"PRAGMA journal_mode={journal}")
        raw.execute("UPDATE alembic_version SET version_num = '9999'")
        if not crashed:
            raw.close()
        copy()
    before = files()
    with pytest.raises(UnusableDatabase, match="newer release"):
        await Database.open(f"sqlite:///{tmp_path / 'newer'}", Shards())
    assert files() == before


async def test_a_file_is_copied_before_a_migration_and_only_then(tmp_path):
    url = f"sqlite:///{tmp_path / 'old'}"
    await make_older(url)
    before = await contents(url)
    for _ in range(2):
        await (await Database.open(url)).close()
    (kept,) = tmp_path.glob("old.*")
    assert await contents(f"sqlite:///{kept}") == before != await contents(url)
