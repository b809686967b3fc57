"""The outbox's sender: at least once, in order, one at a time for each fight."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.delivery import failures
from bot.delivery.background import Background
from bot.delivery.calls import already_posted, retries
from bot.delivery.calls.budget import CallBudget, Priority
from bot.delivery.channel_limits import ChannelLimits
from bot.delivery.charts import FightPictures
from bot.delivery.party.notices import RequestNotices
from bot.delivery.trackers import Trackers
from bot.events import GainsHeld
from bot.fights.history.announcements import Announcement, Announcements, Committed
from bot.storage.errors import StorageFailure, Unreadable
from bot.ui import rendering
from bot.ui.announcing import announcement_cards, without_story
from bot.ui.card import Attachment, Card
from bot.ui.turn.reminders import direct_reminders
from rules.copying import replace
from rules.odds import NotBrief, briefly
from rules.refusal import Refusal

log = logging.getLogger(__name__)

# Offers a message to an interaction, which costs nothing against the rate limit. None declines.
Reply = Callable[[Card], Awaitable[int | None]]

_FIRST_RETRY = 10
_LONGEST_RETRY = 600
_BETWEEN_LOOKS = 60
_SHORT_QUEUE = 20  # turns: half a second's worth
_FEW_FIGHTERS = 20
_FEW_EVENTS = 30


class OutboxSender:
    def __init__(
        self,
        client: discord.Client,
        announcements: Announcements,
        trackers: Trackers,
        limits: ChannelLimits,
        pictures: FightPictures,
        notices: RequestNotices,
        budget: CallBudget,
    ) -> None:
        self._budget = budget
        self._notices = notices
        self._pictures = pictures
        self._limits = limits
        self._client = client
        self._announcements = announcements
        self._trackers = trackers
        self._background = Background()
        self._senders: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._retrying: set[int] = set()
        self._doubtful: set[int] = set()  # Discord may have the next page of these already
        self._queued: dict[Priority, set[int]] = {priority: set() for priority in Priority}
        self._queue_moved = asyncio.Event()
        self.on_recovery: Callable[[], None] = lambda: None  # a channel lets the bot in again
        self.on_ping: Callable[[int, Collection[int]], None] = lambda _channel, _users: None
        # By fight, what went out and is not yet recorded: its last entry and its last message.
        self._told: dict[int, tuple[int, int | None]] = {}

    async def deliver(
        self,
        fight_id: int,
        up_to: int | None = None,
        reply: Reply | None = None,
        committed: Committed | None = None,
    ) -> bool:
        """Send what is unsent, up to an entry, and say whether all of it went out."""
        try:
            async with self._senders.setdefault(fight_id, asyncio.Lock()):
                await self._drain(fight_id, up_to, reply, committed)
        except Exception as error:
            await self._after_failure(fight_id, error)
            return up_to is not None and self._last_entry_told(fight_id) >= up_to
        self._trackers.refresh(fight_id)
        return True

    def resume(self, fight_id: int, priority: Priority = Priority.TURN) -> None:
        if fight_id not in self._queued[priority]:
            self._queued[priority].add(fight_id)
            self._background.spawn(self._deliver_when_granted(fight_id, priority))

    async def until_queue_is_short(self) -> None:
        while len(self._queued[Priority.TURN]) >= _SHORT_QUEUE:
            self._queue_moved.clear()
            await self._queue_moved.wait()

    async def resume_after_start(self) -> None:
        """The last process may have ended between a message and the record that it was sent."""
        for fight_id in await self._announcements.fights_waiting():
            self._doubtful.add(fight_id)
            self.resume(fight_id)

    async def resume_waiting(self) -> None:
        """Each of this process's fights that has something to tell, unless it awaits a retry."""
        for fight_id in await self._announcements.fights_waiting():
            if fight_id not in self._retrying:
                self.resume(fight_id)

    def watch_other_processes(self) -> None:
        """A user's quiet hours or erasure change their fights on every shard."""
        self._background.spawn(self._keep_looking())

    async def _keep_looking(self) -> None:
        while True:
            await asyncio.sleep(_BETWEEN_LOOKS)
            try:
                await self.resume_waiting()
            except Exception as error:
                log.warning("The outbox will be read again: %r", error)

    async def close(self) -> None:
        await self._background.close()

    async def _deliver_when_granted(self, fight_id: int, priority: Priority) -> bool:
        """Without the fight's lock meanwhile, so that a player's own reply never waits for this."""
        if sender := self._senders.get(fight_id):
            async with sender:  # nor is a grant kept idle while another message goes out
                pass
        async with self._budget.granted(priority):
            self._queued[priority].discard(fight_id)
            self._queue_moved.set()
            return await self.deliver(fight_id)

    def _last_entry_told(self, fight_id: int) -> int:
        return self._told[fight_id][0] if fight_id in self._told else -1

    async def _drain(
        self, fight_id: int, up_to: int | None, reply: Reply | None, committed: Committed | None
    ) -> None:
        while announcement := await self._announcements.oldest(fight_id, committed):
            # A later entry's own interaction is waiting to send it.
            if up_to is not None and announcement.unsent.first_entry > up_to:
                return
            if self._last_entry_told(fight_id) != announcement.unsent.last_entry:
                message_id = await self._tell(announcement, reply)
                self._told[fight_id] = announcement.unsent.last_entry, message_id
            if any(isinstance(event, GainsHeld) for event in announcement.events):
                fight = announcement.seen_fight
                await self._notices.announce_gains(fight.guild_id, fight.channel_id, fight.language)
            await self._announcements.note_sent(announcement, self._told[fight_id][1])
            if announcement.seen_fight.undeliverable:
                self.on_recovery()
            if reminders := direct_reminders(announcement):
                self._background.spawn(self._remind(reminders))
            del self._told[fight_id]
            if announcement.latest:
                self._doubtful.discard(fight_id)
                return

    async def _remind(self, reminders: dict[int, Card]) -> None:
        """Tried once: direct messages may be closed, or their reader gone from the server."""
        for user_id in await self._announcements.wanting_direct_messages(reminders):
            try:
                async with self._budget.granted(Priority.REMINDER):
                    channel = await self._client.create_dm(discord.Object(user_id))
                async with self._budget.granted(Priority.REMINDER):
                    await channel.send(**rendering.message(reminders[user_id]))
            except failures.CALL_FAILED as error:
                log.info("A direct reminder was not delivered: %s", error)

    async def _tell(self, announcement: Announcement, reply: Reply | None) -> int | None:
        """Gives the last message. A story that cannot be told must not hold up those after it."""
        unsent = announcement.unsent
        wanted = announcement.pictures and self._limits.takes_files(announcement.seen_fight)
        if wanted and unsent.fight_id not in self._retrying:  # it may be the upload that failed
            picture = await self._pictures.of_announcement(announcement)
        else:
            picture, announcement = None, replace(announcement, portraits={})
        try:
            pages = await _worded(announcement, picture)
        except Exception:
            log.exception("Fight %d: cannot word entry %d", unsent.fight_id, unsent.first_entry)
            pages = without_story(announcement)
        last = announcement.last_told_id
        for number in range(min(unsent.pages_sent, max(0, len(pages) - 1)), len(pages)):
            try:
                last = await self._send(announcement, number, pages[number], reply, last)
            except discord.HTTPException as error:
                if not failures.rejects_content(error):
                    raise
                log.warning("Fight %d: entry %d: %s", unsent.fight_id, unsent.first_entry, error)
                prompt = without_story(announcement)[-1]
                return await self._send(announcement, len(pages), prompt, reply, last)
            if number + 1 < len(pages):
                with suppress(StorageFailure):  # it matters only after a crash
                    await self._announcements.note_progress(announcement, number + 1, last)
        return last

    async def _send(
        self,
        announcement: Announcement,
        number: int,
        page: Card,
        reply: Reply | None,
        after: int | None,
    ) -> int | None:
        """Gives the page's message, which follows the message `after`."""
        seen_fight, unsent = announcement.seen_fight, announcement.unsent
        if posted := await self._already_posted(announcement, page, after):
            return posted
        if pinged := set(page.pings) - seen_fight.departed:
            self.on_ping(seen_fight.channel_id, pinged)
        try:
            with retries.single_attempt():
                if reply and (posted := await reply(page)) is not None:
                    return posted or None
        except failures.CALL_FAILED as error:
            log.warning("Could not reply to an interaction: %s", error)
            self._note_doubt(unsent.fight_id, error)
            if posted := await self._already_posted(announcement, page, after):
                return posted
        channel = self._client.get_partial_messageable(seen_fight.channel_id)
        nonce = f"{unsent.fight_id:x}.{unsent.first_entry:x}.{number:x}"
        message = await self._limits.send(
            seen_fight, page, lambda card: channel.send(**rendering.message(card), nonce=nonce)
        )
        return message.id

    def _note_doubt(self, fight_id: int, error: Exception) -> None:
        if failures.leaves_doubt(error):
            self._doubtful.add(fight_id)

    async def _already_posted(
        self, announcement: Announcement, page: Card, after: int | None
    ) -> int | None:
        """The doubt lasts until a page is not found: several may have gone out unrecorded."""
        fight_id, channel_id = announcement.unsent.fight_id, announcement.seen_fight.channel_id
        if fight_id not in self._doubtful:
            return None
        found = await already_posted.find(self._client, channel_id, page, after) if after else None
        if found is None:
            self._doubtful.discard(fight_id)
        return found

    async def _after_failure(self, fight_id: int, error: Exception) -> None:
        self._note_doubt(fight_id, error)  # a nonce lasts only a few minutes
        if isinstance(error, Unreadable) or (
            isinstance(error, discord.HTTPException)
            and 400 <= error.status < 500
            and error.status != 429
        ):
            log.warning("Fight %d: delivery waits for the next interaction: %s", fight_id, error)
            with suppress(StorageFailure):
                await self._announcements.note_undeliverable(fight_id)
            return
        if isinstance(error, (*failures.CALL_FAILED, Refusal)):
            log.warning("Fight %d: delivery will be tried again: %s", fight_id, error)
        else:
            log.error("Fight %d: delivery will be tried again", fight_id, exc_info=error)
        if fight_id not in self._retrying:
            self._retrying.add(fight_id)
            self._background.spawn(self._retry(fight_id))

    async def _retry(self, fight_id: int) -> None:
        try:
            for delay in retries.delays(_FIRST_RETRY, _LONGEST_RETRY):
                await asyncio.sleep(delay)
                delivered = await self._deliver_when_granted(fight_id, Priority.TURN)
                if delivered or await self._is_shut_out(fight_id):
                    return
        finally:
            self._retrying.discard(fight_id)

    async def _is_shut_out(self, fight_id: int) -> bool:
        try:
            seen_fight = await self._announcements.public_fight(fight_id)
        except Refusal as refusal:
            return not isinstance(refusal, StorageFailure)
        return seen_fight is None or seen_fight.undeliverable


async def _worded(announcement: Announcement, picture: Attachment | None) -> list[Card]:
    """An ordinary turn takes too little time to be worth the trip to a thread."""
    view = announcement.seen_fight.view
    small = len(view.fighters) <= _FEW_FIGHTERS and len(announcement.events) <= _FEW_EVENTS
    if small and view.mode == "classic" and not (view.map or announcement.recap):
        with suppress(NotBrief), briefly():
            return announcement_cards(announcement, picture)
    return await asyncio.to_thread(announcement_cards, announcement, picture)
