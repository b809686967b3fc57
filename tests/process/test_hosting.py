import json
import re
import socket
import sqlite3
import subprocess
from contextlib import closing

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.process.party import Party, all_told, times_played
from tests.standin.driver import until
from tests.standin.process import PYTHON, environment
from tests.standin.server import TOKEN

CRASH = """
import logging
from bot.cli.logs import start_logging
from bot.settings import Settings
settings = Settings()
start_logging("INFO", settings.secrets)
logging.getLogger("discord.http").warning("POST /webhooks/%d/%s?wait=1", 12, "first" + "-secret")
try:
    raise OSError(settings.database_url, "p@ss" + "-secret", "aW50ZXJhY3Rpb246" + "x-secret")
except OSError:
    raise RuntimeError(settings.discord_token.get_secret_value())
"""


async def test_one_process_a_backup_while_it_runs_and_a_restore(standin, launch, run_bot, tmp_path):
    bot = await run_bot()
    party = await Party.fighting(standin)
    await until(lambda: all_told(tmp_path) and party.channel.pins)
    saved_prompt = party.story[-1]
    second, backup = await launch(), await launch(("backup",))
    assert (await second.exited(), await backup.exited()) == (1, 0)
    (line,) = second.stderr.splitlines()
    assert "another Escarmouche process" in line
    (file,) = tmp_path.glob("escarmouche-*.sqlite3.gz")
    later = await party.told(party.attack())

    await bot.kill()
    restore = await launch(("restore", file.name, "--replace"))
    assert await restore.exited() == 0, restore.stderr
    assert times_played(tmp_path, later) == 0
    await run_bot()
    assert times_played(tmp_path, await party.told(party.attack(saved_prompt))) == 1


async def test_commands_are_registered_again_only_when_asked(standin, run_bot):
    for arguments, registrations in ((("run",), 1), (("run",), 1), (("run", "--register"), 2)):
        await (await run_bot(arguments)).kill()
        assert len(standin.calls_to("register")) == registrations


async def test_health_metrics_and_logs(standin, launch, run_bot, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = await launch(HEALTH_PORT=port)
        assert await refused.exited() == 1
        assert "HEALTH_PORT" in refused.stderr
    bot = await run_bot(HEALTH_PORT=port, LOG_LEVEL="debug")
    await Party.fighting(standin)

    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:

        async def get(path):
            async with session.get(path) as response:
                return response.status, await response.text()

        assert await get("/health") == (200, json.dumps({"discord": True, "database": True}))
        families = text_string_to_metric_families((await get("/metrics"))[1])
        metrics = {sample.name: sample.value for family in families for sample in family.samples}
        assert metrics["escarmouche_open_fights"] == 1
        assert metrics["escarmouche_interactions_total"] == 4
        assert metrics["escarmouche_busy_total"] == 0
        assert metrics["escarmouche_overdue"] == 0

        standin.gateway.silent = True
        await standin.gateway.hang_up()
        assert await get("/health") == (503, json.dumps({"discord": False, "database": True}))
        with closing(sqlite3.connect(tmp_path / "fights.sqlite3")) as database, database:
            database.execute("INSERT INTO deadlines SELECT id, prompt, 1 FROM fights")
        assert "escarmouche_overdue 1.0" in (await get("/metrics"))[1]
    assert re.search(r"fight=1 entry=4: Saving", bot.stderr)
    assert not any(token in bot.stderr for token in standin.interactions)


def test_no_secret_is_logged_even_in_a_traceback(tmp_path):
    settings = environment(tmp_path, DATABASE_URL="postgresql://me:p%40ss-secret@127.0.0.1/x")
    command = [PYTHON, "-c", CRASH]
    logged = subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True, text=True)
    assert "Traceback" in logged.stderr
    assert logged.stderr.count("[hidden]") == 5
    assert "-secret" not in logged.stderr
    assert TOKEN not in logged.stderr
