"""Commands that need no fight."""

import discord
from discord import app_commands

from bot.cogs.base import Cog
from bot.cogs.registry import Press, on_press
from bot.cogs.turn import roleplay
from bot.delivery.exchange import Exchange
from bot.text import arithmetic
from bot.text.words import Words
from bot.ui.help import help_page
from bot.ui.screen import Screen, mention
from rules import expression


class General(Cog):
    @app_commands.command()
    async def roll(
        self,
        interaction: discord.Interaction,
        dice: str = "1d100",
        rp: str | None = None,
        secret: bool = False,
    ) -> None:
        exchange, line = Exchange.of(interaction), roleplay(rp)
        thrown = expression.parse(dice).roll(self.services.dice, "damage")
        public = not secret and interaction.guild_id
        words = Words(exchange.caller.language) if public else exchange.words
        result = words(
            "rolled",
            player=mention(interaction.user.id),
            dice=arithmetic.thrown(thrown, words),
            total=words.bold(str(thrown.total)),
        )
        spoken = words("told-spoke", text=words.italic(line)) if line else ""
        screen = Screen(words.join([spoken, result], "\n"))
        if secret or not await exchange.replies.public(screen):
            await exchange.show(screen)

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        exchange = Exchange.of(interaction)
        await exchange.show(help_page("", exchange.words))


@on_press("help")
async def help_topic(exchange: Exchange, press: Press) -> None:
    await exchange.show(help_page(press.route.argument(0), exchange.words))
