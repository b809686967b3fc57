import gc
import json
import logging
import os
import shutil
from contextlib import asynccontextmanager

import pytest
from discord import app_commands

from bot.delivery import charts
from bot.delivery.workers import Workers
from bot.demo.locales import speaking
from bot.pictures import board
from bot.pictures.canvas import Drawing
from bot.storage import codec, yielding
from bot.storage.database import Database
from tests.support import postgres, simulator
from tests.support.table import LoadedDice, Table, new_bot


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)


@pytest.fixture(autouse=True)
def logged_errors():
    """discord.py only logs some failures, so any ERROR fails a test that does not clear it."""
    handler = _Errors()
    logging.getLogger().addHandler(handler)
    yield handler.records
    logging.getLogger().removeHandler(handler)
    assert not handler.records, "\n".join(map(handler.format, handler.records))


@pytest.fixture(autouse=True)
def _blank_pictures(request, monkeypatch):
    """Thousands of boards would slow the suite, so a test that looks at one asks for `pictures`."""
    if "pictures" not in request.fixturenames:
        monkeypatch.setattr(
            board,
            "draw",
            lambda view, _, language, background=None: Drawing(
                b"board", board.describe(view, language)
            ),
        )
        monkeypatch.setattr(charts, "health_chart", lambda *_: Drawing(b"chart", "chart"))


@pytest.fixture(autouse=True)
def _stored_fights_load_back(monkeypatch):
    """The bot remembers what it stores, so a value that a restart would change could go unseen."""
    dump = codec.Remembered.dump

    def checked(self, row_id, value):
        text = dump(self, row_id, value)
        assert self._stored.load(text, codec.VERSION) == value
        return text

    monkeypatch.setattr(codec.Remembered, "dump", checked)


@pytest.fixture(autouse=True)
def _no_timed_pauses(monkeypatch):
    """They depend on the machine's speed, and `advance_time` does not wait for a last one."""
    monkeypatch.setattr(yielding, "_PAUSE", 0)


_PAYLOADS = {}


@pytest.fixture
def _commands_translated_once(monkeypatch):
    """Each start asks twice for every word in each of Discord's languages: a sixth of a test."""

    def remembering(translate):
        async def translated(command, tree, translator):
            if (name := command.qualified_name) not in _PAYLOADS:
                _PAYLOADS[name] = json.dumps(await translate(command, tree, translator))
            return json.loads(_PAYLOADS[name])

        return translated

    for kind in (app_commands.Command, app_commands.Group):
        translate = remembering(kind.get_translated_payload)
        monkeypatch.setattr(kind, "get_translated_payload", translate)


@pytest.fixture
def pictures():
    """Boards and recaps' charts are really drawn, as they are outside tests."""


@pytest.fixture
def inline_work(monkeypatch):
    """The pool's jobs run in this process, which is quicker and lets a test patch them."""

    async def run(self, job, /, *args, **kwargs):
        return job(*args, **kwargs)

    monkeypatch.setattr(Workers, "run", run)


@pytest.fixture
async def sqlite_url(tmp_path, tmp_path_factory):
    """A copy of a database migrated once, which is quicker than migrating for each test."""
    empty = tmp_path_factory.getbasetemp() / "empty.sqlite3"
    if not empty.exists():
        await (await Database.open(f"sqlite:///{empty}")).close()
    return f"sqlite:///{shutil.copy(empty, tmp_path / 'fights.sqlite3')}"


@pytest.fixture
async def postgres_url():
    async with postgres.new_database(migrated=True) as url:
        yield url


@pytest.fixture
async def blank_postgres_url():
    async with postgres.new_database(migrated=False) as url:
        yield url


@pytest.fixture
def database_url(request):
    """PostgreSQL under `make test-postgres`, and otherwise SQLite."""
    return request.getfixturevalue("postgres_url" if postgres.SERVER else "sqlite_url")


@asynccontextmanager
async def _table(url, language):
    dice, readers = LoadedDice(), {}
    with speaking(language, readers):
        env = simulator.SteadyEnv(await new_bot(url, dice))
        await env.start()
        table = Table(env, url, dice, readers)
        await env.settle()
        try:
            yield table
        finally:
            await env.shutdown()
            await table.database.close()


@pytest.fixture
async def table(database_url, _commands_translated_once):
    """An English server. `table.readers[member.id] = "fr"` changes one member's language."""
    async with _table(database_url, "en") as ready:
        yield ready


@pytest.fixture
async def french_table(database_url, _commands_translated_once):
    async with _table(database_url, "fr") as ready:
        yield ready


def pytest_collection_finish():
    """Or each full collection walks all the libraries' objects, and every collected test."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests of the real process spend their time waiting."""
    return (os.cpu_count() or 1) + 1
