"""The buttons around a fight: adding foes, beginning, looking."""

from bot.cogs import shelves
from bot.cogs.registry import Press, on_press
from bot.delivery.exchange import Exchange
from bot.fights import encounters, lineup, operations
from bot.text.words import FOES
from bot.ui import lobby, tracker
from bot.ui.routes import Route, by_ref
from bot.ui.screen import Screen
from rules.gm_commands import Entrant


def _pack(route: Route) -> tuple[int, bool]:
    """How many, and whether they play themselves."""
    return route.number(0) or 1, route.argument(1) != "0"


async def _foes_picker(exchange: Exchange, route: Route) -> Screen:
    sitting, words = await exchange.sitting(route.stamp), exchange.words
    sitting.require_gm()
    async with shelves.reading(exchange) as library:
        kept = await library.listed("bestiary")
        offers = await encounters.offers(library, words.language)
    count, auto = _pack(route)
    return lobby.foes(sitting, kept, offers, words, count=count, auto=auto, page=route.number(2))


@on_press("foes")
async def foes(exchange: Exchange, press: Press) -> None:
    await exchange.show(await _foes_picker(exchange, press.route))


@on_press("foe")
async def foe(exchange: Exchange, press: Press) -> None:
    again, (count, auto) = await _foes_picker(exchange, press.route), _pack(press.route)
    async with shelves.reading(exchange) as library:
        sheet = (await shelves.picked(library, "bestiary", press.value)).sheet
    operation = lineup.add(Entrant(side=FOES, sheet=sheet, secret=True, auto=auto), count)
    await exchange.change(press.route.stamp, operation, then=again)


@on_press("foes_encounter")
async def encounter(exchange: Exchange, press: Press) -> None:
    again, (_, auto) = await _foes_picker(exchange, press.route), _pack(press.route)
    await exchange.change(press.route.stamp, encounters.add(press.value, auto=auto), then=again)


@on_press("begin")
async def begin(exchange: Exchange, press: Press) -> None:
    await exchange.change(press.route.stamp, operations.begin(None))


@on_press("status")
async def status(exchange: Exchange, press: Press) -> None:
    sitting, route = await exchange.sitting(press.route.stamp), press.route
    only = by_ref(sitting.view.fighters, route.argument(0)).name if route.argument(0) else None
    page = route.number(1) if route.arguments else None
    await exchange.show(tracker.status(sitting, exchange.words, page, only))


@on_press("cancel")
async def cancel(exchange: Exchange, press: Press) -> None:
    await exchange.show(Screen(exchange.words("cancelled")))
