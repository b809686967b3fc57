"""`/skip-time`, which exists only in the demo."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord import app_commands
from simcord import Env, SetupError
from simcord.preview import Preview

from bot.client import Escarmouche
from bot.delivery import deadline_loop
from bot.delivery.interaction_context import InteractionContext
from bot.text.durations import duration_in_words, read_pace
from bot.ui.card import Card
from rules.refusal import Refusal


class TimeSkip:
    """The simulator's clock cannot be moved from within the bot, so the command only asks."""

    def __init__(self, bot: Escarmouche) -> None:
        self.asked: asyncio.Queue[int] = asyncio.Queue()

        @app_commands.command(name="skip-time")
        @app_commands.guild_only()
        async def skip_time(interaction: discord.Interaction, by: str | None = None) -> None:
            context = InteractionContext.of(interaction)
            seconds = read_pace(by) if by else await _until_the_deadline(context)
            time = duration_in_words(seconds, context.words)
            await context.show(Card(context.words("demo-skipped", time=time)))
            self.asked.put_nowait(seconds)

        bot.tree.add_command(skip_time)

    async def serve(self, env: Env, preview: Preview) -> None:
        while True:
            await _when_free(partial(env.advance_time, await self.asked.get()))
            await _when_free(preview.refresh)
            self.asked.task_done()


async def _until_the_deadline(context: InteractionContext) -> int:
    deadline = (await context.seen_fight()).deadline
    if deadline is None:
        raise Refusal("no-deadline")
    return max(1, deadline - deadline_loop.now())


async def _when_free(operation: Callable[[], Awaitable[None]]) -> None:
    """The simulator does one thing at a time, and may still be answering the page."""
    while True:
        try:
            return await operation()
        except SetupError as error:
            if "overlaps" not in str(error):
                raise
            await asyncio.sleep(0.05)
