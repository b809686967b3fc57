"""Which processes may use one database together."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from bot.storage import database as databases
from bot.storage.backends import postgres as backend
from bot.storage.database import Database
from bot.storage.errors import StorageFailure, UnusableDatabase
from bot.storage.shards import Shards
from tests.standin.driver import until
from tests.support import postgres
from tests.support.databases import file_of, run


@pytest.fixture
async def claim(monkeypatch):
    monkeypatch.setattr(backend, "HEARTBEAT", 0.01)
    async with AsyncExitStack() as stack:

        async def opened(url, count=1, ids=(0,)):
            database = await Database.open(url, Shards(count, ids))
            stack.push_async_callback(database.close)
            return database

        yield opened


async def test_a_sqlite_file_has_one_process_whatever_its_name(claim, sqlite_url, tmp_path):
    first = await claim(sqlite_url, 2, (0,))
    (tmp_path / "link").symlink_to(file_of(sqlite_url))
    with pytest.raises(UnusableDatabase, match="another Escarmouche process"):
        await claim(f"sqlite:///{tmp_path / 'link'}", 2, (1,))
    await first.close()
    await claim(sqlite_url)


@pytest.mark.parametrize(
    ("count", "ids", "cause"),
    [(4, (2, 1), "serves shard 1"), (8, (7,), "SHARD_COUNT=4"), (1, (0,), "another Escarmouche")],
)
async def test_shards_that_may_overlap_are_refused(claim, postgres_url, count, ids, cause):
    await claim(postgres_url, 4, (0, 1))
    with pytest.raises(UnusableDatabase, match=cause):
        await claim(postgres_url, count, ids)
    await claim(postgres_url, 4, (2, 3))


async def test_no_migration_runs_under_another_process(claim, postgres_url):
    await claim(postgres_url, 2, (0,))
    await run(postgres_url, "UPDATE alembic_version SET version_num = '0001'")
    with pytest.raises(UnusableDatabase, match="stop the older release"):
        await claim(postgres_url, 2, (1,))


async def test_a_lost_claim_stops_writes_until_it_is_back(claim, postgres_url, caplog):
    database, regained = await claim(postgres_url), asyncio.Event()
    keeping = asyncio.create_task(database.backend.keep_claim(regained.set))
    door = f"ALTER DATABASE {postgres.name_of(postgres_url)} ALLOW_CONNECTIONS"
    await postgres.administer(f"{door} false")
    await postgres.cut_off(postgres_url)
    await until(lambda: "is lost" in caplog.text)
    for transaction in (database.write, database.read):
        with pytest.raises(StorageFailure, match="unavailable"):
            async with transaction():
                pass
    await postgres.administer(f"{door} true")
    await until(regained.is_set)
    async with database.write():
        pass
    with pytest.raises(UnusableDatabase):
        await claim(postgres_url)
    keeping.cancel()


async def test_a_claim_that_another_process_took_is_given_up(claim, postgres_url):
    database = await claim(postgres_url, 2, (0,))
    await postgres.cut_off(postgres_url)
    await claim(postgres_url, 2, (0,))
    with pytest.raises(UnusableDatabase, match="serves shard 0"):
        await database.backend.keep_claim(pytest.fail)


async def test_a_wrong_password_is_not_quoted(postgres_url):
    with pytest.raises(UnusableDatabase, match="authentication failed") as refused:
        await Database.open(f"postgres://tests:s%40cret@{postgres_url.partition('@')[2]}")
    assert "cret" not in str(refused.value)


async def test_the_usual_options_of_an_address_work(claim, postgres_url):
    await claim(f"{postgres_url}?sslmode=disable")


async def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(databases, "find_spec", lambda name: None)
    with pytest.raises(UnusableDatabase, match=r"\[postgres\]"):
        await Database.open("postgresql://")


def test_an_unescaped_password_is_not_taken_for_a_host():
    with pytest.raises(UnusableDatabase, match="%40"):
        databases.backend_for("postgresql://me:s@c/ret@127.0.0.1/fights")
