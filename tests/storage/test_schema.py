import importlib
import pkgutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import bot.storage
from bot.storage.database import Database
from bot.storage.tables import metadata
from bot.storage.trouble import UnusableDatabase


async def test_the_migrations_build_exactly_the_tables_that_the_code_declares(tmp_path):
    for module in pkgutil.iter_modules(bot.storage.__path__, "bot.storage."):
        importlib.import_module(module.name)
    database = await Database.open(f"sqlite:///{tmp_path}/new/folder/fights.sqlite3")
    async with database.read() as connection:
        differences = await connection.run_sync(
            lambda sync: compare_metadata(MigrationContext.configure(sync), metadata)
        )
        pragmas = [
            (await connection.exec_driver_sql(f"PRAGMA {name}")).scalar()
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    await database.close()
    assert differences == []
    assert pragmas == ["wal", 2, 1]


async def test_a_database_from_a_newer_release_is_refused(sqlite_url):
    with closing(sqlite3.connect(sqlite_url.removeprefix("sqlite:///"))) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnusableDatabase, match="newer release"):
        await Database.open(sqlite_url)
