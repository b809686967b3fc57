"""The bot as a child process, which can reach nothing but loopback.

It is the checkout's code, unless BOT_PYTHON names a Python in which the bot is installed.
"""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import mkdtemp

from bot.settings import Settings
from tests.standin.driver import PATIENCE, until
from tests.standin.server import TOKEN

CHECKOUT = Path(__file__).parents[2]
INSTALLED = os.environ.get("BOT_PYTHON")
PYTHON = INSTALLED or sys.executable

_LAUNCHER = Path(__file__).with_name("launcher.py")


def environment(folder, **settings):
    """None of the developer's own settings or data. A setting given as None is left out."""
    theirs = set(map(str.upper, Settings.model_fields))
    ours = {
        "PYTHONPATH": None if INSTALLED else CHECKOUT,
        "DISCORD_TOKEN": TOKEN,
        "DATABASE_URL": f"sqlite:///{folder / 'fights.sqlite3'}",
        "XDG_DATA_HOME": folder / "data",
        "USER_RATE_LIMIT": 0,  # a test is faster than any player
        "BUSY_AFTER": 0,  # and a slow machine must not fail it
        "BROWSER": "true",
        "PYTHONDONTWRITEBYTECODE": None,  # compiling the libraries anew slows each start
    } | settings
    merged = {
        name: value for name, value in os.environ.items() if name.upper() not in theirs
    } | ours
    return {name: str(value) for name, value in merged.items() if value is not None}


class BotProcess:
    def __init__(self, process, logs):
        self.process, self._logs = process, logs

    @classmethod
    async def start(cls, port, folder, *arguments, script=_LAUNCHER, **settings):
        logs = Path(mkdtemp(prefix="output-", dir=folder))
        with (logs / "out").open("wb") as out, (logs / "err").open("wb") as err:
            process = await asyncio.create_subprocess_exec(
                *(PYTHON, "-P", script, str(port), *arguments),
                cwd=folder,
                env=environment(folder, **settings),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=out,
                stderr=err,
            )
        return cls(process, logs)

    @property
    def stdout(self):
        return (self._logs / "out").read_text(encoding="utf-8")

    @property
    def stderr(self):
        return (self._logs / "err").read_text(encoding="utf-8")

    async def until(self, condition):
        """Fails at once, with the bot's own words, if it exits first."""

        def met():
            value = condition()
            assert value or self.process.returncode is None, self.stderr
            return value

        return await until(met)

    async def connected(self, standin, shards=1):
        """Call it straight after `start`."""
        wanted = standin.gateway.logins + shards
        await self.until(lambda: standin.gateway.logins >= wanted)

    async def exited(self):
        return await asyncio.wait_for(self.process.wait(), PATIENCE)

    async def terminate(self):
        self.process.terminate()
        return await self.exited()

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        return await self.exited()
