"""What the GM's panel does to the fighters picked."""

from collections.abc import Callable
from functools import partial

from bot.cogs.base import valid_name
from bot.cogs.gm import acts
from bot.cogs.gm.base import filled_in
from bot.cogs.gm.panel_request import PanelAct, PanelRequest
from bot.cogs.gm.presses import new_ruling
from bot.cogs.map import acts as map_acts
from bot.cogs.triggers import presses as triggers
from bot.fights.play.interventions import SetHp
from bot.fights.roster import lineup
from bot.parsing import quantities
from bot.sheets import ready_effects
from bot.text.refusals import refusing_invalid
from bot.ui import inputs, tracker
from bot.ui.gm.panel_forms import PanelForms
from bot.ui.triggers.holder import Holder
from rules.gm import commands
from rules.model.sheet import Effect
from rules.refusal import Refusal

_with_form = partial(PanelAct, needs_a_pick=True)


def _for_each(command: Callable[..., commands.GmCommand], **fields: object) -> PanelAct:
    return PanelAct(lambda request: request.order_each(request.chosen, command, **fields))


async def _set_hp(request: PanelRequest) -> None:
    """A sign makes it a change, up or down."""
    chosen, typed = request.chosen, request.text("hp")
    if quantities.means_all(typed):
        await request.order_each(chosen, SetHp, hp=None)
    elif (number := request.number("hp", "hp")) is None:
        raise Refusal("not-a-whole-number", place="hp")
    elif not inputs.number(typed).startswith(("+", "-")):
        await request.order_each(chosen, SetHp, hp=number)
    elif number:
        await request.order_each(chosen, commands.ChangeHp, change=number)
    else:
        raise Refusal("no-change", name=chosen.fighters[0].name)


async def _ready_effect(request: PanelRequest) -> None:
    ready = ready_effects.effects(request.context.caller.language, request.seen_fight.view.house)
    effect, turns = ready.get(request.text("effect")), request.number("turns", "turns")
    if effect is None:
        raise Refusal("unknown-button")
    if turns is not None:
        with refusing_invalid():
            effect = Effect.model_validate(effect.model_dump() | {"turns": turns or None})
    source = request.one(typed) if (typed := request.text("source")) else None
    await acts.give_effect(request, request.chosen, effect, source)


async def _own_effect(request: PanelRequest) -> None:
    details = {
        "damage": request.points("damage-a-turn") or None,
        "heal": request.points("heal-a-turn") or None,
        "tests": request.number("tests"),
    }
    turns = request.number("lasts", "turns")
    effect = acts.effect_called(request, request.text("name"), turns, details)
    await acts.give_effect(request, request.chosen, effect)


async def _modifier(request: PanelRequest) -> None:
    """One fighter's form opens on what it has, so what is emptied there is taken away."""
    chosen, details = request.chosen, request.chosen.fighters[0].details
    given = {key: request.number(key) for key in ("modifier", "aim_penalty")}
    given["uncounterable"] = request.ticked("uncounterable") or None
    if details and not chosen.grouped:
        emptied = (k for k, value in given.items() if value is None and getattr(details.edge, k))
        given |= dict.fromkeys(emptied, 0)
    await request.order_each(chosen, commands.SetGmModifiers, **filled_in(**given))


async def _test(request: PanelRequest) -> None:
    await acts.test(
        request,
        request.chosen,
        request.text("characteristic"),
        request.number("threshold") or 0,
        request.text("against"),
        request.text("against-on"),
        secret=request.ticked("secret"),
    )


async def _noticed(request: PanelRequest) -> None:
    await acts.hide(request, request.chosen, request.named("noticers"))


async def _unlock(request: PanelRequest) -> None:
    await request.order_for(request.chosen, acts.unlocking(request.chosen, request.text("ability")))


async def _give(request: PanelRequest) -> None:
    count = request.number("count")
    if count is not None and count < 1:
        raise Refusal("too-low", limit=1, place="count")
    await acts.give(request, request.chosen, request.either("known", "item"), count or 1, {})


async def _take(request: PanelRequest) -> None:
    count = None if quantities.means_all(request.text("how-many")) else request.number("how-many")
    await acts.take(request, request.chosen, request.text("taken"), count)


async def _rename(request: PanelRequest) -> None:
    await request.run(lineup.rename, request.fighter.name, valid_name(request.text("name")))


async def _player(request: PanelRequest) -> None:
    await acts.assign(request, request.fighter, await request.member("player"))


async def _ruling(request: PanelRequest) -> None:
    await request.show_aside((await new_ruling(request, request.fighter)).attempt())


async def _sheet(request: PanelRequest) -> None:
    words, name = request.context.words, request.fighter.name
    await request.show_aside(tracker.status(request.seen_fight, words, 0, name))


ACTS = {
    "damage": PanelAct(lambda r: acts.damage(r, r.chosen, r.text("amount")), PanelForms.amount),
    "heal": PanelAct(lambda r: acts.heal(r, r.chosen, r.text("amount")), PanelForms.amount),
    "effect": PanelAct(_ready_effect, PanelForms.effect),
    "hp": _with_form(_set_hp, PanelForms.hp),
    "own-effect": _with_form(_own_effect, PanelForms.own_effect),
    "lift": _with_form(lambda r: acts.end_effect(r, r.chosen, r.text("effect")), PanelForms.lift),
    "modifier": _with_form(_modifier, PanelForms.modifier),
    "test": _with_form(_test, PanelForms.test),
    "give": _with_form(_give, PanelForms.give),
    "take": _with_form(_take, PanelForms.take),
    "side": _with_form(
        lambda r: acts.change_side(r, r.chosen, r.either("side", "new-side")), PanelForms.side
    ),
    "place": _with_form(lambda r: map_acts.place(r, r.chosen, r.text("at")), PanelForms.place),
    "rename": _with_form(_rename, PanelForms.rename),
    "player": _with_form(_player, PanelForms.player),
    "hide": _for_each(commands.SetHidden, hidden=True),
    "noticed": _with_form(_noticed, PanelForms.noticed),
    "unlock": _with_form(_unlock, PanelForms.unlock),
    "out": _with_form(lambda r: acts.put_out(r, r.chosen, r.text("reason")), PanelForms.out),
    "back": PanelAct(lambda r: acts.put_out(r, r.chosen, "back")),
    "reveal": _for_each(commands.SetHidden, hidden=False),
    "hide-numbers": _for_each(commands.SetSecret, secret=True),
    "show-numbers": _for_each(commands.SetSecret, secret=False),
    "auto": _for_each(commands.SetAuto, auto=True),
    "manual": _for_each(commands.SetAuto, auto=False),
    "remove": _for_each(commands.Remove),
    "turn": PanelAct(lambda r: r.order(commands.GiveTurn(target=r.fighter.name))),
    "escapes": PanelAct(lambda r: acts.rule_on_flight(r, r.fighter, None, escapes=True)),
    "stays": PanelAct(lambda r: acts.rule_on_flight(r, r.fighter, None, escapes=False)),
    "ruling": PanelAct(_ruling),
    "sheet": PanelAct(_sheet),
    "triggers": PanelAct(
        lambda r: triggers.show(r.context, Holder(None, r.seen_fight, r.fighter.details))
    ),
}
