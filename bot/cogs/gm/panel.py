"""The presses of the GM's panel: opening it, picking fighters, and finding what a control does."""

from bot.cogs.gm import panel_fight, panel_fighters, panel_map
from bot.cogs.gm.panel_request import PanelRequest
from bot.cogs.registry import Press, on_press
from bot.cogs.sheets.sheet_commands import keeping_typed, typed_before
from bot.delivery.interaction_context import InteractionContext, error_text
from bot.ui.card import Card, Controls
from bot.ui.gm.focus import Focus, picked
from bot.ui.gm.panel_forms import PanelForms
from bot.ui.gm.panel_menus import BY_NAME, PAGE
from rules.model.sheet import names_of
from rules.refusal import Refusal

_ACTS = panel_fighters.ACTS | panel_fight.ACTS | panel_map.ACTS
# By the place that a refusal names, the fields that it may stand for.
_FIELDS = {
    "change": ("hp",),
    "count": ("how-many",),
    "damage": ("blow", "damage-a-turn"),
    "heal": ("heal-a-turn",),
    "modifier": ("threshold", "tests"),
    "name": ("foe", "item", "map-name"),
    "side": ("new-side",),
    "turns": ("lasts",),
}


@on_press("panel")
async def open_panel(context: InteractionContext, press: Press) -> None:
    seen_fight = await context.seen_fight(press.fight_ref.any_prompt())
    if not seen_fight.is_gm and not seen_fight.duellists:
        raise Refusal("panel-gm-only")
    await context.show(await context.answers.panel(press.fight_ref, Card()))


@on_press("panel-pick", PanelRequest.pressed)
async def pick(request: PanelRequest, press: Press) -> None:
    if BY_NAME in press.values:
        await _ask(request, BY_NAME)
        return
    pages = (value.removeprefix(PAGE) for value in press.values if value.startswith(PAGE))
    page = next((int(page) for page in pages if page.isdecimal()), request.focus.page)
    names = picked(request.seen_fight.view, press.values) or request.focus.names
    request.context.focus = Focus(names, page)
    await request.redraw()


@on_press("panel-do", PanelRequest.pressed)
async def do(request: PanelRequest, press: Press) -> None:
    """A button names its act, and a menu's value does. A refusal redraws the panel."""
    name, context = press.value or press.argument(3), request.context
    if name not in _ACTS:
        raise Refusal("unknown-button")
    try:
        await (_ask(request, name) if _ACTS[name].form else _ACTS[name].run(request))
    except Refusal as refusal:
        cause = Refusal("panel-stale") if refusal.reason == "stale" else refusal
        await request.redraw(error_text(cause, context.words, context.caller.channel_id))


@on_press("panel-form", PanelRequest.pressed)
async def submitted(request: PanelRequest, press: Press) -> None:
    act = _ACTS.get(press.argument(3))
    if act is None or act.form is None:
        raise Refusal("unknown-button")
    async with keeping_typed(request.context, press, "panel-do"):
        try:
            await act.run(request)
        except Refusal as refusal:
            raise _in_the_forms_words(refusal, press) from None


def _in_the_forms_words(refusal: Refusal, press: Press) -> Refusal:
    """A refusal is worded for a command, whose options have other names, and suggestions."""
    if refusal.reason == "unknown-monster":
        return Refusal("panel-unknown-monster", **refusal.details)
    place = str(refusal.details.get("place"))
    key = next((key for key in (*_FIELDS.get(place, ()), place) if key in press.fields), None)
    return (
        Refusal(refusal.reason, **refusal.details | {"place": f"gm-ask-{key}"}) if key else refusal
    )


async def _ask(request: PanelRequest, name: str) -> None:
    context, seen_fight, act = request.context, request.seen_fight, _ACTS[name]
    assert act.form is not None
    label, view = context.words.plain, seen_fight.view
    chosen = request.focus.fighters(view)
    if act.needs_a_pick and not chosen:
        raise Refusal("panel-pick-first")
    typed = await typed_before(context, request.press)
    fields = act.form(PanelForms(seen_fight, chosen, typed, label))
    whom = label.some_of(names_of(chosen), 2) if name in panel_fighters.ACTS else ""
    title = label.join(
        [label.attribute(f"gm-act-{name}", "title") or label(f"gm-act-{name}"), whom], " · "
    )
    controls = Controls(seen_fight.fight_ref.any_prompt(), request.focus.arguments(view))
    await context.ask(controls.form(title, fields, "panel-form", name))
