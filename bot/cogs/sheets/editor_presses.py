"""The sheet editor's buttons, menus and forms."""

from collections.abc import Callable

from pydantic import Field

from bot.cogs.registry import Press, on_press
from bot.cogs.sheets import sheet_commands
from bot.cogs.sheets.sheet_commands import (
    collection_named,
    keeping_typed,
    reading,
    typed_before,
    writing,
)
from bot.delivery.interaction_context import InteractionContext
from bot.sheets import characters
from bot.ui import inputs
from bot.ui.card import Controls
from bot.ui.sheets.editor import forms, pages
from bot.ui.sheets.editor.outline import Outline
from rules.model.sheet import Sheet
from rules.model.values import Amount, Value


class Progress(Value):
    xp: int = Field(ge=0, le=10**12)
    hp_left: Amount
    mana_left: Amount


@on_press("sheet_new")
async def new(context: InteractionContext, press: Press) -> None:
    async with reading(context) as library:
        typed = await typed_before(library, press)
    await sheet_commands.create(context, collection_named(press.route.argument(1)), typed)


@on_press("sheet_made")
async def made(context: InteractionContext, press: Press) -> None:
    words, outline = context.words, Outline()
    async with keeping_typed(context, press, "sheet_new"):
        outline.put("", forms.changes("sheet", forms.MAIN, {}, press.fields, words))
        with forms.naming_the_field("sheet", words):
            sheet = outline.sheet()
        async with writing(context) as library:
            record = await library.create(collection_named(press.route.argument(1)), sheet)
        await context.show(pages.card(record, "", words))


@on_press("edit")
async def edit(context: InteractionContext, press: Press) -> None:
    route = press.route
    async with reading(context) as library:
        record = await library.get(route.number(0))
    path = press.value or route.argument(1)
    await context.show(pages.card(record, path, context.words, route.number(2)))


@on_press("edit_form")
async def open_form(context: InteractionContext, press: Press) -> None:
    route = press.route
    async with reading(context) as library:
        record, typed = await library.get(route.number(1)), await typed_before(library, press)
    spot, which = Outline(record.sheet).at(route.argument(2)), route.argument(3)
    arguments = (0, record.id, spot.path, which)
    await context.ask(pages.form(spot, which, typed, context.words, "edited", *arguments))


@on_press("edited")
async def edited(context: InteractionContext, press: Press) -> None:
    path, which = press.route.argument(2), press.route.argument(3)

    def fill(outline: Outline) -> str:
        spot = outline.at(path)
        changes = forms.changes(spot.part, which, spot.fields or {}, press.fields, context.words)
        new_path = outline.put(path, changes)
        has_more = spot.part in ("sheet", "weapons", "abilities", "effect")
        return new_path if has_more else new_path.rpartition(".")[0]

    async with keeping_typed(context, press, "edit_form"):
        await _revise(context, press.route.number(1), path, fill)


@on_press("edit_drop")
async def drop(context: InteractionContext, press: Press) -> None:
    path = press.route.argument(1)

    def remove(outline: Outline) -> str:
        outline.remove(path)
        return path.rpartition(".")[0]

    await _revise(context, press.route.number(0), path, remove)


@on_press("edit_hand")
async def hand(context: InteractionContext, press: Press) -> None:
    path = press.route.argument(1)

    def hold(outline: Outline) -> str:
        outline.hold(path, press.route.argument(2))
        return path

    await _revise(context, press.route.number(0), path, hold)


async def _revise(
    context: InteractionContext, sheet_id: int, path: str, change: Callable[[Outline], str]
) -> None:
    """`change` gives the path to show next."""
    shown = ""

    def revised(sheet: Sheet) -> Sheet:
        nonlocal shown
        outline = Outline(sheet)
        with forms.naming_the_field(outline.at(path).part, context.words):
            shown = change(outline)
            return outline.sheet()

    async with writing(context) as library:
        record = await library.revise(sheet_id, revised)
    await context.show(pages.card(record, shown, context.words))


@on_press("progress")
async def progress(context: InteractionContext, press: Press) -> None:
    label = context.words.plain
    async with reading(context) as library:
        record = await characters.character(library, press.route.number(1))
        typed = await typed_before(library, press)
    shown = {key: typed.get(key, [str(getattr(record, key))]) for key in Progress.model_fields}
    fields = [inputs.text(key, label(f"edit-{key}"), shown, required=True) for key in shown]
    await context.ask(Controls().form(label("form-progress"), fields, "progressed", 0, record.id))


@on_press("progressed")
async def progressed(context: InteractionContext, press: Press) -> None:
    async with keeping_typed(context, press, "progress"):
        with forms.naming_the_field("sheet", context.words):
            given = Progress.model_validate(
                {key: inputs.number(press.text(key)) for key in Progress.model_fields}
            )
        async with writing(context) as library:
            record = await characters.character(library, press.route.number(1))
            record = await characters.set_progress(
                library, record, given.xp, given.hp_left, given.mana_left
            )
        await context.show(pages.card(record, "", context.words))
