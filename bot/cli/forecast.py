"""`escarmouche forecast`"""

import asyncio
import json
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.common import Lang, LangOption, fail, reading

if TYPE_CHECKING:
    from rules.forecast.tally import Tally
    from rules.forecast.trial import Trial

MOST_RUNS = 1_000_000
_WORTH_PROCESSES = 200  # fewer runs end before a process has started


def forecast(
    file: Annotated[Path, typer.Argument(help="A scenario file. Steps and dice are optional.")],
    runs: Annotated[int, typer.Option(help="How many endings to play.")] = 2_000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    seconds: Annotated[float | None, typer.Option(help="Stop early after this long.")] = None,
    chart: Annotated[Path | None, typer.Option(help="Also draw a chart, in this PNG file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    lang: LangOption = Lang.en,
) -> None:
    """Estimate how the fight in a scenario file ends. Starts from where its steps leave it."""
    from bot.scenarios import document, replay
    from bot.text.fight import forecast_words

    words = lang.words
    if not 1 <= runs <= MOST_RUNS:
        fail(words("forecast-bad-runs", limit=MOST_RUNS))
    if seconds is not None and not seconds > 0:
        fail(words("forecast-bad-seconds"))
    with reading(file, words) as data:
        trial = replay.trial_of(document.read(data), seed)
        tally = asyncio.run(_run(trial, runs, seconds or math.inf, words("forecast-working")))
    if chart:
        from bot.pictures.forecast import forecast_chart

        try:
            chart.write_bytes(forecast_chart(tally, words.language).data)
        except OSError as error:
            fail(f"{chart}: {error.strerror}")
    if as_json:
        typer.echo(json.dumps(_as_json(tally, seed), ensure_ascii=False, indent=1))
    else:
        typer.echo("\n".join(forecast_words.summary(tally, words, asked=runs, most=None)))


async def _run(trial: "Trial", runs: int, seconds: float, label: str) -> "Tally":
    from rich.console import Console
    from rich.progress import Progress

    from bot.delivery.workers import PROCESSES, Workers
    from bot.fights.play.forecasting import Forecaster

    workers, console = Workers(), Console(stderr=True)
    few = runs < _WORTH_PROCESSES
    forecaster = Forecaster(asyncio.to_thread, 1) if few else Forecaster(workers.run, PROCESSES)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=runs)

        async def show(done: int) -> None:
            bar.update(task, completed=done)

        try:
            return await forecaster.forecast(trial, runs, seconds, show)
        finally:
            await workers.close()


def _as_json(tally: "Tally", seed: int) -> dict[str, Any]:
    return {
        "runs": tally.runs,
        "seed": seed,
        "wins": tally.wins,
        "margins": {side: round(tally.margin(share), 6) for side, share in tally.wins.items()},
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "rounds": tally.rounds,
        "usual_rounds": tally.usual_rounds,
        "down": tally.downs,
    }
