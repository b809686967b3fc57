"""One channel message addressed to the bot. It has no interaction, so no answer is private."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.caller import Caller
from bot.delivery import failures
from bot.delivery.interaction_context import role_ids
from bot.delivery.services import Services
from bot.delivery.throttle import Verdict
from bot.fights.play.saved_choices import SavedChoices
from bot.fights.play.secrecy import Secrecy
from bot.fights.seen_fight import SeenFight
from bot.fights.write_path import Receipt
from bot.storage.errors import StorageFailure
from bot.storage.fights.pending_choices import PendingChoice
from bot.text.markup import mention
from bot.text.words import Words, language_of
from bot.ui import rendering
from bot.ui.card import Button, Card, Controls
from rules.copying import replace
from rules.refusal import Refusal

log = logging.getLogger(__name__)

# How long a refusal stays in the channel, in seconds.
LINGER = 300


@dataclass(frozen=True)
class MessageContext:
    """Answers notify nobody. One that may hold a secret waits behind a button for its reader."""

    services: Services
    message: discord.Message
    caller: Caller
    seen_fight: SeenFight | None

    @classmethod
    async def of(
        cls, services: Services, message: discord.Message, guild: discord.Guild
    ) -> "MessageContext":
        server = await services.servers.config(guild.id)
        caller = Caller(
            user_id=message.author.id,
            guild_id=guild.id,
            channel_id=message.channel.id,
            request_id=message.id,
            language=server.language or language_of(guild.preferred_locale),
            now=int(discord.utils.utcnow().timestamp()),
            server=server,
            manager=_manages(message.author),
            role_ids=role_ids(message.author),
        )
        await services.member_checks.note_acting(caller)
        try:
            seen_fight = await services.fights.seen_fight(caller)
        except Refusal as refusal:
            if refusal.reason != "no-fight":
                raise
            return cls(services, message, caller, None)
        caller = replace(caller, language=server.language or seen_fight.language)
        return cls(services, message, caller, seen_fight)

    @property
    def words(self) -> Words:
        return Words(self.caller.language)

    async def show(self, card: Card) -> None:
        await self._reply(card)

    async def refuse(self, card: Card) -> None:
        """The answer soon goes away. A mark stays, for an author who comes back tomorrow."""
        if sent := await self._reply(card):
            self.services.background.spawn(_delete_later(sent))
        with suppress(*failures.CALL_FAILED):
            await self.message.add_reaction("🚫")
        if self.seen_fight:
            fight_id = self.seen_fight.fight_ref.fight_id
            self.services.member_checks.look_at(fight_id, self.caller.user_id)

    async def hint(self, key: str) -> None:
        """For a message that may be mere chatter: a rare answer, which leaves no mark."""
        if self.services.hint_throttle.judge(self.caller.user_id) is not Verdict.SERVE:
            return
        me = self.message.guild.me.id if self.message.guild else None
        if sent := await self._send(Card(self.words(key, bot=mention(me)))):
            self.services.background.spawn(_delete_later(sent))

    async def announce(
        self, receipt: Receipt[object] | None, *, secret: bool, answer: Card | None
    ) -> None:
        if receipt is None:
            return
        card = answer or Card(self.words("done"))
        # A sealed answer holds one row of buttons, and no menu.
        await self._reply(replace(card, rows=card.rows[-1:]), secret=secret)
        await self.services.tell_channel(receipt)

    async def announce_move(
        self, receipt: Receipt[object] | None, secrecy: Secrecy, answer: Card | None
    ) -> None:
        await self.announce(receipt, secret=secrecy != "none", answer=answer)

    async def _reply(self, card: Card, *, secret: bool = False) -> discord.Message | None:
        if self.seen_fight and (secret or _knows_secrets(self.seen_fight)):
            card = await self._sealed(card, self.seen_fight)
        return await self._send(card)

    async def _send(self, card: Card) -> discord.Message | None:
        # A character-proxy bot may have deleted the message already.
        reference = self.message.to_reference(fail_if_not_exists=False)
        try:
            return await self.message.channel.send(
                **rendering.message(card), reference=reference, silent=True
            )
        except failures.CALL_FAILED as error:
            log.warning("Could not answer a message: %s", error)
            return None

    async def _sealed(self, card: Card, seen_fight: SeenFight) -> Card:
        buttons = tuple(
            (b.label, b.custom_id) for row in card.rows for b in row if isinstance(b, Button)
        )
        answer = PendingChoice(text=rendering.text(card), buttons=buttons)
        saved_choices = SavedChoices(self.services.database, self.caller.user_id, seen_fight)
        try:
            key = await saved_choices.keep(answer)
        except StorageFailure:
            return Card(self.words("cannot-seal"))
        controls = Controls(seen_fight.fight_ref.any_prompt())
        unseal = controls.button(self.words.plain("button-unseal"), "unseal", key)
        return Card(self.words("sealed"), [[unseal]])


def _manages(author: discord.User | discord.Member) -> bool:
    return isinstance(author, discord.Member) and author.guild_permissions.manage_guild


def _knows_secrets(seen_fight: SeenFight) -> bool:
    """Even a refusal can name a hidden fighter, its distance, or what is on a secret sheet."""
    return seen_fight.is_gm or any(f.hidden and f.at for f in seen_fight.view.fighters)


async def _delete_later(message: discord.Message) -> None:
    await asyncio.sleep(LINGER)
    with suppress(*failures.CALL_FAILED):
        await message.delete()
