"""Importing sheets: a paste or a file, then a preview to confirm."""

import discord

from bot.cogs import shelves
from bot.cogs.join_presses import enter
from bot.cogs.registry import Press, on_press
from bot.cogs.shelves import keeping_typed, reading, shelf_named, typed_before, writing
from bot.delivery import failures
from bot.delivery.exchange import Exchange
from bot.fights import imports
from bot.fights.imports import Review
from bot.fights.joining import Joining
from bot.fights.library import Library
from bot.storage.sheets import Record, Shelf
from bot.text.sheets.limits import check_size
from bot.ui.imports import paste_form, preview
from bot.ui.screen import Controls, Screen
from rules.refusal import Refusal


async def start(exchange: Exchange, shelf: Shelf, file: discord.Attachment | None) -> None:
    if shelf == "bestiary":
        exchange.caller.require_may_be_gm()
    if file is None:
        await exchange.ask(paste_form(Controls(), shelf, "", {}, exchange.words))
        return
    check_size(file.size)
    await exchange.replies.defer()
    try:
        data = await file.read()
    except failures.CALL_FAILED:
        raise Refusal("download-failed") from None
    review = await exchange.services.workers.run(
        imports.review_file, data, file.filename, shelf, exchange.words.language
    )
    await _offer(exchange, Controls(), review)


async def _offer(exchange: Exchange, controls: Controls, review: Review) -> None:
    async with writing(exchange) as library:
        library.require(review.shelf)
        draft_id = await imports.keep(library, review)
        clashes = await imports.clashes(library, review)
    await exchange.show(preview(controls, draft_id, review, clashes, exchange.words))


@on_press("paste")
async def paste(exchange: Exchange, press: Press) -> None:
    """From a fight's Join button, the route also has that fight and a side."""
    route = press.route
    shelf = shelf_named(route.argument(1))
    async with reading(exchange) as library:
        library.require(shelf)
        typed = await typed_before(library, press)
    await exchange.ask(
        paste_form(Controls(route.stamp), shelf, route.tail(2), typed, exchange.words)
    )


@on_press("pasted")
async def pasted(exchange: Exchange, press: Press) -> None:
    route = press.route
    shelf, language = shelf_named(route.argument(1)), exchange.words.language
    async with keeping_typed(exchange, press, "paste"):
        # A form holds too little to be worth a worker.
        review = imports.review_text(press.text("text"), shelf, language, route.tail(2) or None)
        await _offer(exchange, Controls(route.stamp), review)


@on_press("import_page")
async def turn_page(exchange: Exchange, press: Press) -> None:
    draft_id, page = press.route.number(0), press.route.number(1)
    async with reading(exchange) as library:
        review = await imports.kept(library, draft_id)
        clashes = await imports.clashes(library, review)
    controls = Controls(press.route.stamp)
    await exchange.show(preview(controls, draft_id, review, clashes, exchange.words, page))


@on_press("import_retype")
async def retype(exchange: Exchange, press: Press) -> None:
    async with reading(exchange) as library:
        review = await imports.kept(library, press.route.number(0))
    controls, typed = Controls(press.route.stamp), {"text": [review.pasted or ""]}
    await exchange.ask(paste_form(controls, review.shelf, review.side or "", typed, exchange.words))


@on_press("import_cancel")
async def cancel(exchange: Exchange, press: Press) -> None:
    async with writing(exchange) as library:
        await imports.kept(library, press.route.number(0))
        await imports.drop(library, press.route.number(0))
    await exchange.show(Screen(exchange.words("cancelled")))


@on_press("import")
async def confirm(exchange: Exchange, press: Press) -> None:
    """The sheets are saved first, so that they are not lost if the fight cannot be joined."""
    draft_id, overwrite = press.route.number(0), bool(press.route.number(1))
    async with writing(exchange) as library:
        review = await imports.kept(library, draft_id)
        names = await imports.confirm(library, draft_id, overwrite=overwrite)
        first = await shelves.kept(library, review.shelf, names[0])
        note = exchange.words(
            "sheets-imported", count=len(names), names=exchange.words.some_of(names)
        )
        screen = await shelves.card(exchange, library, review.shelf, first, note)
    await exchange.show(screen if len(names) == 1 else Screen(note))
    if review.side:

        async def saved(library: Library) -> Record:
            return await library.get(first.id)

        await enter(exchange, press.route.stamp, Joining(saved, review.side), then=screen)
