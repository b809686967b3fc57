"""Telling a player that a GM has changed their sheet."""

from bot.delivery.interaction_context import InteractionContext
from bot.party import history
from bot.text.words import Words
from bot.ui.party.history import notice


async def tell_players(context: InteractionContext) -> None:
    """Of what this interaction did, once the GM has been answered."""
    caller = context.caller
    if caller.is_server_gm and (change := await context.from_library(history.to_tell)):
        card = notice(change, Words(caller.language))
        await context.services.notices.post(caller.channel_id, card)
