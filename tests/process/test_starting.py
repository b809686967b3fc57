import re
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from tests.standin.driver import User
from tests.standin.faults import Fail
from tests.standin.server import TOKEN
from tests.standin.world import BOT_ID

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
    add_reactions=True,
)


async def last_words(bot):
    assert await bot.exited() == 1
    lines = bot.stderr.splitlines()
    assert len(lines) == 1, bot.stderr
    return lines[0]


async def test_a_token_in_dot_env_is_all_it_needs(standin, run_bot, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nLOG_LEVEL=debug\n")
    # Only on Linux can the default folder be moved out of the developer's own.
    default = {"DATABASE_URL": None} if sys.platform == "linux" else {}
    bot = await run_bot((), DISCORD_TOKEN=None, PYTHONPROFILEIMPORTTIME=1, **default)

    invite = parse_qs(urlsplit(re.search(r"https://\S+", bot.stdout)[0]).query)
    assert invite == {
        "client_id": [str(BOT_ID)],
        "scope": ["bot applications.commands"],
        "permissions": [str(PERMISSIONS.value)],
    }
    french = {c["name"]: c.get("name_localizations", {}).get("fr") for c in standin.commands}
    assert (french["attack"], french["roll"]) == ("attaquer", "jet")
    assert Path(re.search(r"kept in (.*)", bot.stdout)[1]).is_relative_to(tmp_path)
    helped = await User(standin, await standin.add_channel()).slash("help")
    assert helped.reply.ephemeral

    assert await bot.terminate() == 0
    imported = re.findall(r"^import time:.*\| +(\w+)", bot.stderr, re.MULTILINE)
    assert "sqlalchemy" in imported
    assert "simcord" not in imported


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": None}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": f"{TOKEN}-revoked"}, "rejected DISCORD_TOKEN"),
        ({"SHARD_IDS": "0,1"}, "SHARD_COUNT"),
        ({"DATABASE_URL": "sqlite:///."}, "is a folder"),
    ],
    ids=["no token", "wrong token", "bad setting", "unusable database"],
)
async def test_what_cannot_work_gives_one_line(launch, settings, cause):
    assert cause in await last_words(await launch(**settings))


async def test_a_token_that_the_gateway_rejects_gives_one_line(standin, launch):
    standin.gateway.refusal = 4004
    assert "rejected DISCORD_TOKEN" in await last_words(await launch())


async def test_commands_that_discord_refuses_give_one_line(standin, launch):
    standin.faults.append(Fail("register", 403, 50001))
    assert "50001" in await last_words(await launch())


async def test_discord_out_of_reach_gives_one_line(launch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        bot = await launch(port=closed.getsockname()[1])
        assert "cannot reach Discord" in await last_words(bot)


async def test_a_gateway_out_of_reach_is_tried_again_without_a_traceback(standin, launch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        standin.gateway.url = f"ws://127.0.0.1:{closed.getsockname()[1]}/gateway"
        bot = await launch()
        await bot.until(lambda: "Retrying" in bot.stderr)
        assert await bot.terminate() == 0


async def test_damage_that_opening_does_not_show_stops_the_bot(launch, sqlite_url, tmp_path):
    path = tmp_path / "fights.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        (size,) = database.execute("PRAGMA page_size").fetchone()
        pages = database.execute("SELECT rootpage FROM sqlite_master WHERE tbl_name = 'outbox'")
        starts = [(page - 1) * size for (page,) in pages]
    damaged = bytearray(path.read_bytes())
    for start in starts:
        damaged[start : start + size] = b"\xff" * size
    path.write_bytes(damaged)
    bot = await launch(DATABASE_URL=sqlite_url)
    assert await bot.exited() == 1
    assert "cannot use the database" in bot.stderr.splitlines()[-1]
