"""The sheet editor's buttons, menus and forms."""

from pydantic import Field

from bot.cogs.registry import Press, on_press
from bot.cogs.sheets.editing import editing
from bot.cogs.sheets.gm_edits import tell_players
from bot.cogs.sheets.sheet_commands import (
    collection_named,
    keeping_typed,
    show_editor,
    typed_before,
)
from bot.cogs.triggers import presses as triggers
from bot.delivery.interaction_context import InteractionContext
from bot.sheets import characters
from bot.sheets.history import proposals
from bot.text.words import Words
from bot.ui import inputs
from bot.ui.card import Controls
from bot.ui.inputs import TextField
from bot.ui.sheets.editor import forms, pages
from bot.ui.sheets.editor.outline import Outline
from bot.ui.triggers.holder import Holder
from rules.model.values import Amount, Value
from rules.refusal import Refusal


class Progress(Value):
    xp: int = Field(ge=0, le=10**12)
    hp_left: Amount
    mana_left: Amount


@on_press("sheet_made")
async def made(context: InteractionContext, press: Press) -> None:
    """The first release's form, which one of its drafts still opens."""
    words, outline = context.words, Outline()
    async with keeping_typed(context, press, "sheet_new"):
        outline.put("", forms.changes("sheet", forms.MAIN, {}, press.fields, words))
        with forms.naming_the_field("sheet", words):
            sheet = outline.sheet()
        async with context.write_library() as library:
            record = await library.create(collection_named(press.argument(1)), sheet)
        await show_editor(context, record)


@on_press("edit")
async def edit(context: InteractionContext, press: Press) -> None:
    record = await context.from_library(proposals.get, press.number(0))
    path = press.value or press.argument(1)
    if path == pages.TRIGGERS:
        await triggers.show(context, Holder(record))
        return
    await show_editor(context, record, path, press.number(2))


@on_press("edit_form")
async def open_form(context: InteractionContext, press: Press) -> None:
    record = await context.from_library(proposals.get, press.number(1))
    typed = await typed_before(context, press)
    node, which = Outline(record.sheet).at(press.argument(2)), press.argument(3)
    arguments = (0, record.id, node.path, which)
    await context.ask(pages.form(node, which, typed, context.words, "edited", *arguments))


@on_press("edited")
async def edited(context: InteractionContext, press: Press) -> None:
    async with keeping_typed(context, press, "edit_form"):
        await _revise(context, press, press.number(1), press.argument(2))


@on_press("edit_drop")
@on_press("edit_hand")
async def drop_or_hold(context: InteractionContext, press: Press) -> None:
    await _revise(context, press, press.number(0), press.argument(1))


async def _revise(context: InteractionContext, press: Press, sheet_id: int, path: str) -> None:
    async with editing(context) as library:
        record, shown, note = await proposals.to_change(library, sheet_id), "", ""
        if record.request_id != context.caller.request_id:  # a repeated request acts once
            outline = Outline(record.sheet)
            with forms.naming_the_field(outline.at(path).part, context.words):
                shown = _apply_edit(outline, path, press, context.words)
                sheet = outline.sheet()
            note = pages.unlocking_note(record.sheet, sheet, context.words)
            record = await library.revise(record, sheet)
    await show_editor(context, record, shown, note=note)
    await tell_players(context)


def _apply_edit(outline: Outline, path: str, press: Press, words: Words) -> str:
    """Returns the path to show next."""
    if press.verb == "edit_hand":
        outline.hold(path, press.argument(2))
        return path
    if press.verb == "edit_drop":
        outline.remove(path)
        return path.rpartition(".")[0]
    node, which = outline.at(path), press.argument(3)
    path = outline.put(
        path, forms.changes(node.part, which, node.fields or {}, press.fields, words)
    )
    has_more = node.part in ("sheet", "weapons", "abilities", "effect")
    return path if has_more else path.rpartition(".")[0]


@on_press("progress")
async def progress(context: InteractionContext, press: Press) -> None:
    label = context.words.plain
    record = await context.from_library(proposals.get, press.number(1))
    if record.collection != "characters":
        raise Refusal("sheet-gone")
    typed = await typed_before(context, press)
    shown = {key: typed.get(key, [str(getattr(record, key))]) for key in Progress.model_fields}
    fields = [TextField(key, label(f"edit-{key}"), shown, required=True) for key in shown]
    await context.ask(Controls().form(label("form-progress"), fields, "progressed", 0, record.id))


@on_press("progressed")
async def progressed(context: InteractionContext, press: Press) -> None:
    async with keeping_typed(context, press, "progress"):
        with forms.naming_the_field("sheet", context.words):
            entered = Progress.model_validate(
                {key: inputs.number(press.text(key)) for key in Progress.model_fields}
            )
        async with editing(context) as library:
            await proposals.to_change(library, press.number(1))
            record = await characters.character(library, press.number(1))
            record = await characters.set_progress(
                library, record, entered.xp, entered.hp_left, entered.mana_left
            )
        await show_editor(context, record)
    await tell_players(context)
