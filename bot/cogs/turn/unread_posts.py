"""Messages that are probably meant for the bot, but whose text Discord withholds from it."""

from collections.abc import Iterator
from contextlib import suppress

import discord

from bot.caller import FightRef
from bot.delivery.message_context import MessageContext
from bot.delivery.services import Services
from bot.delivery.throttle import Verdict
from bot.ui.routes import Route
from rules.refusal import Refusal


async def hint(client: discord.Client, message: discord.Message, guild: discord.Guild) -> None:
    """A reply counts only if it is to the current prompt, and from someone whom that awaits."""
    if message.author.bot or message.content or message.stickers:
        return
    to_role = any(role.managed and role in guild.me.roles for role in message.role_mentions)
    prompts = set(_prompts_replied_to(client, message))
    services = Services.of(client)
    if not (to_role or prompts) or services.throttle.judge(message.author.id) is not Verdict.SERVE:
        return
    try:
        context = await MessageContext.of(services, message, guild)
    except Refusal:  # the database cannot be read, and a hint can wait
        return
    seen_fight = context.seen_fight
    if to_role:
        await context.hint("unread-role-mention")
    elif seen_fight and seen_fight.fight_ref in prompts:
        awaited = (seen_fight.called_user(), *seen_fight.choosing_users())
        if message.author.id in awaited:
            await context.hint("unread-prompt-reply")


def _prompts_replied_to(client: discord.Client, message: discord.Message) -> Iterator[FightRef]:
    original = message.reference and message.reference.resolved
    if not isinstance(original, discord.Message) or original.author != client.user:
        return
    for row in original.components:
        for control in getattr(row, "children", ()):
            with suppress(Refusal):
                yield Route.parse(getattr(control, "custom_id", None) or "").fight_ref
