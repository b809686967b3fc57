"""A player's next action, and the buttons that change it."""

from bot.cogs.registry import Press, on_press
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.fights.scheduling import queued_actions
from bot.fights.seen_fight import SeenFight
from bot.ui.routes import by_ref


async def show(context: InteractionContext, seen_fight: SeenFight, name: str | None) -> None:
    """With no name, the reader's fighter that most needs a decision."""
    pressing = (seen_fight.view.turn, *seen_fight.choosing)
    own = sorted(seen_fight.run_by_reader, key=lambda fighter: fighter.name not in pressing)
    turn = Turn.of(context, seen_fight, name or next((fighter.name for fighter in own), None))
    turn.require_play()
    await context.show(await turn.next_action())


@on_press("next-action")
async def next_action(context: InteractionContext, press: Press) -> None:
    seen_fight, who = await context.seen_fight(press.fight_ref), press.argument(0)
    await show(context, seen_fight, by_ref(seen_fight.own_fighters, who).name if who else None)


@on_press("withdraw", Turn.pressed)
async def withdraw(turn: Turn, press: Press) -> None:
    await turn.prepare(queued_actions.withdraw, turn.actor.name)


@on_press("fallback", Turn.pressed)
async def fallback(turn: Turn, press: Press) -> None:
    target = None if press.value == "-" else by_ref(turn.view.fighters, press.value).name
    await turn.prepare(queued_actions.set_fallback, turn.actor.name, target)


@on_press("drop-rp", Turn.pressed)
async def drop_roleplay(turn: Turn, press: Press) -> None:
    await turn.prepare(queued_actions.drop_roleplay, turn.actor.name)


@on_press("wait-and-see", Turn.pressed)
async def wait_and_see(turn: Turn, press: Press) -> None:
    """On the round's prompt, it goes for all the reader's fighters that have yet to choose."""
    seen_fight, names = turn.seen_fight, (turn.actor.name,)
    own = (f.name for f in seen_fight.run_by_reader if f.name != seen_fight.view.turn)
    undecided = () if press.argument(0) else tuple(n for n in own if n in seen_fight.choosing)
    await turn.prepare(queued_actions.wait_and_see, undecided or names)
