"""The commands and presses that change a fighter's standing orders as a whole."""

import asyncio
from dataclasses import dataclass

import discord
from discord import app_commands

from bot.cogs import suggest
from bot.cogs.base import choices
from bot.cogs.orders.base import OrdersCog, orders
from bot.cogs.registry import Press, on_press
from bot.delivery.exchange import Exchange
from bot.fights.sitting import Sitting
from bot.fights.standing import Briefing, OrderBook
from bot.text import lookup
from bot.text.markup import shorten
from bot.text.orders import read_orders
from bot.text.refusals import explain
from bot.ui.orders import listing
from bot.ui.routes import by_ref, ref
from bot.ui.screen import MESSAGE_LENGTH, Controls, Screen
from rules.orders.parts import Orders
from rules.refusal import Refusal
from rules.sheet import names_of
from rules.tactics import TACTICS, Tactic
from rules.view import FighterView


@dataclass(frozen=True)
class Giver:
    """An interaction from someone who may give this fighter orders."""

    exchange: Exchange
    book: OrderBook
    briefing: Briefing

    @classmethod
    async def of(cls, exchange: Exchange, sitting: Sitting, name: str) -> "Giver":
        book = OrderBook(exchange.services.database, exchange.caller, sitting.stamp)
        return cls(exchange, book, await book.read(name))

    @classmethod
    async def typed(cls, interaction: discord.Interaction, typed: str | None) -> "Giver":
        exchange = Exchange.of(interaction)
        sitting = await exchange.sitting()
        return await cls.of(exchange, sitting, _meant(sitting, typed))

    @classmethod
    async def pressed(cls, exchange: Exchange, press: Press, who: str = "") -> "Giver":
        sitting = await exchange.sitting(press.route.stamp)
        fighter = by_ref(sitting.view.fighters, who or press.route.argument(0))
        return await cls.of(exchange, sitting, fighter.name)

    async def show(self, page: int = 0) -> None:
        await self.exchange.show(listing.listing(self.briefing, self.exchange.words, page))

    async def give(self, given: Orders, *others: str) -> None:
        names = [self.briefing.actor.name, *others]
        await self.book.give(names, given)
        await self.confirm(*others)

    async def confirm(self, *others: str) -> None:
        words = self.exchange.words
        briefing = await self.book.read(self.briefing.actor.name)
        news = words("standing-saved" if briefing.orders.orders else "standing-cleared")
        if others:
            news = words.join([news, words("standing-same-for", names=words.some_of(others))], " ")
        await self.exchange.show(listing.listing(briefing, words, news=news))

    async def read(self, text: str) -> Orders:
        return await asyncio.to_thread(read_orders, text, self.briefing.view, self.briefing.actor)

    async def write(self, text: str) -> None:
        """A text that is refused is kept, to be corrected."""
        try:
            given = await self.read(text)
        except Refusal as refusal:
            words, who = self.exchange.words, ref(self.briefing.actor.name)
            kept = await self.book.keep_draft({"text": text})
            controls = Controls(self.briefing.stamp)
            again = controls.button(words.plain("button-retype"), "orders-write", who, kept)
            why = shorten(f"🚫 {explain(refusal, words)}", MESSAGE_LENGTH)
            await self.exchange.show(Screen(why, [[again]]))
        else:
            await self.give(given)

    async def ask(self, refused: str | None = None) -> None:
        await self.exchange.ask(listing.form(self.briefing, self.exchange.words, refused))


def _candidates(sitting: Sitting) -> list[FighterView]:
    if not sitting.own_fighters:
        raise Refusal("orders-no-fighter") if sitting.is_gm else Refusal("not-in-fight")
    return sitting.own_fighters


def _meant(sitting: Sitting, typed: str | None) -> str:
    own = _candidates(sitting)
    if typed:
        return lookup.fighter(sitting.view, typed, own).name
    if len(own) > 1:
        raise Refusal("orders-whose", own=names_of(own))
    return own[0].name


def _tactic(name: str) -> Orders:
    if name not in TACTICS:
        raise Refusal("bad-option", value=name)
    return TACTICS[name]


async def _open(exchange: Exchange, sitting: Sitting, typed: str | None) -> None:
    if not typed and len(own := _candidates(sitting)) > 1:
        await exchange.show(listing.whose(sitting.stamp.any_prompt(), own, exchange.words))
    else:
        await (await Giver.of(exchange, sitting, _meant(sitting, typed))).show()


async def offer_again(exchange: Exchange) -> None:
    """To a player who has just joined: the orders that their fighters had last time."""
    sitting = await exchange.sitting()
    for fighter in sitting.view.fighters:
        if fighter.seat in sitting.view.viewer.seats:
            briefing = (await Giver.of(exchange, sitting, fighter.name)).briefing
            if briefing.earlier.orders:
                await exchange.show(listing.listing(briefing, exchange.words), replace=False)


class StandingCommands(OrdersCog):
    @orders.command(name="edit")
    @app_commands.autocomplete(fighter=suggest.own_fighters)
    async def edit_orders(
        self, interaction: discord.Interaction, fighter: str | None = None
    ) -> None:
        exchange = Exchange.of(interaction)
        await _open(exchange, await exchange.sitting(), fighter)

    @orders.command(name="write")
    @app_commands.autocomplete(fighter=suggest.own_fighters)
    async def write_orders(
        self, interaction: discord.Interaction, text: str | None = None, fighter: str | None = None
    ) -> None:
        giver = await Giver.typed(interaction, fighter)
        await (giver.write(text) if text else giver.ask())

    @orders.command(name="tactic")
    @app_commands.choices(tactic=choices("tactic", Tactic))
    @app_commands.autocomplete(fighter=suggest.own_fighters)
    async def give_tactic(
        self, interaction: discord.Interaction, tactic: str, fighter: str | None = None
    ) -> None:
        await _give_to_each(Exchange.of(interaction), fighter, _tactic(tactic))

    @orders.command(name="clear")
    @app_commands.autocomplete(fighter=suggest.own_fighters)
    async def clear_orders(
        self, interaction: discord.Interaction, fighter: str | None = None
    ) -> None:
        await _give_to_each(Exchange.of(interaction), fighter, Orders())


async def _give_to_each(exchange: Exchange, typed: str | None, given: Orders) -> None:
    sitting = await exchange.sitting()
    named = lookup.several(sitting.view, typed, _candidates(sitting)) if typed else ()
    first, *others = dict.fromkeys(named or [_meant(sitting, None)])
    await (await Giver.of(exchange, sitting, first)).give(given, *others)


@on_press("my-orders")
async def my_orders(exchange: Exchange, press: Press) -> None:
    await _open(exchange, await exchange.sitting(press.route.stamp), None)


@on_press("orders-whose")
async def whose(exchange: Exchange, press: Press) -> None:
    await (await Giver.pressed(exchange, press, press.value)).show()


@on_press("orders")
async def show(exchange: Exchange, press: Press) -> None:
    await (await Giver.pressed(exchange, press)).show(press.route.number(1))


@on_press("orders-tactic")
async def tactic(exchange: Exchange, press: Press) -> None:
    await (await Giver.pressed(exchange, press)).give(_tactic(press.value))


@on_press("orders-clear")
async def clear(exchange: Exchange, press: Press) -> None:
    await (await Giver.pressed(exchange, press)).give(Orders())


@on_press("orders-reuse")
async def reuse(exchange: Exchange, press: Press) -> None:
    giver = await Giver.pressed(exchange, press)
    earlier = giver.briefing.earlier
    await (giver.give(earlier) if earlier.orders else giver.show())


@on_press("orders-write")
async def write(exchange: Exchange, press: Press) -> None:
    giver, kept = await Giver.pressed(exchange, press), press.route.number(1)
    await giver.ask((await giver.book.draft(kept)).get("text") if kept else None)


@on_press("orders-written")
async def written(exchange: Exchange, press: Press) -> None:
    await (await Giver.pressed(exchange, press)).write(press.text("orders"))
