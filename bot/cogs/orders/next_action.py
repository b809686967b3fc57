"""`/orders` on one's next action and on being away, and the buttons that go with them."""

import discord
from discord import app_commands

from bot.cogs import suggest
from bot.cogs.orders.base import OrdersCog, orders
from bot.cogs.registry import Press, on_press
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.fights.scheduling import attendance, queued_actions
from bot.fights.seen_fight import SeenFight
from bot.ui.routes import by_ref


class QueuedActionCommands(OrdersCog):
    @orders.command(name="next")
    @app_commands.rename(as_="as")
    @app_commands.autocomplete(as_=suggest.own_fighters)
    async def next_action(self, interaction: discord.Interaction, as_: str | None = None) -> None:
        context = InteractionContext.of(interaction)
        await _show(context, await context.seen_fight(), as_)

    @orders.command()
    async def away(self, interaction: discord.Interaction) -> None:
        context = InteractionContext.of(interaction)
        await context.change((await context.seen_fight()).fight_ref.any_prompt(), attendance.leave)

    @orders.command()
    async def back(self, interaction: discord.Interaction) -> None:
        context = InteractionContext.of(interaction)
        await context.change(
            (await context.seen_fight()).fight_ref.any_prompt(), attendance.come_back
        )


async def _show(context: InteractionContext, seen_fight: SeenFight, name: str | None) -> None:
    """With no name, the reader's fighter that most needs a decision."""
    pressing = (seen_fight.view.turn, *seen_fight.choosing)
    own = sorted(seen_fight.run_by_reader, key=lambda fighter: fighter.name not in pressing)
    turn = Turn.of(context, seen_fight, name or next((fighter.name for fighter in own), None))
    turn.require_play()
    await context.show(await turn.next_action())


@on_press("next-action")
async def next_action(context: InteractionContext, press: Press) -> None:
    seen_fight, who = await context.seen_fight(press.route.fight_ref), press.route.argument(0)
    await _show(context, seen_fight, by_ref(seen_fight.own_fighters, who).name if who else None)


@on_press("withdraw")
async def withdraw(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    await turn.prepare(queued_actions.withdraw, turn.actor.name)


@on_press("fallback")
async def fallback(context: InteractionContext, press: Press) -> None:
    turn = await Turn.pressed(context, press)
    target = None if press.value == "-" else by_ref(turn.view.fighters, press.value).name
    await turn.prepare(queued_actions.set_fallback, turn.actor.name, target)


@on_press("wait-and-see")
async def wait_and_see(context: InteractionContext, press: Press) -> None:
    """On the round's prompt, it goes for all the reader's fighters that have yet to choose."""
    turn = await Turn.pressed(context, press)
    seen_fight, names = turn.seen_fight, (turn.actor.name,)
    own = (f.name for f in seen_fight.run_by_reader if f.name != seen_fight.view.turn)
    undecided = () if press.route.argument(0) else tuple(n for n in own if n in seen_fight.choosing)
    await turn.prepare(queued_actions.wait_and_see, undecided or names)
