"""`escarmouche demo`"""

import asyncio
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli.common import Lang, LangOption, fail
from bot.cli.logs import start_logging
from bot.cli.run import CANNOT_RUN, stop_signal
from rules.model.values import Mode
from rules.refusal import Refusal


def demo(
    lang: LangOption = Lang.en,
    mode: Annotated[Mode, typer.Option(help="One action a turn, or combos.")] = "classic",
    pace: Annotated[str, typer.Option(help="Time allowed to decide, such as 24h.")] = "none",
    port: Annotated[int, typer.Option(min=0, max=65535, help="By default, any free one.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page at once.")] = True,
) -> None:
    """Play a fight in your browser, against a simulated Discord. Needs no token."""
    if not all(map(find_spec, ("simcord", "markdown_it", "PIL"))):
        fail('the demo needs its extra: in the checkout, run pip install ".[demo]"', CANNOT_RUN)
    start_logging("ERROR")
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_play(lang, mode, pace, port, browser=browser))
    except OSError as error:
        fail(f"cannot start the demo: {error}", CANNOT_RUN)


async def _play(lang: Lang, mode: Mode, pace: str, port: int, *, browser: bool) -> None:
    from bot.demo.stage import staged
    from bot.text.durations import read_optional_pace
    from bot.text.refusals import explain

    words, stop = lang.words, stop_signal()
    try:
        paced = read_optional_pace(pace)
    except Refusal as refusal:
        raise typer.BadParameter(explain(refusal, words), param_hint="--pace") from None
    async with staged(words, port, mode, pace) as preview:
        typer.echo(words("demo-ready", url=preview.url))
        typer.echo(words(f"demo-hint-{mode}"))
        typer.echo(words("demo-hint-paced" if paced else "demo-hint-unpaced"))
        if browser:
            await asyncio.to_thread(_open_in_a_window, preview.url)
        ended = [asyncio.create_task(stop.wait()), asyncio.create_task(preview.wait_closed())]
        await asyncio.wait(ended, return_when=asyncio.FIRST_COMPLETED)


def _open_in_a_window(url: str) -> None:
    """A terminal browser could not show the page, and would take the terminal over."""
    with suppress(webbrowser.Error):
        found = webbrowser.get()
        if type(found) not in (webbrowser.GenericBrowser, webbrowser.Elinks):
            found.open(url)
