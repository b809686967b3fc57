"""A restart with every deadline overdue: `python -m benchmarks.overdue [FIGHTS]`.

docs/performance.md gives the method. It needs Linux, for /proc.
"""

import asyncio
import re
import sqlite3
import sys
import time
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import population
from benchmarks.population import GM, Originals, Whereabouts
from bot.caller import Caller, FightRef
from bot.fights.history.announcements import Announcements
from bot.fights.scheduling import pacing
from bot.fights.write_path import Fights
from bot.storage.database import Database
from bot.ui import rendering
from bot.ui.card import Attachment
from bot.ui.tracker import tracker
from rules.dice import RandomDice
from tests.standin.driver import User
from tests.standin.process import BotProcess
from tests.standin.server import StandIn
from tests.standin.world import Channel, Message

FIGHTS = 1_500
_PACE = 1_800  # so that no second deadline falls during the run
_BETWEEN_COMMANDS = 0.5
_STUCK = 90  # seconds without a call


@dataclass(frozen=True, kw_only=True)
class Recovery:
    refused: int
    busiest_second: int
    told_once: int
    trackers_current: int
    last_message: float  # seconds after the first
    last_tracker: float
    early_trackers: int  # edited before the last message
    slowest_reply: float
    megabytes: int


async def _populate(standin: StandIn, path: Path, count: int) -> dict[int, Channel]:
    """Their deadlines fell in 1970."""
    database = await Database.open(f"sqlite:///{path}")
    original = await Originals(database).under_way(8, 2)
    gm = Caller(user_id=GM, guild_id=1, channel_id=1, language="en", now=0)
    await Fights(database, RandomDice(0)).change(gm, FightRef(original.id), pacing.set_pace, _PACE)
    await database.close()
    channels = [await standin.add_channel() for _ in range(count)]
    places = [Whereabouts(c.guild.id, c.id, c.post({"content": "old"}).id) for c in channels]
    ids = population.copy(path, original, places)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(
            "INSERT INTO deadlines SELECT id, deadlines.prompt, wake_at FROM fights, deadlines"
            " WHERE id != fight_id"
        )
        connection.execute("DELETE FROM deadlines WHERE fight_id = ?", (original.id,))
    return dict(zip(ids, channels, strict=True))


async def _count_current(path: Path, trackers: dict[int, Message]) -> int:
    """Each against what its fight's stored state would show."""
    database = await Database.open(f"sqlite:///{path}")
    announcements, current = Announcements(database), 0
    for fight_id, message in trackers.items():
        seen_fight = await announcements.public_fight(fight_id)
        assert seen_fight is not None
        board = next((Attachment(*file) for file in message.files.items()), None)
        embeds = rendering.message(tracker(seen_fight, board))["embeds"]
        current += message.embeds == [embed.to_dict() for embed in embeds]
    await database.close()
    return current


def _peak_megabytes(bot: BotProcess) -> int:
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) // 1024


async def measure(folder: Path, count: int) -> Recovery:
    path = folder / "fights.sqlite3"
    async with StandIn() as standin:
        channels = await _populate(standin, path, count)
        trackers = {fight_id: channel.public[0] for fight_id, channel in channels.items()}
        bystander, delays = User(standin, await standin.add_channel()), []
        bot = await BotProcess.start(standin.port, folder, "run")
        try:
            await bot.connected(standin)
            while not all(message.edits for message in trackers.values()):
                last = next(call for call in reversed(standin.calls) if call.counts_globally)
                if time.monotonic() - last.at > _STUCK:
                    break
                rolled = await bystander.slash("roll", dice="1d100")
                delays.append(rolled.answered_at - rolled.sent_at)
                await asyncio.sleep(_BETWEEN_COMMANDS)
            megabytes = _peak_megabytes(bot)
            await bot.terminate()
        finally:
            await bot.kill()
    if " ERROR " in bot.stderr:
        raise RuntimeError(bot.stderr)
    sends, edits = standin.calls_to("send"), standin.calls_to("edit")
    return Recovery(
        refused=standin.limits.refused.total(),
        busiest_second=standin.limits.busiest_second,
        told_once=sum(len(channel.public) == 2 for channel in channels.values()),
        trackers_current=await _count_current(path, trackers),
        last_message=sends[-1].at - sends[0].at,
        last_tracker=edits[-1].at - sends[0].at,
        early_trackers=sum(edit.at < sends[-1].at for edit in edits),
        slowest_reply=max(delays),
        megabytes=megabytes,
    )


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else FIGHTS
    with TemporaryDirectory() as folder:
        found = asyncio.run(measure(Path(folder), count))
    print(f"Restart with {count:,} overdue fights")
    print(f"  answers of 429: {found.refused}; calls in the busiest second: {found.busiest_second}")
    print(f"  told once: {found.told_once:,}, the last after {found.last_message:.0f} s")
    print(
        f"  trackers current: {found.trackers_current:,}, the last after {found.last_tracker:.0f} s"
    )
    print(f"  trackers edited before the last message: {found.early_trackers:,}")
    print(f"  slowest reply to /roll meanwhile: {found.slowest_reply * 1000:.0f} ms")
    print(f"  peak memory: {found.megabytes} MB")


if __name__ == "__main__":
    main()
