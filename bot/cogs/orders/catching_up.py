"""`/orders catch-up` and `/orders waiting`."""

import discord

from bot.caller import FightRef
from bot.cogs.orders.base import OrdersCog, orders
from bot.cogs.registry import Press, on_press
from bot.delivery.interaction_context import InteractionContext
from bot.fights.history import catching_up
from bot.ui.orders.catching_up import since_last_turn, waiting_list


class CatchingUpCommands(OrdersCog):
    @orders.command(name="catch-up")
    async def catch_up(self, interaction: discord.Interaction) -> None:
        await _catch_up(InteractionContext.of(interaction), None, 0)

    @orders.command(name="waiting")
    async def waiting(self, interaction: discord.Interaction) -> None:
        await _list(InteractionContext.of(interaction), 0)


@on_press("catch-up")
async def catch_up(context: InteractionContext, press: Press) -> None:
    await _catch_up(context, press.route.fight_ref, press.route.number(0))


async def _catch_up(context: InteractionContext, fight_ref: FightRef | None, page: int) -> None:
    seen_fight = await context.seen_fight(fight_ref)
    missed = await catching_up.missed(context.services.database, context.caller, seen_fight)
    await context.show(since_last_turn(seen_fight, missed, page, context.words))


@on_press("awaiting")
async def awaiting(context: InteractionContext, press: Press) -> None:
    await _list(context, press.route.number(0))


async def _list(context: InteractionContext, page: int) -> None:
    fights = await catching_up.awaiting(context.services.database, context.caller)
    await context.show(waiting_list(fights, page, context.words))
