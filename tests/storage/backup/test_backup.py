import gzip

import pytest
from sqlalchemy import text

from bot.storage.backup import back_up, restore
from bot.storage.database import Database
from bot.storage.errors import UnusableDatabase
from bot.storage.shards import Shards
from tests.support.databases import contents, file_of, make_older, run
from tests.support.messages.catalogue import says
from tests.support.portraits import RED, colour_shown, upload


@pytest.fixture(params=["sqlite", "postgresql"])
def blank_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'restored.sqlite3'}"
    return request.getfixturevalue("blank_postgres_url")


@pytest.fixture
async def backup(table, tmp_path):
    """Made while the bot runs."""
    await table.set_up("Aria", "Borin")
    await back_up(table.url, tmp_path / "backup.gz")
    return tmp_path / "backup.gz"


async def test_everything_comes_back_and_play_goes_on(blank_url, table, tmp_path):
    await table.set_up("Aria", "Borin")
    await table.slash(table.one, "sheet edit", portrait=upload(RED))
    await run(table.url, "UPDATE sheets SET master_id = 2 WHERE id = 1")  # a later row
    await table.slash(table.gm, "init start", table.guild.create_text_channel("gone"))
    async with table.database.write() as connection:
        await connection.execute(text("DELETE FROM fights WHERE id = 2"))
    await back_up(table.url, tmp_path / "backup.gz")

    assert (await restore(blank_url, tmp_path / "backup.gz", replace=False)).fights == 1
    assert await contents(blank_url) == await contents(table.url)
    table.url = blank_url
    await table.restart()
    assert await colour_shown(await table.slash(table.one, "sheet show")) == RED
    assert says(await table.press(table.gm, "Brace"), "told-brace")
    elsewhere = table.guild.create_text_channel("elsewhere")
    await table.slash(table.gm, "init start", elsewhere)
    assert (await table.row(elsewhere)).id == 3, "a deleted fight's id does not come back"


async def test_an_older_database_is_saved_as_it_is_and_migrated_on_restoring(
    blank_url, database_url, tmp_path
):
    await make_older(blank_url)
    await back_up(blank_url, tmp_path / "older.gz")
    assert await run(blank_url, "SELECT version_num FROM alembic_version") == "0001"
    await restore(database_url, tmp_path / "older.gz", replace=False)
    assert await run(database_url, "SELECT name FROM fights WHERE NOT held") == "Old"
    assert await run(database_url, "SELECT user_id FROM seats") == 3


async def test_a_database_is_replaced_only_when_asked_and_not_in_use(blank_url, backup, table):
    await make_older(blank_url)
    before = await contents(blank_url)
    with pytest.raises(UnusableDatabase, match="--replace"):
        await restore(blank_url, backup, replace=False)
    assert await contents(blank_url) == before

    running = await Database.open(blank_url, Shards(2, (1,)))
    with pytest.raises(UnusableDatabase, match="another Escarmouche process"):
        await restore(blank_url, backup, replace=True)
    await running.close()
    await restore(blank_url, backup, replace=True)
    assert await contents(blank_url) == await contents(table.url)


async def test_ids_given_out_since_the_backup_do_not_come_back(backup, table):
    second, third = (table.guild.create_text_channel(name) for name in ("second", "third"))
    await table.slash(table.gm, "init start", second)
    await table.database.close()
    await restore(table.url, backup, replace=True)
    await table.restart()
    await table.slash(table.gm, "init start", third)
    assert await table.row(second) is None
    assert (await table.row(third)).id == 3


async def test_a_damaged_backup_changes_nothing(blank_url, backup, tmp_path):
    await make_older(blank_url)
    before, whole = await contents(blank_url), backup.read_bytes()
    plain, middle = gzip.decompress(whole), len(whole) // 2
    for data in (
        whole[:middle],
        whole[:middle] + bytes([whole[middle] ^ 1]) + whole[middle + 1 :],
        plain[: len(plain) // 2],
        plain[:-4096] + b"\xff" * 4096,
        gzip.compress(b""),
        gzip.compress(b"Not a database. " * 20),
        b"",
    ):
        backup.write_bytes(data)
        with pytest.raises(UnusableDatabase, match="cannot restore"):
            await restore(blank_url, backup, replace=True)
    assert await contents(blank_url) == before


async def test_a_ruined_file_is_set_aside_for_a_bare_database(sqlite_url, tmp_path):
    ruined = tmp_path / "ruined"
    ruined.write_text("Not a database. " * 20)
    outcome = await restore(f"sqlite:///{ruined}", file_of(sqlite_url), replace=True)
    assert outcome.set_aside.read_text() == "Not a database. " * 20
    assert await contents(f"sqlite:///{ruined}") == await contents(sqlite_url)


async def test_a_failure_midway_leaves_postgresql_as_it_was(postgres_url, tmp_path):
    older = f"sqlite:///{tmp_path / 'older'}"
    await make_older(older)
    await restore(postgres_url, file_of(older), replace=False)
    await run(postgres_url, "UPDATE seats SET number = 2")
    await run(postgres_url, "ALTER TABLE seats ADD CHECK (number = 2)")
    before = await contents(postgres_url)
    with pytest.raises(UnusableDatabase, match="check constraint"):
        await restore(postgres_url, file_of(older), replace=True)
    assert await contents(postgres_url) == before


async def test_a_database_that_is_not_there_makes_no_backup(blank_url, tmp_path):
    with pytest.raises(UnusableDatabase, match="nothing to back up"):
        await back_up(blank_url, tmp_path / "backup.gz")
    assert list(tmp_path.iterdir()) == []
