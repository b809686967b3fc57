"""Showing and changing a fighter's standing orders as a whole."""

import asyncio
from dataclasses import dataclass

from pydantic import ValidationError

from bot.cogs.registry import Press, on_press
from bot.delivery.interaction_context import InteractionContext
from bot.fights.scheduling.standing import FighterOrders, StandingOrders
from bot.fights.seen_fight import SeenFight
from bot.parsing.orders import OrdersReading, read, read_orders
from bot.text import lookup
from bot.text.refusals import explain
from bot.ui.card import Card, Controls
from bot.ui.orders import listing
from bot.ui.routes import by_ref, ref
from rules.model.sheet import names_of
from rules.model.values import Value
from rules.orders.parts import Orders
from rules.orders.precedence import in_working_order
from rules.orders.tactics import TACTICS
from rules.refusal import Refusal
from rules.visibility.view import FighterView


class Proposal(Value):
    """Typed orders that await a tap."""

    text: str
    reading: OrdersReading


@dataclass(frozen=True)
class OrdersRequest:
    """An interaction from someone who may give this fighter orders."""

    context: InteractionContext
    store: StandingOrders
    current: FighterOrders

    @classmethod
    async def of(
        cls, context: InteractionContext, seen_fight: SeenFight, name: str
    ) -> "OrdersRequest":
        fight_ref = seen_fight.fight_ref.any_prompt()
        store = StandingOrders(context.services.database, context.caller, fight_ref)
        return cls(context, store, await store.read(name))

    @classmethod
    async def typed(cls, context: InteractionContext, typed: str | None) -> "OrdersRequest":
        seen_fight = await context.seen_fight()
        return await cls.of(context, seen_fight, _meant(seen_fight, typed))

    @classmethod
    async def pressed(
        cls, context: InteractionContext, press: Press, who: str = ""
    ) -> "OrdersRequest":
        seen_fight = await context.seen_fight(press.fight_ref)
        fighter = by_ref(seen_fight.view.fighters, who or press.argument(0))
        return await cls.of(context, seen_fight, fighter.name)

    async def show(self, page: int = 0) -> None:
        await self.context.show(listing.listing(self.current, self.context.words, page))

    async def give(self, new: Orders, *others: str) -> None:
        names = [self.current.actor.name, *others]
        await self.store.give(names, new)
        await self.confirm(*others)

    async def confirm(self, *others: str) -> None:
        words = self.context.words
        current = await self.store.read(self.current.actor.name)
        news = words("standing-saved" if current.orders.orders else "standing-cleared")
        if others:
            news = words.join([news, words("standing-same-for", names=words.some_of(others))], " ")
        await self.context.show(listing.listing(current, words, news=news))

    async def read(self, text: str) -> Orders:
        return await asyncio.to_thread(read_orders, text, self.current.view, self.current.actor)

    async def write(self, text: str) -> None:
        """Saved only if wholly understood. Otherwise the text is kept, to be corrected."""
        view, actor = self.current.view, self.current.actor
        try:
            reading = await asyncio.to_thread(read, text, view, actor, self.current.next_turn)
        except Refusal as refusal:
            words, who = self.context.words, ref(self.current.actor.name)
            kept = await self.store.keep_draft({"text": text})
            controls = Controls(self.current.fight_ref)
            again = controls.button(words.plain("button-retype"), "orders-write", who, kept)
            why = f"🚫 {explain(refusal, words)}"
            await self.context.show(Card(why, [[again]]))
            return
        if reading.doubts or in_working_order(reading.orders, actor) != reading.orders:
            proposal = Proposal(text=text, reading=reading)
            await self.propose(
                reading, await self.store.keep_draft(proposal.model_dump(mode="json"))
            )
        else:
            await self.give(reading.orders)

    async def propose(self, reading: OrdersReading, draft_id: int, page: int = 0) -> None:
        card = listing.proposal(self.current, reading, draft_id, self.context.words, page)
        await self.context.show(card)

    async def proposed(self, draft_id: int) -> OrdersReading:
        try:
            return Proposal.model_validate(await self.store.draft(draft_id, Proposal)).reading
        except ValidationError:
            raise Refusal("orders-draft-gone") from None

    async def ask(self, refused: str | None = None) -> None:
        await self.context.ask(listing.form(self.current, self.context.words, refused))


def _candidates(seen_fight: SeenFight) -> list[FighterView]:
    if not seen_fight.own_fighters:
        raise Refusal("orders-no-fighter") if seen_fight.is_gm else Refusal("not-in-fight")
    return seen_fight.own_fighters


def _meant(seen_fight: SeenFight, typed: str | None) -> str:
    own = _candidates(seen_fight)
    if typed:
        return lookup.fighter(seen_fight.view, typed, own).name
    if len(own) > 1:
        raise Refusal("orders-whose", own=names_of(own))
    return own[0].name


def tactic_named(name: str) -> Orders:
    if name not in TACTICS:
        raise Refusal("bad-option", value=name)
    return TACTICS[name]


async def open_orders(
    context: InteractionContext, seen_fight: SeenFight, typed: str | None
) -> None:
    if not typed and len(own := _candidates(seen_fight)) > 1:
        await context.show(listing.whose(seen_fight.fight_ref.any_prompt(), own, context.words))
    else:
        await (await OrdersRequest.of(context, seen_fight, _meant(seen_fight, typed))).show()


async def offer_again(context: InteractionContext) -> None:
    """To a player who has just joined: the orders that their fighters had last time."""
    seen_fight = await context.seen_fight()
    for fighter in seen_fight.view.fighters:
        if fighter.seat in seen_fight.view.viewer.seats:
            current = (await OrdersRequest.of(context, seen_fight, fighter.name)).current
            if current.earlier.orders:
                await context.show(listing.listing(current, context.words), replace=False)


async def give_to_each(context: InteractionContext, typed: str | None, new: Orders) -> None:
    seen_fight = await context.seen_fight()
    named = lookup.several(seen_fight.view, typed, _candidates(seen_fight)) if typed else ()
    first, *others = dict.fromkeys(named or [_meant(seen_fight, None)])
    await (await OrdersRequest.of(context, seen_fight, first)).give(new, *others)


@on_press("my-orders")
async def my_orders(context: InteractionContext, press: Press) -> None:
    await open_orders(context, await context.seen_fight(press.fight_ref), None)


@on_press("orders-whose")
async def whose(context: InteractionContext, press: Press) -> None:
    await (await OrdersRequest.pressed(context, press, press.value)).show()


@on_press("orders", OrdersRequest.pressed)
async def show(request: OrdersRequest, press: Press) -> None:
    await request.show(press.number(1))


@on_press("orders-tactic", OrdersRequest.pressed)
async def tactic(request: OrdersRequest, press: Press) -> None:
    await request.give(tactic_named(press.value))


@on_press("orders-clear", OrdersRequest.pressed)
async def clear(request: OrdersRequest, press: Press) -> None:
    await request.give(Orders())


@on_press("orders-reuse", OrdersRequest.pressed)
async def reuse(request: OrdersRequest, press: Press) -> None:
    earlier = request.current.earlier
    await (request.give(earlier) if earlier.orders else request.show())


@on_press("orders-write", OrdersRequest.pressed)
async def write(request: OrdersRequest, press: Press) -> None:
    kept = press.number(1)
    await request.ask((await request.store.draft(kept)).get("text") if kept else None)


@on_press("orders-written", OrdersRequest.pressed)
async def written(request: OrdersRequest, press: Press) -> None:
    await request.write(press.text("orders"))


@on_press("orders-proposed", OrdersRequest.pressed)
async def proposed(request: OrdersRequest, press: Press) -> None:
    await request.propose(await request.proposed(press.number(1)), press.number(1), press.number(2))


@on_press("orders-keep", OrdersRequest.pressed)
async def keep(request: OrdersRequest, press: Press) -> None:
    orders = (await request.proposed(press.number(1))).orders
    if press.argument(2) == "sorted":
        orders = in_working_order(orders, request.current.actor)
    await request.give(orders)


@on_press("orders-sort", OrdersRequest.pressed)
async def sort(request: OrdersRequest, press: Press) -> None:
    await request.store.sort(request.current.actor.name, press.argument(1))
    await request.confirm()
