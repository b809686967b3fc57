"""`/roll` and `/help`."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, valid_text
from bot.cogs.registry import Press, on_press
from bot.delivery.interaction_context import InteractionContext
from bot.text.fight import arithmetic
from bot.text.words import Words
from bot.ui.card import Card, mention
from bot.ui.server.help import help_page
from rules.dice import expression


class General(Cog):
    @app_commands.command()
    async def roll(
        self,
        interaction: discord.Interaction,
        dice: str = "1d100",
        rp: str | None = None,
        secret: bool = False,
    ) -> None:
        context, line = InteractionContext.of(interaction), valid_text(rp, "rp")
        thrown = expression.parse(dice).roll(self.services.dice, "damage")
        public = not secret and interaction.guild_id
        words = Words(context.caller.language) if public else context.words
        result = words(
            "rolled",
            player=mention(interaction.user.id),
            dice=arithmetic.thrown(thrown, words),
            total=words.bold(str(thrown.total)),
        )
        spoken = words("told-spoke", text=words.italic(line)) if line else ""
        card = Card(words.join([spoken, result], "\n"))
        if secret or not await context.replies.public(card):
            await context.show(card)

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        context = InteractionContext.of(interaction)
        await context.show(help_page("", context.words))


@on_press("help")
async def help_topic(context: InteractionContext, press: Press) -> None:
    await context.show(help_page(press.route.argument(0), context.words))
