"""Files that users send. Their size is checked before they are fetched."""

import discord

from bot.cogs.registry import Upload
from bot.delivery import failures
from bot.delivery.interaction_context import InteractionContext
from bot.pictures.portrait import check_size, from_upload
from rules.refusal import Refusal


async def fetched(context: InteractionContext, file: discord.Attachment | Upload) -> bytes:
    await context.replies.defer()
    try:
        return await context.interaction.client.http.get_from_cdn(file.url)
    except failures.CALL_FAILED:
        raise Refusal("download-failed") from None


async def portrait(context: InteractionContext, file: discord.Attachment | Upload) -> bytes:
    check_size(file.size)
    return await context.services.workers.run(from_upload, await fetched(context, file))
