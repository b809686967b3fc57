"""The GM's panel."""

from bot.cogs.gm.base import GmRequest
from bot.cogs.registry import Press, on_press
from bot.delivery.interaction_context import InteractionContext
from bot.ui import tracker


@on_press("panel")
async def open_panel(context: InteractionContext, press: Press) -> None:
    request = await GmRequest.of(context, press.fight_ref.any_prompt())
    await context.show(tracker.status(request.seen_fight, context.words, None))
