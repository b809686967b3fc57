"""Ending a fight: its GM reviews the summary, adjusts XP, hands out loot, and confirms."""

from contextlib import suppress

from pydantic import TypeAdapter

from bot.caller import FightRef
from bot.cogs.registry import Press, on_press, on_press_change
from bot.cogs.setup import duel
from bot.cogs.sheets.sheet_commands import keeping_typed, typed_before
from bot.delivery import failures
from bot.delivery.interaction_context import InteractionContext
from bot.events import Reward
from bot.fights.play import abandoning, closing, operations, promises
from bot.fights.play.closing import Share
from bot.sheets.loot import read_loot
from bot.text.refusals import refusing_invalid
from bot.text.words import Words
from bot.ui import inputs, rendering
from bot.ui.card import Card, Controls
from bot.ui.gm.buttons import to_panel
from bot.ui.routes import ref
from bot.ui.setup import ending
from rules.copying import replace
from rules.model.values import Amount
from rules.refusal import Refusal

_XP: TypeAdapter[int] = TypeAdapter(Amount)


async def review(
    context: InteractionContext, fight_ref: FightRef | None = None, page: int = 0, note: str = ""
) -> None:
    seen_fight = await context.seen_fight(fight_ref)
    if seen_fight.duellists:
        await duel.offer_to_end(context, seen_fight)
        return
    fight_ref = seen_fight.fight_ref.any_prompt()
    shares = await context.services.fights.read(context.caller, fight_ref, closing.gm_shares)
    card = ending.review(seen_fight, shares, context.words, page, note)
    if await context.services.fights.read(context.caller, fight_ref, closing.gains_wait):
        card = replace(card, small_print=context.words("ending-gains-wait"))
    await context.show(card)


async def _share(context: InteractionContext, press: Press) -> Share:
    fights = context.services.fights
    for share in await fights.read(context.caller, press.fight_ref, closing.gm_shares):
        if ref(share.key) == (press.value or press.argument(1)):
            return share
    raise Refusal("stale")


@on_press("end")
async def end(context: InteractionContext, press: Press) -> None:
    await review(context, press.fight_ref, press.number(0))


@on_press("end-cancel")
async def cancel(context: InteractionContext, press: Press) -> None:
    dropped = await promises.drop_promises(
        context.services.database, context.caller, press.fight_ref
    )
    text = context.words("cancelled-rewards" if dropped else "cancelled")
    await context.show(Card(text, [[to_panel(press.fight_ref, context.words)]]))


@on_press("reward")
async def reward(context: InteractionContext, press: Press) -> None:
    share, typed = await _share(context, press), await typed_before(context, press)
    controls = Controls(press.fight_ref)
    await context.ask(ending.reward_form(controls, share, typed, context.words))


@on_press("rewarded")
async def rewarded(context: InteractionContext, press: Press) -> None:
    async with keeping_typed(context, press, "reward"):
        share, fight_ref = await _share(context, press), press.fight_ref
        with refusing_invalid("xp"):
            xp = _XP.validate_python(inputs.number(press.text("xp")))
        with refusing_invalid():
            reward = Reward(extra_xp=xp - share.fighter.xp, loot=read_loot(press.text("loot")))
        await promises.promise(
            context.services.database, context.caller, fight_ref, share.key, reward
        )
        await review(context, fight_ref)


@on_press("share")
async def share(context: InteractionContext, press: Press) -> None:
    shares = await context.services.fights.read(context.caller, press.fight_ref, closing.gm_shares)
    if not shares:
        raise Refusal("stale")
    typed = await typed_before(context, press)
    await context.ask(ending.share_form(Controls(press.fight_ref), shares, typed, context.words))


@on_press("shared")
async def shared(context: InteractionContext, press: Press) -> None:
    caller, fight_ref = context.caller, press.fight_ref
    async with keeping_typed(context, press, "share"):
        shares = await context.services.fights.read(caller, fight_ref, closing.gm_shares)
        among = [each.key for each in shares if ref(each.key) in press.fields.get("among", ())]
        with refusing_invalid("xp"):
            xp = _XP.validate_python(inputs.number(press.text("xp")) or 0)
        with refusing_invalid():
            done = await promises.share_out(
                context.services.database,
                caller,
                fight_ref,
                press.argument(1),
                xp=xp,
                text=press.text("loot"),
                among=among,
            )
        await review(context, fight_ref, note=ending.shared_note(done, context.words))


async def offer_to_abandon(context: InteractionContext) -> None:
    """`/init end` for a fight that cannot be read."""
    fight_ref = await abandoning.abandonable(context.services.database, context.caller)
    label = context.words.plain("button-abandon")
    button = Controls(fight_ref).button(label, "abandon", style="danger")
    await context.show(Card(context.words("abandon-question"), [[button]]))


@on_press("abandon")
async def abandon(context: InteractionContext, press: Press) -> None:
    caller = context.caller
    tracker_id = await abandoning.abandon(context.services.database, caller, press.fight_ref)
    await context.show(Card(context.words("done")))
    channel = context.interaction.client.get_partial_messageable(caller.channel_id)
    with suppress(*failures.CALL_FAILED):
        await channel.send(**rendering.message(Card(Words(caller.language)("abandoned"))))
    if tracker_id:
        with suppress(*failures.CALL_FAILED):
            await channel.get_partial_message(tracker_id).unpin()


on_press_change("close", operations.end)
