"""`python -m tests.soak.nursery PORT`: starts the bot again and again, importing it only once.

It reads `start` and `kill` on its input, and answers each with a line. A bot is a fork that runs
the stand-in's launcher, so it has its own database connections and nothing left by the last one.
Before the first fork, the nursery loads only what depends on no fight: code, catalogues and words.
"""

import asyncio
import gc
import os
import signal
import sqlite3
import sys
import traceback
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from bot import client
from bot.parsing.tagging.lexicon import lexicon
from bot.pictures import board
from bot.pictures.canvas import Drawing
from bot.sheets import ready_things
from bot.storage import codec, schema
from bot.storage.errors import Unreadable
from bot.text import durations
from bot.text.words import LANGUAGES, Words
from rules.model.events import Event
from tests.soak import sabotage
from tests.soak.players import PACE
from tests.standin.launcher import launch
from tests.support.command_tree import payloads

# SQLite's own errors, without filling a disk or needing a user whom file modes bind.
_AILMENTS = {
    "full": "PRAGMA max_page_count=1",  # the file may not grow
    "read-only": "PRAGMA query_only=ON",
}
_CURES = ("PRAGMA max_page_count=1000000000", "PRAGMA query_only=OFF")


class _Cursor(sqlite3.Cursor):
    def execute(self, statement, *parameters):
        """A write meets each ailment that has a file of its name in the current folder."""
        if statement == "BEGIN IMMEDIATE":
            ailments = [pragma for name, pragma in _AILMENTS.items() if Path(name).exists()]
            for pragma in (*_CURES, *ailments):
                super().execute(pragma).fetchall()
        return super().execute(statement, *parameters)


class _Connection(sqlite3.Connection):
    def cursor(self, factory=_Cursor):
        return super().cursor(factory)

    def execute(self, *arguments):
        return self.cursor().execute(*arguments)


def _be_the_bot():
    try:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        sqlite3.connect = sqlite3.dbapi2.connect = partial(sqlite3.connect, factory=_Connection)
        sabotage.commit(os.environ.get("SABOTAGE", ""))
        sys.argv.append("run")
        launch()
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(1)


def _kill(bot):
    os.kill(bot, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(bot, 0)[1])


def _load():
    modules = ["bot.cli.serving", "sqlalchemy.dialects.sqlite"]
    if "SHARD_IDS" in os.environ:
        modules += ["bot.storage.backends.postgres", "sqlalchemy.dialects.postgresql.asyncpg"]
    for module in modules:
        import_module(module)
    asyncio.run(payloads())
    for language in LANGUAGES:
        Words(language)("done")
    for kind in Event.kinds:
        with suppress(Unreadable):
            codec.EVENTS.load(f'[["{kind}",{{}}]]', codec.VERSION)
    schema.revisions()
    lexicon()
    ready_things.called("Potion")


def _shorten_lives():
    """A life lasts under a second: too short for the least pace, or to wait between logins."""
    durations.SHORTEST_PACE, client.LOGIN_INTERVAL = PACE, 0.01
    if not os.environ.get("PICTURES"):
        board.draw = lambda *_: Drawing(b"board", "board")


def main():
    _load()
    _shorten_lives()
    gc.freeze()
    bot = None
    try:
        for order in sys.stdin:
            if order == "start\n":
                answer = bot = os.fork() or _be_the_bot()
            else:
                answer, bot = _kill(bot), None
            print(answer, flush=True)
    finally:
        if bot:
            _kill(bot)


if __name__ == "__main__":
    main()
