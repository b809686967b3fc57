"""Times forecasts for `benchmarks.forecast`, with whichever commit's code is on the path.

Arguments: the package that reads scenarios, a scenario file and a mode. Each line of input is a
range of runs, and is answered with its CPU time, then its rounds, choices and heroes' wins.
"""

import dataclasses
import json
import sys
import time
from importlib import import_module
from pathlib import Path

from rules.forecast.trial import Trial, simulate


def choices_in(trial: Trial, runs: range) -> int:
    """A chooser that returns nothing leaves the turn to the default tactic."""
    asked: list[None] = []
    choosers = {fighter.name: lambda *_: asked.append(None) for fighter in trial.fight.fighters}
    simulate(dataclasses.replace(trial, choosers=choosers), runs)
    return len(asked)


def serve(package: str, file: str, mode: str) -> None:
    text = json.dumps(json.loads(Path(file).read_bytes()) | {"mode": mode})
    scenario = import_module(f"{package}.document").read(text.encode())
    trial = Trial(import_module(f"{package}.replay").replay(scenario).fight)
    for line in sys.stdin:
        runs = range(*map(int, line.split()))
        choices, started = choices_in(trial, runs), time.process_time()
        tally = simulate(trial, runs)
        seconds = time.process_time() - started
        print(seconds, tally.rounds * tally.runs, choices, tally.won["heroes"], flush=True)


if __name__ == "__main__":
    serve(*sys.argv[1:])
