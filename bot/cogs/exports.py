"""A fight as a file, from `/init log` or from the button under its summary."""

from typing import Literal, get_args

import discord

from bot.cogs.registry import Press, on_press
from bot.delivery.exchange import Exchange
from bot.fights.caller import Stamp
from bot.fights.chronicle import Chronicle
from bot.text import story
from bot.text.packing import packed
from bot.text.scenario.export import export
from bot.ui import history
from bot.ui.screen import Screen
from rules.refusal import Refusal

Export = Literal[story.Format, "scenario"]

_SUFFIXES: dict[story.Format, str] = {"markdown": "md", "bbcode": "txt", "html": "html"}


async def send(exchange: Exchange, wanted: str, stamp: Stamp | None = None) -> None:
    services, words = exchange.services, exchange.words
    if wanted not in get_args(Export):
        raise Refusal("bad-option", value=wanted)
    await exchange.replies.defer()
    chronicle, stem = Chronicle(services.database, exchange.caller, stamp), words("export-stem")
    with services.exports.held_by(exchange.caller):
        if form := next((form for form in _SUFFIXES if form == wanted), None):
            told, name = await chronicle.story(), f"{stem}.{_SUFFIXES[form]}"
            secret = told.view.viewer.gm
            file = await services.workers.run(
                packed, name, story.written, told, form, words.language
            )
        else:
            played = await chronicle.played()
            secret = played.opened.scene.refereed
            file = await services.workers.run(packed, f"{stem}.json", export, played)
    lines = [words(f"export-ready-{wanted}"), words("export-secret") if secret else ""]
    try:
        await exchange.show(Screen(words.join(lines, "\n"), files=[file]), replace=False)
    except discord.Forbidden:
        raise Refusal("export-not-allowed") from None


@on_press("exports")
async def offer(exchange: Exchange, press: Press) -> None:
    chronicle = Chronicle(exchange.services.database, exchange.caller, press.route.stamp)
    stamp, with_scenario = await chronicle.heading()
    forms = get_args(Export if with_scenario else story.Format)
    await exchange.show(history.exports(stamp, forms, exchange.words), replace=False)


@on_press("export-fight")
async def chosen(exchange: Exchange, press: Press) -> None:
    await send(exchange, press.route.argument(0), press.route.stamp)
