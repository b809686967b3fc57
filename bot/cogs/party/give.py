"""`/give`, and `/gm give` and `/gm take` where they reach kept characters."""

from collections.abc import Sequence
from typing import Any

from discord import app_commands

from bot.cogs.base import valid_text
from bot.cogs.party import suggest_things
from bot.cogs.registry import Cog, slash
from bot.cogs.suggestion_labels import suggests
from bot.cogs.turn.turn import Turn
from bot.delivery.interaction_context import InteractionContext
from bot.party import giving, trade
from bot.text.refusals import refusing_invalid
from bot.text.words import Words
from bot.ui.card import Card
from bot.ui.party import trade as cards
from rules.model.commands import HandOver
from rules.refusal import Refusal


class Giving(Cog):
    @slash()
    @app_commands.guild_only
    @app_commands.rename(as_="as")
    @suggests(item=suggest_things.to_give, to=suggest_things.takers, as_=suggest_things.givers)
    async def give(
        self,
        context: InteractionContext,
        item: str,
        to: str,
        count: int | None = None,
        as_: str | None = None,
        rp: str | None = None,
    ) -> None:
        await give(context, item, to, count, as_, rp)


async def give(
    context: InteractionContext,
    typed: str,
    to: str,
    count: int | None,
    as_: str | None,
    rp: str | None,
) -> None:
    rp, seen_fight = valid_text(rp, "rp"), await suggest_things.fight_here(context.interaction)
    async with context.read_library() as library:
        giver = await giving.giver(library, seen_fight, as_)
        taker = await giving.taker(library, seen_fight, to, giver)
    if seen_fight and giver.fighter and taker.fighter and (giver.begun or not giver.record):
        if giver.fighter.name == taker.fighter.name:
            raise Refusal("give-to-self", name=giver.fighter.name)
        if handed := giving.hand_over(giver, typed, count):
            by, target = giver.fighter.name, taker.fighter.name
            with refusing_invalid():
                command = HandOver(by=by, item=handed.name, target=target, count=handed.count or 1)
            await Turn.of(context, seen_fight, by, rp=rp).play(command)
            return
    if not (giver.record and taker.record):
        fighter = taker.fighter if giver.record else giver.fighter
        reason = "no-baggage" if giver.record else "baggage-not-yours"
        raise Refusal(reason, name=fighter.name if fighter else to)
    async with context.write_library() as library:
        lost, gained = await trade.give(library, giver.record.id, taker.record.id, typed, count)
        portrait = await library.portrait(lost.record.sheet)
    await context.publish(cards.gift(lost, gained, rp, portrait, Words(context.caller.language)))


async def grant(
    context: InteractionContext,
    sheet_ids: Sequence[int],
    typed: str,
    count: int,
    details: dict[str, Any],
) -> Card:
    """The caller has been authorised. Gives the card for the channel."""
    async with context.write_library() as library:
        with refusing_invalid():
            moved = await trade.grant(library, sheet_ids, typed, count, details)
    return cards.by_gm(moved, Words(context.caller.language), gained=True)


async def confiscate(
    context: InteractionContext, sheet_ids: Sequence[int], typed: str, count: int | None
) -> Card:
    async with context.write_library() as library:
        moved = await trade.confiscate(library, sheet_ids, typed, count)
    return cards.by_gm(moved, Words(context.caller.language), gained=False)
