"""Spending XP, from a character's card."""

from bot.cogs.base import valid_name
from bot.cogs.registry import Press, on_press
from bot.delivery.interaction_context import InteractionContext
from bot.party import spending
from bot.party.spending import Quote
from bot.ui.card import Controls, RefusalWithButtons
from bot.ui.party import spending as cards
from rules import progress
from rules.refusal import Refusal


@on_press("xp")
async def show_offers(context: InteractionContext, press: Press) -> None:
    buyer = await context.from_library(spending.spender, press.number(0))
    await context.show(cards.offers(buyer, context.words))


@on_press("xp_pick")
async def pick(context: InteractionContext, press: Press) -> None:
    key, _, name = press.value.partition(":")
    if key != "new_skill":
        await _ask_to_confirm(context, press, key, name)
        return
    buyer = await context.from_library(spending.spender, press.number(0))
    progress.check(buyer.upgrade(key, ""), 1, buyer.xp)
    await context.ask(cards.skill_form(buyer.record.id, context.words))


@on_press("xp_skill")
async def skill_named(context: InteractionContext, press: Press) -> None:
    await _ask_to_confirm(context, press, "new_skill", valid_name(press.text("name")))


@on_press("xp_steps")
async def steps_chosen(context: InteractionContext, press: Press) -> None:
    steps = int(press.value) if press.value.isdecimal() else 1
    await _ask_to_confirm(context, press, press.argument(1), press.tail(2), steps)


async def _ask_to_confirm(
    context: InteractionContext, press: Press, key: str, name: str, steps: int = 1
) -> None:
    buyer = await context.from_library(spending.spender, press.number(0))
    upgrade = buyer.upgrade(key, name)
    buyer.check(upgrade, steps)
    await context.show(cards.confirmation(buyer, upgrade, steps, context.words))


@on_press("xp_buy")
async def buy(context: InteractionContext, press: Press) -> None:
    words, sheet_id = context.words, press.number(0)
    quote = Quote(press.argument(1), press.tail(5), *map(press.number, (2, 3, 4)))
    try:
        async with context.write_library() as library:
            upgrade = await spending.buy(library, sheet_id, quote)
            buyer = await spending.spender(library, sheet_id)
    except Refusal as refusal:
        if refusal.reason == "sheet-gone":
            raise
        again = Controls().button(words.plain("button-spend"), "xp", sheet_id)
        raise RefusalWithButtons(refusal, [again]) from None
    note = words("spend-bought", change=cards.change(upgrade, quote, words), xp=quote.cost)
    await context.show(cards.offers(buyer, words, note))
