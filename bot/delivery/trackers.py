"""Keeps each fight's pinned tracker up to date, without ever holding up a command."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress

import discord

from bot.delivery import failures
from bot.delivery.background import Background
from bot.delivery.channel_limits import ChannelLimits
from bot.delivery.charts import FightPictures
from bot.fights.history.announcements import Announcements, Tracked
from bot.fights.seen_fight import SeenFight
from bot.ui import rendering
from bot.ui.card import Card
from bot.ui.tracker import tracker
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_FIRST_RETRY = 6  # seconds
_LONGEST_RETRY = 300
_PATIENCE = 10


class Trackers:
    def __init__(
        self,
        client: discord.Client,
        announcements: Announcements,
        limits: ChannelLimits,
        pictures: FightPictures,
        interval: float,
    ) -> None:
        """`interval` is the least time between two edits of one tracker."""
        self._client = client
        self._announcements = announcements
        self._limits = limits
        self._pictures = pictures
        self._interval = interval
        self._background = Background()
        self._outdated: set[int] = set()
        self._attended: set[int] = set()
        self._watchers: dict[int, asyncio.Future[discord.HTTPException | None]] = {}

    def refresh(self, fight_id: int) -> None:
        self._outdated.add(fight_id)
        if fight_id not in self._attended:
            self._attended.add(fight_id)
            self._background.spawn(self._attend(fight_id))

    async def is_shut_out(self, fight_id: int) -> bool:
        """Finds out by posting the tracker: permissions do not say who is in a private thread."""
        watcher = self._watchers.setdefault(fight_id, asyncio.get_running_loop().create_future())
        self.refresh(fight_id)
        await asyncio.wait([watcher], timeout=_PATIENCE)
        error = watcher.result() if watcher.done() else None
        return error is not None and failures.shuts_us_out(error)

    async def after_deletion(self, channel_id: int, message_ids: Collection[int]) -> None:
        if fight_id := await self._announcements.fight_tracked_by(channel_id, message_ids):
            self.refresh(fight_id)

    async def close(self) -> None:
        """Waits for the edits that are due, so that no tracker stays behind over a restart."""
        await self._background.close(patience=self._interval + 1 if self._outdated else 0.5)

    async def _attend(self, fight_id: int) -> None:
        pause = self._interval
        try:
            while fight_id in self._outdated:
                self._outdated.discard(fight_id)
                error = await self._attempt(fight_id)
                if watcher := self._watchers.pop(fight_id, None):
                    watcher.set_result(error)
                if error and failures.means_later(error):
                    self._outdated.add(fight_id)
                    pause = min(max(2 * pause, _FIRST_RETRY), _LONGEST_RETRY)
                else:
                    pause = self._interval
                await asyncio.sleep(pause)
        finally:
            self._attended.discard(fight_id)

    async def _attempt(self, fight_id: int) -> discord.HTTPException | None:
        """Returns Discord's objection, if it has one."""
        try:
            if tracked := await self._announcements.tracked(fight_id):
                await self._show(tracked.seen_fight, await self._card(tracked))
        except (*failures.CALL_FAILED, Refusal) as error:
            log.warning("Fight %d: the tracker is not up to date: %s", fight_id, error)
            return error if isinstance(error, discord.HTTPException) else None
        return None

    async def _card(self, tracked: Tracked) -> Card:
        seen_fight, board = tracked.seen_fight, None
        if tracked.pictures and seen_fight.view.fighters and self._limits.takes_files(seen_fight):
            board = await self._pictures.board(seen_fight, tracked.portraits, tracked.background)
        return tracker(seen_fight, board)

    async def _show(self, seen_fight: SeenFight, card: Card) -> None:
        channel = self._client.get_partial_messageable(seen_fight.channel_id)
        if seen_fight.tracker_id and await self._edited(
            channel.get_partial_message(seen_fight.tracker_id), seen_fight, card
        ):
            return
        if seen_fight.closed:
            return
        fight_id = seen_fight.fight_ref.fight_id
        # The nonce keeps a crash just after sending from leaving two trackers.
        nonce = f"t{fight_id:x}.{seen_fight.tracker_id or 0:x}"[:25]
        message = await self._limits.send(
            seen_fight,
            card,
            lambda each: channel.send(**rendering.message(each), nonce=nonce, silent=True),
        )
        await self._announcements.note_tracker(fight_id, message.id)
        with suppress(discord.HTTPException):  # no right to pin, or no room: it works unpinned
            await message.pin()

    async def _edited(
        self, message: discord.PartialMessage, seen_fight: SeenFight, card: Card
    ) -> bool:
        """False if a new tracker is needed."""
        try:
            await self._limits.send(
                seen_fight, card, lambda each: message.edit(**rendering.message(each, edit=True))
            )
        except discord.HTTPException as error:
            if error.code != failures.UNKNOWN_MESSAGE:
                raise
            return False
        if seen_fight.closed:
            with suppress(discord.HTTPException):
                await message.unpin()
        return True
