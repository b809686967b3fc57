"""What SQLite's single writer guarantees, PostgreSQL's locks must too."""

import asyncio
from itertools import count

import pytest
from sqlalchemy import BigInteger, func, literal, select

from bot.caller import Caller, FightRef
from bot.events import Opened
from bot.fights.play import saved_choices
from bot.fights.roster import joining
from bot.fights.write_path import Fights
from bot.sheets import ready_made
from bot.storage.database import Database
from bot.storage.fights import fight_rows
from bot.storage.shards import Shards
from bot.storage.tables import fights
from bot.storage.users.favourites import Favourite
from rules.dice import RandomDice
from rules.model.combo.parts import Combo
from rules.model.fight import Fight
from rules.refusal import Refusal
from tests.support import simulator
from tests.support.messages.reading import is_refusal

_requests = count(1)


def caller(channel=1, guild=1):
    place = {"guild_id": guild, "channel_id": channel}
    return Caller(user_id=5, **place, request_id=next(_requests), language="en", now=0)


@pytest.fixture
async def database(database_url):
    opened = await Database.open(database_url)
    yield opened
    await opened.close()


@pytest.fixture
def service(database):
    return Fights(database, RandomDice())


async def refusals(attempts):
    results = await asyncio.gather(*attempts, return_exceptions=True)
    failures = [result for result in results if isinstance(result, Exception)]
    assert all(isinstance(failure, Refusal) for failure in failures), failures
    return [failure.reason for failure in failures]


async def test_of_several_starts_at_once_one_opens_the_fight(service):
    starts = (service.open(caller(), None, Fight()) for _ in range(5))
    assert await refusals(starts) == ["fight-already-open"] * 4


async def test_changes_at_once_all_count_and_a_repeat_does_not(service, database):
    async def note(transaction):
        transaction.note(Opened(None))

    fight_ref = FightRef((await service.open(caller(), None, Fight())).fight_id)
    callers = [caller() for _ in range(10)] * 2
    assert await refusals(service.change(each, fight_ref, note) for each in callers) == []
    async with database.read() as connection:
        assert (await fight_rows.by_id(connection, fight_ref.fight_id)).last_entry == 11


async def test_of_several_fights_joined_at_once_one_gets_the_character(service):
    hero = ready_made.find("heroes", "Aria", "en")
    opened = [await service.open(caller(n), None, Fight()) for n in range(5)]
    joins = (
        service.change(caller(n), FightRef(each.fight_id), joining.join, hero, "A")
        for n, each in enumerate(opened)
    )
    copies = [receipt.result for receipt in await asyncio.gather(*joins)]
    assert sorted(copies) == [[], *[["Aria"]] * 4]


async def test_a_players_limit_holds_across_servers(service, database, monkeypatch):
    monkeypatch.setattr(saved_choices, "MOST_FAVOURITES", 2)
    books = []
    for n in range(5):
        await service.open(caller(n, guild=n), None, Fight())
        books.append(
            saved_choices.SavedChoices(database, 5, await service.seen_fight(caller(n, guild=n)))
        )
    combo = Combo(by="Aria", base={"action": "attack", "target": "Ogre"})
    saves = (book.save(Favourite(f"n{n}", combo)) for n, book in enumerate(books))
    assert await refusals(saves) == ["too-many-favourites"] * 3


async def test_a_read_keeps_its_snapshot(service, database):
    counting = select(func.count()).select_from(fights)
    async with database.read() as connection:
        assert await connection.scalar(counting) == 0
        await service.open(caller(), None, Fight())
        assert await connection.scalar(counting) == 0


async def test_a_number_too_large_for_its_column_never_reaches_a_query(table):
    await table.set_up()
    for number in (2**31 - 1, 2**31, 2**53 - 1, -(2**40)):
        assert is_refusal(await table.slash(table.gm, "gm correct", entry=number))
        assert not is_refusal(await table.slash(table.gm, "init log", entry=number))  # the nearest
        press = f"e1:working:{(await table.row()).id}::{abs(number)}:{abs(number)}"
        assert is_refusal(await simulator.forge_press(table.gm, table.channel, press))


async def test_the_sql_condition_deals_servers_as_discord_does(database):
    shards = Shards(7, (1, 4))
    async with database.read() as connection:
        for guild_id in ((1 << 62) + (n << 22) - 1 for n in range(14)):
            expected = (guild_id >> 22) % 7 in (1, 4)
            condition = shards.where(literal(guild_id, BigInteger))
            assert await connection.scalar(select(condition)) == shards.serves(guild_id) == expected


async def test_on_postgresql_other_servers_do_not_wait_but_a_whole_write_does(postgres_url):
    database = await Database.open(postgres_url)

    async def write(**scope):
        async with database.write(**scope):
            pass

    async with database.write(server=1) as connection:
        await write(server=2)
        whole = asyncio.create_task(write())
        waiting = "SELECT count(*) FROM pg_locks WHERE pg_backend_pid()=ANY(pg_blocking_pids(pid))"
        while not (await connection.exec_driver_sql(waiting)).scalar():
            assert not whole.done()
    await whole
    await database.close()
