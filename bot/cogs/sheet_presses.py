"""The buttons on a kept sheet's card, and on lists of sheets."""

from bot.cogs import shelves
from bot.cogs.registry import Press, on_press
from bot.cogs.shelves import reading, shelf_named, writing
from bot.delivery.exchange import Exchange
from bot.fights import characters
from bot.ui import cards
from bot.ui.editor import screens
from bot.ui.screen import Screen


@on_press("shelf")
async def shelf(exchange: Exchange, press: Press) -> None:
    await shelves.listing(exchange, shelf_named(press.route.argument(0)), press.route.number(1))


@on_press("sheet")
async def sheet(exchange: Exchange, press: Press) -> None:
    async with reading(exchange) as library:
        dossier = await characters.dossier(library, await library.get(press.route.number(0)))
    await exchange.show(cards.card(dossier, exchange.words, press.route.number(1)))


@on_press("sheet_pick")
async def pick(exchange: Exchange, press: Press) -> None:
    which, key = shelf_named(press.route.argument(0)), press.value
    async with reading(exchange) as library:
        found = await shelves.picked(library, which, key)
        screen = await shelves.card(exchange, library, which, found)
    await exchange.show(screen, replace=False)


@on_press("own_copy")
async def own_copy(exchange: Exchange, press: Press) -> None:
    which, key = shelf_named(press.route.argument(0)), press.route.argument(1)
    async with writing(exchange) as library:
        record = await shelves.own(library, which, await shelves.picked(library, which, key))
    await exchange.show(screens.screen(record, "", exchange.words))


@on_press("activate")
async def activate(exchange: Exchange, press: Press) -> None:
    async with writing(exchange) as library:
        record = await characters.character(library, press.route.number(0))
        await characters.activate(library, record)
        screen = await shelves.card(exchange, library, record.shelf, record)
    await exchange.show(screen)


async def take_rest(exchange: Exchange, sheet_id: int, *, restock: bool) -> None:
    async with writing(exchange) as library:
        tired = await characters.character(library, sheet_id)
        record = await characters.rest(library, tired, restock=restock)
        note = exchange.words("sheet-rested-but-items" if record.uses_spent else "sheet-rested")
        screen = await shelves.card(exchange, library, record.shelf, record, note)
    await exchange.show(screen)


@on_press("rest")
async def rest(exchange: Exchange, press: Press) -> None:
    await take_rest(exchange, press.route.number(0), restock=bool(press.route.number(1)))


@on_press("sheet_delete")
async def ask_to_delete(exchange: Exchange, press: Press) -> None:
    async with reading(exchange) as library:
        record = await library.get(press.route.number(0))
    await exchange.show(cards.deletion(record, exchange.words))


@on_press("sheet_deleted")
async def delete(exchange: Exchange, press: Press) -> None:
    async with writing(exchange) as library:
        record = await library.delete(press.route.number(0))
    await exchange.show(Screen(exchange.words("sheet-deleted", name=record.name)))
