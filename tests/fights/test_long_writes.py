import asyncio
import sqlite3
from contextlib import closing

import pytest

from benchmarks.population import entrants
from bot.caller import Caller, FightRef
from bot.fights.play import operations
from bot.fights.roster import lineup
from bot.fights.write_path import Fights
from bot.storage.database import Database
from bot.storage.sheets import sheets
from rules.dice import RandomDice
from rules.model.fight import Fight
from rules.model.sheet import Sheet


def gm(request_id):
    return Caller(user_id=1, guild_id=1, channel_id=1, request_id=request_id, language="en", now=0)


async def add_sheet(connection, name, server):
    packed = sheets.Packed.of(Sheet(name=name, hp=5))
    owner = {"guild_id": server, "owner_id": 1, "shelf": "bestiary"}
    return (await sheets.add(connection, [packed], **owner))[0]


@pytest.mark.parametrize("takes_the_id", [False, True])
async def test_another_server_writes_while_a_horde_plays_after_a_write(tmp_path, takes_the_id):
    path = tmp_path / "fights.sqlite3"
    database = await Database.open(f"sqlite:///{path}")
    fights, written = Fights(database, RandomDice(0)), asyncio.Event()
    fight_ref = FightRef((await fights.open(gm(1), None, Fight())).fight_id)
    for number, entrant in enumerate(entrants(4), 2):
        automatic = entrant.model_copy(update={"auto": True})
        await fights.change(gm(number), fight_ref, lineup.add, automatic, 1, None)

    async def write_and_begin(transaction):
        sheet_id = await add_sheet(transaction.connection, "Own", 1)
        await operations.begin(transaction, None)
        written.set()
        return sheet_id

    async def elsewhere():
        await written.wait()
        async with database.write(server=2, fight=0) as connection:
            if takes_the_id:
                await add_sheet(connection, "Other", 2)
            else:
                await connection.execute(sheets.sheets.delete().filter_by(guild_id=2))
            assert await sheets.count(connection, sheets.sheets.c.guild_id == 1) == 0

    receipt, _ = await asyncio.gather(fights.change(gm(9), fight_ref, write_and_begin), elsewhere())
    await database.close()

    with closing(sqlite3.connect(path)) as connection:
        stored = connection.execute("SELECT id FROM sheets WHERE name = 'Own'").fetchall()
        logged = connection.execute("SELECT count(*), sum(automatic) FROM entries").fetchone()
    assert stored == [(receipt.result,)] == [(1 + takes_the_id,)]
    assert logged[0] == receipt.last_entry
    assert logged[1] >= 8
