"""`escarmouche run`"""

import asyncio
import logging
import signal
from contextlib import suppress
from typing import TYPE_CHECKING

import typer
from pydantic import ValidationError

from bot.cli.common import fail

if TYPE_CHECKING:
    from bot.client import Escarmouche
    from bot.settings import Settings

CANNOT_RUN = 1


def run() -> None:
    """Run the bot. Needs DISCORD_TOKEN, in the environment or in a .env file."""
    settings = load_settings()
    if settings.discord_token is None:
        fail(
            "DISCORD_TOKEN is not set: put it in .env (see .env.example), "
            "or try the bot without one with `escarmouche demo`",
            CANNOT_RUN,
        )
    start_logging(settings.log_level)
    with suppress(KeyboardInterrupt):
        if problem := asyncio.run(_serve(settings, settings.discord_token.get_secret_value())):
            fail(problem, CANNOT_RUN)


def load_settings() -> "Settings":
    from bot.settings import Settings

    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        place = f"{str(fault['loc'][0]).upper()}: " if fault["loc"] else ""
        fail(place + fault["msg"].removeprefix("Value error, "), CANNOT_RUN)
    except (OSError, UnicodeError) as error:
        fail(f"cannot read .env (save it as UTF-8): {error}", CANNOT_RUN)


def start_logging(level: str) -> None:
    # Libraries stay at warnings: their debug logs hold whole payloads, interaction tokens included.
    libraries = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=libraries, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(level)


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM or Ctrl-C."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows, where Ctrl-C cancels the main task instead
            loop.add_signal_handler(number, stop.set)
    return stop


async def _serve(settings: "Settings", token: str) -> str | None:
    """Run until told to stop. Returns what kept the bot from running, if anything."""
    import discord

    from bot.client import Escarmouche
    from bot.delivery.failures import CALL_FAILED
    from bot.storage.database import Database
    from bot.storage.schema import UnusableDatabase

    rejected = "Discord rejected DISCORD_TOKEN: reset it in the developer portal and copy it again"
    if not (token.isascii() and token.isprintable()):
        return "DISCORD_TOKEN holds characters that no token has: copy it again"
    stop = stop_signal()
    try:
        database = await Database.open(settings.database_url)
    except UnusableDatabase as error:
        return str(error)
    try:
        bot = Escarmouche(database, shard_count=settings.shard_count, shard_ids=settings.shard_ids)
        async with bot:
            await _until(stop, bot, token)
    except discord.LoginFailure:
        return rejected
    except discord.ConnectionClosed as error:
        return rejected if error.code == 4004 else f"Discord closed the connection: {error}"
    except (
        *CALL_FAILED,
        discord.GatewayNotFound,
        discord.app_commands.CommandSyncFailure,
    ) as error:
        return f"cannot reach Discord: {error}"
    finally:
        await database.close()
    return None


async def _until(stop: asyncio.Event, bot: "Escarmouche", token: str) -> None:
    async def connect() -> None:
        await bot.login(token)
        typer.echo(f"Logged in as {bot.user}. Fights are kept in {bot.services.database.path}")
        typer.echo(f"Invite the bot to a server: {bot.invite_link}")
        await bot.connect()

    running, stopping = asyncio.create_task(connect()), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        await bot.services.close()
    finally:
        stopping.cancel()
        running.cancel()
    with suppress(asyncio.CancelledError):
        await running
