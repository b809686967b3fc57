"""What a channel lets the bot send. A card may lose its pictures and embeds, never its words."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.delivery import failures
from bot.fights.seen_fight import SeenFight
from bot.ui import rendering
from bot.ui.card import Card

_SECONDS_WITHOUT_FILES = 3600  # after a refusal: too many of those would get the bot banned

_T = TypeVar("_T")


async def with_pictures_if_possible(card: Card, send: Callable[[Card], Awaitable[_T]]) -> _T:
    try:
        return await send(card)
    except discord.HTTPException as error:
        bare = rendering.without_pictures(card)
        if bare is card or not failures.rejects_files(error):
            raise
    return await send(bare)


class ChannelLimits:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._no_files_until: dict[int, float] = {}  # by channel

    def takes_files(self, seen_fight: SeenFight) -> bool:
        known = self._permissions(seen_fight)
        refused = self._no_files_until.get(seen_fight.channel_id, 0) > _now()
        return not refused and (known is None or (known.attach_files and known.embed_links))

    async def send(
        self, seen_fight: SeenFight, card: Card, send: Callable[[Card], Awaitable[_T]]
    ) -> _T:
        known = self._permissions(seen_fight)
        if known and not known.embed_links:
            return await send(rendering.without_embeds(card))
        bare = rendering.without_pictures(card)
        if bare is not card and self.takes_files(seen_fight):
            try:
                return await send(card)
            except discord.HTTPException as error:
                if not (failures.rejects_files(error) or _may_lack_a_right(error, known)):
                    raise
            sent = await self._without_files(bare, send, known)
            self._note_refusal(seen_fight.channel_id)
            return sent
        return await self._without_files(bare, send, known)

    async def _without_files(
        self, card: Card, send: Callable[[Card], Awaitable[_T]], known: discord.Permissions | None
    ) -> _T:
        try:
            return await send(card)
        except discord.HTTPException as error:
            if not _may_lack_a_right(error, known):
                raise
        return await send(rendering.without_embeds(card))

    def _note_refusal(self, channel_id: int) -> None:
        now = _now()
        running = {key: until for key, until in self._no_files_until.items() if until > now}
        self._no_files_until = running | {channel_id: now + _SECONDS_WITHOUT_FILES}

    def _permissions(self, seen_fight: SeenFight) -> discord.Permissions | None:
        """None where the cache cannot say, as for a thread that was archived at the last start."""
        guild = self._client.get_guild(seen_fight.guild_id)
        channel = guild.get_channel_or_thread(seen_fight.channel_id) if guild else None
        if isinstance(channel, discord.Thread):
            channel = channel.parent
        known = channel.permissions_for(guild.me) if guild and guild.me and channel else None
        # discord.py takes away the rights to attach and to embed with the right to send.
        return known if known and known.send_messages else None


def _may_lack_a_right(error: discord.HTTPException, known: discord.Permissions | None) -> bool:
    return known is None and error.code in (failures.MISSING_PERMISSION, failures.EMPTY_MESSAGE)


def _now() -> float:
    return discord.utils.utcnow().timestamp()
