"""`/orders catch-up` and `/orders waiting`."""

import discord

from bot.cogs.orders.base import OrdersCog, orders
from bot.cogs.registry import Press, on_press
from bot.delivery.exchange import Exchange
from bot.fights import catching_up
from bot.fights.caller import Stamp
from bot.ui.catching_up import since_last_turn, waiting_list


class CatchingUpCommands(OrdersCog):
    @orders.command(name="catch-up")
    async def catch_up(self, interaction: discord.Interaction) -> None:
        await _catch_up(Exchange.of(interaction), None, 0)

    @orders.command(name="waiting")
    async def waiting(self, interaction: discord.Interaction) -> None:
        await _list(Exchange.of(interaction), 0)


@on_press("catch-up")
async def catch_up(exchange: Exchange, press: Press) -> None:
    await _catch_up(exchange, press.route.stamp, press.route.number(0))


async def _catch_up(exchange: Exchange, stamp: Stamp | None, page: int) -> None:
    sitting = await exchange.sitting(stamp)
    missed = await catching_up.missed(exchange.services.database, exchange.caller, sitting)
    await exchange.show(since_last_turn(sitting, missed, page, exchange.words))


@on_press("awaiting")
async def awaiting(exchange: Exchange, press: Press) -> None:
    await _list(exchange, press.route.number(0))


async def _list(exchange: Exchange, page: int) -> None:
    fights = await catching_up.awaiting(exchange.services.database, exchange.caller)
    await exchange.show(waiting_list(fights, page, exchange.words))
