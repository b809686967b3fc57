"""`/privacy`. It needs no server, so it also works in direct messages."""

import asyncio

from bot.cogs.registry import Cog, Press, on_press, slash
from bot.delivery.deadline_loop import now
from bot.delivery.departures.retention import KEPT_DAYS
from bot.delivery.interaction_context import InteractionContext
from bot.fights import privacy
from bot.ui.card import Card
from bot.ui.server import privacy as cards
from rules.refusal import Refusal


class Privacy(Cog):
    @slash()
    async def privacy(self, context: InteractionContext) -> None:
        await context.show(cards.summary(KEPT_DAYS, context.words))


@on_press("privacy")
async def summary(context: InteractionContext, _: Press) -> None:
    await context.show(cards.summary(KEPT_DAYS, context.words))


@on_press("privacy-export")
async def export(context: InteractionContext, _: Press) -> None:
    data = await privacy.export(context.services.database, context.interaction.user.id, now())
    card = await asyncio.to_thread(cards.exported, data, context.words)
    await context.show(card, replace=False)


@on_press("privacy-ask")
async def ask(context: InteractionContext, _: Press) -> None:
    await context.show(cards.confirmation(context.interaction.user.id, context.words))


@on_press("privacy-erase")
async def erase(context: InteractionContext, press: Press) -> None:
    services, user_id = context.services, context.interaction.user.id
    if press.argument(0) != str(user_id):
        raise Refusal("unknown-button")
    await privacy.erase(services.fights, user_id, now())
    await services.outbox_sender.resume_waiting()
    await context.show(Card(context.words("privacy-erased")))
