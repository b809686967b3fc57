import pytest

from bot.delivery.departures import retention
from bot.storage.shards import Shards
from bot.text.durations import DAY
from tests.support import databases


async def tables_in_use(table):
    stored = await databases.contents(table.url)
    return {name for name, rows in stored.items() if rows} - {"alembic_version", "registrations"}


@pytest.fixture
def two_days(monkeypatch):
    monkeypatch.setattr(retention, "KEPT_DAYS", 2)


async def wait(table, days):
    for _ in range(days):
        await table.env.advance_time(DAY)


async def played(table):
    await table.set_up("Aria")
    await table.slash(table.one, "orders write", text="zebra")
    await table.slash(table.one, "orders write", text="dodge")
    await table.slash(table.one, "orders settings", time_zone="Paris")
    return await tables_in_use(table)


def removal(table, **more):
    table.env.backend.emit("GUILD_DELETE", {"id": str(table.guild.id), **more})


async def test_a_servers_data_goes_thirty_days_after_the_bot(table):
    used = await played(table)
    removal(table)
    await wait(table, 29)
    assert await tables_in_use(table) == used | {"departures"}
    await wait(table, 2)
    assert await tables_in_use(table) == {"habits"}


async def test_a_removal_while_the_bot_was_offline_counts_and_spares_other_servers(table, two_days):
    await played(table)
    other = table.env.create_guild("Other")
    hall, host = other.create_text_channel("hall"), other.add_member(table.gm.user)
    await table.slash(host, "init start", channel=hall)
    del table.env.backend.guilds[table.guild.id]
    await table.restart()
    await wait(table, 4)
    assert await table.row() is None
    assert await table.row(hall)


async def test_a_server_that_comes_back_keeps_everything(table, two_days):
    used = await played(table)
    removal(table)
    await wait(table, 1)
    await table.restart()
    await wait(table, 3)
    assert await tables_in_use(table) == used


async def test_an_outage_is_no_removal(table, two_days):
    used = await played(table)
    removal(table, unavailable=True)
    await wait(table, 4)
    assert await tables_in_use(table) == used


async def test_another_shards_servers_are_left_to_it(table, monkeypatch):
    used = await played(table)
    await databases.run(table.url, f"INSERT INTO departures VALUES ({table.guild.id}, 0)")
    table.database.shards = Shards(2, (1 - (table.guild.id >> 22) % 2,))
    monkeypatch.setattr(table.env.bot, "get_guild", lambda guild_id: None)
    await wait(table, 1)
    assert await tables_in_use(table) == used | {"departures"}
    table.database.shards = Shards()
    await wait(table, 1)
    assert await tables_in_use(table) == {"habits"}
