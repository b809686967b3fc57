"""`/party rest` and `/party reward`."""

from discord.app_commands import Range

from bot.cogs.base import valid_text
from bot.cogs.party.base import PartyCog, party
from bot.cogs.party.who import Who, for_party, party_names, settle
from bot.cogs.registry import slash
from bot.cogs.suggestion_labels import suggests
from bot.delivery.interaction_context import InteractionContext, error_text
from bot.party import resting, rewarding
from bot.party.parties import PartyRequest
from bot.party.rewarding import Award
from bot.text.words import Words
from bot.ui.card import Card
from bot.ui.party import rest_and_reward as cards
from rules import limits


class RestAndReward(PartyCog):
    @slash(party)
    @suggests(who=party_names)
    async def rest(
        self, context: InteractionContext, who: Who | None = None, restock: bool = False
    ) -> None:
        context.caller.require_server_gm()
        what = context.words("rest-proposed-restock" if restock else "rest-proposed")
        await settle(context, "rest", who, what, restock=restock)

    @slash(party)
    @suggests(who=party_names)
    async def reward(
        self,
        context: InteractionContext,
        who: Who | None = None,
        xp: Range[int, -limits.AMOUNT, limits.AMOUNT] = 0,
        coins: Range[int, -limits.COINS, limits.COINS] = 0,
        items: Range[str, 1, 2000] = "",
        split: bool = False,
        reason: Range[str, 1, 200] | None = None,
    ) -> None:
        context.caller.require_server_gm()
        words, reason = context.words, valid_text(reason, "reason")
        summary = cards.summary(Award.read(xp, coins, items), words)
        what = words("reward-proposed-split" if split else "reward-proposed", what=summary)
        amounts = {"xp": xp, "coins": coins, "items": items}
        await settle(context, "reward", who, what, amounts=amounts, split=split, reason=reason)


@for_party("rest")
async def _rest(context: InteractionContext, request: PartyRequest) -> None:
    try:
        async with context.write_library() as library:
            done = await resting.rest(library, request, restock=request.options["restock"])
    except resting.NobodyRests as refusal:
        refused = error_text(refusal, context.words, None)
        await context.show(Card([refused, *cards.still_fighting(refusal.fighting, context.words)]))
    else:
        await context.publish(cards.rest(done, Words(context.caller.language)))


@for_party("reward")
async def _reward(context: InteractionContext, request: PartyRequest) -> None:
    options = request.options
    award = Award.read(**options["amounts"])
    async with context.write_library() as library:
        done = await rewarding.reward(library, request, award, split=options["split"])
    await context.publish(cards.reward(done, options["reason"], Words(context.caller.language)))
    if done.short:
        await context.show(cards.shortfall(done, context.words))
