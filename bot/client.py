"""The Discord client that puts the layers together."""

import asyncio
import json
import logging
from hashlib import sha256

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import COGS
from bot.cogs.translation import CatalogueTranslator, describe_in_english
from bot.cogs.turn import posts
from bot.cogs.turn.actions import plain_commands
from bot.delivery import failures
from bot.delivery.admission.requests import admit
from bot.delivery.calls import retries
from bot.delivery.calls.budget import CallBudget
from bot.delivery.departures.retention import Retention
from bot.delivery.interaction_context import InteractionContext, identify
from bot.delivery.services import Services
from bot.storage.database import FAILURES, Database
from bot.storage.servers import registrations
from rules.dice import Dice, RandomDice
from rules.refusal import Refusal

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    add_reactions=True,
    read_message_history=True,
    pin_messages=True,
)
TRACKER_INTERVAL = 2.0
LOGIN_INTERVAL = 5.0  # Discord allows one login in this time, whichever process it is from

# The bot has no voice, and need not warn at each start that it could not have one.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Tree(app_commands.CommandTree["Escarmouche"]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        if not await admit(interaction):
            return False
        if interaction.type is not discord.InteractionType.autocomplete:
            InteractionContext.of(interaction)  # starts the clock on the three seconds
        try:
            await identify(interaction)
        except Exception as error:
            raise app_commands.CheckFailure from error
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            cause = error.__cause__ or error
            if isinstance(cause, (Refusal, *failures.CALL_FAILED)):
                log.warning("Autocomplete failed: %r", cause)
            else:
                log.error("Autocomplete failed", exc_info=cause)
        else:
            await InteractionContext.of(interaction).fail(error)


class Escarmouche(commands.AutoShardedBot):
    def __init__(
        self,
        database: Database,
        *,
        dice: Dice | None = None,
        tracker_interval: float = TRACKER_INTERVAL,
        shard_count: int | None = None,
        always_register: bool = False,
        user_rate_limit: int = 0,
        busy_after: float = 0,
    ) -> None:
        shard_ids = None if database.shards.everything else list(database.shards.ids)
        budget = CallBudget(database.shards)
        budget.trace.on_request_end.append(retries.stop_at_server_error)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            # Added to a user's account, the bot could not post in the channel.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_messages=None,
            http_trace=budget.trace,
            shard_count=shard_count,
            shard_ids=shard_ids,  # type: ignore[arg-type]  # None is its documented default
        )
        self.services = Services(
            self,
            database,
            dice or RandomDice(),
            budget,
            tracker_interval,
            user_rate_limit,
            busy_after,
        )
        self._always_register = always_register

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known once logged in"
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def add_commands(self) -> None:
        for cog in COGS:
            await self.add_cog(cog(self.services))
        for command in plain_commands():
            self.tree.add_command(command)
        self.tree.add_command(posts.play_this)
        for root in self.tree.get_commands():
            root.allowed_contexts = app_commands.AppCommandContext(
                guild=True, dm_channel=not root.guild_only, private_channel=False
            )
        describe_in_english(self.tree)
        await self.tree.set_translator(CatalogueTranslator())

    async def setup_hook(self) -> None:
        await self.add_commands()
        await self._register()
        Retention(self).listen()
        self.services.member_checks.start()
        await self.services.outbox_sender.resume_after_start()
        if not self.services.database.shards.everything:
            self.services.outbox_sender.watch_other_processes()
        await self.services.trackers.resume_after_start()

    async def _register(self) -> None:
        """Of the processes that start with the same commands, only the first tells Discord."""
        database, application = self.services.database, self.application_id or 0
        translator = CatalogueTranslator()
        declared = [
            await command.get_translated_payload(self.tree, translator)
            for command in self.tree.get_commands()
        ]
        digest = sha256(json.dumps(declared, sort_keys=True).encode()).hexdigest()
        async with database.backend.alone("register"):
            async with database.read() as connection:
                known = await registrations.digest_for(connection, application)
            if known == digest and not self._always_register:
                return
            # If the process dies during the call, nobody knows which commands Discord has.
            async with database.write() as connection:
                await registrations.note(connection, application, None)
            await self.tree.sync()
            async with database.write() as connection:
                await registrations.note(connection, application, digest)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Processes that share the shards wait one after the other, which spaces their logins."""
        database = self.services.database
        if database.shards.everything:
            await super().before_identify_hook(shard_id, initial=initial)
            return
        try:
            async with database.backend.alone("login"):
                await asyncio.sleep(LOGIN_INTERVAL)
        except FAILURES:
            await asyncio.sleep(LOGIN_INTERVAL)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for, only sentences."""
        if message.author == self.user:
            self.services.member_checks.hear_own(message)
        await posts.hear(self, message)

    async def close(self) -> None:
        await self.services.close()
        await super().close()
