from sqlalchemy import insert, select

from bot.storage import schema
from bot.storage.database import Database
from bot.storage.tables import snapshots
from tests.storage.backup import test_backup
from tests.support.databases import make_older, outside

blank_url = test_backup.blank_url
STATE = r'{"name":"Sélène \"l\\Ombre\""}'


async def test_snapshots_left_as_text_are_read_beside_compressed_ones(blank_url):
    await make_older(blank_url)
    async with outside(blank_url) as connection:
        await connection.run_sync(schema.migrate, "0013")
        await connection.exec_driver_sql(
            f"INSERT INTO snapshots VALUES (7, 1, 1, 1, '{STATE}', NULL)"
        )
    database = await Database.open(blank_url)
    async with database.write() as connection:
        await connection.execute(insert(snapshots).values((7, 2, 2, 1, STATE, None)))
        states = list(await connection.scalars(select(snapshots.c.state)))
    await database.close()
    assert states == [STATE, STATE]
