"""The buttons around a fight: joining, adding foes, beginning, looking, ending."""

from bot.cogs.registry import Press, on_press
from bot.delivery.exchange import Exchange
from bot.fights import lineup, operations
from bot.fights.service import Operation
from bot.text import ready_made
from bot.text.ready_made import ReadyMade
from bot.text.refusals import refusing_invalid
from bot.text.words import FOES, HEROES
from bot.ui import lobby, tracker
from bot.ui.routes import by_ref
from bot.ui.screen import Screen
from rules.gm_commands import Entrant
from rules.refusal import Refusal


def joining(hero: ReadyMade, side: str) -> Operation:
    with refusing_invalid():
        first, *companions = (Entrant(side=side, sheet=s) for s in (hero.sheet, *hero.companions))
    return lineup.join(first, companions)


def _from_shelf(exchange: Exchange, which: ready_made.Shelf, key: str) -> ReadyMade:
    entry = ready_made.shelf(which, exchange.caller.language).get(key)
    if entry is None:
        raise Refusal("unknown-button")
    return entry


@on_press("join")
async def join(exchange: Exchange, press: Press) -> None:
    sitting = await exchange.sitting(press.route.stamp)
    await exchange.show(lobby.heroes(sitting, HEROES, exchange.words))


@on_press("hero")
async def hero(exchange: Exchange, press: Press) -> None:
    chosen = _from_shelf(exchange, "heroes", press.route.argument(0))
    await exchange.change(press.route.stamp, joining(chosen, press.route.tail(1)))


@on_press("foes")
async def foes(exchange: Exchange, press: Press) -> None:
    sitting = await exchange.sitting(press.route.stamp)
    sitting.require_gm()
    count, auto = press.route.number(0) or 1, press.route.argument(1) != "0"
    await exchange.show(lobby.foes(sitting, count, exchange.words, auto=auto))


@on_press("foe")
async def foe(exchange: Exchange, press: Press) -> None:
    sitting = await exchange.sitting(press.route.stamp)
    count, auto = press.route.number(0), bool(press.route.number(1))
    sheet = _from_shelf(exchange, "monsters", press.value).sheet
    operation = lineup.add(Entrant(side=FOES, sheet=sheet, secret=True, auto=auto), count)
    again = lobby.foes(sitting, count, exchange.words, auto=auto)
    await exchange.change(press.route.stamp, operation, then=again)


@on_press("begin")
async def begin(exchange: Exchange, press: Press) -> None:
    await exchange.change(press.route.stamp, operations.begin(None))


@on_press("status")
async def status(exchange: Exchange, press: Press) -> None:
    sitting, route = await exchange.sitting(press.route.stamp), press.route
    only = by_ref(sitting.view.fighters, route.argument(0)).name if route.argument(0) else None
    page = route.number(1) if route.arguments else None
    await exchange.show(tracker.status(sitting, exchange.words, page, only))


@on_press("end")
async def end(exchange: Exchange, press: Press) -> None:
    sitting = await exchange.sitting(press.route.stamp)
    sitting.require_gm()
    await exchange.show(lobby.end_confirmation(sitting, exchange.words))


@on_press("close")
async def close(exchange: Exchange, press: Press) -> None:
    await exchange.change(press.route.stamp, operations.end)


@on_press("cancel")
async def cancel(exchange: Exchange, press: Press) -> None:
    await exchange.show(Screen(exchange.words("cancelled")))
