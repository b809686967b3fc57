"""Keeps a called test's message as the database has it, and posts its summary at least once."""

import asyncio
import logging
from weakref import WeakValueDictionary

import discord

from bot.caller import Caller
from bot.delivery import failures
from bot.fights.servers import Servers
from bot.party.rolls import calls
from bot.sheets import library
from bot.storage.database import Database
from bot.storage.sheets import called_tests
from bot.storage.sheets.called_tests import CalledTest, DueTest
from bot.ui import rendering
from bot.ui.card import Card
from bot.ui.party.rolls import calls as call_cards
from bot.ui.party.rolls import challenges as challenge_cards
from rules.dice import Dice

log = logging.getLogger(__name__)


def card_of(test: CalledTest) -> Card:
    return challenge_cards.invitation(test) if test.question.opposed else call_cards.call(test)


class CalledTestMessages:
    def __init__(
        self, client: discord.Client, database: Database, servers: Servers, dice: Dice
    ) -> None:
        self._client = client
        self._database = database
        self._servers = servers
        self._dice = dice
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def posted(self, test: CalledTest, message_id: int | None) -> None:
        """A test whose message could not be posted is forgotten."""
        async with self._database.write(server=test.guild_id) as connection:
            if message_id is None:
                await called_tests.remove(connection, test.id)
            else:
                await called_tests.update(connection, test.id, message_id=message_id)

    async def serve_deadline(self, due: DueTest, now: int, listening_since: int) -> bool:
        if test := await self._read(due.guild_id, due.id):
            clock = Caller(
                guild_id=test.guild_id,
                channel_id=test.channel_id,
                language=test.language,
                now=now,
                server=await self._servers.config(test.guild_id),
            )
            async with library.writing(self._database, clock) as opened:
                await calls.serve_deadline(opened, test.id, self._dice, listening_since)
        return await self.refresh(due.guild_id, due.id)

    async def refresh(self, guild_id: int, test_id: int) -> bool:
        """False if it must be tried again. One at a time, so that no old state is drawn last."""
        async with self._locks.setdefault(test_id, asyncio.Lock()):
            if (test := await self._read(guild_id, test_id)) is None:
                return True
            redrawn = await self._redraw(test)
            if not test.closed or test.wake_at is None:
                return True
            if not await self._sum_up(test, redrawn=redrawn):
                return False
            async with self._database.write(server=guild_id) as connection:
                await called_tests.update(connection, test_id, wake_at=None)
            return True

    async def _read(self, guild_id: int, test_id: int) -> CalledTest | None:
        async with self._database.read() as connection:
            return await called_tests.by_id(connection, guild_id, test_id)

    async def _redraw(self, test: CalledTest) -> bool:
        if test.message_id is None:
            return False
        channel = self._client.get_partial_messageable(test.channel_id)
        message = channel.get_partial_message(test.message_id)
        try:
            await message.edit(**rendering.message(card_of(test), edit=True))
        except failures.CALL_FAILED as error:
            log.warning("Could not redraw a test in channel %s: %s", channel.id, error)
            return False
        return True

    async def _sum_up(self, test: CalledTest, *, redrawn: bool) -> bool:
        """A channel that refuses it is not asked again."""
        if test.question.opposed:
            card = challenge_cards.outcome(test)
        else:
            card = call_cards.summary(test, in_full=bool(test.question.seconds) or not redrawn)
        if card is None:
            return True
        channel = self._client.get_partial_messageable(test.channel_id)
        for form in (card, rendering.without_embeds(card)):
            try:
                await channel.send(**rendering.message(form), nonce=f"test-{test.request_id}")
                break
            except failures.CALL_FAILED as error:
                log.warning("Could not sum up a test in channel %s: %s", channel.id, error)
                if not isinstance(error, discord.HTTPException) or error.status >= 429:
                    return False
                if error.code not in (failures.MISSING_PERMISSION, failures.EMPTY_MESSAGE):
                    break
        return True
