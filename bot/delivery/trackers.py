"""Keeps each fight's pinned tracker up to date, without ever holding up a command."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress

import discord

from bot.delivery import failures
from bot.delivery.background import Background
from bot.delivery.calls import retries
from bot.delivery.calls.budget import CallBudget, Priority
from bot.delivery.channel_limits import ChannelLimits
from bot.delivery.charts import FightPictures
from bot.fights.history.announcements import Announcements, Tracked
from bot.fights.seen_fight import SeenFight
from bot.storage.errors import StorageFailure
from bot.ui import rendering
from bot.ui.card import Card
from bot.ui.tracker import tracker
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_FIRST_RETRY = 6  # seconds
_LONGEST_RETRY = 300
_PATIENCE = 10
_INTERVALS_BETWEEN_RECORDS = 2


class Trackers:
    def __init__(
        self,
        client: discord.Client,
        announcements: Announcements,
        limits: ChannelLimits,
        pictures: FightPictures,
        budget: CallBudget,
        interval: float,
    ) -> None:
        """`interval` is the least time between two edits of one tracker."""
        self._client = client
        self._announcements = announcements
        self._limits = limits
        self._pictures = pictures
        self._budget = budget
        self._interval = interval
        self._recorder = Background()
        self._shown: dict[int, int] = {}  # by fight, revisions that are yet to be recorded
        self._background = Background()
        self._outdated: set[int] = set()
        self._attended: set[int] = set()
        self._doubtful: set[int] = set()  # an earlier attempt may have posted their tracker
        self._unrecorded: dict[int, int] = {}  # new trackers that the database has yet to take
        self._watchers: dict[int, asyncio.Future[Exception | None]] = {}

    def refresh(self, fight_id: int) -> None:
        self._outdated.add(fight_id)
        if fight_id not in self._attended:
            self._attended.add(fight_id)
            self._background.spawn(self._attend(fight_id))

    async def resume_after_start(self) -> None:
        for fight_id in await self._announcements.trackers_behind():
            self._doubtful.add(fight_id)
            self.refresh(fight_id)

    async def is_shut_out(self, fight_id: int) -> bool:
        """Finds out by posting the tracker: permissions do not say who is in a private thread."""
        if fight_id in self._doubtful:  # it has just failed for another reason, and awaits a retry
            return False
        watcher = self._watchers.setdefault(fight_id, asyncio.get_running_loop().create_future())
        self.refresh(fight_id)
        await asyncio.wait([watcher], timeout=_PATIENCE)
        error = watcher.result() if watcher.done() else None
        return isinstance(error, discord.HTTPException) and failures.shuts_us_out(error)

    async def after_deletion(self, channel_id: int, message_ids: Collection[int]) -> None:
        if fight_id := await self._announcements.fight_tracked_by(channel_id, message_ids):
            self.refresh(fight_id)

    async def close(self) -> None:
        """Waits a moment for the edits that are due. The next start makes the others."""
        await self._background.close(patience=self._interval + 1 if self._outdated else 0.5)
        await self._recorder.close()
        with suppress(StorageFailure):
            await self._record()

    async def _attend(self, fight_id: int) -> None:
        delays = retries.delays(_FIRST_RETRY, _LONGEST_RETRY)
        try:
            while fight_id in self._outdated:
                awaited = fight_id in self._watchers
                async with self._budget.granted(Priority.TURN if awaited else Priority.TRACKER):
                    self._outdated.discard(fight_id)
                    error = await self._attempt(fight_id)
                if watcher := self._watchers.pop(fight_id, None):
                    watcher.set_result(error)
                if error and failures.means_later(error):
                    self._outdated.add(fight_id)
                    self._doubtful.add(fight_id)
                    await asyncio.sleep(next(delays))
                else:
                    self._doubtful.discard(fight_id)
                    delays = retries.delays(_FIRST_RETRY, _LONGEST_RETRY)
                    await asyncio.sleep(self._interval)
        finally:
            self._attended.discard(fight_id)

    async def _attempt(self, fight_id: int) -> Exception | None:
        """Returns what went wrong, if anything did."""
        tracked = None
        try:
            await self._record_message(fight_id)
            tracked = await self._announcements.tracked(fight_id)
            if tracked and await self._show(tracked.seen_fight, await self._card(tracked)):
                self._note_shown(fight_id, tracked.revision)
        except (*failures.CALL_FAILED, Refusal) as error:
            log.warning("Fight %d: the tracker is not up to date: %s", fight_id, error)
            if tracked and tracked.seen_fight.closed and not failures.means_later(error):
                self._note_shown(fight_id, tracked.revision)  # or every start would ask again
            return error
        return None

    def _note_shown(self, fight_id: int, revision: int) -> None:
        if not self._shown:
            self._recorder.spawn(self._keep_recording())
        self._shown[fight_id] = revision

    async def _keep_recording(self) -> None:
        """Many in one write. One that a crash loses costs only a needless edit."""
        while self._shown:
            await asyncio.sleep(_INTERVALS_BETWEEN_RECORDS * self._interval)
            try:
                await self._record()
            except StorageFailure:
                await asyncio.sleep(retries.jittered(_FIRST_RETRY))

    async def _record(self) -> None:
        if shown := dict(self._shown):
            await self._announcements.note_trackers_shown(shown)
            self._shown = dict(self._shown.items() - shown.items())

    async def _record_message(self, fight_id: int) -> None:
        if fight_id in self._unrecorded:
            await self._announcements.note_tracker(fight_id, self._unrecorded[fight_id])
            del self._unrecorded[fight_id]

    async def _card(self, tracked: Tracked) -> Card:
        seen_fight, board = tracked.seen_fight, None
        if tracked.pictures and seen_fight.view.fighters and self._limits.takes_files(seen_fight):
            board = await self._pictures.of_tracker(tracked)
        return tracker(seen_fight, board)

    async def _show(self, seen_fight: SeenFight, card: Card) -> bool:
        """False if the tracker may still show an older card."""
        channel = self._client.get_partial_messageable(seen_fight.channel_id)
        if seen_fight.tracker_id and await self._edited(
            channel.get_partial_message(seen_fight.tracker_id), seen_fight, card
        ):
            return True
        if seen_fight.closed:
            return True
        fight_id = seen_fight.fight_ref.fight_id
        # The nonce keeps a crash just after sending from leaving two trackers.
        nonce = f"t{fight_id:x}.{seen_fight.tracker_id or 0:x}"[:25]
        message = await self._limits.send(
            seen_fight,
            card,
            lambda each: channel.send(**rendering.message(each), nonce=nonce, silent=True),
        )
        self._unrecorded[fight_id] = message.id
        with suppress(*failures.CALL_FAILED):  # no right to pin, or no room: it works unpinned
            await message.pin()
        await self._record_message(fight_id)
        if fight_id in self._doubtful:  # given a nonce that it knows, Discord keeps the old message
            self._outdated.add(fight_id)
        return fight_id not in self._doubtful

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
