"""Importing sheets: a paste or a file, then a preview to confirm."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import discord

from bot.cogs.registry import Press, on_press
from bot.cogs.setup.lobby_presses import enter
from bot.cogs.sheets import sheet_commands, uploads
from bot.cogs.sheets.sheet_commands import collection_named, keeping_typed, typed_before
from bot.delivery.interaction_context import InteractionContext
from bot.pictures.portrait import from_export
from bot.sheets import imports
from bot.sheets.importing.limits import check_size
from bot.sheets.imports import Review
from bot.sheets.library import Library
from bot.sheets.triggers.bestiary import Summonable
from bot.sheets.triggers.context import SheetCalled
from bot.storage.sheets.sheets import SheetCollection
from bot.ui.card import Card, Controls
from bot.ui.party import requests
from bot.ui.sheets.imports import paste_form, preview
from rules.copying import replace

_R = TypeVar("_R")


async def start(
    context: InteractionContext, collection: SheetCollection, file: discord.Attachment | None
) -> None:
    if collection == "bestiary":
        context.caller.require_may_be_gm()
    if file is None:
        await context.ask(paste_form(Controls(), collection, "", {}, context.words))
        return
    check_size(file.size)
    data, language = await uploads.fetched(context, file), context.words.language
    read = partial(imports.review_file, data, file.filename, collection, language, from_export)
    await offer(context, Controls(), await with_summons(context, collection, read, heavy=True))


async def with_summons(
    context: InteractionContext,
    collection: SheetCollection,
    read: Callable[[SheetCalled], _R],
    *,
    heavy: bool = False,
) -> _R:
    """Read new sheets, whose triggers may summon those that the caller already has."""
    summonable = await context.from_library(Summonable.of, collection, ())
    run = context.services.workers.run if heavy else asyncio.to_thread
    return await summonable.reading(read, lambda key: context.from_library(Library.get, key), run)


async def offer(context: InteractionContext, controls: Controls, review: Review) -> None:
    async with context.write_library() as library:
        library.require(review.collection)
        draft_id = await imports.keep(library, review)
    await _show(context, controls, draft_id, review)


async def _show(
    context: InteractionContext, controls: Controls, draft_id: int, review: Review, page: int = 0
) -> None:
    clashes = await context.from_library(imports.clashes, review)
    if not context.caller.server.pictures:
        review = replace(review, pictures={})
    await context.show(preview(controls, draft_id, review, clashes, context.words, page))


@on_press("paste")
async def paste(context: InteractionContext, press: Press) -> None:
    """From a fight's Join button, the route also has that fight and a side."""
    collection = collection_named(press.argument(1))
    if collection == "bestiary":
        context.caller.require_may_be_gm()
    typed = await typed_before(context, press)
    await context.ask(
        paste_form(Controls(press.fight_ref), collection, press.tail(2), typed, context.words)
    )


@on_press("pasted")
async def pasted(context: InteractionContext, press: Press) -> None:
    collection, language = collection_named(press.argument(1)), context.words.language
    async with keeping_typed(context, press, "paste"):
        text, side = press.text("text"), press.tail(2) or None
        read = partial(imports.review_text, text, collection, language, side, from_export)
        # A form holds too little to be worth a worker, unless it has a picture to decode.
        review = await with_summons(context, collection, read, heavy=";base64" in text)
        await offer(context, Controls(press.fight_ref), review)


@on_press("import_page")
async def turn_page(context: InteractionContext, press: Press) -> None:
    review = await context.from_library(imports.kept, press.number(0))
    await _show(context, Controls(press.fight_ref), press.number(0), review, press.number(1))


@on_press("import_scale")
async def change_scale(context: InteractionContext, press: Press) -> None:
    """The draft is replaced, so that no older Save button keeps numbers that it never showed."""
    async with context.write_library() as library:
        review = imports.on_other_scale(await imports.kept(library, press.number(0)))
        await imports.drop(library, press.number(0))
        draft_id = await imports.keep(library, review)
    await _show(context, Controls(press.fight_ref), draft_id, review)


@on_press("import_retype")
async def retype(context: InteractionContext, press: Press) -> None:
    review = await context.from_library(imports.kept, press.number(0))
    controls, typed = Controls(press.fight_ref), {"text": [review.pasted or ""]}
    await context.ask(
        paste_form(controls, review.collection, review.side or "", typed, context.words)
    )


@on_press("import_cancel")
async def cancel(context: InteractionContext, press: Press) -> None:
    async with context.write_library() as library:
        await imports.finish(library, press.number(0))
    await context.show(Card(context.words("cancelled")))


@on_press("import")
async def confirm(context: InteractionContext, press: Press) -> None:
    """The sheets are saved first, so that they are not lost if the fight cannot be joined."""
    draft_id, overwrite = press.number(0), bool(press.number(1))
    async with context.write_library() as library:
        review = await imports.kept(library, draft_id)
        names = await imports.confirm(library, draft_id, overwrite=overwrite)
        first = await sheet_commands.kept(library, review.collection, names[0])
        if review.side:
            library.recorder.joining = requests.way_to_join(press.fight_ref, first.id, review.side)
        note = context.words(
            "sheet-made" if review.form else "sheets-imported",
            count=len(names),
            names=context.words.some_of(names),
        )
        card = await sheet_commands.sheet_card(library, first, context.words, note)
    await context.show(card if len(names) == 1 else Card(note))
    if review.side:
        joined = Card(context.words("joined-with", name=context.words.bold(first.name)))
        await enter(context, press.fight_ref, first.id, review.side, answer=joined)
