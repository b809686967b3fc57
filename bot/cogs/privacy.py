"""`/privacy`. It needs no server, so it also works in direct messages."""

import asyncio

import discord
from discord import app_commands

from bot.cogs.base import Cog
from bot.cogs.registry import Press, on_press
from bot.delivery.exchange import Exchange
from bot.delivery.retention import KEPT_DAYS
from bot.delivery.timekeeper import now
from bot.fights import privacy
from bot.ui import privacy as screens
from bot.ui.screen import Screen
from rules.refusal import Refusal


class Privacy(Cog):
    @app_commands.command()
    async def privacy(self, interaction: discord.Interaction) -> None:
        exchange = Exchange.of(interaction)
        await exchange.show(screens.summary(KEPT_DAYS, exchange.words))


@on_press("privacy")
async def summary(exchange: Exchange, _: Press) -> None:
    await exchange.show(screens.summary(KEPT_DAYS, exchange.words))


@on_press("privacy-export")
async def export(exchange: Exchange, _: Press) -> None:
    data = await privacy.export(exchange.services.database, exchange.interaction.user.id, now())
    screen = await asyncio.to_thread(screens.exported, data, exchange.words)
    await exchange.show(screen, replace=False)


@on_press("privacy-ask")
async def ask(exchange: Exchange, _: Press) -> None:
    await exchange.show(screens.confirmation(exchange.interaction.user.id, exchange.words))


@on_press("privacy-erase")
async def erase(exchange: Exchange, press: Press) -> None:
    services, user_id = exchange.services, exchange.interaction.user.id
    if press.route.argument(0) != str(user_id):
        raise Refusal("unknown-button")
    for guild_id, fight_id in await privacy.erase(services.fights, user_id, now()):
        if services.database.shards.serves(guild_id):
            services.courier.resume(fight_id)
    await exchange.show(Screen(exchange.words("privacy-erased")))
