"""`/orders` on one's next action and on being away, and the buttons that go with them."""

import discord
from discord import app_commands

from bot.cogs import suggest
from bot.cogs.orders.base import OrdersCog, orders
from bot.cogs.registry import Press, on_press
from bot.cogs.turn import Turn
from bot.delivery.exchange import Exchange
from bot.fights import attendance, early
from bot.fights.desk import Operation
from bot.fights.sitting import Sitting
from bot.ui.routes import by_ref


class EarlyCommands(OrdersCog):
    @orders.command(name="next")
    @app_commands.rename(as_="as")
    @app_commands.autocomplete(as_=suggest.own_fighters)
    async def next_action(self, interaction: discord.Interaction, as_: str | None = None) -> None:
        exchange = Exchange.of(interaction)
        await _show(exchange, await exchange.sitting(), as_)

    @orders.command()
    async def away(self, interaction: discord.Interaction) -> None:
        await _attend(interaction, attendance.leave)

    @orders.command()
    async def back(self, interaction: discord.Interaction) -> None:
        await _attend(interaction, attendance.come_back)


async def _attend(interaction: discord.Interaction, operation: Operation) -> None:
    exchange = Exchange.of(interaction)
    await exchange.change((await exchange.sitting()).stamp.any_prompt(), operation)


async def _show(exchange: Exchange, sitting: Sitting, name: str | None) -> None:
    """With no name, the reader's fighter that most needs a decision."""
    pressing = (sitting.view.turn, *sitting.choosing)
    own = sorted(sitting.run_by_reader, key=lambda fighter: fighter.name not in pressing)
    turn = Turn.of(exchange, sitting, name or next((fighter.name for fighter in own), None))
    turn.require_play()
    await exchange.show(await turn.next_action())


@on_press("next-action")
async def next_action(exchange: Exchange, press: Press) -> None:
    sitting, who = await exchange.sitting(press.route.stamp), press.route.argument(0)
    await _show(exchange, sitting, by_ref(sitting.own_fighters, who).name if who else None)


@on_press("withdraw")
async def withdraw(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    await turn.prepare(early.withdraw(turn.actor.name))


@on_press("fallback")
async def fallback(exchange: Exchange, press: Press) -> None:
    turn = await Turn.pressed(exchange, press)
    target = None if press.value == "-" else by_ref(turn.view.fighters, press.value).name
    await turn.prepare(early.set_fallback(turn.actor.name, target))


@on_press("wait-and-see")
async def wait_and_see(exchange: Exchange, press: Press) -> None:
    """On the round's prompt, it goes for all the reader's fighters that have yet to choose."""
    turn = await Turn.pressed(exchange, press)
    sitting, names = turn.sitting, (turn.actor.name,)
    own = (f.name for f in sitting.run_by_reader if f.name != sitting.view.turn)
    undecided = () if press.route.argument(0) else tuple(n for n in own if n in sitting.choosing)
    await turn.prepare(early.wait_and_see(undecided or names))
