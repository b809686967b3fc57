"""Giving a kept sheet a portrait, and taking it away."""

import discord

from bot.cogs.registry import Press, on_press
from bot.cogs.sheets import sheet_commands, uploads
from bot.cogs.sheets.editing import editing
from bot.cogs.sheets.gm_edits import tell_players
from bot.delivery.interaction_context import InteractionContext
from bot.fights.roster.portrait_edits import set_portrait
from bot.sheets.history import proposals
from bot.storage.sheets.sheets import SheetCollection
from bot.ui.card import Controls, RefusalWithButtons
from bot.ui.sheets.creation import portrait_form
from rules.refusal import Refusal


async def upload(
    context: InteractionContext,
    collection: SheetCollection,
    typed: str | None,
    file: discord.Attachment,
) -> None:
    """A built-in sheet is copied only once the picture has been accepted."""
    found = await context.from_library(sheet_commands.find_to_edit, collection, typed)
    picture = await uploads.portrait(context, file)
    async with editing(context) as library:
        record = await sheet_commands.own(library, collection, found)
    await _set(context, record.id, picture)


@on_press("portrait")
async def ask(context: InteractionContext, press: Press) -> None:
    record = await context.from_library(proposals.get, press.number(0))
    await context.ask(portrait_form(record, context.words))


@on_press("portrait_sent")
async def sent(context: InteractionContext, press: Press) -> None:
    record = await context.from_library(proposals.get, press.number(0))
    file = press.files.get("portrait")
    try:
        if (file is not None) == press.checked("remove"):
            raise Refusal("portrait-or-removal")
        picture = await uploads.portrait(context, file) if file else None
    except Refusal as refusal:
        again = Controls().button(context.words.plain("button-retype"), "portrait", record.id)
        raise RefusalWithButtons(refusal, [again]) from None
    await _set(context, record.id, picture)


async def _set(context: InteractionContext, sheet_id: int, picture: bytes | None) -> None:
    services, words = context.services, context.words
    record = await set_portrait(services.database, context.caller, sheet_id, picture)
    if record.fight_id:
        services.trackers.refresh(record.fight_id)
    saved = "portrait-saved" if context.caller.server.pictures else "portrait-saved-unseen"
    note = words(saved if picture else "portrait-removed")
    await context.show(await context.from_library(sheet_commands.sheet_card, record, words, note))
    await tell_players(context)
