"""Cards as discord.py's arguments, within Discord's limits."""

import logging
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import discord

from bot.reports.packing import LARGEST_FILE
from bot.text.fight.sides import NEUTRAL
from bot.text.markup import shorten, small_print_in, without_small_print
from bot.ui.card import Attachment, Card, Embed
from bot.ui.rendering.controls import view_of
from bot.ui.rendering.layout import laid_out, text

log = logging.getLogger(__name__)

_FILES = 10
_PINGS = 100


def message(card: Card, *, edit: bool = False) -> dict[str, Any]:
    """Arguments for any of discord.py's ways to send a message, or to edit one."""
    content, turners = laid_out(card)
    blocks = list(card.embeds)
    if card.colour is not None:
        content, blocks = "", [Embed([content], card.colour, card.portrait), *blocks]
    picture = card.picture.file if card.picture else None
    embeds = list(map(_embed, blocks))
    if picture:
        if not embeds or embeds[-1].footer:  # which would go under the picture
            embeds.append(discord.Embed(colour=embeds[-1].colour if embeds else NEUTRAL))
        embeds[-1].set_image(url=_address(picture))
    elif card.picture and (instead := text(Card(card.picture.text, heading=card.picture.heading))):
        embeds.append(_embed(Embed([instead], NEUTRAL)))
    users = [discord.Object(user_id) for user_id in dict.fromkeys(card.pings)][:_PINGS]
    roles = [discord.Object(card.pinged_role)] if card.pinged_role else False
    mentions = discord.AllowedMentions(everyone=False, roles=roles, users=users, replied_user=False)
    shown = filter(None, (picture, *(block.portrait for block in blocks)))
    files = list(_files([*dict.fromkeys(shown), *card.files]))
    return {
        "content": content or None,
        "embeds": embeds,
        "view": view_of(card.rows, turners),
        "allowed_mentions": mentions,
        # An edit would otherwise keep the files of the card that it replaces.
        **({"attachments": files} if edit else {"files": files} if files else {}),
    }


def _embed(block: Embed) -> discord.Embed:
    """Not every client draws small print in an embed, but they all draw a footer small."""
    lines, footer = "\n".join(block.lines).split("\n"), list[str]()
    while lines[1:] and (plain := small_print_in(lines[-1])):
        footer.insert(0, plain)
        lines.pop()
    description = "\n".join(map(without_small_print, lines)).strip()
    embed = discord.Embed(description=description or None, colour=block.colour)
    if footer:
        embed.set_footer(text="\n".join(footer))
    return embed.set_thumbnail(url=block.portrait and _address(block.portrait))


def _address(file: Attachment) -> str:
    return f"attachment://{file.name}"


def _files(attachments: list[Attachment]) -> Iterator[discord.File]:
    for index, (name, data, alt) in enumerate(attachments):
        if index < _FILES and len(data) <= LARGEST_FILE:
            yield discord.File(BytesIO(data), name, description=shorten(alt, 1024) or None)
        else:
            log.error("Left out a file that is too large, or one too many: %s", name)
