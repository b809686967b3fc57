"""Several fights played at once, through kills, a misbehaving Discord and a failing database."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import cycle, islice
from random import Random

from bot.storage.database import Database
from bot.storage.fights import fight_rows
from tests.soak.auditor import Auditor
from tests.soak.databases import under_trial
from tests.soak.host import Host
from tests.soak.players import PACE, Players, Setting
from tests.soak.weather import CALLS, EVENTS, Weather
from tests.standin.driver import PATIENCE, until
from tests.standin.server import StandIn
from tests.support.messages.catalogue import says
from tests.support.messages.reading import said

# Two shards take them in turn, so each has a map and a clock.
_SETTINGS = (
    Setting("classic", "en-US"),
    Setting("combo", "fr", on_map=True),
    Setting("combo", "en-US", timed=True),
    Setting("classic", "fr", on_map=True, timed=True),
    Setting("classic", "fr", on_map=True),
    Setting("combo", "en-US"),
)
_SEVERITY = 0.15


@asynccontextmanager
async def trial(folder, seed, fights, sabotage=None, on="sqlite", pictures=False):
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(under_trial(on, folder))
        standin = await stack.enter_async_context(StandIn(database.shards))
        options = {"SABOTAGE": sabotage, "PICTURES": pictures or None}
        hosts = [
            await stack.enter_async_context(
                Host(standin, folder, shard, **options, **database.settings(shard))
            )
            for shard in range(database.shards)
        ]
        under_way = Trial(standin, database, hosts, Random(seed))
        await under_way.gather(fights)
        yield under_way


class Trial:
    """The seed fixes the choices. The dice and the scheduling of the processes are real."""

    def __init__(self, standin, database, hosts, random):
        self.standin, self.database, self.hosts, self.random = standin, database, hosts, random
        self.weather = Weather(standin, random)
        self.tables, self.auditors = [], []
        self.tally = Counter()

    async def gather(self, fights):
        for setting in islice(cycle(_SETTINGS), fights):
            channel = await self.standin.add_channel(locale=setting.locale)
            tavern = await self.standin.add_channel(channel.guild)
            table = Players(self.standin, channel, tavern, setting, Random(self.random.random()))
            host = self.hosts[channel.guild.shard(len(self.hosts))]
            host.tables.append(table)
            self.tables.append(table)
            self.auditors.append(Auditor(table, host, self.weather))
        async with self._opened() as database:
            for table in self.tables:
                await table.write_sheets(database)
        await asyncio.gather(*map(self._start, self.hosts))
        await asyncio.gather(*(table.gather() for table in self.tables))

    async def kill(self, times, *, stormy=False):
        """Each process lives and dies at its own pace, until there have been so many kills."""
        turns = iter(range(times))

        async def lives(host):
            for _ in turns:
                await self._kill_in_play(host)
                await self._restart(host)

        self.weather.severity = _SEVERITY if stormy else 0
        await asyncio.gather(*map(lives, self.hosts))
        await self.weather.clear()

    async def outage(self, host):
        """It stays down until its deadlines are past. They must wait, and cost nobody a turn."""
        others = [table for table in self.tables if table not in host.tables]
        async with self._playing(others):
            await self._kill_in_play(host)
            await asyncio.sleep(0.3)  # PostgreSQL may still be committing what it had received
            before = await self._rows(host)
            await asyncio.sleep(PACE + 1.5)
            after = await self._rows(host)
            await self._start(host)
            await asyncio.sleep(1)  # so that the clock acts before any player does
        self.tally["outages past a deadline"] += 1
        host.returns.append(host.connected_at)
        return [
            f"fight {row.id}: its deadline was served while its shard was down"
            for row, later in zip(before, after, strict=True)
            if (row.last_entry, row.schedule) != (later.last_entry, later.schedule)
        ]

    async def storm(self, times):
        """Until each mishap has happened so many more times."""
        mishaps = self.weather.mishaps
        wanted = {kind: mishaps[kind] + times for kind in (*CALLS, *EVENTS)}
        self.weather.severity = 2 * _SEVERITY
        async with self._playing(self.tables):
            await until(lambda: all(mishaps[kind] >= count for kind, count in wanted.items()))
        await self.weather.clear()

    async def ail(self, ailment):
        """Until a player has been told the cause. Then play must resume by itself."""
        before = [len(table.sent) for table in self.tables]

        def told():
            recent = (table.sent[count:] for table, count in zip(self.tables, before, strict=True))
            return any(says(i, f"refused-database-{ailment}") for sent in recent for i, _ in sent)

        async with self._playing(self.tables):
            await self._answers(self.tables, 1)
            async with self.database.ailing(ailment):
                await until(told)
            entries = await self._entries()
            async with asyncio.timeout(PATIENCE):
                while await self._entries() == entries:
                    await self._answers(self.tables, 1)
        self.tally[f"database {ailment}"] += 1

    async def faults(self, patience=PATIENCE):
        """Let the bot catch up unprompted, audit, and play on from each channel's last buttons."""
        await self.weather.clear()
        async with self._opened() as database:
            audits = await asyncio.gather(*(a.faults(database, patience) for a in self.auditors))
        for auditor in self.auditors:
            self.tally.update(auditor.record.happenings())
        found = [fault for faults in audits for fault in faults]
        if not found:
            untimed = (table for table in self.tables if not table.setting.timed)
            found += filter(None, await asyncio.gather(*map(self._stuck, untimed)))
        return found + [fault for host in self.hosts for fault in host.faults()]

    def figures(self):
        purses = [auditor.purses for auditor in self.auditors if auditor.purses]
        gifts = {"gifts of coins stored": sum(len(each.stored) for each in purses)}
        return self.tally + self.weather.mishaps + Counter(gifts)

    async def _stuck(self, table):
        pressed = await table.press()
        await until(lambda: said(pressed) or table.prompt is not pressed.pressed)
        played = f"SELECT count(*) FROM entries WHERE request_id = {pressed.id}"
        return None if await self.database.ask(played) else f"a fight cannot go on: {said(pressed)}"

    async def _kill_in_play(self, host):
        async with self._playing(host.tables):
            await self._answers(host.tables, self.random.randint(0, 2 * len(host.tables)))
            await asyncio.sleep(self.random.uniform(0, 0.05))
            await self._kill(host, "kills in play")

    async def _restart(self, host):
        """One time in five, it is killed again while it starts."""
        if self.random.random() < 0.2:
            await host.start()
            await asyncio.sleep(self.random.uniform(0, host.start_up))
            await self._kill(host, "kills while starting")
        await self._start(host)

    async def _start(self, host):
        await host.start()
        await host.connected()

    async def _kill(self, host, when):
        await host.kill()
        self.tally[when] += 1
        untold = await self.database.ask(
            "SELECT count(*) FROM outbox JOIN fights ON fights.id = fight_id "
            f"WHERE (guild_id >> 22) % {len(self.hosts)} = {host.shard}"
        )
        self.tally["kills that left something untold"] += untold > 0

    async def _rows(self, host):
        async with self._opened() as database, database.read() as connection:
            return [await fight_rows.open_in(connection, t.channel.id) for t in host.tables]

    async def _entries(self):
        return await self.database.ask("SELECT sum(last_entry) FROM fights")

    async def _answers(self, tables, count):
        wanted = sum(table.answers for table in tables) + count
        await until(lambda: sum(table.answers for table in tables) >= wanted)

    @asynccontextmanager
    async def _opened(self):
        database = await Database.open(self.database.url)
        try:
            yield database
        finally:
            await database.close()

    @asynccontextmanager
    async def _playing(self, tables):
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(table.play()) for table in tables]
            yield
            for task in tasks:
                task.cancel()
