"""Several fights played at once, through kills, a misbehaving Discord and a failing database."""

import asyncio
import time
from collections import Counter
from contextlib import asynccontextmanager
from random import Random

from bot.storage.database import Database
from tests.soak.audit import Record
from tests.soak.host import Host
from tests.soak.players import Players
from tests.soak.weather import CALLS, EVENTS, Weather
from tests.standin.driver import until
from tests.standin.server import TOKEN, StandIn
from tests.support.messages.catalogue import says
from tests.support.messages.reading import is_tracker, said

AILMENTS = ("locked", "full", "read-only")
_TABLES = (("classic", "en-US"), ("combo", "fr"), ("combo", "en-US"), ("classic", "fr"))
_SEVERITY = 0.15


@asynccontextmanager
async def trial(folder, seed, fights, sabotage=None):
    async with StandIn() as standin, Host(standin, folder, sabotage) as host:
        under_way = Trial(standin, host, Random(seed))
        await under_way.gather(fights)
        yield under_way


class Trial:
    """The seed fixes the choices. The dice and the scheduling of the two processes are real."""

    def __init__(self, standin, host, random):
        self.standin, self.host, self.random = standin, host, random
        self.weather = Weather(standin, random)
        self.tables, self.records = [], []
        self.tally = Counter()
        self._start_up = 0  # seconds that the last start took

    async def gather(self, fights):
        for number in range(fights):
            mode, locale = _TABLES[number % len(_TABLES)]
            channel = await self.standin.add_channel(locale=locale)
            self.tables.append(Players(self.standin, channel, mode, Random(self.random.random())))
        await self.host.start()
        await self.host.connected()
        await asyncio.gather(*(table.gather() for table in self.tables))

    async def kill(self, *, stormy=False):
        """Once in play, and one time in five again while the next process starts."""
        async with self._playing(_SEVERITY if stormy else 0):
            await self._calls(self.random.randint(1, 4 * len(self.tables)))
            await asyncio.sleep(self.random.uniform(0, 0.05))
            await self._kill("kills in play")
        began = time.monotonic()
        await self.host.start()
        if self._start_up and self.random.random() < 0.2:
            await asyncio.sleep(self.random.uniform(0, self._start_up))
            await self._kill("kills while starting")
            began = time.monotonic()
            await self.host.start()
        await self.host.connected()
        self._start_up = time.monotonic() - began

    async def storm(self, times):
        """Until each mishap has happened so many more times."""
        mishaps = self.weather.mishaps
        wanted = {kind: mishaps[kind] + times for kind in (*CALLS, *EVENTS)}
        async with self._playing(2 * _SEVERITY):
            for kind, count in wanted.items():
                while mishaps[kind] < count:
                    await self._calls(1)

    async def ail(self, ailment):
        """Until a player has been told the cause. Then play must resume by itself."""
        before = [len(table.sent) for table in self.tables]

        def told():
            recent = (table.sent[count:] for table, count in zip(self.tables, before, strict=True))
            return any(says(i, f"refused-database-{ailment}") for sent in recent for i, _ in sent)

        async with self._playing(0):
            await self._calls(len(self.tables))
            async with self.host.database(ailment):
                await until(told)
            entries = self._entries()
            await until(lambda: self._entries() > entries)
        self.tally[f"database {ailment}"] += 1

    async def faults(self):
        """Let the bot catch up unprompted, audit, and play on from each channel's last buttons."""
        await self._settled()
        if found := await self._audit():
            return found
        for table in self.tables:
            pressed = await table.press()
            await pressed.answered.wait()
            await self._settled()
            if not self.host.query(f"SELECT count(*) FROM entries WHERE request_id = {pressed.id}"):
                found.append(f"a fight cannot go on: {said(pressed)}")
            if sum(map(is_tracker, table.channel.public)) != 1:
                found.append("a fight has no tracker, or several")
        if (integrity := self.host.query("PRAGMA integrity_check")) != "ok":
            found.append(f"the file is damaged: {integrity}")
        if "Traceback" in self.host.log or TOKEN in self.host.log:
            found.append(f"the log shows a traceback or the token: {self.host.folder / 'log'}")
        return found + await self._audit()

    async def _audit(self):
        upsets = self.host.outages + self.weather.losses
        database = await Database.open(f"sqlite:///{self.host.file}")
        try:
            self.records = [
                await Record.of(database, table, upsets, self.weather.repeated)
                for table in self.tables
            ]
        finally:
            await database.close()
        return [fault for record in self.records for fault in record.faults()]

    async def _settled(self):
        """Nothing is unsent, and the bot has answered a request made after all the others."""
        await self.weather.clear()
        while True:
            entries = self._entries()
            await self.tables[0].gm.slash("init begin")  # refused, once it has the write lock
            await until(lambda: not self.host.query("SELECT count(*) FROM outbox"))
            await asyncio.sleep(0.2)
            if self._entries() == entries:
                return

    async def _kill(self, when):
        await self.host.kill()
        self.tally[when] += 1
        self.tally["kills that left something untold"] += self.host.query(
            "SELECT count(*) > 0 FROM outbox"
        )

    def _entries(self):
        return self.host.query("SELECT count(*) FROM entries")

    async def _calls(self, count):
        wanted = len(self.standin.calls) + count
        await until(lambda: len(self.standin.calls) >= wanted)

    @asynccontextmanager
    async def _playing(self, severity):
        self.weather.severity = severity
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(table.play()) for table in self.tables]
            yield
            for task in tasks:
                task.cancel()
        await self.weather.clear()
