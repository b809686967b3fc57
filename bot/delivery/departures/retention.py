"""A server's data goes 30 days after the bot is removed from it, and unused pictures daily."""

import asyncio
import logging

import discord
from discord.ext import commands

from bot.delivery.deadline_loop import now
from bot.delivery.services import Services
from bot.storage.servers import departures
from bot.storage.sheets import pictures
from bot.text.durations import DAY

log = logging.getLogger(__name__)

KEPT_DAYS = 30


class Retention:
    """Discord lists a server that is down as unavailable, so only a removal makes it absent."""

    def __init__(self, client: commands.AutoShardedBot) -> None:
        self._client = client
        self._services = Services.of(client)
        self._database = self._services.database
        self._started = False

    def listen(self) -> None:
        self._client.add_listener(self.on_ready)
        for event in ("on_guild_join", "on_guild_remove"):
            self._client.add_listener(self._joined_or_left, event)

    async def on_ready(self) -> None:
        """Only by now has every shard listed its servers."""
        if not self._started:
            self._started = True
            self._services.background.spawn(self._keep_sweeping())

    async def _joined_or_left(self, guild: discord.Guild) -> None:
        await self._note(guild.id)

    async def _keep_sweeping(self) -> None:
        while True:
            try:
                await self._sweep()
            except Exception as error:
                log.warning("Could not look for servers that have left: %r", error)
            await asyncio.sleep(DAY)

    async def _sweep(self) -> None:
        async with self._database.read() as connection:
            known = await departures.known_servers(connection, self._database.shards)
            dates = await departures.dates(connection)
            with_pictures = await pictures.servers(connection)
        for guild_id in known:
            if self._is_gone(guild_id) != (guild_id in dates):
                await self._note(guild_id)
            elif guild_id in dates and now() >= dates[guild_id] + KEPT_DAYS * DAY:
                await self._purge(guild_id)
        for guild_id in known & with_pictures:
            await pictures.drop_unused(self._database, guild_id, now())

    def _is_gone(self, guild_id: int) -> bool:
        return self._client.get_guild(guild_id) is None

    async def _note(self, guild_id: int) -> None:
        async with self._database.write(server=guild_id) as connection:
            await departures.note(connection, guild_id, now() if self._is_gone(guild_id) else None)

    async def _purge(self, guild_id: int) -> None:
        more = True
        while more:
            async with self._database.write(server=guild_id) as connection:
                more = self._is_gone(guild_id) and await departures.purge_some(connection, guild_id)
        self._services.servers.forget()
        log.info("Deleted the data of server %s, which removed the bot", guild_id)
