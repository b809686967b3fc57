"""`python -m tests.soak`: the long soak. It exits with 1 if anything was lost."""

import argparse
import asyncio
import math
import shutil
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import mkdtemp

from tests.soak import verdict
from tests.soak.databases import PostgresUnderTrial, SQLiteUnderTrial
from tests.soak.sabotage import WAYS
from tests.soak.trial import trial
from tests.support import postgres

_PROCESSES = {"sqlite": SQLiteUnderTrial.shards, "postgres": PostgresUnderTrial.shards}
_KILLS_A_ROUND = 100
_SECONDS_A_KILL, _SECONDS_TO_SPARE = 3, 300  # past which a run is taken to hang


async def _rounds(run, on, kills, patience):
    began = time.monotonic()
    for number, done in enumerate(range(0, kills, _KILLS_A_ROUND)):
        count = min(_KILLS_A_ROUND, kills - done)
        await run.storm(5)
        for ailment in run.database.ailments:
            await run.ail(ailment)
        faults = await run.outage(run.hosts[number % len(run.hosts)])
        await run.kill(count // 4, stormy=True)
        await run.kill(count - count // 4 - 1)  # the outage began with one
        if faults := faults + await run.faults(patience):
            return faults
        print(
            f"{on}: {done + count} of {kills} kills, {time.monotonic() - began:.0f} s", flush=True
        )
    return []


async def _soak(on, kills, options):
    folder = options.folder / on
    folder.mkdir()
    bot = {"sabotage": " ".join(options.sabotage), "pictures": options.pictures}
    async with trial(folder, options.seed, options.fights, on=on, **bot) as run:
        try:
            async with asyncio.timeout(_SECONDS_TO_SPARE + _SECONDS_A_KILL * kills):
                faults = await _rounds(run, on, kills, options.patience)
        except TimeoutError:
            faults = [f"out of time, or the bot hung, after {run.tally['kills in play']} kills"]
        faults += await run.database.faults()
    for fault in faults:
        print(f"{on}: {fault}", file=sys.stderr, flush=True)
    return run.figures(), faults


def _run(*arguments):
    return asyncio.run(_soak(*arguments))


def _options():
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    add, databases = parser.add_argument, tuple(_PROCESSES)
    add("--kills", type=int, default=200, help="in all, shared among the processes")
    add("--on", nargs="+", choices=databases, default=databases[: 1 + bool(postgres.SERVER)])
    add("--fights", type=int, default=6, help="on each database")
    add("--seed", type=int, default=1)
    add("--patience", type=float, default=90, help="seconds for the bot to catch up at an audit")
    add("--pictures", action="store_true", help="draw the boards, which are otherwise blank")
    add(
        "--sabotage",
        nargs="+",
        default=(),
        choices=WAYS,
        help="break the bot, to see the audit fail",
    )
    options = parser.parse_args()
    if "postgres" in options.on and not postgres.SERVER:
        parser.error("PostgreSQL needs a cluster: run this under .ci/with-postgres")
    options.on, options.folder = list(dict.fromkeys(options.on)), Path(mkdtemp(prefix="soak-"))
    return options


def main():
    options, began = _options(), time.monotonic()
    print(f"The logs are in {options.folder}, and stay there after a failure.", flush=True)
    each = math.ceil(options.kills / sum(_PROCESSES[on] for on in options.on))
    with ProcessPoolExecutor(len(options.on)) as pool:
        runs = [pool.submit(_run, on, each * _PROCESSES[on], options) for on in options.on]
        figures, faults = zip(*(run.result() for run in runs), strict=True)
    total = sum(figures, Counter())
    print(*(f"{heading:>9}" for heading in (*options.on, "all")))
    for name in total:
        print(*(f"{run[name]:9}" for run in (*figures, total)), name)
    print(f"{verdict.share_repeated(total):.2%} of the messages were repeated.")
    print(f"It took {time.monotonic() - began:.0f} s.")
    if any(faults):
        sys.exit("The audit found faults: see above.")
    if shortfalls := list(verdict.shortfalls(total)):
        sys.exit("\n".join(shortfalls))
    shutil.rmtree(options.folder)


if __name__ == "__main__":
    main()
