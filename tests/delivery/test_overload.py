import heapq
from concurrent.futures import ProcessPoolExecutor
from itertools import count

import pytest

from bot.delivery.admission.load import LEAST, Load
from rules.refusal import Refusal
from tests.delivery.test_throttle import OGRE, Clock
from tests.support import simulator
from tests.support.messages.pieces import blows_told
from tests.support.messages.refusals import assert_refused, assert_refused_in_channel


def offered(load, clock, rate, seconds, *, cost, servers, latency=0.0):
    """The waits of those let in, by server, where one request at a time takes `cost` seconds."""
    start, free_at, ends, waits = clock.now, 0, [], {}
    for number in range(int(rate * seconds)):
        now, server = start + number / rate, next(servers)
        while ends and ends[0][0] <= now:
            clock.now, _, leave = heapq.heappop(ends)
            leave()
        clock.now = now
        if leave := load.enter(server, 0, typing=False):
            free_at = max(free_at, now) + cost
            heapq.heappush(ends, (free_at + latency, number, leave))
            waits.setdefault(server, []).append(free_at + latency - now)
    for clock.now, _, leave in sorted(ends):
        leave()
    return waits


@pytest.mark.parametrize("cost", [0.005, 0.02, 0.1])
def test_whatever_the_machine_it_stays_at_work_and_waits_stay_short(cost):
    load = Load(1, clock := Clock())
    waits = offered(load, clock, 3 / cost, 20, cost=cost, servers=count())
    assert len(waits) >= 0.95 * 20 / cost
    assert max(max(waits.values())) <= 1.1 * max(1, LEAST * cost)
    assert load.requests.strained
    calm = offered(load, clock, 0.5 / cost, 4, cost=cost, servers=count())
    assert len(calm) == int(0.5 / cost * 4)
    assert not load.requests.strained


def test_waiting_for_discord_is_not_overload_once_the_pace_is_known():
    load = Load(1, clock := Clock())
    waits = offered(load, clock, 100, 20, cost=0.002, servers=count(), latency=0.4)
    assert set(range(500, 2000)) <= waits.keys()


def test_a_flooding_server_leaves_room_for_the_others():
    load = Load(1, clock := Clock())
    servers = (0 if number % 30 else number for number in count())
    waits = offered(load, clock, 300, 10, cost=0.01, servers=servers)
    assert len(waits[0]) < 1100
    assert set(waits) == set(range(0, 3000, 30))


def fill(load, requests):
    return [load.enter(server, 0, typing=False) for server in range(requests)]


def test_requests_that_never_end_do_not_close_the_bot_for_good():
    load = Load(1, clock := Clock())
    assert fill(load, LEAST + 1)[-1] is None
    clock.now = 11
    assert all(fill(load, LEAST))


@pytest.mark.parametrize("skew", [-500, 500])
def test_time_in_the_socket_counts_only_under_strain_whatever_the_clocks(skew):
    load = Load(1, clock := Clock())
    load.lateness(skew)
    clock.now = 10
    assert load.lateness(skew + 8) == 0
    fill(load, LEAST - 2)
    assert load.lateness(skew + 8) == 2
    assert not load.enter(1, 2, typing=False)
    assert load.enter(1, load.lateness(skew + 10), typing=False)


def test_zero_lifts_the_bound():
    load = Load(0)
    assert all(fill(load, 1000))
    assert not load.requests.strained


@pytest.fixture
async def load(table):
    await table.set_up(foes=[OGRE])
    table.env.bot.services.load = load = Load(60, Clock())
    return load


async def test_a_full_bot_refuses_before_the_database_and_then_serves_again(
    table, load, monkeypatch, caplog
):
    others = fill(load, LEAST)
    table.env.bot.services.servers.forget()
    table.readers[table.one.id] = "fr"
    with monkeypatch.context() as patch:
        patch.setattr(table.database, "read", None)
        patch.setattr(table.database, "write", None)
        assert_refused(await table.press(table.one, "Attack"), "overloaded", language="fr")
        assert_refused(await table.slash(table.gm, "pass"), "overloaded")
        await table.one.send(table.channel, f"{table.env.bot.user.mention} I attack")
        assert_refused_in_channel(table.story()[-1], "overloaded")
    assert load.refused == {"interaction": 2, "mention": 1}
    assert "as busy (3 since the start)" in caplog.text
    others[0]()
    assert blows_told(await table.slash(table.gm, "attack", target="Ogre"), name="Aria")
    assert load.enter(-1, 0, typing=False), "the attack gave its place back"


async def test_pictures_and_suggestions_give_way_first(table, load):
    assert table.latest.attachments
    fill(load, LEAST - 2)
    typed = await simulator.typing(table.one, table.channel, "attack", "target", {})
    assert not typed.acknowledged
    assert blows_told(await table.slash(table.gm, "attack", target="Ogre"), name="Aria")
    assert not table.latest.attachments


async def test_a_request_that_waits_for_a_worker_leaves_its_place(table, load, monkeypatch):
    places = []

    def submit(*_):
        places.append(load.enter(-1, 0, typing=False))
        raise Refusal("too-busy")

    monkeypatch.setattr(ProcessPoolExecutor, "submit", submit)
    fill(load, LEAST - 1)
    await table.slash(table.gm, "forecast")
    assert places[0]
