"""Real processes on one PostgreSQL database."""

import asyncio

from bot.client import LOGIN_INTERVAL
from tests.process.party import Party
from tests.standin.driver import until
from tests.standin.faults import Fail, Hold
from tests.support import postgres


async def test_two_processes_share_the_work_and_survive_a_kill(standin, launch, blank_postgres_url):
    def start(shard):
        return launch(DATABASE_URL=url, SHARD_COUNT=2, SHARD_IDS=shard, LOG_LEVEL="debug")

    async def times_played(interaction):
        query = f"SELECT count(*) FROM entries WHERE request_id = {interaction.id}"
        return await postgres.ask(url, query)

    url, gateway = blank_postgres_url, standin.gateway
    channels = [await standin.add_channel(), await standin.add_channel()]
    bots = [await start(0), await start(1)]
    for shard, bot in enumerate(bots):
        await bot.until(lambda shard=shard: shard in gateway.sessions)
    assert len(standin.calls_to("register")) == 1
    # A slow machine can only make this longer.
    both_logins = max(s.opened_at for s in gateway.sessions.values()) - standin.calls[0].at
    assert both_logins >= 2 * LOGIN_INTERVAL
    first, second = await asyncio.gather(*(Party.fighting(standin, each) for each in channels))

    intruder = await start(1)
    assert await intruder.exited() == 1
    (line,) = intruder.stderr.splitlines()
    assert "serves shard 1" in line

    # One process dies with an action committed and untold. The other plays on, and leaves it be.
    before = first.story
    standin.faults[:] = [Fail("answer", 404, 10062), unsent := Hold("send")]
    attack = await first.attack(wait=False)
    await bots[0].until(lambda: unsent.reached)
    await bots[0].kill()
    assert await times_played(await second.told(second.attack())) == 1

    await postgres.cut_off(url)
    await bots[1].until(lambda: "is back" in bots[1].stderr)
    assert await times_played(await second.told(second.attack())) == 1
    assert await bots[1].terminate() == 0
    bots.append(await start(1))
    await bots[-1].until(lambda: "Logged in" in bots[-1].stdout)
    await bots[-1].kill()
    assert first.story == before

    bots.append(await start(0))
    await bots[-1].connected(standin)
    (told,) = await until(lambda: first.story[len(before) :])
    assert await times_played(attack) == 1
    assert await times_played(await first.told(first.attack(told))) == 1
    password = url.partition("@")[0].rpartition(":")[2]
    assert not any(password in bot.stdout + bot.stderr for bot in (*bots, intruder))
