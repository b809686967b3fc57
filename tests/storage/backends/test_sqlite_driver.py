import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest

from bot.storage.backends import sqlite
from bot.storage.backends.sqlite_driver import driver_of
from bot.storage.database import Database
from bot.storage.servers import servers


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE", 60)
    database = await Database.open(f"sqlite:///{tmp_path / 'fights.sqlite3'}")
    yield database
    await database.close()


async def statements_on_the_loop(transaction):
    loop, ran = threading.current_thread(), {}

    def note(sql):
        ran[sql.split()[0]] = threading.current_thread() is loop

    async with transaction as connection:
        await driver_of(connection).set_trace_callback(note)
        await servers.load(connection, 1)
    return ran


async def test_a_brief_write_leaves_only_its_flush_to_the_thread(database):
    ran = await statements_on_the_loop(database.write(fight=1))
    assert (ran["SELECT"], ran["COMMIT"]) == (True, False)


async def test_other_transactions_stay_off_the_loop(database):
    for transaction in (database.read(), database.write(server=1)):
        assert not (await statements_on_the_loop(transaction))["SELECT"]


async def test_a_brief_read_is_one_snapshot(database):
    async with database.read(brief=True) as reader:
        before = await servers.load(reader, 1)
        async with database.write(server=1) as writer:
            await servers.save(writer, 1, servers.ServerConfig(language="fr"))
        assert await servers.load(reader, 1) == before
    async with database.read(brief=True) as reader:
        assert (await servers.load(reader, 1)).language == "fr"


async def test_a_brief_write_waits_for_a_lock_without_stopping_the_loop(database):
    async def write():
        async with database.write(fight=1) as connection:
            return await connection.exec_driver_sql("PRAGMA synchronous")

    await write()
    with closing(sqlite3.connect(database.backend.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        waiting = asyncio.create_task(write())
        await asyncio.sleep(0.1)
        assert not waiting.done()
    assert (await waiting).scalar() == 2  # FULL
