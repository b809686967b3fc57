"""The budget, with discord.py's own HTTP client and the stand-in's limits."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

import discord
import pytest

from bot.client import Escarmouche
from bot.delivery.calls import retries
from bot.delivery.calls.budget import CallBudget, Priority
from bot.storage.backends.sqlite import SQLite
from bot.storage.database import Database
from bot.storage.shards import Shards
from tests.standin.server import TOKEN, StandIn


@pytest.fixture
async def standin(monkeypatch):
    async with StandIn() as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}/api/v10")
        yield server


@asynccontextmanager
async def process(shards):
    """The real client, with no commands to register and so no use for its database."""

    class Idle(Escarmouche):
        async def setup_hook(self):
            pass

    database = Database(SQLite(Path("never-opened")), shards)
    async with Idle(database, shard_count=shards.count) as client:
        await client.login(TOKEN)
        yield client


async def test_two_processes_share_the_limit_whatever_they_call(standin):
    channels = [await standin.add_channel() for _ in range(12)]

    async def chatter(client, channel):
        message = await client.get_partial_messageable(channel.id).send("hello")
        direct = await client.create_dm(discord.Object(channel.id))
        await asyncio.gather(
            message.edit(content="again"),
            message.pin(),
            message.add_reaction("🚫"),
            direct.send("hello"),
        )

    async with process(Shards(2, (0,))) as one, process(Shards(2, (1,))) as two:
        await asyncio.gather(*map(chatter, [one, two] * 6, channels))
    assert len(standin.calls) > 70
    assert standin.limits.busiest_second < 50
    assert not standin.limits.refused


async def test_turns_go_first_then_reminders_and_few_are_prepared_at_once():
    budget, started, go_on = CallBudget(Shards()), [], asyncio.Event()

    async def work(priority):
        async with budget.granted(priority):
            started.append(priority)
            await go_on.wait()

    wanted = [Priority.TRACKER] * 50 + [Priority.REMINDER, Priority.TURN] * 5
    tasks = [asyncio.create_task(work(priority)) for priority in wanted]
    await asyncio.sleep(0)
    at_once = len(started)
    assert 0 < at_once < 10
    tasks.pop(20).cancel()
    go_on.set()
    await asyncio.gather(*tasks)
    assert len(started) == len(tasks)
    assert started[at_once:] == sorted(started[at_once:])
    assert started[at_once] is Priority.TURN


async def test_a_turn_does_not_wait_for_trackers_that_are_held_up():
    budget = CallBudget(Shards())

    async def held_up():
        """As discord.py holds back a call to a channel that has had its five."""
        async with budget.granted(Priority.TRACKER):
            await asyncio.Event().wait()

    trackers = [asyncio.create_task(held_up()) for _ in range(20)]
    await asyncio.sleep(0)
    async with asyncio.timeout(20), budget.granted(Priority.TURN):
        assert all(tracker.cancel() for tracker in trackers)
    await asyncio.wait(trackers)


def test_retries_that_start_together_spread_out():
    firsts = {next(retries.delays(10, 600)) for _ in range(20)}
    assert len(firsts) > 1
    assert all(5 <= delay <= 10 for delay in firsts)
