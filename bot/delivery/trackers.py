"""Keeps each fight's pinned tracker up to date, without ever holding up a command."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress

import discord

from bot.delivery import failures
from bot.delivery.background import Background
from bot.fights.history.announcements import Announcements
from bot.fights.seen_fight import SeenFight
from bot.ui import rendering
from bot.ui.tracker import tracker
from rules.refusal import Refusal

log = logging.getLogger(__name__)


class Trackers:
    def __init__(
        self, client: discord.Client, announcements: Announcements, interval: float
    ) -> None:
        """`interval` is the least time between two edits of one tracker."""
        self._client = client
        self._announcements = announcements
        self._interval = interval
        self._background = Background()
        self._outdated: set[int] = set()
        self._attended: set[int] = set()

    def refresh(self, fight_id: int) -> None:
        self._outdated.add(fight_id)
        if fight_id not in self._attended:
            self._attended.add(fight_id)
            self._background.spawn(self._attend(fight_id))

    async def after_deletion(self, channel_id: int, message_ids: Collection[int]) -> None:
        if fight_id := await self._announcements.fight_tracked_by(channel_id, message_ids):
            self.refresh(fight_id)

    async def close(self) -> None:
        """Waits for the edits that are due, so that no tracker stays behind over a restart."""
        await self._background.close(patience=self._interval + 1 if self._outdated else 0.5)

    async def _attend(self, fight_id: int) -> None:
        try:
            while fight_id in self._outdated:
                self._outdated.discard(fight_id)
                try:
                    if seen_fight := await self._announcements.public_fight(fight_id):
                        await self._show(seen_fight)
                except (*failures.CALL_FAILED, Refusal) as error:
                    log.warning(
                        "Fight %d: the tracker waits for the next turn: %s", fight_id, error
                    )
                await asyncio.sleep(self._interval)
        finally:
            self._attended.discard(fight_id)

    async def _show(self, seen_fight: SeenFight) -> None:
        channel = self._client.get_partial_messageable(seen_fight.channel_id)
        if seen_fight.tracker_id and await _edited(
            channel.get_partial_message(seen_fight.tracker_id), seen_fight
        ):
            return
        if seen_fight.closed:
            return
        fight_id, card = seen_fight.fight_ref.fight_id, tracker(seen_fight)
        # The nonce keeps a crash just after sending from leaving two trackers.
        nonce = f"t{fight_id:x}.{seen_fight.tracker_id or 0:x}"[:25]
        message = await channel.send(**rendering.message(card), nonce=nonce, silent=True)
        await self._announcements.note_tracker(fight_id, message.id)
        with suppress(discord.HTTPException):  # no right to pin, or no room: it works unpinned
            await message.pin()


async def _edited(message: discord.PartialMessage, seen_fight: SeenFight) -> bool:
    """False if a new tracker is needed."""
    try:
        await message.edit(**rendering.message(tracker(seen_fight)))
    except discord.HTTPException as error:
        if error.code == failures.TOO_OLD_TO_EDIT:
            await message.delete()
        elif error.code != failures.UNKNOWN_MESSAGE:
            raise
        return False
    if seen_fight.closed:
        with suppress(discord.HTTPException):
            await message.unpin()
    return True
