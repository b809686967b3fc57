"""Looking at and meddling with a database of either kind, from outside the bot."""

import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

from sqlalchemy import NullPool, event, select
from sqlalchemy.ext.asyncio import create_async_engine

from bot.storage import schema
from bot.storage.backup import transfer
from bot.storage.compressed import decompressed
from tests.support import postgres


def is_sqlite(url):
    return url.startswith("sqlite")


def file_of(url):
    return Path(url.removeprefix("sqlite:///"))


@asynccontextmanager
async def outside(url):
    """A transaction that claims and migrates nothing."""
    driver = "+aiosqlite:" if is_sqlite(url) else "+asyncpg:"
    engine = create_async_engine(url.replace(":", driver, 1), poolclass=NullPool)
    async with engine.begin() as connection:
        yield connection


async def run(url, statement):
    async with outside(url) as connection:
        result = await connection.exec_driver_sql(statement)
        return result.scalar() if result.returns_rows else None


async def contents(url):
    """With snapshots as text, so that a search for a word reaches them."""

    def rows(connection, table):
        for row in connection.execute(select(table)):
            packed = table.name == "snapshots"
            yield tuple(decompressed(v) if packed and isinstance(v, bytes) else v for v in row)

    def read(connection):
        return {
            table.name: sorted(rows(connection, table), key=repr)
            for table in transfer.tables_of(connection)
        }

    async with outside(url) as connection:
        return await connection.run_sync(read)


async def make_older(url):
    """The first schema, with one server's fight."""
    async with outside(url) as connection:
        await connection.run_sync(schema.migrate, schema.revisions()[0])
        await connection.exec_driver_sql(
            "INSERT INTO fights VALUES (7, 1, 2, 'Old', 'en', 1, 0, 0, 0, NULL, false, 0, 9, '{}')"
        )
        await connection.exec_driver_sql("INSERT INTO seats VALUES (7, 1, 3, true)")


@asynccontextmanager
async def locked(url, _database):
    if is_sqlite(url):
        with closing(sqlite3.connect(file_of(url), isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield
    else:
        async with postgres.connected(url) as other, other.transaction():
            await other.execute("SELECT 1 FROM fights FOR UPDATE")
            yield


@asynccontextmanager
async def read_only(url, database):
    """File modes do not bind root, or a file that is already open."""
    if is_sqlite(url):
        async with _on_each_write(database.backend.writers, "PRAGMA query_only=ON"):
            yield
    else:
        async with _on_each_write(
            database.backend.writers.sync_engine, "SET TRANSACTION READ ONLY"
        ):
            yield


@asynccontextmanager
async def full(url, database):
    """Room runs out at the outbox, which is the last thing that an action writes."""
    if is_sqlite(url):
        await run(url, "CREATE TABLE ballast (weight)")
        grow = "INSERT INTO ballast VALUES (zeroblob(10000000))"
        await run(url, f"CREATE TRIGGER fill BEFORE INSERT ON outbox BEGIN {grow}; END")
        async with _on_each_write(database.backend.writers, "PRAGMA max_page_count=1000"):
            yield
        await run(url, "DROP TRIGGER fill")
        await run(url, "DROP TABLE ballast")
    else:
        fail = "RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'"
        await run(url, f"CREATE FUNCTION fill() {fail}")
        await run(url, "CREATE TRIGGER fill BEFORE INSERT ON outbox EXECUTE FUNCTION fill()")
        yield
        await run(url, "DROP FUNCTION fill CASCADE")


@asynccontextmanager
async def _on_each_write(engine, statement):
    def first(_connection, cursor, *_):
        cursor.execute(statement)

    event.listen(engine, "before_cursor_execute", first)
    yield
    event.remove(engine, "before_cursor_execute", first)
