"""The real process against the loopback stand-in: `python -m benchmarks.speed`.

docs/performance.md gives the method and the results. It needs Linux, for /proc, and 3 GB in the
temporary folder.
"""

import argparse
import asyncio
import gc
import os
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import one_action, population
from benchmarks.playing import LiveFight, Timed, at_rate, delay
from benchmarks.population import Original, Originals, Whereabouts
from bot.client import TRACKER_INTERVAL
from bot.storage.database import Database
from tests.standin.driver import User
from tests.standin.process import BotProcess
from tests.standin.server import StandIn

_BARE_BOT = Path(__file__).with_name("bare_bot.py")
_WARM_UP = 0.1  # of the samples taken one at a time


@dataclass(frozen=True, kw_only=True)
class Size:
    stored: int = 100_000
    active: int = 1_000
    rate: int = 25  # actions a second, with a tenth as many of each kind of autocomplete
    seconds: int = 40
    bestiary: int = 2_000
    crowd: int = 100
    long_fight: int = 2_000
    copies: int = 20  # of each fight that is played one action at a time
    samples: int = 300
    starts: int = 4


SMALL = Size(stored=2_000, active=200, seconds=10, long_fight=100, samples=100, starts=2)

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
    wanted = {
        "active": (await originals.under_way(8, 20), size.active),
        "usual": (await originals.under_way(10, 20), size.copies),
        "crowded": (await originals.under_way(size.crowd, 20), size.copies),
        "long": (await originals.under_way(10, size.long_fight), size.copies),
    }
    await database.close()

    async def seat(original: Original, copies: int) -> list[LiveFight]:
        channels = [await standin.add_channel() for _ in range(copies)]
        places = [
            Whereabouts(c.guild.id, c.id, c.post({"content": "tracker"}).id) for c in channels
        ]
        if original is wanted["active"][0]:
            past = list(islice(cycle(places), size.stored - size.active))
            population.copy(path, finished, past)
        ids = population.copy(path, original, places)
        return [LiveFight(standin, *pair, original) for pair in zip(channels, ids, strict=True)]

    fights = {name: await seat(*order) for name, order in wanted.items()}
    database = await Database.open(f"sqlite:///{path}")
    for fight in fights["active"][:10]:
        await Originals(database).fill_bestiary(fight.channel.guild.id, fight.gm, size.bestiary)
    await database.close()
    return fights


@asynccontextmanager
async def running(standin: StandIn, folder: Path, **how: Path) -> AsyncIterator[BotProcess]:
    bot = await BotProcess.start(standin.port, folder, "run", USER_RATE_LIMIT=None, **how)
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


async def one_at_a_time(fights: dict[str, list[LiveFight]], folder: Path, size: Size) -> list[Row]:
    """The four take turns, so that whatever else the machine does weighs on all alike."""
    delays: dict[str, list[float]] = {name: [] for name in ("bare", "usual", "crowded", "long")}
    async with StandIn() as other:
        user = User(other, await other.add_channel())

        async def bare_attack() -> float:
            return delay(await user.slash("attack", target="Orc"))

        async with running(other, folder, script=_BARE_BOT):
            for sample in range(size.samples):
                for name, taken in delays.items():
                    fight = fights[name][sample % size.copies] if name in fights else None
                    taken.append(await (fight.attack if fight else bare_attack)())
                    await asyncio.sleep(0.02 + taken[-1])  # for the work that follows a reply
    bare, usual, crowded, long = (
        median(taken[int(size.samples * _WARM_UP) :]) for taken in delays.values()
    )
    return [
        ("/attack to its reply, against a bare bot", ratio(usual, bare), "at most 3 times"),
        (f"{size.crowd} fighters against 10", ratio(crowded, usual), "at most 10 times"),
        (f"Action {size.long_fight:,} against action 20", ratio(long, usual), "at most 1.2 times"),
    ]


async def under_load(
    standin: StandIn, bot: BotProcess, fights: list[LiveFight], size: Size
) -> list[Row]:
    random, actions = Random(0), size.rate * size.seconds
    typed = cycle(("", "g", "gr", "grey", "o", "or", "orc"))

    def moments(count: int) -> list[float]:
        return sorted(random.uniform(0, size.seconds) for _ in range(count))

    def target(fight: LiveFight) -> Timed:
        return partial(fight.suggest, "attack", "target", "")

    def monster(fight: LiveFight) -> Timed:
        return partial(fight.suggest, "init add", "name", next(typed))

    await asyncio.sleep(TRACKER_INTERVAL)  # for the edits that earlier actions left due
    standin.calls.clear()
    cpu = _cpu_seconds(bot)
    replies, targets, monsters = await asyncio.gather(
        at_rate((fight.attack for fight in cycle(fights)), moments(actions)),
        at_rate(map(target, cycle(fights[::-1])), moments(actions // 10)),
        at_rate(map(monster, cycle(fights[:10])), moments(actions // 10)),
    )
    await asyncio.sleep(TRACKER_INTERVAL)
    cpu = _cpu_seconds(bot) - cpu
    calls = sum(call.counts_globally for call in standin.calls)
    load = f"{size.active:,} fights among {size.stored:,}, {size.rate} actions a second"
    return [
        (f"{load}: median", ms(median(replies)), ""),
        ("  p99", ms(p99(replies)), "under 300 ms"),
        ("  slowest", ms(max(replies)), "under 3 s"),
        ("  peak memory", f"{_peak_megabytes(bot):.0f} MB", "under 250 MB"),
        ("  CPU time an action", ms(cpu / actions), ""),
        (f"  autocomplete of {size.bestiary:,} monsters, p99", ms(p99(monsters)), "under 100 ms"),
        ("  autocomplete of targets, p99", ms(p99(targets)), "under 100 ms"),
        ("  global calls an action", f"{calls / actions:.3f}", "at most 1"),
    ]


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
        async with running(standin, full) as bot:
            for row in await one_at_a_time(fights, folder, size):
                yield row
            for row in await under_load(standin, bot, fights["active"], size):
                yield row


async def main(size: Size) -> None:
    gc.disable()  # the stand-in keeps every message, and its pauses would count against the bot
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")
    with TemporaryDirectory(prefix="escarmouche-bench-") as folder:
        async with asyncio.timeout(600):
            async for name, result, target in measure(Path(folder), size):
                print(f"{name:<58}{result:<42}{target}".rstrip(), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measures the bot against its speed targets.")
    parser.add_argument("--small", action="store_true", help="a quick look, with fewer fights")
    parser.add_argument("--rate", type=int, choices=(25, 50, 75, 100, 150, 200), default=Size.rate)
    options = parser.parse_args()
    asyncio.run(main(replace(SMALL if options.small else Size(), rate=options.rate)))
