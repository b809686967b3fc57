"""Servers' settings, which nearly every interaction reads."""

from collections.abc import Callable
from typing import TypeVarTuple

from bot.caller import Caller
from bot.storage.connection import Connection
from bot.storage.database import Database
from bot.storage.servers import servers
from bot.storage.servers.servers import ServerConfig

_Ts = TypeVarTuple("_Ts")


class Servers:
    """Only the process that holds a server's shard changes its settings, so it can keep them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: dict[int, ServerConfig] = {}

    async def config(self, guild_id: int) -> ServerConfig:
        if guild_id not in self._known:
            async with self._database.read(brief=True) as connection:
                return await self.config_through(connection, guild_id)
        return self._known[guild_id]

    async def config_through(self, connection: Connection, guild_id: int) -> ServerConfig:
        """Within a read, which must not wait for a second connection."""
        if guild_id not in self._known:
            self._known.setdefault(guild_id, await servers.load(connection, guild_id))
        return self._known[guild_id]

    def forget(self) -> None:
        self._known.clear()

    async def change(
        self, caller: Caller, edit: Callable[[ServerConfig, *_Ts], ServerConfig], *args: *_Ts
    ) -> ServerConfig:
        caller.require_manager()
        async with self._database.write(server=caller.guild_id) as connection:
            config = edit(await servers.load(connection, caller.guild_id), *args)
            await servers.save(connection, caller.guild_id, config)
        self._known[caller.guild_id] = config
        return config
