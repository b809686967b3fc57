"""Ending a fight: its GM reviews the summary, adjusts XP, hands out loot, and confirms."""

from pydantic import TypeAdapter

from bot.cogs import duel
from bot.cogs.registry import Press, on_press
from bot.cogs.shelves import keeping_typed, reading, typed_before, writing
from bot.delivery.exchange import Exchange
from bot.fights import closing, operations
from bot.fights.caller import Stamp
from bot.fights.closing import Share
from bot.fights.library import Library
from bot.text.loot import Reward, read_loot
from bot.text.refusals import refusing_invalid
from bot.ui import ending, inputs
from bot.ui.routes import ref
from bot.ui.screen import Controls
from rules.refusal import Refusal
from rules.values import Amount

_XP: TypeAdapter[int] = TypeAdapter(Amount)


async def review(exchange: Exchange, stamp: Stamp | None = None, page: int = 0) -> None:
    sitting = await exchange.sitting(stamp)
    if sitting.duellists:
        await duel.offer_to_end(exchange, sitting)
        return
    async with reading(exchange) as library:
        fight = sitting.stamp.any_prompt()
        shares = await closing.gm_shares(library.connection, exchange.caller, fight)
    await exchange.show(ending.review(sitting, shares, exchange.words, page))


async def _share(library: Library, press: Press) -> Share:
    for share in await closing.gm_shares(library.connection, library.caller, press.route.stamp):
        if ref(share.key) == (press.value or press.route.argument(1)):
            return share
    raise Refusal("stale")


@on_press("end")
async def end(exchange: Exchange, press: Press) -> None:
    await review(exchange, press.route.stamp, press.route.number(0))


@on_press("reward")
async def reward(exchange: Exchange, press: Press) -> None:
    async with reading(exchange) as library:
        share, typed = await _share(library, press), await typed_before(library, press)
    await exchange.ask(
        ending.reward_form(Controls(press.route.stamp), share, typed, exchange.words)
    )


@on_press("rewarded")
async def rewarded(exchange: Exchange, press: Press) -> None:
    async with keeping_typed(exchange, press, "reward"):
        async with writing(exchange) as library:
            share = await _share(library, press)
            with refusing_invalid("xp"):
                xp = _XP.validate_python(inputs.number(press.text("xp")))
            with refusing_invalid():
                given = Reward(extra_xp=xp - share.fighter.xp, loot=read_loot(press.text("loot")))
            await closing.promise(library.connection, press.route.stamp, share, given)
        await review(exchange, press.route.stamp)


@on_press("close")
async def close(exchange: Exchange, press: Press) -> None:
    await exchange.change(press.route.stamp, operations.end)
