"""`/init end` for a fight that cannot be read."""

from contextlib import suppress

from bot.cogs.registry import Press, on_press
from bot.delivery import failures
from bot.delivery.interaction_context import InteractionContext
from bot.fights.play import abandoning
from bot.text.words import Words
from bot.ui.card import Card, Controls


async def offer(context: InteractionContext) -> None:
    fight_ref = await abandoning.abandonable(context.services.database, context.caller)
    label = context.words.plain("button-abandon")
    button = Controls(fight_ref).button(label, "abandon", style="danger")
    await context.show(Card(context.words("abandon-question"), [[button]]))


@on_press("abandon")
async def abandon(context: InteractionContext, press: Press) -> None:
    caller = context.caller
    tracker_id = await abandoning.abandon(context.services.database, caller, press.route.fight_ref)
    await context.show(Card(context.words("done")))
    await context.replies.public(Card(Words(caller.language)("abandoned")))
    if tracker_id:
        channel = context.interaction.client.get_partial_messageable(caller.channel_id)
        with suppress(*failures.CALL_FAILED):
            await channel.get_partial_message(tracker_id).unpin()
