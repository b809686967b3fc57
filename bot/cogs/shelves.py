"""What `/sheet` and `/bestiary` do alike."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import cast, get_args

from bot.cogs.registry import Press
from bot.delivery.exchange import Exchange
from bot.fights import characters, imports
from bot.fights.library import BUILT_IN, Library
from bot.storage import sheets
from bot.storage.sheets import Packed, Record, Shelf
from bot.text import ready_made
from bot.text.ready_made import ReadyMade
from bot.text.refusals import explain, refusing_invalid
from bot.ui import cards
from bot.ui.editor import forms, screens
from bot.ui.editor.outline import Outline
from bot.ui.inputs import Answers
from bot.ui.screen import Controls, Screen
from rules.refusal import Refusal
from rules.sheet import Sheet, names_of

Found = Record | ReadyMade

_FILES_A_MESSAGE = 8


@asynccontextmanager
async def reading(exchange: Exchange) -> AsyncIterator[Library]:
    async with exchange.services.database.read() as connection:
        yield Library(connection, exchange.caller)


@asynccontextmanager
async def writing(exchange: Exchange) -> AsyncIterator[Library]:
    """Never call Discord inside it."""
    async with exchange.services.database.write(server=exchange.caller.guild_id) as connection:
        yield Library(connection, exchange.caller)


@asynccontextmanager
async def keeping_typed(exchange: Exchange, press: Press, opener: str) -> AsyncIterator[None]:
    """Answer a refused form with a button that opens it again, as it was filled.

    `opener` takes the same arguments as the form's own verb, and the first is a draft's id.
    """
    try:
        yield
    except Refusal as refusal:
        async with writing(exchange) as library:
            draft_id = await library.drafts("form").keep(press.fields, exchange.caller.now)
        route, words = press.route, exchange.words
        label = words.plain("button-retype")
        again = Controls(route.stamp).button(label, opener, draft_id, *route.arguments[1:])
        await exchange.show(Screen(f"🚫 {explain(refusal, words)}", [[again]]), replace=False)


async def typed_before(library: Library, press: Press) -> Answers:
    return await library.drafts("form").get(press.route.number(0)) or {}


def shelf_named(name: str) -> Shelf:
    if name not in get_args(Shelf):
        raise Refusal("unknown-button")
    return cast("Shelf", name)


async def picked(library: Library, shelf: Shelf, key: str) -> Found:
    """From a menu or a button: a kept sheet's id, or a built-in one's key."""
    if key.isdecimal():
        record = await library.get(int(key))
        if record.shelf == shelf:
            return record
    elif entry := ready_made.shelf(BUILT_IN[shelf], library.caller.language).get(key):
        return entry
    raise Refusal("sheet-gone")


async def find(library: Library, shelf: Shelf, typed: str | None) -> Found:
    """With no name, the active character."""
    library.require(shelf)
    if not typed:
        if active := characters.active_among(await library.characters()):
            return active
        raise Refusal("no-character")
    if found := await library.find(shelf, typed):
        return found
    if shelf == "bestiary":
        raise Refusal("unknown-entry", name=typed)
    heroes = ready_made.shelf("heroes", library.caller.language).values()
    known = (*names_of(await library.listed(shelf)), *names_of(hero.sheet for hero in heroes))
    raise Refusal("unknown-character", name=typed, known=tuple(dict.fromkeys(known)))


async def kept(library: Library, shelf: Shelf, typed: str | None) -> Record:
    found = await find(library, shelf, typed)
    if isinstance(found, ReadyMade):
        raise Refusal("built-in-stays")
    return found


async def own(library: Library, shelf: Shelf, found: Found) -> Record:
    """A built-in sheet becomes the caller's own copy, under the same name."""
    if isinstance(found, Record):
        return found
    if shelf == "characters":
        return await characters.adopt(library, found)
    sheet = await library.may_read(shelf, found)
    made = await library.find(shelf, sheet.name, exact=True)
    return made if isinstance(made, Record) else await library.create(shelf, sheet)


async def card(
    exchange: Exchange, library: Library, shelf: Shelf, found: Found, note: str = ""
) -> Screen:
    if isinstance(found, Record):
        return cards.card(await characters.dossier(library, found), exchange.words, note=note)
    await library.may_read(shelf, found)
    return cards.built_in(shelf, found, exchange.words)


async def create(exchange: Exchange, shelf: Shelf, typed: Answers) -> None:
    if shelf == "bestiary":
        exchange.caller.require_may_be_gm()
    blank = Outline().at("")
    await exchange.ask(
        screens.form(blank, forms.MAIN, typed, exchange.words, "sheet_made", 0, shelf)
    )


async def show(exchange: Exchange, shelf: Shelf, typed: str | None) -> None:
    async with reading(exchange) as library:
        screen = await card(exchange, library, shelf, await find(library, shelf, typed))
    await exchange.show(screen)


async def listing(exchange: Exchange, shelf: Shelf, page: int = 0) -> None:
    label = exchange.words.plain
    async with reading(exchange) as library:
        library.require(shelf)
        if shelf == "characters":
            items = cards.character_items(await library.characters(), label)
        else:
            items = cards.bestiary_items(await library.listed(shelf), label)
    await exchange.show(cards.listing(shelf, items, exchange.words, page))


async def edit(exchange: Exchange, shelf: Shelf, typed: str | None) -> None:
    async with writing(exchange) as library:
        record = await own(library, shelf, await find(library, shelf, typed))
    await exchange.show(screens.screen(record, "", exchange.words))


async def copy(exchange: Exchange, shelf: Shelf, typed: str, name: str | None) -> None:
    async with writing(exchange) as library:
        sheet = await _sheet_of(library, shelf, await find(library, shelf, typed))
        if name:
            with refusing_invalid():
                renamed = Sheet.model_validate(sheet.model_dump() | {"name": name})
            record = await library.create(shelf, renamed)
        else:
            record = await library.copy(shelf, sheet)
        screen = await card(exchange, library, shelf, record, exchange.words("sheet-copied"))
    await exchange.show(screen)


async def delete(exchange: Exchange, shelf: Shelf, typed: str) -> None:
    async with reading(exchange) as library:
        record = await kept(library, shelf, typed)
    await exchange.show(cards.deletion(record, exchange.words))


async def export(exchange: Exchange, shelf: Shelf, typed: str | None, form: str) -> None:
    """One sheet, or with no name all that the caller may read."""
    async with reading(exchange) as library:
        library.require(shelf)
        if typed:
            packed = [Packed.of(await _sheet_of(library, shelf, await find(library, shelf, typed)))]
        else:
            packed = await sheets.packed(library.connection, library.scope(shelf))
    if not packed:
        raise Refusal("nothing-to-export")
    await exchange.replies.defer()
    words, chosen = exchange.words, cast("imports.Format", form)
    parts = await exchange.services.workers.run(imports.export, packed, chosen, words.language)
    stem = words.plain(f"{shelf}-file")
    names = [f"{stem}-{n + 1}" for n in range(len(parts))] if len(parts) > 1 else [stem]
    files = [(f"{name}.{form}", data) for name, data in zip(names, parts, strict=True)]
    text = words("sheets-exported", count=len(packed))
    for start in range(0, len(files), _FILES_A_MESSAGE):
        await exchange.show(Screen(text, files=files[start : start + _FILES_A_MESSAGE]))


async def _sheet_of(library: Library, shelf: Shelf, found: Found) -> Sheet:
    return found.sheet if isinstance(found, Record) else await library.may_read(shelf, found)
