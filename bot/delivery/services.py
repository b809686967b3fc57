"""What every command needs, in one place."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

import discord

from bot.delivery.background import Background
from bot.delivery.courier import Courier
from bot.delivery.trackers import Trackers
from bot.delivery.workers import Workers
from bot.fights.bulletins import Bulletins
from bot.fights.servers import Servers
from bot.fights.service import Fights
from bot.storage.database import Database
from rules.dice import Dice

_PATIENCE_AT_EXIT = 5


class Services:
    def __init__(
        self, client: discord.Client, database: Database, dice: Dice, tracker_interval: float
    ) -> None:
        self.database = database
        self.dice = dice
        self.fights = Fights(database, dice)
        self.servers = Servers(database)
        self.bulletins = Bulletins(database)
        self.trackers = Trackers(client, self.bulletins, tracker_interval)
        self.courier = Courier(client, self.bulletins, self.trackers)
        self.background = Background()
        self.workers = Workers()
        self._committing: set[asyncio.Future[None]] = set()

    @classmethod
    def of(cls, client: discord.Client) -> "Services":
        return cast("Services", vars(client)["services"])

    @contextmanager
    def committing(self) -> Iterator[None]:
        """Marks a change and its announcement, which a clean stop lets finish."""
        finished = asyncio.get_running_loop().create_future()
        self._committing.add(finished)
        try:
            yield
        finally:
            self._committing.discard(finished)
            finished.set_result(None)

    async def close(self) -> None:
        if self._committing:
            await asyncio.wait(self._committing, timeout=_PATIENCE_AT_EXIT)
        await self.background.close()
        await self.workers.close()
        await self.courier.close()
        await self.trackers.close()
