"""Forecasts in a process pool: in small batches, with progress and a time cap."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from bot.fights.loaded_fight import LoadedFight
from rules.forecast.even import EvenFight
from rules.forecast.tally import Tally
from rules.forecast.trial import Trial, cannot_end, simulate
from rules.model.fight import standing_sides
from rules.orders.decision import decide
from rules.refusal import Refusal

Progress = Callable[[int], Awaitable[None]]  # given the number of runs done so far

_BATCH = 100
# A batch hands back what it has by then, so that other work gets its turn in the pool.
_BATCH_SECONDS = 0.5


@dataclass(frozen=True)
class Forecaster:
    run: Callable[..., Awaitable[Tally]]  # runs a job elsewhere, such as `Workers.run`
    workers: int  # how many batches to keep in the pool at once

    async def forecast(
        self, trial: Trial, runs: int, seconds: float, progress: Progress | None = None
    ) -> Tally:
        """Fewer runs than asked if time runs out, but at least one. A run begun is finished."""
        deadline = time.monotonic() + seconds
        waiting = [range(first, min(runs, first + _BATCH)) for first in range(0, runs, _BATCH)]
        waiting.reverse()
        tally = Tally()

        async def work() -> None:
            nonlocal tally
            while waiting and (not tally.runs or time.monotonic() < deadline):
                batch = waiting.pop()
                allowed = min(_BATCH_SECONDS, deadline - time.monotonic())
                done = await self.run(_play_for, trial, batch, allowed)
                if left := batch[done.runs :]:
                    waiting.append(left)
                tally += done
                if progress:
                    await progress(tally.runs)

        tasks = [asyncio.create_task(work()) for _ in range(self.workers)]
        try:
            await asyncio.gather(*tasks)
        finally:
            for task in tasks:
                task.cancel()
        return tally

    async def even_fight(
        self, search: EvenFight, runs: int, seconds: float, progress: Progress | None = None
    ) -> EvenFight:
        """`runs` is for each number tried. Out of time, the search still has a `next_count`."""
        deadline = time.monotonic() + seconds
        while (number := search.next_count) is not None:
            left = deadline - time.monotonic()
            if left <= 0 and search.tried:
                break
            # A third at most, to leave time for the numbers that come after.
            tally = await self.forecast(search.trial_with(number), runs, left / 3)
            search = search.knowing(number, tally)
            if progress:
                await progress(sum(tried.runs for tried in search.tried.values()))
        return search


async def trial_for(loaded: LoadedFight, *, as_it_is: bool) -> Trial:
    """For the GM. Unless `as_it_is`, monsters are still to come."""
    loaded.require_gm()
    orders = await loaded.standing_orders()
    if as_it_is and len(standing_sides(loaded.fight.fighters)) < 2:
        raise Refusal("forecast-needs-two-sides")
    if as_it_is and cannot_end(loaded.fight):
        raise Refusal("forecast-stalemate")
    return Trial(loaded.fight, choosers={n: partial(decide, each) for n, each in orders.items()})


def _play_for(trial: Trial, batch: range, seconds: float) -> Tally:
    end = time.monotonic() + seconds
    return simulate(trial, takewhile(lambda run: run == batch[0] or time.monotonic() < end, batch))
