import asyncio
import os
import signal
import sys

import pytest

from tests.process.party import Party, all_told, times_played
from tests.standin.driver import until
from tests.standin.faults import Hold

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")


async def test_sigterm_while_reading_the_settings(standin, launch, tmp_path):
    os.mkfifo(tmp_path / ".env")
    bot = await launch()

    def reading():
        try:
            return os.open(tmp_path / ".env", os.O_WRONLY | os.O_NONBLOCK)
        except OSError:
            return None

    pipe = await bot.until(reading)
    bot.process.terminate()
    os.close(pipe)
    assert await bot.exited() == 0
    assert bot.stderr == ""
    assert standin.gateway.logins == 0


async def test_ctrl_c_while_discord_is_slow_to_register_the_commands(standin, launch):
    standin.faults.append(registering := Hold("register"))
    bot = await launch()
    await bot.until(lambda: registering.reached)
    bot.process.send_signal(signal.SIGINT)
    assert await bot.exited() == 0
    assert bot.stderr == ""


async def test_sigterm_lets_the_actions_under_way_finish(standin, run_bot, tmp_path):
    bot = await run_bot()
    slow, *others = await asyncio.gather(*(Party.fighting(standin) for _ in range(6)))
    await until(lambda: all_told(tmp_path))
    standin.faults.append(answering := Hold("answer"))
    before = {party: len(party.story) for party in (slow, *others)}
    attacks = {slow: await slow.attack(wait=False)}
    await bot.until(lambda: answering.reached)

    # These race the signal: each must be played and told, or not played at all.
    attacks |= {party: await party.attack(wait=False) for party in others}
    bot.process.terminate()
    await bot.until(lambda: standin.gateway.sessions[0].socket is None)
    answering.release()

    assert await bot.exited() == 0
    assert times_played(tmp_path, attacks[slow]) == 1
    assert all_told(tmp_path)
    for party, attack in attacks.items():
        assert len(party.story) - before[party] == times_played(tmp_path, attack)
    assert not (tmp_path / "fights.sqlite3-wal").exists(), "the database was closed"
