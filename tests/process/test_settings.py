"""The many ways to be set up wrongly. `test_starting.py` takes one of each through a process."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
import typer
from sqlalchemy import text

from bot.cli.run import load_settings
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.errors import UnusableDatabase
from tests.standin.process import CHECKOUT


@pytest.fixture(autouse=True)
def dot_env(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    return tmp_path / ".env"


def test_the_example_changes_nothing_and_shows_every_setting(dot_env):
    defaults, example = load_settings(), (CHECKOUT / ".env.example").read_text()
    dot_env.write_text(example)
    assert load_settings() == defaults
    assert [name for name in Settings.model_fields if f"{name.upper()}=" not in example] == []


def test_dot_env_may_come_from_notepad_and_the_environment_wins(dot_env, monkeypatch):
    text = 'DISCORD_TOKEN=" secret "\r\nLOG_LEVEL=debug\r\nSHARD_COUNT=2\r\nSHARD_IDS=1, 3\r\n'
    dot_env.write_bytes(text.encode("utf-8-sig"))
    monkeypatch.setenv("SHARD_COUNT", "4")
    settings = load_settings()
    assert settings.discord_token.get_secret_value() == "secret"
    assert (settings.log_level, settings.shard_count, settings.shard_ids) == ("DEBUG", 4, [1, 3])


def test_an_empty_list_of_shards_means_all_of_them(dot_env):
    dot_env.write_text("SHARD_IDS=[]")
    assert load_settings().shard_ids is None


@pytest.mark.parametrize(
    ("line", "encoding", "cause"),
    [
        ("SHARD_COUNT=many", "utf-8", "SHARD_COUNT"),
        ("SHARD_COUNT=0", "utf-8", "SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=2", "utf-8", "SHARD_IDS"),
        ("SHARD_COUNT=2\nSHARD_IDS=1,1", "utf-8", "twice"),
        ("SHARD_COUNT=2\nSHARD_IDS=first", "utf-8", "SHARD_IDS"),
        ("LOG_LEVEL=loud", "utf-8", "LOG_LEVEL"),
        ("DISCORD_TOKEN=“secret”", "utf-8", "DISCORD_TOKEN"),
        ("", "utf-16", "UTF-8"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(dot_env, capsys, line, encoding, cause):
    dot_env.write_text(f"DISCORD_TOKEN=secret\n{line}\n", encoding=encoding)
    with pytest.raises(typer.Exit) as stopped:
        load_settings()
    (said,) = capsys.readouterr().err.splitlines()
    assert stopped.value.exit_code == 1
    assert cause in said
    assert "secret" not in said


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("sqlite:///notes.txt", "not a database"),
        ("sqlite:///.", "is a folder"),
        ("sqlite:///notes.txt/fights.db", "is not a folder"),
        ("sqlite:///notes.txt/below/fights.db", "cannot use the database"),
        ("sqlite:///newer.db", "newer release"),
        ("sqlite:///:memory:", "must name a file"),
        ("sqlite://fights.db", "as in sqlite:///"),
        ("fights.db", "as in sqlite:///"),
        ("unheard-of://me:secret@/fights", "as in sqlite:///"),
    ],
)
async def test_an_unusable_database_is_explained_and_left_alone(tmp_path, url, cause):
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database. " * 20)
    with closing(sqlite3.connect(tmp_path / "newer.db")) as newer, newer:
        newer.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    with pytest.raises(UnusableDatabase, match=cause) as refused:
        await Database.open(url)
    assert "secret" not in str(refused.value)
    assert notes.read_text() == "Not a database. " * 20


async def test_a_new_database_waits_for_another_process_that_is_creating_it(tmp_path):
    with closing(sqlite3.connect(tmp_path / "new.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        asyncio.get_running_loop().call_later(0.2, other.rollback)
        database = await Database.open("sqlite:///new.db")
    async with database.read() as connection:
        assert (await connection.execute(text("PRAGMA journal_mode"))).scalar() == "wal"
    await database.close()


async def test_a_read_only_database_is_refused_even_with_nothing_to_migrate(sqlite_url, tmp_path):
    path = tmp_path / "fights.sqlite3"
    data = bytearray(path.read_bytes())
    data[18] = 3  # an unknown write version: read-only even for root, unlike a file mode
    path.write_bytes(data)
    with pytest.raises(UnusableDatabase, match="readonly"):
        await Database.open(sqlite_url)
