"""`/init end` for a fight that cannot be read."""

from contextlib import suppress

from discord import ButtonStyle

from bot.cogs.registry import Press, on_press
from bot.delivery import failures
from bot.delivery.exchange import Exchange
from bot.fights import abandoning
from bot.text.words import Words
from bot.ui.screen import Controls, Screen


async def offer(exchange: Exchange) -> None:
    async with exchange.services.database.read() as connection:
        stamp = await abandoning.abandonable(connection, exchange.caller)
    label = exchange.words.plain("button-abandon")
    button = Controls(stamp).button(label, "abandon", style=ButtonStyle.danger)
    await exchange.show(Screen(exchange.words("abandon-question"), [[button]]))


@on_press("abandon")
async def abandon(exchange: Exchange, press: Press) -> None:
    caller = exchange.caller
    tracker_id = await abandoning.abandon(exchange.services.database, caller, press.route.stamp)
    await exchange.show(Screen(exchange.words("done")))
    await exchange.replies.public(Screen(Words(caller.language)("abandoned")))
    if tracker_id:
        channel = exchange.interaction.client.get_partial_messageable(caller.channel_id)
        with suppress(*failures.CALL_FAILED):
            await channel.get_partial_message(tracker_id).unpin()
