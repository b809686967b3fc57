"""What the GM's panel does to the course of play."""

import asyncio

from bot.cogs.gm import acts, beginning
from bot.cogs.gm.panel_request import PanelAct, PanelRequest
from bot.cogs.gm.presses import take_back
from bot.cogs.setup import end_presses, lobby_presses
from bot.cogs.triggers import presses as triggers
from bot.cogs.turn import odds
from bot.fights.history import excerpts
from bot.fights.play import operations
from bot.fights.roster import gm_seats
from bot.fights.scheduling import pacing
from bot.sheets.on_the_spot import Overrides
from bot.text.durations import read_optional_pace, read_pace
from bot.text.refusals import refusing_invalid
from bot.text.words import HEROES
from bot.ui import rendering
from bot.ui.gm import corrections, history
from bot.ui.gm.focus import Focus
from bot.ui.gm.panel import fighter_to_play, to_choose_for
from bot.ui.gm.panel_forms import PanelForms, scene_switches
from bot.ui.routes import by_ref
from bot.ui.triggers.holder import Holder
from rules.gm.commands import SetMode
from rules.model.sheet import names_of
from rules.refusal import Refusal
from rules.visibility.view import FighterView


async def _by_name(request: PanelRequest) -> None:
    request.context.focus = Focus(names_of(request.chosen.fighters), request.focus.page)
    await request.redraw()


async def _begin(request: PanelRequest, instigator: FighterView | None = None) -> None:
    request.context.focus = Focus()
    receipt = await request.change(operations.begin, instigator.name if instigator else None)
    await request.tell(receipt)
    await beginning.offer_missed_turns(request.context, receipt)


async def _play(request: PanelRequest, fighter: FighterView | None = None) -> None:
    """By default, the first of the GM's own that has to choose, or else whoever is called."""
    seen_fight, context = request.seen_fight, request.context
    called = seen_fight.view.find(seen_fight.view.turn)
    playing = fighter or next(iter(to_choose_for(seen_fight)), called)
    if playing is None:
        raise seen_fight.why_nobody_plays()
    await context.show(await asyncio.to_thread(fighter_to_play, seen_fight, playing, context.words))


async def _undo(request: PanelRequest) -> None:
    fight_ref = request.seen_fight.fight_ref.any_prompt()
    await take_back(request.context, fight_ref, request.press.number(4))


async def _say(request: PanelRequest) -> None:
    speaker, fighters = request.text("speaker"), request.seen_fight.view.fighters
    await acts.say(request, request.text("text"), by_ref(fighters, speaker) if speaker else None)


async def _new_foe(request: PanelRequest) -> None:
    count = request.number("count")
    await acts.add(
        request,
        request.text("foe"),
        1 if count is None else count,
        Overrides({"hp": request.number("hp", "hp")}, damage=request.points("blow") or None),
        side=HEROES if request.ticked("ally") else None,
        hidden=request.ticked("hidden"),
        auto=request.ticked("auto"),
        revealed=request.ticked("revealed"),
    )


async def _log(request: PanelRequest) -> None:
    context = request.context
    excerpt = await excerpts.excerpt(context.services.database, context.caller, None)
    await request.show_aside(history.log_page(excerpt, history.LAST_PART, context.words))


async def _correct(request: PanelRequest) -> None:
    context, fight_ref = request.context, request.seen_fight.fight_ref.any_prompt()
    read = context.services.fights.read
    latest = await read(context.caller, fight_ref, excerpts.correctable, rendering.MENU_OPTIONS)
    if not latest:
        raise Refusal("no-entry-to-correct")
    await context.show(corrections.entries(fight_ref, latest, context.words))


async def _scene(request: PanelRequest) -> None:
    view = request.seen_fight.view
    scene: dict[str, object] = {key: request.ticked(key) for key in scene_switches(view)}
    scene["terrain"] = request.text("terrain")
    penalty = request.number("terrain_penalty")
    # The form opens on the penalty of the ground that is being left.
    left_behind = scene["terrain"] != "impassable" and penalty == view.scene.terrain_penalty
    if penalty is not None and not left_behind:
        scene["terrain_penalty"] = penalty
    with refusing_invalid():
        mode = SetMode(mode=request.text("mode"))
    switch = [] if mode.mode == (view.next_mode or view.mode) else [mode]
    if view.scene != view.scene.model_copy(update={"terrain_penalty": None, **scene}):
        await acts.set_scene(request, scene, *switch)
    elif switch:
        await request.order(*switch)
    else:
        raise Refusal("nothing-given")


async def _pace(request: PanelRequest) -> None:
    pace = read_optional_pace(request.text("pace") or None)
    await request.run(pacing.set_pace, pace, request.ticked("wait_for_rulings"))


async def _gms(request: PanelRequest) -> None:
    member, change = await request.member("member"), request.text("change")
    if member is None:
        raise Refusal("not-a-member")
    if change == "remove":
        await request.run(gm_seats.remove_co_gm, member.id)
    else:
        operation = gm_seats.hand_over if change == "hand-over" else gm_seats.add_co_gm
        await request.run(operation, acts.fit_to_be_gm(member, request.context.caller))


ACTS = {
    "by-name": PanelAct(_by_name, PanelForms.by_name),
    "begin": PanelAct(_begin),
    "first": PanelAct(lambda r: _begin(r, r.fighter)),
    "play": PanelAct(_play),
    "play-for": PanelAct(lambda r: _play(r, r.fighter)),
    "prepare": PanelAct(lambda r: _play(r, r.fighter)),
    "skip": PanelAct(lambda r: acts.skip(r, r.press.fight_ref.prompt)),
    "undo": PanelAct(_undo),
    "say": PanelAct(_say, PanelForms.say),
    "add": PanelAct(lambda r: lobby_presses.show_foes(r.context, r.seen_fight.fight_ref)),
    "new-foe": PanelAct(_new_foe, PanelForms.new_foe),
    "log": PanelAct(_log),
    "fight-triggers": PanelAct(lambda r: triggers.show(r.context, Holder(None, r.seen_fight))),
    "correct": PanelAct(_correct),
    "forecast": PanelAct(lambda r: odds.show_forecast(r.context, None, None)),
    "scene": PanelAct(_scene, PanelForms.scene),
    "pace": PanelAct(_pace, PanelForms.pace),
    "idle": PanelAct(lambda r: acts.skip(r, r.press.fight_ref.prompt)),
    "pause": PanelAct(lambda r: r.run(pacing.pause)),
    "resume": PanelAct(lambda r: r.run(pacing.resume)),
    "extend": PanelAct(
        lambda r: r.run(pacing.extend, read_pace(r.text("extension"))), PanelForms.extend
    ),
    "nudge": PanelAct(lambda r: r.run(pacing.nudge)),
    "gms": PanelAct(_gms, PanelForms.gms),
    "end": PanelAct(lambda r: end_presses.review(r.context, r.seen_fight.fight_ref.any_prompt())),
}
