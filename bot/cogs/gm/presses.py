"""The buttons of rulings, of undo, of corrections and of the log."""

from typing import get_args

from bot.caller import FightRef
from bot.cogs.base import valid_text
from bot.cogs.gm import acts
from bot.cogs.gm.base import GmRequest
from bot.cogs.registry import Press, on_press, on_press_change
from bot.delivery.interaction_context import InteractionContext
from bot.events import Verdict
from bot.fights.history import attempts, corrections, excerpts, undo
from bot.fights.loaded_fight import LoadedFight
from bot.fights.play import interventions
from bot.fights.roster import gm_seats
from bot.fights.scheduling import pacing
from bot.fights.write_path import Receipt
from bot.parsing import quantities
from bot.sheets import ready_effects
from bot.text.fight import skills
from bot.text.narration import narrate
from bot.text.refusals import check_typed_dice, refusing_invalid
from bot.ui.gm import history
from bot.ui.gm.corrections import offer
from bot.ui.gm.rulings import RulingPanel
from bot.ui.routes import by_ref
from rules.copying import replace
from rules.gm.commands import Disarm, GmCommand, PutOut, RollHp
from rules.model.events import Rolled, Seen
from rules.model.gm_events import TestCalled, TestOpposed
from rules.model.sheet import Effect
from rules.refusal import Refusal
from rules.visibility.view import FighterView

_OF_A_TEST = (TestCalled, Rolled, TestOpposed)


async def new_ruling(request: GmRequest, fighter: FighterView) -> RulingPanel:
    context, read = request.context, request.context.services.fights.read
    moves = await read(context.caller, None, LoadedFight.count_moves)
    tried = (await read(context.caller, None, attempts.pending)).get(fighter.name)
    return RulingPanel(request.seen_fight, fighter, moves, context.words, tried)


async def _panel(context: InteractionContext, press: Press, reference: str = "") -> RulingPanel:
    """The panel that was pressed, or a new one for the fighter with this reference."""
    request = await GmRequest.of(context, press.fight_ref)
    fighter = by_ref(request.seen_fight.view.fighters, reference or press.argument(0))
    panel = await new_ruling(request, fighter)
    return panel if reference else replace(panel, moves=press.number(1))


async def _rule(
    context: InteractionContext,
    panel: RulingPanel,
    *commands: GmCommand,
    verdict: Verdict | None = None,
    text: str | None = None,
) -> Receipt[None] | None:
    fight_ref = panel.seen_fight.fight_ref.any_prompt()
    ruling = panel.moves, panel.fighter.name, verdict, text, commands
    fights = context.services.fights
    return await fights.change(context.caller, fight_ref, interventions.rule_from_panel, *ruling)


async def _decide(
    context: InteractionContext,
    panel: RulingPanel,
    *commands: GmCommand,
    verdict: Verdict | None = None,
    text: str | None = None,
    note: str = "",
) -> None:
    receipt = await _rule(context, panel, *commands, verdict=verdict, text=text)
    events = receipt.events if receipt else Seen(())
    notes = filter(None, (note, acts.unearned_xp(panel.seen_fight.view, context.words, events)))
    await context.announce(receipt, secret=True, answer=context.answers.outcome(receipt, *notes))


@on_press("rule-attempt")
async def attempt(context: InteractionContext, press: Press) -> None:
    await context.show((await _panel(context, press, press.argument(0))).attempt())


@on_press("rule-consequence")
async def consequence(context: InteractionContext, press: Press) -> None:
    panel = await _panel(context, press, press.value or press.argument(0))
    await context.show(panel.consequence())


@on_press("rule-difficulty")
async def difficulty(context: InteractionContext, press: Press) -> None:
    panel = await _panel(context, press)
    await context.show(replace(panel, difficulty=_signed(press.value)).attempt())


def _signed(text: str) -> int:
    """A button of an earlier release has no difficulty."""
    try:
        return int(text or 0)
    except ValueError:
        raise Refusal("unknown-button") from None


async def _call_test(
    context: InteractionContext, press: Press, characteristic: str, *against: str
) -> None:
    """The panel comes back with the result, for the verdict."""
    panel = replace(await _panel(context, press), difficulty=_signed(press.argument(2)))
    view, name = panel.seen_fight.view, panel.fighter.name
    known = panel.fighter.details.sheet.skills if panel.fighter.details else {}
    on = skills.required(characteristic, known, [name], context.words)
    command = acts.call_test(view, context.words, name, on, panel.difficulty, *against)
    receipt = await _rule(context, panel, command)
    again = replace(panel, moves=panel.moves + 1)
    rolls = (e for e in (receipt.events if receipt else ()) if isinstance(e, _OF_A_TEST))
    told = filter(None, narrate(Seen(tuple(rolls)), context.words))
    await context.announce(receipt, secret=True, answer=again.attempt(*told))


@on_press("rule-test")
async def test(context: InteractionContext, press: Press) -> None:
    await _call_test(context, press, press.value)


@on_press("rule-oppose")
async def oppose(context: InteractionContext, press: Press) -> None:
    panel = replace(await _panel(context, press), difficulty=_signed(press.argument(2)))
    await context.ask(panel.opposed_form())


@on_press("rule-opposed")
async def opposed(context: InteractionContext, press: Press) -> None:
    if not press.text("against").strip():
        raise Refusal("opposed-needs-opponent")
    await _call_test(context, press, *map(press.text, ("characteristic", "against", "against-on")))


@on_press("rule-hold")
async def hold(context: InteractionContext, press: Press) -> None:
    fight_ref = press.fight_ref.any_prompt()
    receipt = await context.services.fights.change(
        context.caller, fight_ref, pacing.wait_for_rulings, True
    )
    panel = await _panel(context, press, press.argument(0))
    await context.announce(receipt, secret=True, answer=panel.attempt())


@on_press("rule-verdict")
async def verdict(context: InteractionContext, press: Press) -> None:
    panel = await _panel(context, press)
    chosen = next((v for v in get_args(Verdict) if v == press.argument(2)), None)
    if chosen is None:
        raise Refusal("unknown-button")
    await _decide(context, panel, verdict=chosen)


def _ready_effect(context: InteractionContext, panel: RulingPanel, key: str) -> Effect:
    language, house = context.caller.language, panel.seen_fight.view.house
    if (effect := ready_effects.effects(language, house).get(key)) is None:
        raise Refusal("unknown-button")
    return effect


@on_press("rule-effect")
async def effect(context: InteractionContext, press: Press) -> None:
    panel = await _panel(context, press)
    given = _ready_effect(context, panel, press.value)
    if given.taunt:
        await context.show(panel.taunters(press.value))
        return
    late = acts.too_late_to_skip(panel.seen_fight, [panel.fighter], given, context.words)
    await _decide(context, panel, acts.effect_for(panel.fighter, given, None), note=late)


@on_press("rule-taunt")
async def taunt(context: InteractionContext, press: Press) -> None:
    panel = await _panel(context, press)
    given = _ready_effect(context, panel, press.argument(2))
    source = by_ref(panel.seen_fight.view.fighters, press.value)
    note = acts.caused_by(panel.seen_fight.view, given, source, context.words)
    await _decide(context, panel, acts.effect_for(panel.fighter, given, source), note=note)


@on_press("rule-out")
async def out(context: InteractionContext, press: Press) -> None:
    panel = await _panel(context, press)
    with refusing_invalid():
        command = PutOut(target=panel.fighter.name, reason=press.value)
    await _decide(context, panel, command)


@on_press("rule-disarm")
async def disarm(context: InteractionContext, press: Press) -> None:
    panel = await _panel(context, press)
    await _decide(context, panel, Disarm(target=panel.fighter.name))


@on_press("rule-describe")
async def describe(context: InteractionContext, press: Press) -> None:
    await context.ask((await _panel(context, press)).form())


@on_press("rule-described")
async def described(context: InteractionContext, press: Press) -> None:
    panel = await _panel(context, press)
    name, text = panel.fighter.name, valid_text(press.text("text"), "text")
    amounts = {do: quantities.bare(press.text(do), "hp") for do in ("damage", "heal")}
    for do, amount in amounts.items():
        check_typed_dice(amount or None, do)
    with refusing_invalid():
        rolls = [RollHp(do=do, target=name, amount=dice) for do, dice in amounts.items() if dice]
    if not (text or rolls):
        raise Refusal("nothing-given")
    await _decide(context, panel, *rolls, text=text)


@on_press("pass-rounds")
async def pass_rounds(context: InteractionContext, press: Press) -> None:
    await acts.skip(await GmRequest.of(context, press.fight_ref), press.fight_ref.prompt)


async def take_back(context: InteractionContext, fight_ref: FightRef, step: int) -> None:
    receipt = await context.services.fights.change(context.caller, fight_ref, undo.undo, step)
    answer = context.answers.done(story=receipt.result if receipt else None)
    await context.announce(receipt, secret=True, answer=answer)


@on_press("undo-step")
async def undo_step(context: InteractionContext, press: Press) -> None:
    await take_back(context, press.fight_ref, press.number(0))


@on_press("correct")
async def correct(context: InteractionContext, press: Press) -> None:
    request = await GmRequest.of(context, press.fight_ref)
    number, digest = press.number(0), press.argument(1)
    if not press.argument(2):  # a button of release 0.1.0, which names no action
        raise Refusal("preview-outdated", number=number)
    await request.run(corrections.correct, number, digest, press.number(2))


async def offer_correction(
    request: GmRequest,
    number: int,
    action: int | None = None,
    page: int = 0,
    *,
    from_menu: bool = False,
) -> None:
    context, seen_fight = request.context, request.seen_fight
    fight_ref, read = seen_fight.fight_ref.any_prompt(), context.services.fights.read
    previews = await read(context.caller, fight_ref, corrections.previews, number, action)
    # The menu stays, since a round may have more than one mistake.
    await context.show(
        offer(seen_fight, previews, context.words, page), replace=action is None and not from_menu
    )


@on_press("correct-entry")
async def correct_entry(context: InteractionContext, press: Press) -> None:
    number = replace(press, arguments=press.values).number(0)
    await offer_correction(await GmRequest.of(context, press.fight_ref), number, from_menu=True)


@on_press("correct-which")
async def correct_which(context: InteractionContext, press: Press) -> None:
    """From the menu, or from a button that turns its pages."""
    request = await GmRequest.of(context, press.fight_ref)
    action = int(press.value) if press.value.isdecimal() else None
    await offer_correction(request, press.number(0), action, press.number(1))


@on_press("log")
async def log(context: InteractionContext, press: Press) -> None:
    database = context.services.database
    excerpt = await excerpts.excerpt(database, context.caller, press.number(0), press.fight_ref)
    await context.show(history.log_page(excerpt, press.number(1), context.words))


on_press_change("take-over", gm_seats.take_over)
