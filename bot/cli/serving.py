"""The life of the running bot: open the database, connect, and stop without losing anything."""

import asyncio
import gc
from contextlib import AbstractAsyncContextManager, nullcontext

import discord
import typer
from sqlalchemy.exc import DBAPIError

from bot.cli.health import CannotListen, listening
from bot.client import Escarmouche
from bot.delivery.failures import CALL_FAILED
from bot.settings import Settings
from bot.storage.database import Database, unusable
from bot.storage.errors import StorageFailure, UnusableDatabase
from bot.storage.shards import Shards
from bot.text.markup import shorten

_REJECTED = "Discord rejected DISCORD_TOKEN: reset it in the developer portal and copy it again"
_CLOSE_CODES = {
    4004: _REJECTED,
    4010: "Discord rejected the shards: check SHARD_COUNT and SHARD_IDS",
    4011: "Discord asks for more shards: raise SHARD_COUNT, or leave it unset",
}
# The names that discord.py gives the tasks in which it runs commands and listeners.
_HANDLERS = ("CommandTree-invoker", "discord.py: on_")
_PATIENCE_AT_EXIT = 5
_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # with Python's 700, nearly every action starts one


async def serve(
    settings: Settings, token: str, stop: asyncio.Event, *, register: bool
) -> str | None:
    """Run until told to stop. Returns what kept the bot from running, if anything."""
    count, ids = settings.shard_count, settings.shard_ids
    shards = Shards(count, tuple(ids)) if count and ids else Shards()
    try:
        database = await Database.open(settings.database_url, shards)
    except UnusableDatabase as error:
        return str(error)
    try:
        if not stop.is_set():
            bot = Escarmouche(
                database,
                shard_count=count,
                always_register=register,
                user_rate_limit=settings.user_rate_limit,
                busy_after=settings.busy_after,
            )
            async with bot, _health(bot, settings):
                await _until(stop, bot, token)
    except CannotListen as error:
        return str(error)
    except (DBAPIError, StorageFailure, UnusableDatabase) as error:
        return str(unusable(database.backend, error))
    except discord.LoginFailure:
        return _REJECTED
    except discord.ConnectionClosed as error:
        return _CLOSE_CODES.get(error.code, f"Discord closed the connection: {error}")
    except discord.HTTPException as error:  # during an outage, its text is a whole web page
        return f"Discord would not start the bot: {shorten(str(error), 300)}"
    except (*CALL_FAILED, discord.GatewayNotFound) as error:
        return f"cannot reach Discord: {str(error) or type(error).__name__}"
    finally:
        await database.close()
    return None


def _health(bot: Escarmouche, settings: Settings) -> AbstractAsyncContextManager[None]:
    port = settings.health_port
    return listening(bot, settings.health_host, port) if port else nullcontext()


async def _until(stop: asyncio.Event, bot: Escarmouche, token: str) -> None:
    backend = bot.services.database.backend

    async def connect() -> None:
        await bot.login(token)
        collect_less_often()
        typer.echo(f"Logged in as {bot.user}. Fights are kept in {backend.place}")
        typer.echo(f"Invite the bot to a server: {bot.invite_link}")
        await bot.connect()

    # While the claim was lost, another process may have changed servers' settings.
    claim = backend.keep_claim(regained=bot.services.servers.forget)
    tasks = [asyncio.create_task(work) for work in (connect(), claim, stop.wait())]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await _wind_down(bot)
    for task in ended:
        task.result()


async def _wind_down(bot: Escarmouche) -> None:
    """Take no new interaction, and answer those under way while Discord can still be called."""
    await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()))
    handlers = [task for task in asyncio.all_tasks() if task.get_name().startswith(_HANDLERS)]
    if handlers:
        _, late = await asyncio.wait(handlers, timeout=_PATIENCE_AT_EXIT)
        for task in late:
            task.cancel()  # whatever it committed is told at the next start
        await asyncio.gather(*late, return_exceptions=True)


def collect_less_often() -> None:
    gc.freeze()  # or each full collection would stop play to walk all the libraries' objects
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
