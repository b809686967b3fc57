"""The map's buttons and forms."""

import asyncio

from pydantic import TypeAdapter

from bot.caller import FightRef
from bot.cogs.gm.base import GmRequest
from bot.cogs.map import acts
from bot.cogs.registry import Press, on_press
from bot.cogs.sheets.sheet_commands import keeping_typed, typed_before
from bot.delivery.interaction_context import InteractionContext
from bot.fights.field import laying, saved_maps
from bot.maps import sketch
from bot.maps.reading import MapFile
from bot.text.refusals import refusing_invalid
from bot.ui.card import Card, Controls
from bot.ui.inputs import Answers, number
from bot.ui.map import forms, shown
from rules.field.scope import map_of
from rules.refusal import Refusal


async def show(context: InteractionContext, fight_ref: FightRef | None, page: int | None) -> None:
    """A `page` is of the text form, and turns it in place."""
    seen_fight, services, words = (
        await context.seen_fight(fight_ref),
        context.services,
        context.words,
    )
    map_of(seen_fight.view)
    tracked = await services.announcements.tracked(
        seen_fight.fight_ref.fight_id, seen_fight.view.viewer
    )
    if tracked is None:
        raise Refusal("stale")
    seen_fight = tracked.seen_fight
    reach = await asyncio.to_thread(shown.reach_of, seen_fight.view, shown.walker(seen_fight))
    picture = None
    if tracked.pictures and page is None:
        picture = await services.pictures.whole_map(tracked, words.language, reach=reach)
    card = shown.whole_map(seen_fight, reach, picture, words, page or 0)
    await context.show(card, replace=page is not None)


@on_press("map-show")
async def show_pressed(context: InteractionContext, press: Press) -> None:
    await show(context, press.fight_ref.any_prompt(), press.number(0) if press.arguments else None)


async def _as_gm(context: InteractionContext, press: Press) -> GmRequest:
    return await GmRequest.of(context, press.fight_ref.any_prompt())


def _controls(request: GmRequest) -> Controls:
    return Controls(request.seen_fight.fight_ref.any_prompt())


async def ask_sketch(
    request: GmRequest, typed: Answers | None = None, cell: str | None = None
) -> None:
    present, context = request.seen_fight.view.map, request.context
    await context.ask(forms.sketch(_controls(request), present, context.words, typed, cell))


async def ask_file(request: GmRequest, typed: Answers | None = None) -> None:
    await request.context.ask(forms.upload(_controls(request), request.context.words, typed or {}))


async def ask_which(request: GmRequest) -> None:
    context = request.context
    offers = await context.from_library(saved_maps.offers, context.words.language)
    await context.ask(forms.choice(_controls(request), offers, context.words))


@on_press("map-chosen", _as_gm)
async def chosen(request: GmRequest, press: Press) -> None:
    await acts.choose(request, press.text("map"))


@on_press("map-sketch", _as_gm)
async def sketch_again(request: GmRequest, press: Press) -> None:
    await ask_sketch(request, await typed_before(request.context, press))


@on_press("map-sketched", _as_gm)
async def sketched(request: GmRequest, press: Press) -> None:
    async with keeping_typed(request.context, press, "map-sketch"):
        drawn, cell = sketch.read(press.text("sketch")), acts.cell_of(press.text("cell"))
        if press.text(forms.KEEP) and request.seen_fight.view.map:
            receipt = await request.change(laying.redraw, drawn, cell)
        else:
            receipt = await request.change(laying.lay, MapFile(drawn), cell)
        await request.tell(receipt, request.context.words("map-advice"))


@on_press("map-file", _as_gm)
async def send_again(request: GmRequest, press: Press) -> None:
    await ask_file(request, await typed_before(request.context, press))


@on_press("map-sent", _as_gm)
async def sent(request: GmRequest, press: Press) -> None:
    async with keeping_typed(request.context, press, "map-file"):
        if "file" not in press.files:
            raise Refusal("nothing-given")
        with refusing_invalid("columns"):
            typed = number(press.text("columns"))
            columns = TypeAdapter(int).validate_python(typed) if typed else None
        await acts.upload(request, press.files["file"], columns, acts.cell_of(press.text("cell")))


async def delete(context: InteractionContext, key: str) -> None:
    context.caller.require_may_be_gm()
    async with context.write_library() as library:
        deleted = await saved_maps.delete(library, key)
    await context.show(Card(context.words("map-deleted", name=deleted.name)))


@on_press("map-delete")
async def delete_pressed(context: InteractionContext, press: Press) -> None:
    await delete(context, press.argument(0))
