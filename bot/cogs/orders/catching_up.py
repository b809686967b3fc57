"""What a player has missed in a fight, and the fights that wait for them."""

from bot.caller import FightRef
from bot.cogs.registry import Press, on_press
from bot.delivery.interaction_context import InteractionContext
from bot.fights.history import catching_up
from bot.ui.orders.catching_up import since_last_turn, waiting_list


@on_press("catch-up")
async def catch_up(context: InteractionContext, press: Press) -> None:
    await show_missed(context, press.fight_ref, press.number(0))


async def show_missed(context: InteractionContext, fight_ref: FightRef | None, page: int) -> None:
    seen_fight = await context.seen_fight(fight_ref)
    missed = await catching_up.missed(context.services.database, context.caller, seen_fight)
    await context.show(since_last_turn(seen_fight, missed, page, context.words))


@on_press("awaiting")
async def awaiting(context: InteractionContext, press: Press) -> None:
    await show_awaiting(context, press.number(0))


async def show_awaiting(context: InteractionContext, page: int) -> None:
    fights = await catching_up.awaiting(context.services.database, context.caller)
    await context.show(waiting_list(fights, page, context.words))
