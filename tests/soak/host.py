"""One shard's machine: it starts the bot's process, and kills it."""

import asyncio
import signal
import sys
import time

from tests.standin.driver import until
from tests.standin.process import CHECKOUT, environment
from tests.standin.server import TOKEN


class Host:
    def __init__(self, standin, folder, shard, **settings):
        self.standin, self.folder, self.shard, self._settings = standin, folder, shard, settings
        self.tables = []
        self.outages = []  # from each kill until its last requests have arrived
        self.returns = []  # the end of each outage that outlasted its deadlines, by the clock
        self.start_up = 0  # seconds that the last start took
        self._log = folder / f"log-{shard}"
        self._log_read = 0
        self._last_session, self._started_at = None, 0

    async def __aenter__(self):
        with self._log.open("wb") as log:
            self._nursery = await asyncio.create_subprocess_exec(
                *(sys.executable, "-m", "tests.soak.nursery", str(self.standin.port)),
                cwd=self.folder,
                env=environment(self.folder, PYTHONPATH=CHECKOUT, **self._settings),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )
        return self

    async def __aexit__(self, *_):
        self._nursery.stdin.close()
        await self._nursery.wait()

    def faults(self):
        """In what was logged since the last look."""
        with self._log.open("rb") as log:
            log.seek(self._log_read)
            new = log.read()
        self._log_read += len(new)
        wrong = b"Traceback" in new or TOKEN.encode() in new
        return [f"the log shows a traceback or the token: {self._log}"] if wrong else []

    async def start(self):
        self._last_session = self._session()
        await self._order("start")
        self._started_at = time.monotonic()

    async def connected(self):
        await until(lambda: self._session() is not self._last_session)
        self.start_up = time.monotonic() - self._started_at

    @property
    def connected_at(self):
        """In the whole seconds of the bot's own clock."""
        return int(time.time() - (time.monotonic() - self._session().opened_at))

    async def kill(self):
        began = time.monotonic()
        assert await self._order("kill") == -signal.SIGKILL, f"it ended by itself: {self._log}"
        await asyncio.sleep(0.02)
        self.outages.append((began, time.monotonic()))

    def _session(self):
        return self.standin.gateway.sessions.get(self.shard)

    async def _order(self, order):
        self._nursery.stdin.write(f"{order}\n".encode())
        answer = await self._nursery.stdout.readline()
        assert answer, self._log.read_text(encoding="utf-8")
        return int(answer)
