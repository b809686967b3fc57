"""One interaction, from who sent it to everything that is said in return."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import TypeVar, TypeVarTuple

import discord
from discord import app_commands

from bot.caller import Caller, FightRef
from bot.delivery import failures
from bot.delivery.after_answer import AfterAnswer
from bot.delivery.replies import Replies
from bot.delivery.services import Services
from bot.fights.play.secrecy import Secrecy
from bot.fights.seen_fight import SeenFight
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Receipt
from bot.party import approvals
from bot.sheets import library
from bot.sheets.history.recording import AwaitsApproval
from bot.sheets.library import Library
from bot.storage.sheets.changes import SheetChange
from bot.text.refusals import explain
from bot.text.words import Words, language_of
from bot.ui import rendering
from bot.ui.card import Card, Form, RefusalWithButtons
from bot.ui.gm.answers import PrivateAnswers
from bot.ui.gm.focus import Focus
from bot.ui.party import requests
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_Ts = TypeVarTuple("_Ts")
_R = TypeVar("_R")

_RIGHTS_TO_SHOW = ("embed_links", "attach_files")


async def identify(interaction: discord.Interaction) -> None:
    """Runs before every command, autocomplete and press, for `caller_of`."""
    if interaction.guild_id is None or interaction.channel_id is None:
        return
    services = Services.of(interaction.client)
    server = await services.servers.config(interaction.guild_id)
    interaction.extras["caller"] = caller = Caller(
        user_id=interaction.user.id,
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id,
        request_id=interaction.id,
        language=server.language or language_of(interaction.guild_locale),
        now=int(discord.utils.utcnow().timestamp()),
        server=server,
        manager=interaction.permissions.manage_guild or interaction.permissions.administrator,
        role_ids=role_ids(interaction.user),
    )
    if interaction.type is not discord.InteractionType.autocomplete:  # which never writes
        await services.member_checks.note_acting(caller)


def role_ids(user: discord.User | discord.Member) -> frozenset[int]:
    roles = user.roles if isinstance(user, discord.Member) else ()
    return frozenset(role.id for role in roles)


def caller_of(interaction: discord.Interaction) -> Caller:
    caller: Caller | None = interaction.extras.get("caller")
    if caller is None:
        raise Refusal("server-only")
    return caller


def reader_words(interaction: discord.Interaction) -> Words:
    return Words(language_of(interaction.locale))


def error_text(error: BaseException, words: Words, channel_id: int | None) -> str:
    """Anything but a refusal is a fault of ours, and is logged."""
    if isinstance(error, Refusal):
        return f"🚫 {explain(error, words)}"
    log.error("Unexpected error in channel %s", channel_id, exc_info=error)
    return words("unexpected-error")


class InteractionContext:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.services = Services.of(interaction.client)
        self.words = reader_words(interaction)
        self.replies = Replies(interaction, self.services.background)
        self.focus: Focus | None = None  # set if the answer is the GM's panel
        self.after_answer = AfterAnswer(self.services)

    @classmethod
    def of(cls, interaction: discord.Interaction) -> "InteractionContext":
        """The same one for a command and for the handler of its error."""
        if "context" not in interaction.extras:
            interaction.extras["context"] = cls(interaction)
        context: InteractionContext = interaction.extras["context"]
        return context

    @property
    def caller(self) -> Caller:
        return caller_of(self.interaction)

    @property
    def answers(self) -> PrivateAnswers:
        return PrivateAnswers(self.services.fights, self.caller, self.words, self.focus)

    async def seen_fight(self, fight_ref: FightRef | None = None) -> SeenFight:
        fights = self.services.fights
        seen_fight = await fights.seen_fight(self.caller, fight_ref and fight_ref.any_prompt())
        self.after_answer.note_read(seen_fight, self.caller.user_id)
        if fight_ref and fight_ref.prompt not in (None, seen_fight.fight_ref.prompt):
            raise Refusal("stale")
        return seen_fight

    def read_library(self) -> AbstractAsyncContextManager[Library]:
        return library.reading(self.services.database, self.caller)

    async def from_library(self, read: Callable[[Library, *_Ts], Awaitable[_R]], *args: *_Ts) -> _R:
        async with self.read_library() as opened:
            return await read(opened, *args)

    def write_library(self) -> AbstractAsyncContextManager[Library]:
        """Never call Discord inside it."""
        return library.writing(self.services.database, self.caller)

    async def show(self, card: Card, *, replace: bool = True) -> None:
        """Answer privately."""
        try:
            await self.replies.private(card, replace=replace)
        finally:
            await self._tell_gms()
        self.after_answer.revive_fight(self.interaction.user.id)

    async def publish(self, card: Card) -> None:
        """Tell the channel what is committed: in the reply if it still can, else in a message."""
        if await self.replies.public(card):
            return
        channel = self.interaction.client.get_partial_messageable(self.caller.channel_id)
        try:
            await channel.send(**rendering.message(card))
        except failures.CALL_FAILED as error:
            log.warning("Could not post in channel %s: %s", channel.id, error)
            await self._acknowledge(card)
        else:
            if not self.replies.answered:
                await self._acknowledge(Card(self.words("done")))

    async def refuse(self, card: Card) -> None:
        await self.show(card)

    async def ask(self, form: Form) -> None:
        if not await self.replies.form(form):
            raise Refusal("too-slow")

    async def change(
        self,
        fight_ref: FightRef,
        operation: Callable[[FightTransaction, *_Ts], Awaitable[_R]],
        *args: *_Ts,
        secret: bool = False,
        answer: Card | None = None,
    ) -> _R | None:
        """Commit `operation(transaction, *args)`, then announce it."""
        self.after_answer.note_attempt(fight_ref.fight_id)
        receipt = await self.services.fights.change(self.caller, fight_ref, operation, *args)
        await self.announce(receipt, secret=secret, answer=answer)
        return receipt.result if receipt else None

    async def announce(
        self, receipt: Receipt[object] | None, *, secret: bool = False, answer: Card | None = None
    ) -> None:
        """Tell the caller and the channel. `answer` is what a private picker becomes.

        A public reply shows the command's options, so with `secret` the reply is private.
        """
        self.after_answer.note_change()
        if receipt is None:
            await self._acknowledge(Card(self.words("done")))
            return
        private = secret or not receipt.announced
        at_panel = receipt.by_gm and self.replies.from_private_message
        self.focus = (self.focus or Focus()) if at_panel else None
        outcome = answer or self.answers.outcome(receipt if private or at_panel else None)

        async def tell_caller() -> None:
            await self._acknowledge(await self.answers.leading_to_panel(receipt, outcome))

        if at_panel:  # which takes time to build: the channel does not wait for it
            delivered, _ = await asyncio.gather(self.services.tell_channel(receipt), tell_caller())
        else:
            if private or self.replies.from_private_message:
                await tell_caller()
            delivered = await self.services.tell_channel(
                receipt, None if secret else self.replies.post
            )
            if not self.replies.answered:
                await tell_caller()
        if not delivered:
            await self._acknowledge(Card(self.words("not-delivered")))

    async def announce_opening(self, receipt: Receipt[object] | None) -> None:
        """Warn at once if the channel shuts the bot out: a reply works even then."""
        await self.announce(receipt)
        if receipt and await self.services.trackers.is_shut_out(receipt.fight_id):
            channel = self.interaction.channel
            private = channel is not None and channel.type is discord.ChannelType.private_thread
            await self._acknowledge(Card(self.words("not-in-thread" if private else "cannot-post")))
        elif receipt and (lacking := self._rights_lacking()):
            rights = self.words.all_of(self.words.bold(self.words(key)) for key in lacking)
            await self._acknowledge(Card(self.words("rights-lacking", rights=rights)))

    def _rights_lacking(self) -> list[str]:
        granted = self.interaction.app_permissions
        return [f"right-{right}" for right in _RIGHTS_TO_SHOW if not getattr(granted, right)]

    async def announce_move(
        self, receipt: Receipt[object] | None, secrecy: Secrecy, answer: Card | None
    ) -> None:
        """A public reply would show a slash command's options, and leave no room for `answer`."""
        if secrecy == "fighter":  # the whole story is told privately instead
            await self.announce(receipt, secret=True)
            return
        typed = self.interaction.type is discord.InteractionType.application_command
        shows_secrets = typed and secrecy == "options"
        needs_the_reply = answer is not None and not self.replies.from_private_message
        await self.announce(receipt, secret=shows_secrets or needs_the_reply, answer=answer)

    async def fail(self, error: BaseException) -> None:
        """The one error handler, for commands, buttons and forms."""
        if isinstance(error, app_commands.CommandInvokeError | app_commands.CheckFailure):
            error = error.__cause__ or error
        if isinstance(error, AwaitsApproval):
            try:
                await self._show_request(error.change)
                return
            except Exception as failure:
                error = failure
        if isinstance(error, app_commands.TransformerError):
            error = Refusal("bad-option", value=str(error.value))
        elif isinstance(
            error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch
        ):
            error = Refusal("outdated-command")
        text = error_text(error, self.words, self.interaction.channel_id)
        self.after_answer.note_failure()
        with suppress(*failures.CALL_FAILED):
            rows = error.rows if isinstance(error, RefusalWithButtons) else ()
            await self.show(Card(text, rows), replace=False)

    async def _tell_gms(self) -> None:
        request, self.after_answer.request = self.after_answer.request, None
        if request and not await self.services.notices.announce(request, self.caller.language):
            await self.replies.private(Card(self.words("request-gms-not-told")), replace=False)

    async def _show_request(self, request: SheetChange) -> None:
        self.after_answer.request = request
        seen = await self.from_library(approvals.seen, request.id)
        with suppress(*failures.CALL_FAILED):
            await self.show(requests.card(seen, self.words))

    async def _acknowledge(self, card: Card) -> None:
        """The change is committed: failing to say so must not keep it from being announced."""
        try:
            await self.replies.private(card)
        except failures.CALL_FAILED as error:
            log.warning("Could not acknowledge an interaction: %s", error)
        except Exception:
            log.exception("Could not answer in channel %s", self.interaction.channel_id)
