"""Whether a request is served at all. This comes first, and never reads the database."""

from contextlib import suppress

import discord

from bot.delivery import failures
from bot.delivery.interaction_context import reader_words
from bot.delivery.services import Services
from bot.delivery.throttle import WARNING_INTERVAL, Verdict
from bot.text.refusals import explain
from bot.text.words import Words, language_of
from rules.refusal import Refusal


async def admit(interaction: discord.Interaction) -> bool:
    services, user_id = Services.of(interaction.client), interaction.user.id
    if interaction.type is discord.InteractionType.autocomplete:
        # Counted apart, so that typing never costs anyone their action.
        return services.typing_throttle.judge(user_id) is Verdict.SERVE
    verdict = services.throttle.judge(user_id)
    if verdict is Verdict.WARN:
        with suppress(*failures.CALL_FAILED):
            warning = _warning(reader_words(interaction))
            await interaction.response.send_message(warning, ephemeral=True)
    return verdict is Verdict.SERVE


async def admit_message(
    client: discord.Client, message: discord.Message, guild: discord.Guild
) -> bool:
    """No answer to a message can be private, so the warning notifies nobody and soon goes away."""
    verdict = Services.of(client).throttle.judge(message.author.id)
    if verdict is Verdict.WARN:
        with suppress(*failures.CALL_FAILED):
            warning = _warning(Words(language_of(guild.preferred_locale)))
            await message.reply(warning, silent=True, delete_after=WARNING_INTERVAL)
    return verdict is Verdict.SERVE


def _warning(words: Words) -> str:
    return f"🚫 {explain(Refusal('too-fast'), words)}"
