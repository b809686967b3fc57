"""Finding a page of an announcement that may have gone out without the bot learning of it."""

import logging
from collections.abc import Iterable

import discord

from bot.delivery import failures
from bot.ui import rendering
from bot.ui.card import Card
from rules.copying import replace

log = logging.getLogger(__name__)

_RECENT = 50


async def find(client: discord.Client, channel_id: int, page: Card, after: int) -> int | None:
    """The page's message, if Discord shows it.

    `after` is the fight's last message that is known to be posted. Pages go out in order, so a
    later one that reads the same is this page, and not an earlier turn that went the same way.
    """
    history = client.get_partial_messageable(channel_id).history
    try:
        async for message in history(limit=_RECENT):
            if message.id <= after:
                break
            if message.author == client.user and _shows(message, page):
                return message.id
    except failures.CALL_FAILED as error:
        log.info("Could not read the history of channel %s: %s", channel_id, error)
    return None


def _shows(message: discord.Message, page: Card) -> bool:
    """The board is left out: it may have been a picture then, and be text now."""
    wanted = rendering.message(replace(page, picture=None))
    story = _texts(wanted["embeds"])
    if not story and message.content != (wanted["content"] or "").strip():
        return False
    controls = wanted["view"].children if wanted["view"] else ()
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    shown = {control.custom_id for row in rows for control in row.children}
    return (
        bool(story or message.content)
        and _texts(message.embeds)[: len(story)] == story
        and {control.custom_id for control in controls} <= shown
    )


def _texts(embeds: Iterable[discord.Embed]) -> list[tuple[str, str]]:
    return [((e.description or "").strip(), (e.footer.text or "").strip()) for e in embeds]
