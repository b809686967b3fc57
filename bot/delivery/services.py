"""What every command needs, in one place."""

from typing import cast

import discord

from bot.delivery.background import Background
from bot.delivery.charts import RecapCharts
from bot.delivery.courier import Courier
from bot.delivery.throttle import Throttle
from bot.delivery.timekeeper import Timekeeper
from bot.delivery.trackers import Trackers
from bot.delivery.workers import Workers
from bot.fights.bulletins import Bulletins
from bot.fights.places import Places
from bot.fights.servers import Servers
from bot.fights.service import Fights
from bot.storage.database import Database
from rules.dice import Dice

_SLOW_REQUESTS = 6  # of each kind at once


class Services:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        dice: Dice,
        tracker_interval: float,
        user_rate_limit: int,
    ) -> None:
        self.database = database
        self.dice = dice
        self.fights = Fights(database, dice)
        self.servers = Servers(database)
        self.bulletins = Bulletins(database)
        self.trackers = Trackers(client, self.bulletins, tracker_interval)
        self.background = Background()
        self.workers = Workers()
        # Apart, so that no chart or import waits behind a forecast.
        self.forecasters = Workers(yielding=True)
        self.forecasts, self.exports = Places(_SLOW_REQUESTS), Places(_SLOW_REQUESTS)
        charts = RecapCharts(client, self.workers, self.background)
        self.courier = Courier(client, self.bulletins, self.trackers, charts.follow)
        self.timekeeper = Timekeeper(client, self.fights, self.courier)
        self.throttle = Throttle(user_rate_limit)
        self.typing_throttle = Throttle(user_rate_limit)

    @classmethod
    def of(cls, client: discord.Client) -> "Services":
        return cast("Services", vars(client)["services"])

    async def close(self) -> None:
        await self.timekeeper.close()
        await self.background.close()
        await self.workers.close()
        await self.forecasters.close()
        await self.courier.close()
        await self.trackers.close()
