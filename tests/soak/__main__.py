"""`python -m tests.soak`: the long soak. It exits with 1 if anything was lost."""

import argparse
import asyncio
import shutil
import sys
import time
from pathlib import Path
from tempfile import mkdtemp

from tests.soak.sabotage import WAYS
from tests.soak.trial import AILMENTS, trial

_KILLS_A_ROUND = 40


async def soak(folder, options):
    deadline = time.monotonic() + 60 * options.minutes
    async with trial(folder, options.seed, options.fights, options.sabotage) as run:
        for number in range(1, options.kills + 1):
            if time.monotonic() > deadline:
                return [*await run.faults(), f"out of time after {number - 1} kills"]
            await run.kill(stormy=number % 4 == 0)
            if number % _KILLS_A_ROUND == 0 or number == options.kills:
                await run.storm(5)
                for ailment in AILMENTS:
                    await run.ail(ailment)
                if faults := await run.faults():
                    return faults
                print(f"{number} kills: nothing lost", flush=True)
        figures = {
            **run.tally,
            **run.weather.mishaps,
            "actions sent": sum(len(record.sent) for record in run.records),
            "log entries": sum(len(record.entries) for record in run.records),
            "public messages": sum(len(record.messages) for record in run.records),
            "messages told twice": sum(record.told_twice for record in run.records),
        }
    print("\n".join(f"{count:7} {name}" for name, count in figures.items()))
    return []


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--fights", type=int, default=6)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--minutes", type=float, default=20, help="give up after this long")
    parser.add_argument("--sabotage", choices=WAYS, help="break the bot, to see the audit fail")
    options, folder = parser.parse_args(), Path(mkdtemp(prefix="soak-"))
    print(f"The database and the log are in {folder}, and stay there after a failure.", flush=True)
    if faults := asyncio.run(asyncio.wait_for(soak(folder, options), 60 * options.minutes + 300)):
        sys.exit("\n".join(faults))
    shutil.rmtree(folder)


main()
