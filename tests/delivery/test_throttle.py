import tracemalloc
from collections import Counter

import pytest

from bot.delivery.throttle import USERS, WARNING_INTERVAL, Throttle, Verdict
from tests.support import simulator
from tests.support.messages.pieces import blows_told
from tests.support.messages.refusals import assert_refused, assert_refused_in_channel

OGRE = ("Ogre", {"hp": 500, "agility": 1, "intelligence": 1})


class Clock:
    now = 0

    def __call__(self):
        return self.now


def verdicts(throttle, count, user=1):
    return Counter(throttle.judge(user) for _ in range(count))


def test_a_flood_is_warned_once_and_costs_only_its_sender():
    throttle = Throttle(300, clock := Clock())
    assert verdicts(throttle, 500) == {Verdict.SERVE: 100, Verdict.WARN: 1, Verdict.IGNORE: 399}
    assert throttle.judge(2) is Verdict.SERVE
    clock.now = 1
    assert verdicts(throttle, 50) == {Verdict.SERVE: 5, Verdict.IGNORE: 45}
    clock.now = WARNING_INTERVAL
    assert verdicts(throttle, 46) == {Verdict.SERVE: 45, Verdict.WARN: 1}
    clock.now = 86_400
    assert verdicts(throttle, 101) == {Verdict.SERVE: 100, Verdict.WARN: 1}


def test_zero_lifts_the_limit_and_the_lowest_still_serves():
    assert verdicts(Throttle(0), 1000) == {Verdict.SERVE: 1000}
    assert verdicts(Throttle(1, Clock()), 2) == {Verdict.SERVE: 1, Verdict.WARN: 1}


def test_a_crowd_takes_bounded_memory_and_does_not_free_a_flooder():
    throttle = Throttle(1, Clock())
    throttle.judge(0)
    tracemalloc.start()
    for user in range(1, 5 * USERS):
        throttle.judge(user)
        if user % 100 == 0:
            assert throttle.judge(0) is not Verdict.SERVE
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 400 * USERS


@pytest.fixture
async def spent(table, monkeypatch):
    """The first player has used up their requests, and the database is watched."""
    await table.set_up(foes=[OGRE])
    services = table.env.bot.services
    services.throttle, services.typing_throttle = Throttle(1, Clock()), Throttle(1, Clock())
    await table.slash(table.one, "init status")
    services.servers.forget()
    with monkeypatch.context() as patch:
        patch.setattr(table.database, "read", None)
        patch.setattr(table.database, "write", None)
        yield patch


async def test_commands_and_presses_are_refused_before_the_database(table, spent):
    table.readers[table.one.id] = "fr"
    assert_refused(await table.press(table.one, "Attack"), "too-fast", language="fr")
    assert not (await table.one.slash(table.channel, "pass")).acknowledged
    spent.undo()
    assert await table.suggest(table.one, "attack", "target")
    assert blows_told(await table.slash(table.gm, "attack", target="Ogre"), name="Aria")


async def test_a_command_is_warned_too(table, spent):
    assert_refused(await table.slash(table.one, "pass"), "too-fast")


async def test_mentions_are_warned_once(table, spent):
    before = len(table.story())
    for _ in range(3):
        await table.one.send(table.channel, f"{table.env.bot.user.mention} I attack")
    (warning,) = table.story()[before:]
    assert_refused_in_channel(warning, "too-fast")
    assert not table.pinged(warning)


async def test_autocomplete_is_dropped(table, spent):
    table.env.bot.services.typing_throttle.judge(table.one.id)
    typed = await simulator.typing(table.one, table.channel, "attack", "target", {})
    assert not typed.acknowledged
