"""One channel message addressed to the bot. It has no interaction, so no answer is private."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery import failures
from bot.delivery.exchange import Then, role_ids
from bot.delivery.services import Services
from bot.fights.caller import Caller, Stamp
from bot.fights.notebook import Notebook
from bot.fights.service import Operation
from bot.fights.sitting import Sitting
from bot.storage.slips import Slip
from bot.storage.trouble import StorageTrouble
from bot.text.words import Words, language_of
from bot.ui.screen import Controls, Screen
from rules.refusal import Refusal

log = logging.getLogger(__name__)

# How long a refusal stays in the channel, in seconds.
LINGER = 300


class Overheard:
    """Answers notify nobody. One that may hold a secret waits behind a button for its reader."""

    def __init__(
        self, services: Services, message: discord.Message, caller: Caller, sitting: Sitting | None
    ) -> None:
        self.services = services
        self.caller = caller
        self.sitting = sitting
        self.words = Words(caller.language)
        self._message = message

    @classmethod
    async def of(
        cls, services: Services, message: discord.Message, guild: discord.Guild
    ) -> "Overheard":
        server = await services.servers.config(guild.id)
        caller = Caller(
            user_id=message.author.id,
            guild_id=guild.id,
            channel_id=message.channel.id,
            request_id=message.id,
            language=server.language or language_of(guild.preferred_locale),
            now=int(discord.utils.utcnow().timestamp()),
            server=server,
            role_ids=role_ids(message.author),
        )
        try:
            sitting = await services.fights.sitting(caller)
        except Refusal as refusal:
            if refusal.reason != "no-fight":
                raise
            return cls(services, message, caller, None)
        caller = replace(caller, language=server.language or sitting.language)
        return cls(services, message, caller, sitting)

    async def show(self, screen: Screen) -> None:
        await self._reply(screen, secret=False)

    async def refuse(self, screen: Screen) -> None:
        """The answer soon goes away. A mark stays, for an author who comes back tomorrow."""
        if sent := await self._reply(screen, secret=False):
            self.services.background.spawn(_delete_later(sent))
        with suppress(*failures.CALL_FAILED):
            await self._message.add_reaction("🚫")

    async def change(self, stamp: Stamp, operation: Operation, *, secret: bool, then: Then) -> None:
        services = self.services
        receipt = await services.fights.change(self.caller, stamp, operation)
        if receipt is None:
            return
        then = await then() if callable(then) else then
        await self._reply(then or Screen(self.words("done")), secret=secret)
        if receipt.announced:
            await services.courier.deliver(receipt.fight_id, receipt.last_entry)
        elif receipt.visible:
            services.trackers.refresh(receipt.fight_id)

    async def _reply(self, screen: Screen, *, secret: bool) -> discord.Message | None:
        # Even a refusal can name a hidden fighter, or what is on a secret sheet.
        if self.sitting and (secret or self.sitting.is_gm):
            screen = await self._sealed(screen, self.sitting)
        # A character-proxy bot may have deleted the message already.
        reference = self._message.to_reference(fail_if_not_exists=False)
        try:
            return await self._message.channel.send(
                **screen.message(), reference=reference, silent=True
            )
        except failures.CALL_FAILED as error:
            log.warning("Could not answer a message: %s", error)
            return None

    async def _sealed(self, screen: Screen, sitting: Sitting) -> Screen:
        buttons = tuple(
            (button.label or "", button.custom_id or "")
            for row in screen.rows
            for button in row
            if isinstance(button, discord.ui.Button)
        )
        notebook = Notebook(self.services.database, self.caller.user_id, sitting)
        try:
            key = await notebook.keep(Slip(text=screen.content, buttons=buttons))
        except StorageTrouble:
            return Screen(self.words("cannot-seal"))
        controls = Controls(sitting.stamp.any_prompt())
        unseal = controls.button(self.words.plain("button-unseal"), "unseal", key)
        return Screen(self.words("sealed"), [[unseal]])


async def _delete_later(message: discord.Message) -> None:
    await asyncio.sleep(LINGER)
    with suppress(*failures.CALL_FAILED):
        await message.delete()
