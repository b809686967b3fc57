"""The Discord client that puts the layers together."""

import logging

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import COGS, posts
from bot.cogs.translation import CatalogueTranslator, describe_in_english
from bot.delivery.exchange import Exchange, identify
from bot.delivery.services import Services
from bot.storage.database import Database
from rules.dice import Dice, RandomDice

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    pin_messages=True,
)
TRACKER_INTERVAL = 2.0

# The bot has no voice, and need not warn at each start that it could not have one.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Tree(app_commands.CommandTree["Escarmouche"]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        if interaction.type is not discord.InteractionType.autocomplete:
            Exchange.of(interaction)  # starts the clock on the three seconds
        try:
            await identify(interaction)
        except Exception as error:
            raise app_commands.CheckFailure from error
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            log.warning("Autocomplete failed: %s", error)
        else:
            await Exchange.of(interaction).fail(error)


class Escarmouche(commands.AutoShardedBot):
    def __init__(
        self,
        database: Database,
        *,
        dice: Dice | None = None,
        tracker_interval: float = TRACKER_INTERVAL,
        shard_count: int | None = None,
        shard_ids: list[int] | None = None,
    ) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]  # None is its documented default
        )
        self.services = Services(self, database, dice or RandomDice(), tracker_interval)

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known once logged in"
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def add_commands(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(self.services))
        self.tree.add_command(posts.play_this)
        describe_in_english(self.tree)
        await self.tree.set_translator(CatalogueTranslator())

    async def setup_hook(self) -> None:
        await self.add_commands()
        await self.tree.sync()
        for fight_id, guild_id in await self.services.bulletins.fights_waiting():
            if self.serves(guild_id):
                self.services.courier.resume(fight_id)

    def serves(self, guild_id: int) -> bool:
        return not self.shard_ids or (guild_id >> 22) % (self.shard_count or 1) in self.shard_ids

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for, only sentences."""
        await posts.hear(self, message)

    async def close(self) -> None:
        await self.services.close()
        await super().close()
