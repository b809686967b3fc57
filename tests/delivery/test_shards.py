"""Each shard's servers: their deadlines when it is cut off, and news from other processes."""

import pytest

from bot.client import Escarmouche
from bot.delivery.deadline_loop import now
from bot.fights.scheduling import preferences
from bot.storage.database import Database
from tests.support import simulator
from tests.support.messages.catalogue import says
from tests.support.pace import HOUR, OGRE, turns
from tests.support.table import LoadedDice, Table


@pytest.fixture
async def tables(database_url):
    """A fight on each of two shards."""
    dice, database = LoadedDice(), await Database.open(database_url)
    env = simulator.SteadyEnv(Escarmouche(database, dice=dice, tracker_interval=0, shard_count=2))
    await env.start()
    tables = [Table(env, database_url, dice, {}, shard_id=shard) for shard in (0, 1)]
    await env.settle()
    for table in tables:
        await table.set_up(foes=[OGRE], pace="1h")
    yield tables
    await env.shutdown()
    await database.close()


@pytest.mark.parametrize("return_event", ["shard_ready", "shard_resumed"])
async def test_only_the_servers_of_a_lost_shard_get_more_time(tables, return_event):
    served, cut_off = tables
    env, late = served.env, [("dodge", "late")]

    async def gateway_says(event):
        env.bot.dispatch(event, 1)

    await env.advance_time(HOUR - 10)
    await simulator.as_the_bot(env, gateway_says("shard_disconnect"))
    await env.advance_time(20)
    assert (await turns(served, "Aria"), await turns(cut_off, "Aria")) == (late, [])
    await simulator.as_the_bot(env, gateway_says(return_event))
    assert says(cut_off.told, "told-outage")
    assert not says(served.story(), "told-outage")
    assert await turns(cut_off, "Aria") == []
    await env.advance_time(HOUR)
    assert await turns(cut_off, "Aria") == late


async def test_news_left_by_another_process_is_told_within_a_minute(table):
    await table.set_up(foes=[OGRE], pace="2h")
    services = table.env.bot.services

    async def elsewhere():
        """What another process's `/orders settings` leaves in the database."""
        services.outbox_sender.watch_other_processes()
        await preferences.change(
            table.database,
            table.one.id,
            time_zone="Paris",
            quiet_hours="23-8",
            dm_reminders=None,
            wait_and_see=None,
        )
        await preferences.move_deadlines(services.fights, table.one.id, now())

    await simulator.as_the_bot(table.env, elsewhere())
    assert not says(table.story(), "told-quiet_hours_set")
    await table.env.advance_time(60)
    assert says(table.told, "told-quiet_hours_set")
