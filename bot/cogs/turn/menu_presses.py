"""Choices in the menu of likely actions, and the button that gives a reader their own."""

import asyncio

from bot.cogs.registry import Press, on_press
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.fights.seen_fight import SeenFight
from bot.ui.card import Card, RefusalWithButtons, Row
from bot.ui.routes import by_ref
from bot.ui.tracker import state_line
from bot.ui.turn import manoeuvres, menu, pickers
from bot.ui.turn.prompt import notes, own_controls
from rules.copying import replace
from rules.model.commands import Attack, ChangeWeapon, Goal, Use, plain_command
from rules.orders import likely
from rules.refusal import Refusal
from rules.rounds import closing_in
from rules.visibility.view import FighterView


@on_press("likely")
async def likely_action(context: InteractionContext, press: Press) -> None:
    """The option said what it plays, so no receipt keeps the turn from being the reply."""
    chosen = replace(press, arguments=tuple(press.value.split(":")), values=())
    turn = replace(await _turn_for(context, chosen), with_receipt=False)
    view, actor, kind = turn.view, turn.actor, chosen.argument(2)
    if kind == "run":
        goal = Goal(toward=by_ref(view.fighters, chosen.argument(3)).name)
        await turn.play(closing_in.going(view, actor, goal, run=None))
    elif kind in ("attack", "charge"):
        target = by_ref(view.fighters, chosen.argument(3)).name
        blows = min(chosen.number(4), likely.MOST_BLOWS)
        if blows == menu.ALL_OUT:
            blows = likely.most_blows(view, actor, target)
        await turn.play(likely.attack(view, actor, target, blows, charging=kind == "charge"))
    elif kind == "manoeuvre":
        choice = manoeuvres.choice_from(view, *map(chosen.argument, (3, 4, 5)))
        await turn.play(choice.command(view, actor))
    elif kind == "rearm":
        weapon = by_ref(actor.sheet.weapons, chosen.argument(3)).name
        if chosen.arguments[4:]:
            target = by_ref(view.fighters, chosen.argument(4)).name
            await turn.play(Attack(by=actor.name, target=target, weapon=weapon))
        else:
            await turn.play(ChangeWeapon(by=actor.name, wielding=(weapon,)))
    elif kind == "search":
        await turn.play(plain_command(actor.name, "search"))
    elif kind == "targets":
        words = context.words
        await turn.show(pickers.attack_picker, turn.seen_fight, actor, pickers.Choices(), 0, words)
    else:
        used = by_ref(actor.sheet.abilities, chosen.argument(3))
        if targets := tuple(by_ref(view.fighters, each).name for each in chosen.arguments[4:]):
            await turn.play(Use(by=actor.name, ability=used.name, targets=targets))
        else:
            await turn.take_up(used)


@on_press("my-turn")
async def my_turn(context: InteractionContext, press: Press) -> None:
    seen_fight = await context.seen_fight(press.fight_ref.any_prompt())
    turn = Turn.of(context, seen_fight, None)
    turn.require_play()
    fighter = seen_fight.view.find(turn.actor.name)
    assert fighter is not None
    rows = await _controls(context, seen_fight, fighter)
    lines = (
        state_line(seen_fight.view, fighter, context.words),
        notes(seen_fight.view, fighter, context.words),
    )
    await context.show(Card("\n".join(filter(None, lines)), rows))


async def _turn_for(context: InteractionContext, chosen: Press) -> Turn:
    seen_fight = await context.seen_fight(chosen.fight_ref.any_prompt())
    fighter = by_ref(seen_fight.view.fighters, chosen.argument(0))
    # By post several share one menu, and even the GM must not play another's by a slip.
    shared = seen_fight.by_post and not context.replies.from_private_message
    if shared and seen_fight.is_anothers(fighter) and seen_fight.own_fighters:
        own = seen_fight.presumed[:1]
        rows = await _controls(context, seen_fight, own[0]) if own else []
        raise RefusalWithButtons(Refusal("menu-anothers", name=fighter.name), *rows)
    turn = await Turn.pressed(context, chosen)
    if chosen.argument(1) not in ("", menu.stamp(fighter)):
        rows = await _controls(context, seen_fight, fighter)
        raise RefusalWithButtons(Refusal("menu-outdated", name=fighter.name), *rows)
    return turn


async def _controls(
    context: InteractionContext, seen_fight: SeenFight, fighter: FighterView
) -> list[Row]:
    return await asyncio.to_thread(own_controls, seen_fight, fighter, context.words)
