"""The bot's machine: it starts the process, kills it, and makes its database fail."""

import asyncio
import signal
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing

from tests.standin.driver import until
from tests.standin.process import CHECKOUT, environment


class Host:
    def __init__(self, standin, folder, sabotage=None):
        self.standin, self.folder, self._sabotage = standin, folder, sabotage
        self.file = folder / "fights.sqlite3"
        self.outages = []  # from each kill to the start that follows
        self._logins = 0

    async def __aenter__(self):
        with (self.folder / "log").open("wb") as log:
            self._nursery = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.soak.nursery", str(self.standin.port)),
                cwd=self.folder,
                env=environment(self.folder, PYTHONPATH=CHECKOUT, SABOTAGE=self._sabotage),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )
        return self

    async def __aexit__(self, *_):
        self._nursery.stdin.close()
        await self._nursery.wait()

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    async def start(self):
        self._logins = self.standin.gateway.logins
        await self._order("start")

    async def connected(self):
        await until(lambda: self.standin.gateway.logins > self._logins)

    async def kill(self):
        began = time.monotonic()
        assert await self._order("kill") == -signal.SIGKILL, f"it ended by itself:\n{self.log}"
        await asyncio.sleep(0.05)  # for the requests that were already on their way
        self.outages.append((began, time.monotonic()))

    def query(self, statement):
        with closing(sqlite3.connect(f"file:{self.file}?mode=ro", uri=True)) as database:
            return database.execute(statement).fetchone()[0]

    @asynccontextmanager
    async def database(self, ailment):
        if ailment == "locked":
            options = {"isolation_level": None, "check_same_thread": False, "timeout": 60}
            with closing(sqlite3.connect(self.file, **options)) as other:
                await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
                yield
        else:
            (self.folder / ailment).touch()
            yield
            (self.folder / ailment).unlink()

    async def _order(self, order):
        self._nursery.stdin.write(f"{order}\n".encode())
        answer = await self._nursery.stdout.readline()
        assert answer, self.log
        return int(answer)
