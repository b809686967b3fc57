"""The sheet editor's buttons, menus and forms."""

from collections.abc import Callable

from pydantic import Field

from bot.cogs import shelves
from bot.cogs.registry import Press, on_press
from bot.cogs.shelves import keeping_typed, reading, shelf_named, typed_before, writing
from bot.delivery.exchange import Exchange
from bot.fights import characters
from bot.ui import inputs
from bot.ui.editor import forms, screens
from bot.ui.editor.outline import Outline
from bot.ui.screen import Controls
from rules.sheet import Sheet
from rules.values import Amount, Value


class Progress(Value):
    xp: int = Field(ge=0, le=10**12)
    hp_left: Amount
    mana_left: Amount


@on_press("sheet_new")
async def new(exchange: Exchange, press: Press) -> None:
    async with reading(exchange) as library:
        typed = await typed_before(library, press)
    await shelves.create(exchange, shelf_named(press.route.argument(1)), typed)


@on_press("sheet_made")
async def made(exchange: Exchange, press: Press) -> None:
    words, outline = exchange.words, Outline()
    async with keeping_typed(exchange, press, "sheet_new"):
        outline.put("", forms.changes("sheet", forms.MAIN, {}, press.fields, words))
        with forms.naming_the_field("sheet", words):
            sheet = outline.sheet()
        async with writing(exchange) as library:
            record = await library.create(shelf_named(press.route.argument(1)), sheet)
        await exchange.show(screens.screen(record, "", words))


@on_press("edit")
async def edit(exchange: Exchange, press: Press) -> None:
    route = press.route
    async with reading(exchange) as library:
        record = await library.get(route.number(0))
    path = press.value or route.argument(1)
    await exchange.show(screens.screen(record, path, exchange.words, route.number(2)))


@on_press("edit_form")
async def open_form(exchange: Exchange, press: Press) -> None:
    route = press.route
    async with reading(exchange) as library:
        record, typed = await library.get(route.number(1)), await typed_before(library, press)
    spot, which = Outline(record.sheet).at(route.argument(2)), route.argument(3)
    arguments = (0, record.id, spot.path, which)
    await exchange.ask(screens.form(spot, which, typed, exchange.words, "edited", *arguments))


@on_press("edited")
async def edited(exchange: Exchange, press: Press) -> None:
    path, which = press.route.argument(2), press.route.argument(3)

    def fill(outline: Outline) -> str:
        spot = outline.at(path)
        changes = forms.changes(spot.part, which, spot.fields or {}, press.fields, exchange.words)
        new_path = outline.put(path, changes)
        has_more = spot.part in ("sheet", "weapons", "abilities", "effect")
        return new_path if has_more else new_path.rpartition(".")[0]

    async with keeping_typed(exchange, press, "edit_form"):
        await _revise(exchange, press.route.number(1), path, fill)


@on_press("edit_drop")
async def drop(exchange: Exchange, press: Press) -> None:
    path = press.route.argument(1)

    def remove(outline: Outline) -> str:
        outline.remove(path)
        return path.rpartition(".")[0]

    await _revise(exchange, press.route.number(0), path, remove)


@on_press("edit_hand")
async def hand(exchange: Exchange, press: Press) -> None:
    path = press.route.argument(1)

    def hold(outline: Outline) -> str:
        outline.hold(path, press.route.argument(2))
        return path

    await _revise(exchange, press.route.number(0), path, hold)


async def _revise(
    exchange: Exchange, sheet_id: int, path: str, change: Callable[[Outline], str]
) -> None:
    """`change` gives the path to show next."""
    shown = ""

    def revised(sheet: Sheet) -> Sheet:
        nonlocal shown
        outline = Outline(sheet)
        with forms.naming_the_field(outline.at(path).part, exchange.words):
            shown = change(outline)
            return outline.sheet()

    async with writing(exchange) as library:
        record = await library.revise(sheet_id, revised)
    await exchange.show(screens.screen(record, shown, exchange.words))


@on_press("progress")
async def progress(exchange: Exchange, press: Press) -> None:
    label = exchange.words.plain
    async with reading(exchange) as library:
        record = await characters.character(library, press.route.number(1))
        typed = await typed_before(library, press)
    shown = {key: typed.get(key, [str(getattr(record, key))]) for key in Progress.model_fields}
    fields = [inputs.text(key, label(f"edit-{key}"), shown, required=True) for key in shown]
    await exchange.ask(Controls().form(label("form-progress"), fields, "progressed", 0, record.id))


@on_press("progressed")
async def progressed(exchange: Exchange, press: Press) -> None:
    async with keeping_typed(exchange, press, "progress"):
        with forms.naming_the_field("sheet", exchange.words):
            given = Progress.model_validate(
                {key: inputs.number(press.text(key)) for key in Progress.model_fields}
            )
        async with writing(exchange) as library:
            record = await characters.character(library, press.route.number(1))
            record = await characters.set_progress(
                library, record, given.xp, given.hp_left, given.mana_left
            )
        await exchange.show(screens.screen(record, "", exchange.words))
