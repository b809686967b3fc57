"""Times 2,000 four-against-four fights on two processes: `python -m benchmarks.forecast`."""

import asyncio
import os
import time

from bot.delivery.workers import PROCESSES, Workers
from bot.fights.play.forecasting import Forecaster
from bot.sheets.ready_made import collection
from bot.text.words import FOES, HEROES
from rules.dice import RandomDice
from rules.engine import apply
from rules.forecast.tally import Tally
from rules.forecast.trial import Trial
from rules.gm.commands import Add, Entrant
from rules.model.fight import Fight
from rules.model.house import SERVER_DEFAULTS
from rules.model.values import Mode

RUNS, TARGET_SECONDS = 2_000, 5
PARTY = ("aria", "borin", "selene", "kael")
MONSTERS = ("orc", "skeleton", "spider", "shaman")


def line_up(mode: Mode) -> Fight:
    heroes, monsters = collection("heroes", "en"), collection("monsters", "en")
    entrants = [Entrant(side=HEROES, sheet=heroes[key].sheet) for key in PARTY]
    entrants += [Entrant(side=FOES, sheet=monsters[key].sheet) for key in MONSTERS]
    fight = Fight(mode=mode, house=SERVER_DEFAULTS)
    for entrant in entrants:
        fight, _ = apply(fight, Add(fighter=entrant), RandomDice(0))
    return fight


async def play(trial: Trial) -> Tally:
    workers = Workers()
    try:
        return await Forecaster(workers.run, PROCESSES).forecast(trial, RUNS, seconds=600)
    finally:
        await workers.close()


def measure(mode: Mode) -> str:
    """The time includes starting the processes."""
    trial, started, cpu_before = Trial(line_up(mode)), time.perf_counter(), sum(os.times()[:4])
    tally = asyncio.run(play(trial))
    wall, cpu = time.perf_counter() - started, sum(os.times()[:4]) - cpu_before
    return (
        f"{mode}: {tally.runs} fights of {tally.rounds:.1f} rounds in {wall:.1f} s; "
        f"{cpu:.1f} s of CPU, so {cpu / PROCESSES:.1f} s on {PROCESSES} idle cores"
    )


if __name__ == "__main__":
    print(measure("classic"), f"(target: {TARGET_SECONDS} s)")
    print(measure("combo"))
