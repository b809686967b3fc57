"""Joining a fight: with the active character, another one, or a ready-made hero."""

from bot.cogs import shelves
from bot.cogs.orders.standing import offer_again
from bot.cogs.registry import Press, on_press
from bot.cogs.shelves import Found, reading
from bot.delivery.exchange import Exchange
from bot.fights import characters, joining
from bot.fights.caller import Stamp
from bot.fights.joining import Joining
from bot.fights.library import Library
from bot.fights.sitting import Sitting
from bot.storage.sheets import Record
from bot.text.words import HEROES
from bot.ui import lobby
from bot.ui.screen import Screen
from rules.refusal import Refusal


async def join_by_default(exchange: Exchange, sitting: Sitting, side: str) -> None:
    """With the active character. Someone who has none, or who already plays, gets to choose."""
    if sitting.duellists and exchange.caller.user_id not in sitting.duellists:
        raise Refusal("not-a-duellist")
    async with reading(exchange) as library:
        own = await library.characters()
    active, seats = characters.active_among(own), sitting.view.viewer.seats
    if active is None or any(fighter.seat in seats for fighter in sitting.view.fighters):
        await exchange.show(lobby.heroes(sitting, side, own, exchange.words))
    elif await join_as(exchange, sitting.stamp.any_prompt(), active, side):
        await exchange.show(lobby.joined(sitting, active, side, exchange.words), replace=False)


async def join_as(exchange: Exchange, stamp: Stamp, found: Found, side: str) -> bool:
    """A character who is down does not join before its player has been asked about resting."""
    async with reading(exchange) as library:
        if not isinstance(found, Record):
            key = found.key
            found = next((r for r in await library.characters() if r.hero == key), found)
        down = isinstance(found, Record) and not (found.hp_left or await library.fighting_in(found))
    if down and isinstance(found, Record):
        await exchange.show(lobby.downed(stamp, found, side, exchange.words))
        return False

    async def pick(library: Library) -> Record:
        if isinstance(found, Record):
            return await characters.character(library, found.id)
        return await characters.adopt(library, found)

    await enter(exchange, stamp, Joining(pick, side))
    return True


async def enter(
    exchange: Exchange, stamp: Stamp, entry: Joining, then: Screen | None = None
) -> None:
    await exchange.change(stamp, entry, then=then)
    if entry.copies:
        told = exchange.words("joined-as-copy", names=exchange.words.some_of(entry.copies))
        await exchange.show(Screen(told), replace=False)
    await offer_again(exchange)


@on_press("join")
async def join(exchange: Exchange, press: Press) -> None:
    await join_by_default(exchange, await exchange.sitting(press.route.stamp), HEROES)


@on_press("hero")
async def hero(exchange: Exchange, press: Press) -> None:
    """A button names a ready-made hero, and a menu one of the caller's characters."""
    route = press.route
    async with reading(exchange) as library:
        found = await shelves.picked(library, "characters", press.value or route.argument(0))
    await join_as(exchange, route.stamp, found, route.tail(1))


@on_press("join_down")
async def join_down(exchange: Exchange, press: Press) -> None:
    route = press.route

    async def pick(library: Library) -> Record:
        record = await characters.character(library, route.number(0))
        return await characters.rest(library, record) if route.number(1) else record

    await enter(exchange, route.stamp, Joining(pick, route.tail(2)))


@on_press("swap")
async def swap(exchange: Exchange, press: Press) -> None:
    sitting = await exchange.sitting(press.route.stamp)
    async with reading(exchange) as library:
        picker = lobby.heroes(
            sitting, press.route.tail(0), await library.characters(), exchange.words
        )
    await exchange.change(press.route.stamp, joining.withdraw, then=picker)
