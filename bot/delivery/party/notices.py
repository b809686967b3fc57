"""Telling the GMs of a request, and its player of the answer.

Each is tried once. A request whose notice is lost still waits in `/party history`.
"""

import asyncio
import logging
from contextlib import suppress
from weakref import WeakValueDictionary

import discord

from bot.delivery import failures
from bot.storage.database import Database
from bot.storage.errors import StorageFailure
from bot.storage.servers import servers
from bot.storage.sheets import waiting
from bot.storage.sheets.changes import SheetChange
from bot.text.words import Language, Words
from bot.ui import rendering
from bot.ui.card import Card
from bot.ui.party import requests

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_PINGS = 600  # for one player's requests, until a GM has answered


class RequestNotices:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._database = database
        self._sending: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def announce(self, request: SheetChange, language: Language) -> bool:
        """Once for each request, however often it is edited. Says whether the GMs have a notice."""
        async with self._sending.setdefault(request.id, asyncio.Lock()):
            async with self._database.read() as connection:
                change = await waiting.one(connection, request.guild_id, request.id)
                if change is None or change.notice_id or change.status != "waiting":
                    return True
                server = await servers.load(connection, change.guild_id)
                since = change.created_at - _SECONDS_BETWEEN_PINGS
                pinged = await waiting.noticed_since(connection, change, since)
            card = requests.notice(change, None if pinged else server.gm_role_id, Words(language))
            for channel_id in filter(None, (server.requests_channel_id, change.channel_id)):
                if sent := await self.post(channel_id, card):
                    await self._note(change, channel_id, sent.id)
                    return True
        return False

    async def announce_gains(self, guild_id: int, channel_id: int, language: Language) -> None:
        async with self._database.read() as connection:
            held = await waiting.unannounced(connection, guild_id, channel_id)
        for change in held:
            await self.announce(change, language)

    async def close(self, change: SheetChange, language: Language) -> None:
        """The notice of a request that no longer waits says so, to spare the other GMs a tap."""
        if change.notice_channel_id and change.notice_id:
            channel = self._client.get_partial_messageable(change.notice_channel_id)
            edit = rendering.message(requests.notice(change, None, Words(language)), edit=True)
            with suppress(*failures.CALL_FAILED):
                await channel.get_partial_message(change.notice_id).edit(**edit)

    async def post(self, channel_id: int, card: Card) -> discord.Message | None:
        try:
            channel = self._client.get_partial_messageable(channel_id)
            return await channel.send(**rendering.message(card))
        except failures.CALL_FAILED as error:
            log.warning("Could not post in channel %s: %s", channel_id, error)
            return None

    async def _note(self, change: SheetChange, channel_id: int, message_id: int) -> None:
        with suppress(StorageFailure):  # at worst, the next edit sends another
            async with self._database.write(server=change.guild_id) as connection:
                await waiting.set_columns(
                    connection, change.id, notice_channel_id=channel_id, notice_id=message_id
                )
