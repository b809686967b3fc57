"""What the GM's panel does to the map."""

from bot.cogs.gm.panel_request import PanelAct, PanelRequest
from bot.cogs.map import acts, presses
from bot.ui.gm.panel_forms import PanelForms
from rules.gm.commands import SetMap


async def _show(request: PanelRequest) -> None:
    await request.redraw()
    await presses.show(request.context, request.seen_fight.fight_ref.any_prompt(), None)


async def _doors(request: PanelRequest) -> None:
    named = [*request.press.fields.get("doors", ()), *filter(None, [request.text("new-door")])]
    await acts.doors_named(request, named, None)


async def _save(request: PanelRequest) -> None:
    saved = await acts.save(request.context, request.seen_fight, request.text("map-name"))
    await request.redraw(request.context.words("map-saved", name=saved.name, about=saved.about))


ACTS = {
    "map-show": PanelAct(_show),
    "map-choose": PanelAct(presses.ask_which),
    "map-sketch": PanelAct(presses.ask_sketch),
    "map-file": PanelAct(presses.ask_file),
    "map-paint": PanelAct(
        lambda r: acts.paint(r, r.text("squares"), r.text("ground")), PanelForms.paint
    ),
    "map-doors": PanelAct(_doors, PanelForms.doors),
    "map-save": PanelAct(_save, PanelForms.map_name),
    "map-off": PanelAct(lambda r: r.order(SetMap(map=None))),
}
