"""Answering one interaction within Discord's three seconds, however long the work takes."""

import asyncio
import logging
from functools import partial

import discord

from bot.delivery import failures
from bot.delivery.background import Background
from bot.delivery.channel_limits import with_pictures_if_possible
from bot.ui import rendering
from bot.ui.card import Card, Form

log = logging.getLogger(__name__)

PATIENCE = 1.5


class Replies:
    """If nothing has been said in time it defers, privately, and the work goes on."""

    def __init__(self, interaction: discord.Interaction, background: Background) -> None:
        self._interaction = interaction
        self.first_message_id: int | None = None  # of the answer, if that is public
        self._turn = asyncio.Lock()
        self._deferred = False  # and not yet replaced by an answer
        # A follow-up replies to the first answer: if that is private, others see it as deleted.
        self._can_be_public = not self.from_private_message
        self._timer = asyncio.get_running_loop().call_later(
            PATIENCE, lambda: background.spawn(self.defer())
        )

    @property
    def answered(self) -> bool:
        return self._interaction.response.is_done() and not self._deferred

    @property
    def from_private_message(self) -> bool:
        message = self._interaction.message
        return message is not None and message.flags.ephemeral

    async def defer(self) -> None:
        self._timer.cancel()
        async with self._turn:
            if self._interaction.response.is_done():
                return
            try:
                thinking = not self.from_private_message
                await self._interaction.response.defer(ephemeral=True, thinking=thinking)
            except failures.CALL_FAILED as error:
                log.warning("Could not defer an interaction: %s", error)
            else:
                self._deferred, self._can_be_public = True, False

    async def progress(self, text: str) -> None:
        """For a slash command: say how the work is going. The answer will replace it."""
        await self.defer()
        async with self._turn:
            try:
                if self._deferred:
                    await self._interaction.edit_original_response(**rendering.message(Card(text)))
            except failures.CALL_FAILED as error:
                log.warning("Could not show progress: %s", error)

    async def private(self, card: Card, *, replace: bool = True) -> None:
        """With `replace`, a press on a private message redraws it instead of adding another."""
        self._timer.cancel()
        redraw = replace and self.from_private_message
        async with self._turn:
            self._can_be_public &= self._interaction.response.is_done()
            try:
                await with_pictures_if_possible(card, partial(self._send_private, redraw=redraw))
            except discord.HTTPException as error:
                # An expired or already answered interaction leaves nobody to tell.
                if error.status != 404 and error.code != failures.ALREADY_ANSWERED:
                    raise
                log.warning("Could not answer an interaction: %s", error)

    async def _send_private(self, card: Card, *, redraw: bool) -> None:
        interaction = self._interaction
        if self._deferred and (redraw or not self.from_private_message):
            await interaction.edit_original_response(**rendering.message(card, edit=True))
            self._deferred = False
        elif interaction.response.is_done():
            await interaction.followup.send(**rendering.message(card), ephemeral=True)
        elif redraw:
            await interaction.response.edit_message(**rendering.message(card, edit=True))
        else:
            await interaction.response.send_message(**rendering.message(card), ephemeral=True)

    async def public(self, card: Card) -> bool:
        """Say whether it went out. It cannot after a defer, or anything else that is private."""
        try:
            return await self.post(card) is not None
        except failures.CALL_FAILED as error:
            log.warning("Could not reply to an interaction: %s", error)
            return False

    async def post(self, card: Card) -> int | None:
        """As `public`, but it gives the message's id (0 if Discord does not), and may raise."""
        self._timer.cancel()
        interaction = self._interaction
        async with self._turn:
            if not self._can_be_public:
                return None
            message = rendering.message(card)
            try:
                if interaction.response.is_done():
                    return (await interaction.followup.send(**message, wait=True)).id
                sent = await interaction.response.send_message(**message)
            except failures.CALL_FAILED:
                self._can_be_public = False
                raise
            self.first_message_id = sent.message_id
            return sent.message_id or 0

    async def form(self, form: Form) -> bool:
        """Say whether it opened: a form can only be the first answer."""
        self._timer.cancel()
        async with self._turn:
            if self._interaction.response.is_done():
                return False
            await self._interaction.response.send_modal(rendering.modal(form))
        return True
