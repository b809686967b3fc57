"""A machine that stalls changes nothing in a simulated fight."""

import asyncio

import pytest

from bot.storage.fights import outbox
from tests.support.pace import DAY, HOUR, OGRE, deadlines_shown, turns


@pytest.fixture
async def stalling(table, monkeypatch):
    """Each change takes 20 seconds on the event loop's real clock, which jumps."""
    await table.set_up(foes=[OGRE], pace="1h")
    loop, add, lost = asyncio.get_running_loop(), outbox.add, []
    real_time = loop.time

    async def stalled_add(*arguments):
        lost.append(20)
        await add(*arguments)

    monkeypatch.setattr(loop, "time", lambda: real_time() + sum(lost))
    monkeypatch.setattr(outbox, "add", stalled_add)


async def test_a_slow_command_is_answered_directly_and_takes_no_simulated_time(table, stalling):
    before = table.env.now()
    result = await table.slash(table.one, "pass")
    assert not result.response.ephemeral
    assert (table.env.now(), deadlines_shown(table)) == (before, [HOUR])


async def test_days_go_by_however_long_their_deadlines_take(table, stalling):
    await table.env.advance_time(5 * DAY)
    assert len(await turns(table, "Aria")) == 3
