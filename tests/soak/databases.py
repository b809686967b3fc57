"""The soak's database, as seen from outside the bot: reading it, and making it fail."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from secrets import token_hex

from sqlalchemy import make_url

from tests.support import postgres


class SQLiteUnderTrial:
    """No connection outlasts a question, so each start has to recover the journal itself."""

    shards = 1
    ailments = ("locked", "full", "read-only")

    def __init__(self, folder):
        self._folder, self._file = folder, folder / "fights.sqlite3"
        self.url = f"sqlite:///{self._file}"

    def settings(self, _shard):
        return {"DATABASE_URL": self.url}

    async def ask(self, statement):
        with closing(sqlite3.connect(f"file:{self._file}?mode=ro", uri=True)) as database:
            return database.execute(statement).fetchone()[0]

    async def faults(self):
        integrity = await self.ask("PRAGMA integrity_check")
        return [] if integrity == "ok" else [f"the file is damaged: {integrity}"]

    @asynccontextmanager
    async def ailing(self, ailment):
        if ailment == "locked":
            options = {"isolation_level": None, "check_same_thread": False, "timeout": 60}
            with closing(sqlite3.connect(self._file, **options)) as other:
                await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
                yield
        else:
            (self._folder / ailment).touch()
            yield
            (self._folder / ailment).unlink()


class PostgresUnderTrial:
    """Each shard logs in as a role of its own, and the server notes who wrote each entry."""

    shards = 2
    ailments = ("locked",)

    def __init__(self, url, connection):
        self.url, self._connection, self._turn = url, connection, asyncio.Lock()
        self._roles, self._password = f"{postgres.name_of(url)}_shard", token_hex()

    async def prepare(self):
        await self.ask("ALTER TABLE entries ADD COLUMN writer text DEFAULT session_user")
        for shard in range(self.shards):
            await self.ask(
                f"CREATE ROLE {self._roles}{shard} LOGIN SUPERUSER PASSWORD '{self._password}'"
            )

    def settings(self, shard):
        url = make_url(self.url).set(username=f"{self._roles}{shard}", password=self._password)
        own = {"SHARD_COUNT": self.shards, "SHARD_IDS": shard}
        return own | {"DATABASE_URL": url.render_as_string(hide_password=False)}

    async def ask(self, statement):
        async with self._turn:
            return await self._connection.fetchval(statement)

    async def faults(self):
        strays = await self.ask(
            "SELECT count(*) FROM entries JOIN fights ON fights.id = fight_id "
            f"WHERE writer != '{self._roles}' || (guild_id >> 22) % {self.shards}"
        )
        return [f"served by another shard: {strays} entries"] if strays else []

    @asynccontextmanager
    async def ailing(self, _ailment):
        async with postgres.connected(self.url) as other, other.transaction():
            await other.execute("LOCK TABLE entries IN EXCLUSIVE MODE")
            yield


@asynccontextmanager
async def under_trial(kind, folder):
    if kind == "sqlite":
        yield SQLiteUnderTrial(folder)
        return
    async with postgres.new_database(migrated=True) as url, postgres.connected(url) as connection:
        database = PostgresUnderTrial(url, connection)
        await database.prepare()
        yield database
