import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy import event, text

from bot.storage.backends import sqlite
from bot.storage.database import Database
from bot.storage.errors import StorageFailure
from bot.storage.servers import servers


@pytest.fixture
async def database(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE", 60)
    database = await Database.open(f"sqlite:///{tmp_path / 'fights.sqlite3'}")
    yield database
    await database.close()


async def statements_on_the_loop(database, transaction):
    loop, ran = threading.current_thread(), {}

    def note(sql):
        ran[sql.split()[0]] = threading.current_thread() is loop

    for engine in (database.backend.readers, database.backend.writers):
        event.listen(engine, "connect", lambda driver, _: driver.set_trace_callback(note))
    async with transaction as connection:
        await servers.save(connection, 1, await servers.load(connection, 1))
    return ran


async def test_a_fights_write_leaves_only_its_flush_to_the_thread(database):
    ran = await statements_on_the_loop(database, database.write(fight=1))
    assert (ran["SELECT"], ran["INSERT"], ran["COMMIT"]) == (True, True, False)


async def test_other_writes_stay_off_the_loop(database):
    ran = await statements_on_the_loop(database, database.write(server=1))
    assert (ran["SELECT"], ran["INSERT"], ran["COMMIT"]) == (False, False, False)


async def speak(database, server, language):
    async with database.write(server=server) as connection:
        await servers.save(connection, server, servers.ServerConfig(language=language))


async def test_a_write_holds_up_only_its_own_server_until_it_writes(database):
    async with database.write(server=1, fight=1) as connection:
        await servers.load(connection, 1)
        same_server = asyncio.create_task(speak(database, 1, "en"))
        await speak(database, 2, "fr")
        assert not same_server.done()
        await servers.save(connection, 1, servers.ServerConfig(language="fr"))
        assert (await servers.load(connection, 1)).language == "fr"
    await same_server
    async with database.read() as connection:
        assert [(await servers.load(connection, n)).language for n in (1, 2)] == ["en", "fr"]


@pytest.mark.parametrize("fight", [None, 1])
async def test_a_cancelled_write_is_rolled_back_and_frees_the_file(database, fight):
    written = asyncio.Event()

    async def unfinished():
        async with database.write(server=1, fight=fight) as connection:
            while True:
                await servers.save(connection, 1, servers.ServerConfig(language="fr"))
                written.set()
                await asyncio.sleep(0)

    task = asyncio.create_task(unfinished())
    await written.wait()
    task.cancel()
    await asyncio.wait([task])
    with closing(sqlite3.connect(database.backend.path, timeout=0)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert other.execute("SELECT count(*) FROM servers").fetchone() == (0,)
    await speak(database, 1, "en")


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
            return await connection.execute(text("PRAGMA synchronous"))

    await write()
    with closing(sqlite3.connect(database.backend.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        waiting = asyncio.create_task(write())
        await asyncio.sleep(0.1)
        assert not waiting.done()
    assert (await waiting).scalar() == 2  # FULL


async def test_a_write_that_is_not_flushed_leaves_the_next_one_flushed(database):
    levels = []
    for flushed in (True, False, True):
        async with database.write(fight=1, flushed=flushed) as connection:
            levels.append(await connection.scalar(text("PRAGMA synchronous")))
    assert levels == [2, 1, 2]


async def test_every_write_that_a_lock_refuses_is_counted(database, monkeypatch):
    monkeypatch.setattr(sqlite, "PATIENCE", 0.1)

    async def write(server):
        with pytest.raises(StorageFailure):
            async with database.write(server=server, fight=server) as connection:
                await servers.save(connection, server, servers.ServerConfig())

    with closing(sqlite3.connect(database.backend.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        await asyncio.gather(*map(write, range(1, 6)))
    assert database.failures == {"locked": 5}
