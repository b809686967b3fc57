"""What every command needs, in one place."""

from typing import cast

import discord

from bot.delivery.admission.load import Load
from bot.delivery.background import Background
from bot.delivery.calls.budget import CallBudget
from bot.delivery.channel_limits import ChannelLimits
from bot.delivery.charts import FightPictures
from bot.delivery.deadline_loop import DeadlineLoop, now
from bot.delivery.departures.members import MemberChecks
from bot.delivery.outbox_sender import OutboxSender, Reply
from bot.delivery.party.called_tests import CalledTestMessages
from bot.delivery.party.notices import RequestNotices
from bot.delivery.throttle import ConcurrencyLimit, Throttle
from bot.delivery.trackers import Trackers
from bot.delivery.workers import Workers
from bot.fights.history.announcements import Announcements
from bot.fights.membership import Membership
from bot.fights.servers import Servers
from bot.fights.write_path import Fights, Receipt
from bot.storage.database import Database
from rules.dice import Dice

_SLOW_REQUESTS = 6  # of each kind at once
_MAP_FILES = 3  # each may be 100 MB
_MINUTES_BETWEEN_HINTS = 10


class Services:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        dice: Dice,
        budget: CallBudget,
        tracker_interval: float,
        user_rate_limit: int,
        busy_after: float,
    ) -> None:
        self.database = database
        self.dice = dice
        self.fights = Fights(database, dice)
        self.servers = Servers(database)
        self.announcements = Announcements(database, self.servers)
        self.load = Load(busy_after)
        self.pictures = pictures = FightPictures(lambda: self.load.requests.strained)
        limits = ChannelLimits(client)
        self.trackers = Trackers(
            client, self.announcements, limits, pictures, budget, tracker_interval
        )
        self.background = Background()
        self.workers = Workers()
        # Apart, so that no portrait or import waits behind a forecast.
        self.forecasters = Workers(yielding=True)
        self.forecasts = ConcurrencyLimit(_SLOW_REQUESTS)
        self.exports = ConcurrencyLimit(_SLOW_REQUESTS)
        self.map_files = ConcurrencyLimit(_MAP_FILES)
        self.notices = RequestNotices(client, database)
        self.outbox_sender = OutboxSender(
            client, self.announcements, self.trackers, limits, pictures, self.notices, budget
        )
        self.called_tests = CalledTestMessages(client, database, self.servers, dice)
        self.deadline_loop = DeadlineLoop(
            client, self.fights, self.outbox_sender, self.called_tests, budget
        )
        self.member_checks = MemberChecks(
            client, Membership(self.fights, self.servers), self.announcements, self.outbox_sender
        )
        self.throttle = Throttle(user_rate_limit)
        self.typing_throttle = Throttle(user_rate_limit)
        self.hint_throttle = Throttle(1 / _MINUTES_BETWEEN_HINTS, now)

    @classmethod
    def of(cls, client: discord.Client) -> "Services":
        return cast("Services", vars(client)["services"])

    async def tell_channel(self, receipt: Receipt[object], reply: Reply | None = None) -> bool:
        """Say whether all that a change left to tell went out."""
        if receipt.announced:
            return await self.outbox_sender.deliver(
                receipt.fight_id, receipt.last_entry, reply, receipt.committed
            )
        if receipt.visible:
            self.trackers.refresh(receipt.fight_id)
        return True

    async def close(self) -> None:
        await self.deadline_loop.close()
        await self.member_checks.close()
        await self.background.close()
        await self.workers.close()
        await self.forecasters.close()
        await self.outbox_sender.close()
        await self.trackers.close()
