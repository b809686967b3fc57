"""`/gm give` and `/gm take` on kept characters: outside a fight, and for what never enters one."""

from contextlib import suppress
from typing import Any

from bot.cogs.gm import acts
from bot.cogs.gm.base import GmRequest
from bot.cogs.gm.targets import GmTargets
from bot.cogs.party import give as kept
from bot.cogs.party import who
from bot.cogs.party.suggest_things import fight_here
from bot.delivery.interaction_context import InteractionContext
from bot.party import fighters, giving
from bot.party.giving import Trader
from bot.sheets import loot
from bot.text.baggage.coins import is_coins
from bot.ui.card import Card
from rules.model.sheet import names_of
from rules.refusal import Refusal


async def give(
    context: InteractionContext, whom: str, item: str, count: int, details: dict[str, Any]
) -> None:
    if not (request := await _request(context)):
        sheet_ids = [record.id for record in await who.read(context, whom)]
        await context.publish(await kept.grant(context, sheet_ids, item, count, details))
        return
    chosen = request.several(whom)
    if details or not _has_coins(item):
        await acts.give(request, chosen, item, count, details)
        return
    if context.caller.server.approval:  # anyone may be running this fight
        context.caller.require_server_gm()
    sheet_ids = _ids(await _traders(request, chosen), chosen)
    await _tell(context, await kept.grant(context, sheet_ids, item, count, details))


async def take(context: InteractionContext, whom: str, item: str, count: int | None) -> None:
    if not (request := await _request(context)):
        sheet_ids = [record.id for record in await who.read(context, whom)]
        await context.publish(await kept.confiscate(context, sheet_ids, item, count))
        return
    chosen, coins = request.several(whom), _has_coins(item)
    if coins:
        context.caller.require_server_gm()
    traders = await _traders(request, chosen) if context.caller.is_server_gm else []
    carried = [each for each in traders if each.record and giving.is_baggage(each, item)]
    if coins or (carried and not _in_use(traders, item)):
        await _tell(context, await kept.confiscate(context, _ids(carried, chosen), item, count))
    else:
        await acts.take(request, chosen, item, count)


async def _request(context: InteractionContext) -> GmRequest | None:
    """None outside a fight, for a GM of the server."""
    if seen_fight := await fight_here(context.interaction):
        seen_fight.require_gm()
        return GmRequest(context, seen_fight)
    context.caller.require_server_gm()
    return None


def _has_coins(typed: str) -> bool:
    listed: list[bool] = []
    with suppress(Refusal):  # the name of one thing need not read as a list
        listed = [is_coins(each.name) for each in loot.read_loot(typed)]
    if any(listed) and not all(listed):
        raise Refusal("coins-apart")
    return any(listed)


def _in_use(traders: list[Trader], typed: str) -> bool:
    for trader in traders:
        with suppress(Refusal):
            if giving.hand_over(trader, typed, None):
                return True
    return False


async def _traders(request: GmRequest, chosen: GmTargets) -> list[Trader]:
    async with request.context.read_library() as library:
        return [
            Trader(await fighters.character_of(library, request.seen_fight, each), each, True)
            for each in chosen.fighters
        ]


def _ids(traders: list[Trader], chosen: GmTargets) -> list[int]:
    """A group passes over those who have no kept character. One who was named must have one."""
    kept_as = {t.fighter.name: t.record.id for t in traders if t.fighter and t.record}
    for name in names_of(chosen.fighters):
        if name not in kept_as and (name not in chosen.grouped or not kept_as):
            raise Refusal("no-baggage", name=name)
    return list(kept_as.values())


async def _tell(context: InteractionContext, card: Card) -> None:
    """Privately first: a public reply shows the options, which may name a hidden fighter."""
    await context.show(Card(context.words("trade-no-undo")))
    await context.publish(card)
