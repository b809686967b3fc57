"""What one server's largest requests cost the others: `python -m benchmarks.stalls`.

docs/performance.md gives the method and the results.
"""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.population import GM, Originals, entrants, next_attack
from bot.caller import Caller, FightRef
from bot.cli.serving import collect_less_often
from bot.delivery.charts import FightPictures
from bot.fights import privacy
from bot.fights.history import undo
from bot.fights.history.announcements import Announcements
from bot.fights.history.full_log import FullLog
from bot.fights.play import closing as ending
from bot.fights.play import operations
from bot.fights.roster import joining, lineup
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Fights
from bot.sheets import imports, library
from bot.sheets.ready_made import collection
from bot.storage.database import Database
from bot.storage.fights.posts import Post
from bot.storage.servers import servers
from bot.storage.sheets.sheets import Packed
from bot.text.words import HEROES
from bot.ui.announcing import announcement_cards
from rules.dice import RandomDice
from rules.model.fight import Fight
from rules.model.house import SERVER_DEFAULTS

Work = Callable[[], Awaitable[object]]

_TICK = 0.001
_BETWEEN_WRITES = 0.02


class LargeRequests:
    """One server's, each made ready and then handed over to be timed."""

    def __init__(self, database: Database, path: Path, fighters: int) -> None:
        self._database, self._path, self._fighters = database, path, fighters
        self._fights, self._announcements = Fights(database, RandomDice(0)), Announcements(database)
        self._ids = count(1_000_000)
        self._fight_ref = FightRef(0)

    async def each(self, rounds: int, rows: int) -> AsyncIterator[tuple[str, Work]]:
        fights, horde = self._fights, f"{self._fighters} automatic fighters"
        await self._line_up()
        fight_ref = self._fight_ref
        change = partial(fights.change, fight_ref=fight_ref)
        yield f"{horde}: beginning", lambda: fights.change(self._gm(), fight_ref, _begin)
        yield "  telling it", self._tell
        yield "  undoing it", lambda: change(self._gm(), operation=undo.undo)
        await change(self._gm(), operation=_begin)
        yield "  after a played post", lambda: change(self._gm(), operation=_play_a_post)
        yield "  after a hero joins", lambda: change(self._caller(GM + 1), operation=_join)
        await self._tell()
        self._lengthen(rounds)
        review = partial(fights.read, self._gm(), fight_ref, ending.gm_shares)
        yield f"A fight of {rounds} rounds: reviewing its end", review
        yield "  ending it", lambda: change(self._gm(), operation=operations.end)
        yield "  telling its recap", self._tell
        yield "  reading it for an export", FullLog(self._database, self._gm()).story
        yield "  erasing a player", partial(privacy.erase, fights, GM + 1, 0)
        orc = Packed.of(collection("monsters", "en")["orc"].sheet)
        yield (
            f"{rows:,} rows of one name: keeping the draft",
            partial(self._keep, imports.Review([orc] * rows, [], "bestiary")),
        )
        yield "  saving them", self._save

    def _caller(self, user_id: int) -> Caller:
        place = {"guild_id": 1, "channel_id": 1_000}
        return Caller(user_id=user_id, request_id=next(self._ids), language="en", now=0, **place)

    def _gm(self) -> Caller:
        return self._caller(GM)

    async def _line_up(self) -> None:
        opened = await self._fights.open(self._gm(), "Horde", Fight(house=SERVER_DEFAULTS))
        assert opened is not None
        self._fight_ref = FightRef(opened.fight_id)
        for entrant in entrants(self._fighters - 1):  # one joins later
            automatic = entrant.model_copy(update={"auto": True})
            await self._fights.change(self._gm(), self._fight_ref, lineup.add, automatic, 1, None)
        with closing(sqlite3.connect(self._path)) as connection, connection:
            connection.execute("DELETE FROM outbox")

    async def _tell(self) -> None:
        while announcement := await self._announcements.oldest(self._fight_ref.fight_id):
            picture = await FightPictures().of_announcement(announcement)
            await asyncio.to_thread(announcement_cards, announcement, picture)
            await self._announcements.note_sent(announcement)

    def _lengthen(self, rounds: int) -> None:
        """Playing so many rounds would take minutes, so those played are copied in SQL."""
        own = {"fight": self._fight_ref.fight_id, "rounds": rounds}
        with closing(sqlite3.connect(self._path)) as connection, connection:
            (last,) = connection.execute(
                "SELECT last_entry FROM fights WHERE id = :fight", own
            ).fetchone()
            own["played"] = last
            while (room := rounds * self._fighters - last) > 0:
                last += connection.execute(
                    "INSERT INTO entries (fight_id, number, prompt, automatic, created_at, version,"
                    " command, dice, events) SELECT fight_id, :last + row_number() OVER (), prompt,"
                    " 1, 0, version, command, dice, events FROM entries WHERE fight_id = :fight"
                    " AND automatic AND undone_by IS NULL AND number <= :played LIMIT :room",
                    own | {"last": last, "room": room},
                ).rowcount
            connection.execute(
                "UPDATE fights SET last_entry = :last,"
                " state = json_set(state, '$.clock.round', :rounds) WHERE id = :fight",
                own | {"last": last},
            )

    async def _keep(self, review: imports.Review) -> None:
        async with library.writing(self._database, self._gm()) as opened:
            self._draft_id = await imports.keep(opened, review)

    async def _save(self) -> None:
        async with library.writing(self._database, self._gm()) as opened:
            await imports.confirm(opened, self._draft_id, overwrite=False)


async def _begin(transaction: FightTransaction) -> None:
    await operations.begin(transaction, None)


async def _play_a_post(transaction: FightTransaction) -> None:
    post = Post.of(1, "I attack", proxied=False)
    await operations.play(transaction, next_attack(transaction.fight), None, post)


async def _join(transaction: FightTransaction) -> None:
    await joining.join(transaction, collection("heroes", "en")["aria"], HEROES)


async def watched(database: Database, work: Work) -> tuple[float, float, float, float]:
    """Its time, the loop's longest block on the clock and in CPU time, and the slowest write."""
    blocks, writes, over = [(0.0, 0.0)], [0.0], False

    async def tick() -> None:
        while not over:
            clock, cpu = time.perf_counter(), time.thread_time()
            await asyncio.sleep(_TICK)
            blocks.append((time.perf_counter() - clock, time.thread_time() - cpu))

    async def write_elsewhere() -> None:
        while not over:
            clock = time.perf_counter()
            async with database.write(server=2, fight=0) as connection:
                await servers.save(connection, 2, servers.ServerConfig())
            writes.append(time.perf_counter() - clock)
            await asyncio.sleep(_BETWEEN_WRITES)

    watchers = asyncio.gather(tick(), write_elsewhere())
    await asyncio.sleep(0)
    started = time.perf_counter()
    try:
        await work()
    finally:
        taken, over = time.perf_counter() - started, True
        await watchers
    clocks, cpus = zip(*blocks, strict=True)
    return taken, max(clocks), max(cpus), max(writes)


async def measure(
    folder: Path, fighters: int = 100, rounds: int = 200, rows: int = 2_000
) -> AsyncIterator[str]:
    path = folder / "fights.sqlite3"
    database = await Database.open(f"sqlite:///{path}")
    try:
        originals = Originals(database)
        for size in (10, fighters):
            fight_id = (await originals.under_way(size, 20)).id
            with closing(sqlite3.connect(path)) as connection:
                stored, whole = connection.execute(
                    "SELECT max(length(snapshots.state) + length(taken)), length(fights.state)"
                    " FROM snapshots JOIN fights ON id = fight_id WHERE id = ?",
                    [fight_id],
                ).fetchone()
            yield f"Snapshot of {size} fighters: {stored / 1e3:.1f} kB, from {whole / 1e3:.0f} kB"
        titles = ("whole", "block", "its CPU", "other write")
        yield f"{'In ms; a block and a write should be under 100':<48}" + _columns(*titles)
        async for name, work in LargeRequests(database, path, fighters).each(rounds, rows):
            times = await watched(database, work)
            yield f"{name:<48}" + _columns(*(f"{seconds * 1000:.0f}" for seconds in times))
    finally:
        await database.close()


def _columns(*cells: str) -> str:
    return "".join(f"{cell:>12}" for cell in cells)


async def main() -> None:
    collect_less_often()
    with TemporaryDirectory(prefix="escarmouche-bench-") as folder:
        async for line in measure(Path(folder)):
            print(line, flush=True)


if __name__ == "__main__":
    asyncio.run(main())
