"""Whether a request is served at all. This comes first, and never reads the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.delivery import failures
from bot.delivery.admission.load import Load, leave_current
from bot.delivery.interaction_context import reader_words
from bot.delivery.services import Services
from bot.delivery.throttle import WARNING_INTERVAL, Verdict
from bot.text.refusals import explain
from bot.text.words import Words, language_of
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_ANSWER_WITHIN = 3  # seconds, after which Discord takes no answer to an interaction
# At once. The answer to a mention counts against the global rate limit.
_MOST_REFUSALS = {"interaction": 500, "mention": 10}


async def admit(interaction: discord.Interaction) -> bool:
    services, user_id = Services.of(interaction.client), interaction.user.id
    load = services.load
    late = load.lateness(interaction.created_at.timestamp())
    if interaction.type is discord.InteractionType.autocomplete:
        # Counted apart, so that typing never costs anyone their action.
        served = services.typing_throttle.judge(user_id) is Verdict.SERVE
        return served and _enter(load, "autocomplete", interaction.guild_id, late)

    async def refuse(reason: str) -> None:
        text = _refusal(reason, reader_words(interaction))
        with suppress(*failures.CALL_FAILED):
            await interaction.response.send_message(text, ephemeral=True)

    verdict = services.throttle.judge(user_id)
    if verdict is Verdict.WARN:
        await refuse("too-fast")
    if verdict is not Verdict.SERVE:
        return False
    if _enter(load, "interaction", interaction.guild_id, late):
        return True
    if late < _ANSWER_WITHIN:
        await _say_busy(load, "interaction", partial(refuse, "overloaded"))
    return False


async def admit_message(
    client: discord.Client, message: discord.Message, guild: discord.Guild
) -> bool:
    """No answer to a message can be private, so a refusal notifies nobody."""
    services = Services.of(client)
    load, words = services.load, Words(language_of(guild.preferred_locale))

    async def say_busy() -> None:
        """It stays, since whoever plays by post may not look again for hours."""
        with suppress(*failures.CALL_FAILED):
            await message.reply(_refusal("overloaded", words), silent=True)

    verdict = services.throttle.judge(message.author.id)
    if verdict is Verdict.WARN:
        with suppress(*failures.CALL_FAILED):
            warning = _refusal("too-fast", words)
            await message.reply(warning, silent=True, delete_after=WARNING_INTERVAL)
    if verdict is not Verdict.SERVE:
        return False
    if _enter(load, "mention", guild.id, load.lateness(message.created_at.timestamp())):
        return True
    await _say_busy(load, "mention", say_busy)
    return False


def _enter(load: Load, kind: str, server: int | None, late: float) -> bool:
    """discord.py gives each request a task, and the request counts until that is done."""
    leave = load.enter(server, late, typing=kind == "autocomplete")
    if leave is None:
        load.refused[kind] += 1
        if kind != "autocomplete":
            log.warning(
                "Refused a request from server %s as busy (%d since the start): see BUSY_AFTER",
                server,
                load.refused["interaction"] + load.refused["mention"],
            )
    elif task := asyncio.current_task():
        leave_current.set(leave)
        task.add_done_callback(lambda _task: leave())
    return leave is not None


async def _say_busy(load: Load, kind: str, say: Callable[[], Awaitable[None]]) -> None:
    """Refusals are work too, and must not pile up either."""
    if load.refusing[kind] < _MOST_REFUSALS[kind]:
        load.refusing[kind] += 1
        try:
            await say()
        finally:
            load.refusing[kind] -= 1


def _refusal(reason: str, words: Words) -> str:
    return f"🚫 {explain(Refusal(reason), words)}"
