"""Making a sheet: one form, then an import's preview of what was understood."""

from functools import partial

from bot.cogs.registry import Press, on_press
from bot.cogs.sheets import import_presses, uploads
from bot.cogs.sheets.sheet_commands import collection_named, typed_before
from bot.delivery.interaction_context import InteractionContext
from bot.sheets import imports
from bot.sheets.importing.result import BadRow, ReadSheet
from bot.sheets.importing.typed_form import read_form
from bot.sheets.importing.wording import faults
from bot.storage.sheets.sheets import SheetCollection
from bot.text.data_addresses import data_address
from bot.text.refusals import explain
from bot.ui.card import Card, Controls
from bot.ui.sheets import creation
from bot.ui.sheets.editor import forms, pages
from bot.ui.sheets.editor.outline import Outline
from rules.copying import replace
from rules.refusal import Refusal


async def start(context: InteractionContext, collection: SheetCollection) -> None:
    _require(context, collection)
    await context.ask(creation.sheet_form(Controls(), 0, collection, "", {}, context.words))


def _require(context: InteractionContext, collection: SheetCollection) -> None:
    if collection == "bestiary":
        context.caller.require_may_be_gm()


@on_press("sheet_new")
async def new(context: InteractionContext, press: Press) -> None:
    """From a fight's Join button, the route also has that fight and a side."""
    collection, words = collection_named(press.argument(1)), context.words
    _require(context, collection)
    typed, controls = await typed_before(context, press), Controls(press.fight_ref)
    if "hp" in typed:  # a draft of the first release's form
        form = pages.form(Outline().at(""), forms.MAIN, typed, words, "sheet_made", 0, collection)
    else:
        draft_id, side = press.number(0), press.tail(2)
        form = creation.sheet_form(controls, draft_id, collection, side, typed, words)
    await context.ask(form)


@on_press("sheet_typed")
async def submitted(context: InteractionContext, press: Press) -> None:
    collection, words = collection_named(press.argument(1)), context.words
    _require(context, collection)
    typed = {key: press.text(key) for key in creation.BOXES}
    picture, objections = await _portrait(context, press)
    read = await import_presses.with_summons(context, collection, partial(read_form, typed, words))
    controls = Controls(press.fight_ref)
    async with context.write_library() as library:
        drafts, answers = library.drafts(imports.FORM), {key: [typed[key]] for key in typed}
        await drafts.drop(press.number(0))
        answers["portrait"] = [picture] if picture else []
        draft_id = await drafts.keep(answers, context.caller.now)
        mistakes = faults(replace(read, name=""), words) if isinstance(read, BadRow) else []
        try:
            await library.check_new(collection, " ".join(typed["name"].split()))
        except Refusal as refusal:
            mistakes.append(explain(refusal, words))
    if isinstance(read, ReadSheet) and not mistakes:
        read = replace(read, picture=picture)
        review = imports.review_form(read, objections, collection, words.language)
        side = press.tail(2) or None
        await import_presses.offer(context, controls, replace(review, side=side, form=draft_id))
        return
    label = words.plain("button-retype")
    again = controls.button(label, "sheet_new", draft_id, *press.arguments[1:], style="primary")
    card = Card([f"🚫 {line}" for line in (*mistakes, *objections)], [[again]])
    await context.show(card, replace=bool(press.number(0)))


async def _portrait(context: InteractionContext, press: Press) -> tuple[str, list[str]]:
    """The one just sent, or else an earlier attempt's; and why a file was refused, if one was."""
    earlier = "".join((await typed_before(context, press)).get("portrait", ()))
    if (file := press.files.get("portrait")) is None:
        return earlier, []
    try:
        return data_address(await uploads.portrait(context, file)), []
    except Refusal as refusal:
        return earlier, [explain(refusal, context.words)]
