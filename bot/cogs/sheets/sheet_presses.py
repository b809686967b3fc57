"""The buttons on a kept sheet's card, and on lists of sheets."""

from bot.cogs.registry import Press, on_press
from bot.cogs.sheets import sheet_commands
from bot.cogs.sheets.sheet_commands import collection_named
from bot.delivery.interaction_context import InteractionContext
from bot.sheets import characters
from bot.ui.card import Card
from bot.ui.sheets import cards
from bot.ui.sheets.editor import pages


@on_press("shelf")
async def collection(context: InteractionContext, press: Press) -> None:
    await sheet_commands.listing(context, collection_named(press.argument(0)), press.number(1))


@on_press("sheet")
async def sheet(context: InteractionContext, press: Press) -> None:
    async with context.read_library() as library:
        details = await characters.sheet_details(library, await library.get(press.number(0)))
    await context.show(cards.card(details, context.words, press.number(1)))


@on_press("sheet_pick")
async def pick(context: InteractionContext, press: Press) -> None:
    which, key = collection_named(press.argument(0)), press.value
    async with context.read_library() as library:
        found = await sheet_commands.picked(library, which, key)
        card = await sheet_commands.found_card(library, which, found, context.words)
    await context.show(card, replace=False)


@on_press("own_copy")
async def own_copy(context: InteractionContext, press: Press) -> None:
    which, key = collection_named(press.argument(0)), press.argument(1)
    async with context.write_library() as library:
        record = await sheet_commands.own(
            library, which, await sheet_commands.picked(library, which, key)
        )
    await context.show(pages.card(record, "", context.words))


@on_press("activate")
async def activate(context: InteractionContext, press: Press) -> None:
    async with context.write_library() as library:
        record = await characters.character(library, press.number(0))
        await characters.activate(library, record)
        card = await sheet_commands.sheet_card(library, record, context.words)
    await context.show(card)


async def take_rest(context: InteractionContext, sheet_id: int, *, restock: bool) -> None:
    async with context.write_library() as library:
        tired = await characters.character(library, sheet_id)
        record = await characters.rest(library, tired, restock=restock)
        note = context.words("sheet-rested-but-items" if record.uses_spent else "sheet-rested")
        card = await sheet_commands.sheet_card(library, record, context.words, note)
    await context.show(card)


@on_press("rest")
async def rest(context: InteractionContext, press: Press) -> None:
    await take_rest(context, press.number(0), restock=bool(press.number(1)))


@on_press("sheet_delete")
async def ask_to_delete(context: InteractionContext, press: Press) -> None:
    async with context.read_library() as library:
        record = await library.get(press.number(0))
    await context.show(cards.deletion(record, context.words))


@on_press("sheet_deleted")
async def delete(context: InteractionContext, press: Press) -> None:
    async with context.write_library() as library:
        record = await library.delete(press.number(0))
    await context.show(Card(context.words("sheet-deleted", name=record.name)))
