"""The pickers that build one order."""

from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from bot.cogs.orders.standing import OrdersRequest
from bot.cogs.registry import Press, on_press
from bot.delivery.interaction_context import InteractionContext
from bot.fights.scheduling.standing import digest
from bot.text.refusals import refusing_invalid
from bot.ui import inputs
from bot.ui.orders.builder import OrderBuilder, OrderDraft
from bot.ui.orders.choices import READY, TYPED_COMBO, choices, chosen
from rules import limits
from rules.orders.parts import (
    MOST_CONDITIONS,
    AbilityIs,
    Condition,
    Cornered,
    EveryOtherRound,
    Give,
    Go,
    Order,
    StatusIs,
)
from rules.refusal import Refusal

_CONDITION: TypeAdapter[Condition] = TypeAdapter(Condition)
_STEPS = {"up": -1, "down": 1}


@dataclass(frozen=True)
class BuilderRequest:
    context: InteractionContext
    orders: OrdersRequest
    builder: OrderBuilder

    @classmethod
    async def pressed(cls, context: InteractionContext, press: Press) -> "BuilderRequest":
        request, draft_id = await OrdersRequest.pressed(context, press), press.number(1)
        try:
            draft = OrderDraft.model_validate(await request.store.draft(draft_id, OrderDraft))
        except ValidationError:
            raise Refusal("orders-draft-gone") from None
        return cls(context, request, OrderBuilder(request.current, draft, draft_id, context.words))

    @property
    def draft(self) -> OrderDraft:
        return self.builder.draft

    async def change(self, **changes: object) -> None:
        builder = await _keep(self.orders, self.draft.model_copy(update=changes))
        await self.context.show(builder.card())

    async def add(self, condition: Condition) -> None:
        if len(self.draft.when) == MOST_CONDITIONS:
            raise Refusal("orders-too-many-conditions", limit=MOST_CONDITIONS)
        await self.change(when=(*self.draft.when, condition))


async def _keep(request: OrdersRequest, draft: OrderDraft) -> OrderBuilder:
    draft_id = await request.store.keep_draft(draft.model_dump(mode="json"))
    return OrderBuilder(request.current, draft, draft_id, request.context.words)


@on_press("order-open", OrdersRequest.pressed)
async def open_order(request: OrdersRequest, press: Press) -> None:
    """The one chosen in the menu, or else a new one."""
    orders = request.current.orders
    draft = OrderDraft(shown=digest(orders))
    if press.value:
        places = {str(index): index for index in range(len(orders.orders))}
        if press.argument(1) != draft.shown or press.value not in places:
            raise Refusal("orders-changed")
        order = orders.orders[index := places[press.value]]
        draft = OrderDraft(shown=draft.shown, index=index, when=order.when, then=order.then)
    await request.context.show((await _keep(request, draft)).card())


@on_press("order", BuilderRequest.pressed)
async def show(request: BuilderRequest, press: Press) -> None:
    await request.context.show(request.builder.card())


@on_press("order-part", BuilderRequest.pressed)
async def show_picker(request: BuilderRequest, press: Press) -> None:
    await request.context.show(request.builder.picker(press.argument(2), press.number(3)))


@on_press("order-pick", BuilderRequest.pressed)
async def pick(request: BuilderRequest, press: Press) -> None:
    part = press.argument(2)
    deed = request.draft.then
    offered = choices(part, deed, request.orders.current, request.context.words.plain)
    value = chosen(offered, press.values)
    match part:
        case "action" if value == TYPED_COMBO:
            await request.context.ask(request.builder.combo_form())
        case "action" if isinstance(value, Go | Give):
            builder = await _keep(request.orders, request.draft.model_copy(update={"then": value}))
            await request.context.show(builder.picker("move" if isinstance(value, Go) else "item"))
        case "action" | "move":
            await request.change(then=value)
        case "condition":
            await _begin_condition(request, press.value)
        case "health":
            builder = await _keep(request.orders, request.draft.model_copy(update={"about": value}))
            await request.context.ask(builder.level_form(part))
        case "target" | "weapon" | "aim" | "martial_art" | "item" if deed:
            await request.change(then=deed.model_copy(update={part: value}))
        case _ if part in READY:
            await request.add(AbilityIs(ability=str(value), negated=part != "ready"))
        case _:
            status = part.removesuffix("-not")
            with refusing_invalid():
                condition = StatusIs(who=value, status=status, negated=status != part)
            await request.add(condition)


async def _begin_condition(request: BuilderRequest, check: str) -> None:
    if check in ("odd", "even"):
        await request.add(EveryOtherRound(odd=check == "odd"))
    elif check == "cornered":
        await request.add(Cornered())
    elif check in ("mana", "round"):
        await request.context.ask(request.builder.level_form(check))
    else:
        await request.context.show(request.builder.picker(check))


@on_press("order-level", BuilderRequest.pressed)
async def level(request: BuilderRequest, press: Press) -> None:
    check = press.argument(2)
    typed = press.text("amount")
    percent = check != "round" and (press.text("unit") == "percent" or "%" in typed)
    amount, most = inputs.number(typed), 100 if percent else limits.AMOUNT
    if not amount.isdecimal() or int(amount) > most:
        raise Refusal("orders-bad-amount", typed=typed, limit=most)
    fields = {"check": check, "compare": press.text("compare"), "amount": int(amount)}
    if check != "round":
        fields["percent"] = percent
    if check == "health":
        fields["who"] = request.draft.about
    with refusing_invalid():
        condition = _CONDITION.validate_python(fields)
    await request.add(condition)


@on_press("order-combo", BuilderRequest.pressed)
async def combo(request: BuilderRequest, press: Press) -> None:
    order, *others = (await request.orders.read(f"combo: {press.text('combo')}")).orders
    if others or order.when:
        raise Refusal("orders-one-combo")
    await request.change(then=order.then)


@on_press("order-uncondition", BuilderRequest.pressed)
async def drop_condition(request: BuilderRequest, press: Press) -> None:
    await request.change(when=request.draft.when[:-1])


@on_press("order-save", BuilderRequest.pressed)
async def save(request: BuilderRequest, press: Press) -> None:
    """Where it is, one place up or down, or nowhere."""
    way = press.argument(2)
    orders, draft = request.orders, request.draft
    order = Order(when=draft.when, then=draft.then) if draft.then and way != "delete" else None
    name, step = orders.current.actor.name, _STEPS.get(way, 0)
    await orders.store.put(name, draft.shown, draft.index, order, step)
    await orders.confirm()
