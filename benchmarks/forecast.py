"""Times four-against-four forecasts with no map: `python -m benchmarks.forecast [--compare]`.

First against an earlier commit, then 2,000 fights on two processes, which `--compare` leaves out.
"""

import asyncio
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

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

BASELINE, TARGET_TIMES = "35cd4b7", 2
BATCHES, BATCH = 5, 100  # as many runs as the bot gives a process at once
HERE = Path(__file__).parent
# In format 1, whose house rules are fixed, with only what both commits' sheets have.
SCENARIO = HERE / "forecast.json"
MODES: tuple[Mode, ...] = ("classic", "combo")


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


def unpack_baseline(folder: Path) -> bool:
    archive = ["git", "archive", BASELINE, "bot", "rules"]
    try:
        files = subprocess.run(archive, cwd=HERE.parent, capture_output=True, check=True).stdout
    except (FileNotFoundError, subprocess.CalledProcessError):
        return False
    subprocess.run(["tar", "-x"], cwd=folder, input=files, check=True)
    return True


@contextmanager
def runner(tree: Path, scenarios: str, mode: Mode) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        [sys.executable, "-P", HERE / "forecast_runs.py", scenarios, SCENARIO, mode],
        env=os.environ | {"PYTHONPATH": str(tree)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        yield process


def timed(process: subprocess.Popen[str], batch: int) -> list[float]:
    assert process.stdin
    assert process.stdout
    print(batch * BATCH, (batch + 1) * BATCH, file=process.stdin, flush=True)
    if not (answer := process.stdout.readline()):
        raise SystemExit("A forecast's process has stopped.")
    return [float(number) for number in answer.split()]


def compare(baseline: Path, mode: Mode) -> Iterator[str]:
    """The two take turns at the same runs, so that a busy machine slows both alike."""
    with (
        runner(baseline, "bot.text.scenario", mode) as then,
        runner(HERE.parent, "bot.scenarios", mode) as now,
    ):
        batches = [(timed(then, batch), timed(now, batch)) for batch in range(BATCHES)]
    runs, times = BATCHES * BATCH, []
    for name, results in zip((BASELINE, "now"), zip(*batches, strict=True), strict=True):
        seconds, rounds, turns, wins = (sum(column) / runs for column in zip(*results, strict=True))
        times.append((seconds, seconds / turns))
        yield (
            f"{mode}, {name}: {1000 * seconds:.2f} ms of CPU a fight; {rounds:.2f} rounds, "
            f"{turns:.1f} turns and free actions, {wins:.1%} won by the heroes"
        )
    a_fight, a_turn = (old / new for old, new in zip(*times, strict=True))
    yield f"{mode}: {a_fight:.2f} times as fast (target: {TARGET_TIMES}), and {a_turn:.2f} a turn"


def main() -> None:
    with TemporaryDirectory() as folder:
        if unpack_baseline(Path(folder)):
            for mode in MODES:
                print(*compare(Path(folder), mode), sep="\n", flush=True)
        else:
            print(f"No comparison: git cannot find commit {BASELINE} here.")
    if "--compare" not in sys.argv:
        print(measure("classic"), f"(target: {TARGET_SECONDS} s)")
        print(measure("combo"))


if __name__ == "__main__":
    main()
