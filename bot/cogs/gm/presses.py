"""The buttons of rulings, of corrections and of the log."""

from dataclasses import replace
from typing import get_args

from pydantic import TypeAdapter

from bot.cogs.gm.base import Chair
from bot.cogs.registry import Press, on_press
from bot.delivery.exchange import Exchange
from bot.fights import interventions, undo
from bot.fights.history import History
from bot.fights.service import Operation
from bot.text import ready_effects
from bot.text.notes import Verdict
from bot.text.refusals import refusing_invalid
from bot.ui import history
from bot.ui.routes import by_ref
from bot.ui.rulings import Panel
from bot.ui.screen import Screen
from rules.gm_commands import CallTest, Disarm, GiveEffect, RollHp
from rules.refusal import Refusal
from rules.values import FreeText

_TEXT: TypeAdapter[str] = TypeAdapter(FreeText)


def ruling_text(typed: str | None) -> str | None:
    with refusing_invalid("text"):
        return _TEXT.validate_python(typed) if typed and typed.strip() else None


async def _panel(exchange: Exchange, press: Press, reference: str = "") -> Panel:
    """The panel that was pressed, or a new one for the fighter with this reference."""
    route = press.route
    chair = await Chair.of(exchange.interaction, route.stamp)
    fighter = by_ref(chair.sitting.view.fighters, reference or route.argument(0))
    moves = await chair.history.moves(route.stamp) if reference else route.number(1)
    return Panel(chair.sitting, fighter, moves, exchange.words)


async def _decide(
    exchange: Exchange, panel: Panel, operation: Operation, then: Screen | None = None
) -> None:
    await Chair(exchange, panel.sitting).run(interventions.once(operation, panel.moves), then)


@on_press("rule-attempt")
async def attempt(exchange: Exchange, press: Press) -> None:
    await exchange.show((await _panel(exchange, press, press.route.argument(0))).attempt())


@on_press("rule-consequence")
async def consequence(exchange: Exchange, press: Press) -> None:
    panel = await _panel(exchange, press, press.value or press.route.argument(0))
    await exchange.show(panel.consequence())


@on_press("rule-test")
async def test(exchange: Exchange, press: Press) -> None:
    panel = await _panel(exchange, press)
    with refusing_invalid():
        command = CallTest(target=panel.fighter.name, characteristic=press.value)
    again = replace(panel, moves=panel.moves + 1).attempt()
    await _decide(exchange, panel, interventions.order(command), again)


@on_press("rule-verdict")
async def verdict(exchange: Exchange, press: Press) -> None:
    panel = await _panel(exchange, press)
    chosen = next((v for v in get_args(Verdict) if v == press.route.argument(2)), None)
    if chosen is None:
        raise Refusal("unknown-button")
    await _decide(exchange, panel, interventions.rule(panel.fighter.name, chosen, None))


@on_press("rule-effect")
async def effect(exchange: Exchange, press: Press) -> None:
    panel = await _panel(exchange, press)
    ready = ready_effects.effects(exchange.caller.language, panel.sitting.view.house)
    if press.value not in ready:
        raise Refusal("unknown-button")
    command = GiveEffect(target=panel.fighter.name, effect=ready[press.value])
    await _decide(exchange, panel, interventions.order(command))


@on_press("rule-disarm")
async def disarm(exchange: Exchange, press: Press) -> None:
    panel = await _panel(exchange, press)
    await _decide(exchange, panel, interventions.order(Disarm(target=panel.fighter.name)))


@on_press("rule-describe")
async def describe(exchange: Exchange, press: Press) -> None:
    await exchange.ask((await _panel(exchange, press)).form())


@on_press("rule-described")
async def described(exchange: Exchange, press: Press) -> None:
    panel = await _panel(exchange, press)
    name, text = panel.fighter.name, ruling_text(press.text("text"))
    with refusing_invalid():
        rolls = [
            RollHp(do=do, target=name, amount=press.text(do))
            for do in ("damage", "heal")
            if press.text(do).strip()
        ]
    if not (text or rolls):
        raise Refusal("nothing-given")
    await _decide(exchange, panel, interventions.rule(name, None, text, *rolls))


@on_press("correct")
async def correct(exchange: Exchange, press: Press) -> None:
    chair = await Chair.of(exchange.interaction, press.route.stamp)
    await chair.run(undo.correct(press.route.number(0), press.route.argument(1)))


@on_press("log")
async def log(exchange: Exchange, press: Press) -> None:
    route = press.route
    reader = History(exchange.services.database, exchange.caller)
    excerpt = await reader.excerpt(route.number(0), route.stamp)
    await exchange.show(history.log_page(excerpt, route.number(1), exchange.words))
