"""The pickers that build one order."""

from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from bot.cogs.orders.standing import Giver
from bot.cogs.registry import Press, on_press
from bot.delivery.exchange import Exchange
from bot.fights.standing import digest
from bot.text.refusals import refusing_invalid
from bot.ui import inputs
from bot.ui.orders.builder import Builder, Draft
from bot.ui.orders.choices import TYPED_COMBO, choices, chosen
from rules import limits
from rules.orders.parts import (
    MOST_CONDITIONS,
    MOST_ORDERS,
    Condition,
    EveryOtherRound,
    Order,
    Orders,
    StatusIs,
)
from rules.refusal import Refusal

_CONDITION: TypeAdapter[Condition] = TypeAdapter(Condition)
_STEPS = {"up": -1, "down": 1}


@dataclass(frozen=True)
class Bench:
    giver: Giver
    builder: Builder

    @classmethod
    async def pressed(cls, exchange: Exchange, press: Press) -> "Bench":
        giver, draft_id = await Giver.pressed(exchange, press), press.route.number(1)
        try:
            draft = Draft.model_validate(await giver.book.draft(draft_id))
        except ValidationError:
            raise Refusal("orders-draft-gone") from None
        return cls(giver, Builder(giver.briefing, draft, draft_id, exchange.words))

    @property
    def draft(self) -> Draft:
        return self.builder.draft

    async def change(self, **changes: object) -> None:
        builder = await _keep(self.giver, self.draft.model_copy(update=changes))
        await self.giver.exchange.show(builder.screen())

    async def add(self, condition: Condition) -> None:
        if len(self.draft.when) == MOST_CONDITIONS:
            raise Refusal("orders-too-many-conditions", limit=MOST_CONDITIONS)
        await self.change(when=(*self.draft.when, condition))


async def _keep(giver: Giver, draft: Draft) -> Builder:
    draft_id = await giver.book.keep_draft(draft.model_dump(mode="json"))
    return Builder(giver.briefing, draft, draft_id, giver.exchange.words)


@on_press("order-open")
async def open_order(exchange: Exchange, press: Press) -> None:
    """The one chosen in the menu, or else a new one."""
    giver = await Giver.pressed(exchange, press)
    orders = giver.briefing.orders
    draft = Draft(shown=digest(orders))
    if press.value:
        places = {str(index): index for index in range(len(orders.orders))}
        if press.route.argument(1) != draft.shown or press.value not in places:
            raise Refusal("orders-changed")
        order = orders.orders[index := places[press.value]]
        draft = Draft(shown=draft.shown, index=index, when=order.when, then=order.then)
    await exchange.show((await _keep(giver, draft)).screen())


@on_press("order")
async def show(exchange: Exchange, press: Press) -> None:
    await exchange.show((await Bench.pressed(exchange, press)).builder.screen())


@on_press("order-part")
async def show_picker(exchange: Exchange, press: Press) -> None:
    builder = (await Bench.pressed(exchange, press)).builder
    await exchange.show(builder.picker(press.route.argument(2), press.route.number(3)))


@on_press("order-pick")
async def pick(exchange: Exchange, press: Press) -> None:
    bench, part = await Bench.pressed(exchange, press), press.route.argument(2)
    deed = bench.draft.then
    value = chosen(choices(part, deed, bench.giver.briefing, exchange.words.plain), press.values)
    match part:
        case "action" if value == TYPED_COMBO:
            await exchange.ask(bench.builder.combo_form())
        case "action":
            await bench.change(then=value)
        case "condition":
            await _begin_condition(bench, press.value)
        case "health":
            builder = await _keep(bench.giver, bench.draft.model_copy(update={"about": value}))
            await exchange.ask(builder.level_form(part))
        case "target" | "weapon" | "aim" | "martial_art" if deed:
            await bench.change(then=deed.model_copy(update={part: value}))
        case _:
            status = part.removesuffix("-not")
            with refusing_invalid():
                condition = StatusIs(who=value, status=status, negated=status != part)
            await bench.add(condition)


async def _begin_condition(bench: Bench, check: str) -> None:
    exchange = bench.giver.exchange
    if check in ("odd", "even"):
        await bench.add(EveryOtherRound(odd=check == "odd"))
    elif check in ("mana", "round"):
        await exchange.ask(bench.builder.level_form(check))
    else:
        await exchange.show(bench.builder.picker(check))


@on_press("order-level")
async def level(exchange: Exchange, press: Press) -> None:
    bench, check = await Bench.pressed(exchange, press), press.route.argument(2)
    typed = press.text("amount")
    percent = check != "round" and (press.text("unit") == "percent" or "%" in typed)
    amount, most = inputs.number(typed), 100 if percent else limits.AMOUNT
    if not amount.isdecimal() or int(amount) > most:
        raise Refusal("orders-bad-amount", typed=typed, limit=most)
    fields = {"check": check, "compare": press.text("compare"), "amount": int(amount)}
    if check != "round":
        fields["percent"] = percent
    if check == "health":
        fields["who"] = bench.draft.about
    with refusing_invalid():
        condition = _CONDITION.validate_python(fields)
    await bench.add(condition)


@on_press("order-combo")
async def combo(exchange: Exchange, press: Press) -> None:
    bench = await Bench.pressed(exchange, press)
    order, *others = (await bench.giver.read(f"combo: {press.text('combo')}")).orders
    if others or order.when:
        raise Refusal("orders-one-combo")
    await bench.change(then=order.then)


@on_press("order-uncondition")
async def drop_condition(exchange: Exchange, press: Press) -> None:
    bench = await Bench.pressed(exchange, press)
    await bench.change(when=bench.draft.when[:-1])


@on_press("order-save")
async def save(exchange: Exchange, press: Press) -> None:
    """Where it is, one place up or down, or nowhere."""
    bench, way = await Bench.pressed(exchange, press), press.route.argument(2)
    giver, draft = bench.giver, bench.draft

    def edit(orders: Orders) -> Orders:
        listed = list(orders.orders)
        place = len(listed) if draft.index is None else draft.index
        del listed[place : place + 1]
        if draft.then and way != "delete":
            listed.insert(
                max(0, place + _STEPS.get(way, 0)), Order(when=draft.when, then=draft.then)
            )
        if len(listed) > MOST_ORDERS:
            raise Refusal("orders-too-many", limit=MOST_ORDERS)
        return Orders(orders=tuple(listed))

    await giver.book.amend(giver.briefing.actor.name, draft.shown, edit)
    await giver.confirm()
