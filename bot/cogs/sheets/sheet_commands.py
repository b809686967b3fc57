"""What `/sheet` and `/bestiary` do alike, and the buttons of their lists and cards."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import cast, get_args

from bot.cogs.registry import Press, on_press
from bot.cogs.sheets.editing import editing
from bot.cogs.sheets.gm_edits import tell_players
from bot.delivery.interaction_context import InteractionContext
from bot.fights.roster import portrait_edits
from bot.sheets import characters, imports, ready_made
from bot.sheets.history import proposals
from bot.sheets.history.recording import AwaitsApproval
from bot.sheets.library import BUILT_IN, Library
from bot.sheets.ready_made import ReadyMade
from bot.storage.sheets.sheets import Packed, Record, SheetCollection
from bot.text.names import fold
from bot.text.refusals import explain, refusing_invalid
from bot.text.words import Words
from bot.ui.card import Attachment, Card, Controls
from bot.ui.inputs import Answers
from bot.ui.party import requests
from bot.ui.sheets import cards, lists
from bot.ui.sheets.editor import pages
from rules.model.sheet import Sheet, names_of
from rules.refusal import Refusal

Found = Record | ReadyMade

_FILES_A_MESSAGE = 8


@asynccontextmanager
async def keeping_typed(
    context: InteractionContext, press: Press, opener: str
) -> AsyncIterator[None]:
    """Answer a refused form with a button that opens it again, as it was filled.

    `opener` takes the same arguments as the form's own verb, and the first is a draft's id.
    """
    try:
        yield
    except Refusal as refusal:
        async with context.write_library() as library:
            draft_id = await library.drafts(imports.FORM).keep(press.fields, context.caller.now)
        words = context.words
        label = words.plain("button-retype")
        again = Controls(press.fight_ref).button(label, opener, draft_id, *press.arguments[1:])
        await context.show(Card(f"🚫 {explain(refusal, words)}", [[again]]), replace=False)


async def typed_before(context: InteractionContext, press: Press) -> Answers:
    async with context.read_library() as library:
        return await library.drafts(imports.FORM).get(press.number(0)) or {}


def collection_named(name: str) -> SheetCollection:
    if name not in get_args(SheetCollection):
        raise Refusal("unknown-button")
    return cast("SheetCollection", name)


async def picked(library: Library, collection: SheetCollection, key: str) -> Found:
    """From a menu or a button: a kept sheet's id, or a built-in one's key."""
    if key.isdecimal():
        record = await library.get(int(key))
        if record.collection == collection:
            return record
    elif entry := ready_made.collection(BUILT_IN[collection], library.caller.language).get(key):
        return entry
    raise Refusal("sheet-gone")


async def find(library: Library, collection: SheetCollection, typed: str | None) -> Found:
    """With no name, the active character."""
    library.require(collection)
    if not typed:
        if active := characters.active_among(await library.characters()):
            return active
        await _show_if_asked_for(library, None)
        raise Refusal("no-character")
    if found := await library.find(collection, typed):
        return found
    if collection == "bestiary":
        raise Refusal("unknown-entry", name=typed)
    await _show_if_asked_for(library, typed)
    heroes = ready_made.collection("heroes", library.caller.language).values()
    known = (*names_of(await library.listed(collection)), *names_of(hero.sheet for hero in heroes))
    raise Refusal("unknown-character", name=typed, known=tuple(dict.fromkeys(known)))


async def _show_if_asked_for(library: Library, name: str | None) -> None:
    """A character that waits for a GM is not unknown to its player."""
    if asked := await proposals.newcomer(library, name=name):
        raise AwaitsApproval(asked.request)


async def find_to_edit(library: Library, collection: SheetCollection, typed: str | None) -> Found:
    """Among the characters that the caller has only asked for, too."""
    if collection == "characters" and library.needs_approval:
        taken = await library.taken(collection)
        kept_first = fold(typed) in taken if typed else bool(taken)
        if not kept_first and (asked := await proposals.newcomer(library, name=typed)):
            return asked.record
    return await find(library, collection, typed)


async def kept(library: Library, collection: SheetCollection, typed: str | None) -> Record:
    found = await find(library, collection, typed)
    if isinstance(found, ReadyMade):
        raise Refusal("built-in-stays")
    return found


async def own(library: Library, collection: SheetCollection, found: Found) -> Record:
    """A built-in sheet becomes the caller's own copy, under the same name."""
    if isinstance(found, Record):
        return found
    if collection == "characters":
        return await characters.adopt(library, found)
    sheet = await library.may_read(collection, found)
    made = await library.find(collection, sheet.name, exact=True)
    return made if isinstance(made, Record) else await library.create(collection, sheet)


async def sheet_card(library: Library, record: Record, words: Words, note: str = "") -> Card:
    return cards.card(await characters.sheet_details(library, record), words, note=note)


async def found_card(
    library: Library, collection: SheetCollection, found: Found, words: Words
) -> Card:
    if isinstance(found, Record):
        return await sheet_card(library, found, words)
    await library.may_read(collection, found)
    to_ask_for = collection == "characters" and library.needs_approval
    return cards.built_in(collection, found, words, to_ask_for=to_ask_for)


async def show_editor(
    context: InteractionContext, record: Record, path: str = "", page: int = 0, note: str = ""
) -> None:
    portrait = await context.from_library(Library.portrait, record.sheet)
    card = pages.card(record, portrait, path, context.words, page, note)
    await show_as_asked(context, record, card)


async def show_as_asked(context: InteractionContext, record: Record, page: Card) -> None:
    """A page of the editor, marked if its sheet waits for a GM or is another player's."""
    if context.caller.server.approval:
        request = await context.from_library(proposals.request_for, record.id)
        page = requests.marked(page, request, record.id, context.words)
    await context.show(cards.saying_whose(page, record, context.caller, context.words))


async def show(context: InteractionContext, collection: SheetCollection, typed: str | None) -> None:
    async with context.read_library() as library:
        found = await find(library, collection, typed)
        card = await found_card(library, collection, found, context.words)
    await context.show(card)


async def listing(context: InteractionContext, collection: SheetCollection, page: int = 0) -> None:
    async with context.read_library() as library:
        library.require(collection)
        own = collection == "characters"
        entries = await (library.characters() if own else library.listed(collection))
        closed = None if own else await library.built_in_monsters_closed()
    await context.show(lists.sheets(collection, entries, context.words, page, closed))


async def edit(context: InteractionContext, collection: SheetCollection, typed: str | None) -> None:
    """Opening an editor asks nothing of a GM: the card of a ready-made hero offers to."""
    async with context.write_library() as library:
        found, offer = await find_to_edit(library, collection, typed), None
        if isinstance(found, ReadyMade) and library.needs_approval and collection == "characters":
            found = await characters.copy_of(library, found) or found
            if isinstance(found, ReadyMade):
                offer = await found_card(library, collection, found, context.words)
        if offer is None:
            record = await proposals.get(library, (await own(library, collection, found)).id)
    await (context.show(offer) if offer else show_editor(context, record))


async def copy(
    context: InteractionContext, collection: SheetCollection, typed: str, name: str | None
) -> None:
    async with context.write_library() as library:
        sheet = await sheet_of(library, collection, await find(library, collection, typed))
        library.recorder.cause = "copy"
        if name:
            with refusing_invalid():
                renamed = Sheet.model_validate(sheet.model_dump() | {"name": name})
            record = await library.create(collection, renamed)
        else:
            record = await library.copy(collection, sheet)
        card = await sheet_card(library, record, context.words, context.words("sheet-copied"))
    await context.show(card)


async def delete(context: InteractionContext, collection: SheetCollection, typed: str) -> None:
    record = await context.from_library(kept, collection, typed)
    await context.show(cards.deletion(record, context.words))


async def export(
    context: InteractionContext, collection: SheetCollection, typed: str | None, form: str
) -> None:
    """One sheet, or with no name all that the caller may read."""
    words, chosen = context.words, cast("imports.Format", form)
    async with context.read_library() as library:
        library.require(collection)
        if typed:
            found = await find(library, collection, typed)
            packed = [Packed.of(await sheet_of(library, collection, found))]
        else:
            packed = await library.packed(collection)
        pictures = await imports.pictures_for(library, packed, chosen)
    if not packed:
        raise Refusal("nothing-to-export")
    await context.replies.defer()
    parts = await context.services.workers.run(
        imports.export, packed, pictures, chosen, words.language
    )
    stem = words.plain(f"{collection}-file")
    names = [f"{stem}-{n + 1}" for n in range(len(parts))] if len(parts) > 1 else [stem]
    files = [Attachment(f"{name}.{form}", data) for name, data in zip(names, parts, strict=True)]
    text = words("sheets-exported", count=len(packed))
    for start in range(0, len(files), _FILES_A_MESSAGE):
        await context.show(Card(text, files=files[start : start + _FILES_A_MESSAGE]))


async def sheet_of(library: Library, collection: SheetCollection, found: Found) -> Sheet:
    return found.sheet if isinstance(found, Record) else await library.may_read(collection, found)


@on_press("shelf")
async def list_page(context: InteractionContext, press: Press) -> None:
    await listing(context, collection_named(press.argument(0)), press.number(1))


@on_press("sheet")
async def sheet_page(context: InteractionContext, press: Press) -> None:
    async with context.read_library() as library:
        details = await characters.sheet_details(library, await library.get(press.number(0)))
    await context.show(cards.card(details, context.words, press.number(1)))


@on_press("sheet_pick")
async def pick(context: InteractionContext, press: Press) -> None:
    which, key = collection_named(press.argument(0)), press.value
    async with context.read_library() as library:
        found = await picked(library, which, key)
        card = await found_card(library, which, found, context.words)
    await context.show(card, replace=False)


@on_press("own_copy")
async def own_copy(context: InteractionContext, press: Press) -> None:
    which, key = collection_named(press.argument(0)), press.argument(1)
    async with editing(context) as library:
        record = await own(library, which, await picked(library, which, key))
        record = await proposals.to_change(library, record.id)
    await show_editor(context, record)


@on_press("sheet_delete")
async def ask_to_delete(context: InteractionContext, press: Press) -> None:
    record = await context.from_library(Library.get, press.number(0))
    question = cards.deletion(record, context.words)
    await context.show(cards.saying_whose(question, record, context.caller, context.words))


@on_press("sheet_deleted")
async def confirm_deletion(context: InteractionContext, press: Press) -> None:
    async with context.write_library() as library:
        record = await library.delete(press.number(0))
    await context.show(Card(context.words("sheet-deleted", name=record.name)))
    await tell_players(context)
    await portrait_edits.release(context.services.database, context.caller, record.sheet)
