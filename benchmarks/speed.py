"""The real process against the loopback stand-in: `python -m benchmarks.speed`.

docs/performance.md gives the method and the results. It needs Linux, for /proc, and 3 GB in the
temporary folder.
"""

import argparse
import asyncio
import gc
import os
import re
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial
from itertools import cycle, islice, repeat
from math import inf
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import one_action, population
from benchmarks.playing import LiveFight, Outcome, Timed, at_rate, delay, without_pause
from benchmarks.population import Original, Originals, Whereabouts
from bot.client import TRACKER_INTERVAL
from bot.storage.database import Database
from tests.standin.driver import User
from tests.standin.process import BotProcess
from tests.standin.server import StandIn

_BARE_BOT = Path(__file__).with_name("bare_bot.py")
_WARM_UP = 0.1  # of the samples taken one at a time
_SATURATED = 0.9  # of a core
_PICTURED = 0.9  # of the replies, for a rate to count as one with pictures
_IN_TRIALS = 100  # fights: with more, their trackers would hold up the next measure


@dataclass(frozen=True, kw_only=True)
class Size:
    stored: int = 100_000
    active: int = 1_000
    bestiary: int = 2_000
    crowd: int = 100
    long_fight: int = 2_000
    copies: int = 20  # of each fight that is played one action at a time
    samples: int = 150
    starts: int = 3
    at_once: tuple[int, ...] = (4, 8, 16, 64)  # tried in turn, for the greatest rate
    trial: float = 4  # seconds, like the next three
    ordinary: float = 20
    overload: float = 60
    recovery: float = 5
    rest: float = TRACKER_INTERVAL + 0.2  # with no call, the bot has nothing left to do


SMALL = Size(
    stored=2_000, active=500, long_fight=100, copies=5, samples=20, starts=1, at_once=(4, 16),
    trial=1.5, ordinary=4, overload=8, rest=0.5,
)  # fmt: skip


@dataclass(frozen=True)
class Capacity:
    rate: float  # actions a second
    own_cpu: float  # as shares of a core
    standin_cpu: float

    def __str__(self) -> str:
        limited = ", which is the limit" if self.standin_cpu > _SATURATED else ""
        return (
            f"{self.rate:.0f} a second; CPU {self.own_cpu:.0%},"
            f" stand-in's {self.standin_cpu:.0%}{limited}"
        )


Row = tuple[str, str, str]  # measure, result, target


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"


def p99(delays: list[float]) -> float:
    return sorted(delays)[len(delays) * 99 // 100]


def ratio(one: float, other: float) -> str:
    return f"{one / other:.2f} times ({ms(one)} against {ms(other)})"


async def populate(standin: StandIn, folder: Path, size: Size) -> dict[str, list[LiveFight]]:
    path = folder / "fights.sqlite3"
    database = await Database.open(f"sqlite:///{path}")
    originals = Originals(database)
    finished = await originals.finished()
    active, usual = await originals.under_way(8, 20), await originals.under_way(10, 20)
    wanted = {
        "active": (active, size.active),
        "active, no pictures": (active, min(size.active, _IN_TRIALS)),
        "usual": (usual, size.copies),
        "usual, no pictures": (usual, size.copies),
        "crowded": (await originals.under_way(size.crowd, 20), size.copies),
        "long": (await originals.under_way(10, size.long_fight), size.copies),
    }
    await database.close()

    async def seat(original: Original, copies: int, past: int) -> list[LiveFight]:
        channels = [await standin.add_channel() for _ in range(copies)]
        places = [
            Whereabouts(c.guild.id, c.id, c.post({"content": "tracker"}).id) for c in channels
        ]
        population.copy(path, finished, list(islice(cycle(places), past)))
        ids = population.copy(path, original, places)
        return [LiveFight(standin, *pair, original) for pair in zip(channels, ids, strict=True)]

    past = {"active": size.stored - size.active}
    fights = {name: await seat(*order, past.get(name, 0)) for name, order in wanted.items()}
    database = await Database.open(f"sqlite:///{path}")
    plain = fights["active, no pictures"] + fights["usual, no pictures"]
    await Originals(database).turn_pictures_off(fight.channel.guild.id for fight in plain)
    for fight in fights["active"][:10]:
        await Originals(database).fill_bestiary(fight.channel.guild.id, fight.gm, size.bestiary)
    await database.close()
    return fights


@asynccontextmanager
async def running(standin: StandIn, folder: Path, **how: Path) -> AsyncIterator[BotProcess]:
    defaults = {"USER_RATE_LIMIT": None, "BUSY_AFTER": None}
    bot = await BotProcess.start(standin.port, folder, "run", **defaults, **how)
    try:
        await bot.connected(standin)
        yield bot
    finally:
        await bot.kill()
    if " ERROR " in bot.stderr:
        raise RuntimeError(bot.stderr)


async def start_up(standin: StandIn, full: Path, empty: Path, size: Size) -> list[Row]:
    async def first_answer(folder: Path) -> float:
        started = time.monotonic()
        async with running(standin, folder):
            user = User(standin, standin.guilds[0].channels[0])
            return (await user.slash("init status")).answered_at - started

    # The first start of each creates the tables or registers the commands.
    laps = [(await first_answer(full), await first_answer(empty)) for _ in range(size.starts)]
    result = ratio(*map(median, zip(*laps[1:] or laps, strict=True)))
    return [(f"Start-up, {size.stored:,} fights against none", result, "at most 1.5 times")]


class Bench:
    """The bot and the bare bot, both running."""

    def __init__(
        self,
        standin: StandIn,
        bot: BotProcess,
        fights: dict[str, list[LiveFight]],
        bare: tuple[BotProcess, User],
        size: Size,
    ) -> None:
        self._standin, self._bot, self._fights, self._size = standin, bot, fights, size
        self._bare_bot, self._bare_user = bare
        self._random = Random(0)

    async def rows(self) -> AsyncIterator[list[Row]]:
        yield await self._one_at_a_time()
        bare = await self._capacity(self._bare_bot, repeat(self._bare_attack))
        plain = await self._capacity(self._bot, self._attacks("active, no pictures"))
        pictured = await self._capacity(self._bot, self._attacks("active", _IN_TRIALS), _PICTURED)
        yield [
            ("Greatest sustained rate of the bare bot", str(bare), ""),
            ("  pictures off", str(plain), ""),
            ("    against the bare bot", f"{plain.rate / bare.rate:.0%}", "at least 40%"),
            ("  pictures on", str(pictured), ""),
            ("    against the bare bot", f"{pictured.rate / bare.rate:.0%}", ""),
        ]
        yield await self._ordinary_load(pictured.rate / 2)
        # Pictures give way under strain, so the higher capacity is the one to exceed.
        yield await self._overload(3 * max(plain.rate, pictured.rate), pictured.rate / 2)

    async def _bare_attack(self) -> Outcome:
        return Outcome(delay(await self._bare_user.slash("attack", target="Orc")))

    def _attacks(self, kind: str, most: int | None = None) -> Iterator[Timed]:
        return (fight.attack for fight in cycle(self._fights[kind][:most]))

    def _moments(self, rate: float, seconds: float) -> list[float]:
        count = max(1, round(rate * seconds))
        return sorted(self._random.uniform(0, seconds) for _ in range(count))

    async def _rest(self) -> None:
        """Until the trackers have caught up."""
        while True:
            self._standin.calls.clear()
            await asyncio.sleep(self._size.rest)
            if not self._standin.calls:
                return

    async def _one_at_a_time(self) -> list[Row]:
        """They take turns, so that whatever else the machine does weighs on all alike."""
        size, kinds = self._size, ("usual, no pictures", "usual", "crowded", "long")
        players = [repeat(self._bare_attack), *map(self._attacks, kinds)]
        delays: list[list[float]] = [[] for _ in players]
        for _ in range(size.samples):
            for attacks, taken in zip(players, delays, strict=True):
                taken.append((await next(attacks)()).delay)
                await asyncio.sleep(0.02 + taken[-1])  # for the work that follows a reply
        bare, plain, usual, crowded, long = (
            median(taken[int(size.samples * _WARM_UP) :]) for taken in delays
        )
        return [
            ("Reply against the bare bot's, pictures off", ratio(plain, bare), "at most 2.5 times"),
            ("  pictures on", ratio(usual, bare), ""),
            (f"{size.crowd} fighters against 10", ratio(crowded, usual), "at most 10 times"),
            (f"Action {size.long_fight:,} against 20", ratio(long, usual), "at most 1.2 times"),
        ]

    async def _capacity(
        self, process: BotProcess, attacks: Iterator[Timed], pictured: float = 0
    ) -> Capacity:
        """The best trial, until one is refused something or loses its pictures."""
        await self._rest()
        found: list[Capacity] = []
        for at_once in self._size.at_once:
            started, own, standin = time.monotonic(), _cpu_seconds(process), time.process_time()
            outcomes = await without_pause(attacks, at_once, self._size.trial)
            seconds = time.monotonic() - started
            whole = all(each.played for each in outcomes) and _pictured(outcomes) >= pictured
            if found and not whole:
                break
            own, standin = _cpu_seconds(process) - own, time.process_time() - standin
            found.append(Capacity(len(outcomes) / seconds, own / seconds, standin / seconds))
        return max(found, key=lambda capacity: capacity.rate)

    async def _ordinary_load(self, rate: float) -> list[Row]:
        size, fights = self._size, self._fights["active"]
        typed = cycle(("", "g", "gr", "grey", "o", "or", "orc"))

        def target(fight: LiveFight) -> Timed:
            return partial(fight.suggest, "attack", "target", "")

        def monster(fight: LiveFight) -> Timed:
            return partial(fight.suggest, "init add", "name", next(typed))

        await self._rest()
        cpu = _cpu_seconds(self._bot)
        actions, targets, monsters = await asyncio.gather(
            at_rate(self._attacks("active"), self._moments(rate, size.ordinary)),
            at_rate(map(target, cycle(fights[::-1])), self._moments(rate / 10, size.ordinary)),
            at_rate(map(monster, cycle(fights[:10])), self._moments(rate / 10, size.ordinary)),
        )
        await asyncio.sleep(size.rest)
        cpu, replies = _cpu_seconds(self._bot) - cpu, _delays(actions)
        calls = sum(call.counts_globally for call in self._standin.calls)
        load = f"{size.active:,} fights among {size.stored:,}, {rate:.0f} actions a second"
        return [
            (load, _served(actions), ""),
            ("  median", ms(median(replies)), ""),
            ("  p99", ms(p99(replies)), "under 300 ms"),
            ("  slowest", ms(max(replies)), "under 3 s"),
            ("  peak memory", f"{_peak_megabytes(self._bot):.0f} MB", "under 250 MB"),
            ("  CPU time an action", ms(cpu / len(actions)), ""),
            (f"  autocomplete of {size.bestiary:,} monsters, p99", _p99(monsters), "under 100 ms"),
            ("  autocomplete of targets, p99", _p99(targets), "under 100 ms"),
            ("  global calls an action", f"{calls / len(actions):.3f}", "at most 1"),
        ]

    async def _overload(self, rate: float, ordinary: float) -> list[Row]:
        """The ordinary load goes on after it, and is judged once the time to recover is over."""
        size, attacks = self._size, self._attacks("active")
        flood = self._moments(rate, size.overload)
        calm = [size.overload + moment for moment in self._moments(ordinary, 2 * size.recovery)]
        outcomes = await at_rate(attacks, flood + calm)
        during = outcomes[: len(flood)]
        after = outcomes[len(flood) + len(calm) // 2 :]
        told, refusals = _delays(during), _delays(during, played=False) or [0]
        return [
            (f"{rate:.0f} actions a second for {size.overload:.0f} s", _served(during), ""),
            ("  played", f"{len(told) / size.overload:.0f} a second", ""),
            ("  told: median", ms(median(told)), ""),
            ("  told: slowest", ms(max(told)), "under 5 s"),
            ("  refused: median and slowest", f"{ms(median(refusals))}, {ms(max(refusals))}", ""),
            ("  peak memory", f"{_peak_megabytes(self._bot):.0f} MB", "under 300 MB"),
            (f"  {size.recovery:.0f} s after it", _served(after), "as before it"),
            ("    median", ms(median(_delays(after) or [inf])), "as before it"),
            ("Answers of 429", str(self._standin.limits.refused.total()), "none"),
        ]


def _delays(outcomes: list[Outcome], *, played: bool = True) -> list[float]:
    return [each.delay for each in outcomes if each.played == played]


def _p99(outcomes: list[Outcome]) -> str:
    return ms(p99([each.delay for each in outcomes]))


def _pictured(outcomes: list[Outcome]) -> float:
    return sum(each.pictured for each in outcomes) / max(1, len(_delays(outcomes)))


def _served(outcomes: list[Outcome]) -> str:
    refused = len(_delays(outcomes, played=False)) / len(outcomes)
    return f"{refused:.0%} refused, {_pictured(outcomes):.0%} of replies with a picture"


def _stored_actions(path: Path, fights: list[LiveFight]) -> int:
    """Those that the bot played: the copied ones have no time."""
    query = "SELECT count(*) FROM entries WHERE fight_id = ? AND created_at > 0"
    with closing(sqlite3.connect(path)) as connection:
        return sum(connection.execute(query, [f.fight_id]).fetchone()[0] for f in fights)


def _cpu_seconds(bot: BotProcess) -> float:
    fields = Path(f"/proc/{bot.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _peak_megabytes(bot: BotProcess) -> float:
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


def computing(size: Size) -> list[Row]:
    steps = one_action.measure(20, size.samples)
    return [
        ("Decode, apply, encode and render, 20 fighters", ms(sum(steps.values())), "about 1 ms"),
        *((f"  {step}", ms(seconds), "") for step, seconds in steps.items()),
    ]


async def measure(folder: Path, size: Size) -> AsyncIterator[Row]:
    full, empty = folder / "full", folder / "empty"
    full.mkdir()
    empty.mkdir()
    async with StandIn() as standin:
        fights = await populate(standin, full, size)
        yield "Database", f"{(full / 'fights.sqlite3').stat().st_size / 1e9:.2f} GB", ""
        for row in computing(size) + await start_up(standin, full, empty, size):
            yield row
        async with StandIn() as other:
            user = User(other, await other.add_channel())
            async with (
                running(standin, full) as bot,
                running(other, folder, script=_BARE_BOT) as bare,
            ):
                async for rows in Bench(standin, bot, fights, (bare, user), size).rows():
                    for row in rows:
                        yield row
    every = [fight for kind in fights.values() for fight in kind]
    stored, told = _stored_actions(full / "fights.sqlite3", every), sum(f.played for f in every)
    yield "Actions stored, and told", f"{stored}, {told}", "the same"


async def main(size: Size) -> None:
    gc.disable()  # the stand-in keeps every message, and its pauses would count against the bot
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")
    with TemporaryDirectory(prefix="escarmouche-bench-") as folder:
        async with asyncio.timeout(600):
            async for name, result, target in measure(Path(folder), size):
                print(f"{name:<58}{result:<52}{target}".rstrip(), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measures the bot against its speed targets.")
    parser.add_argument("--small", action="store_true", help="a quick look, with fewer fights")
    asyncio.run(main(SMALL if parser.parse_args().small else Size()))
