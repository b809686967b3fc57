import asyncio
import multiprocessing
import os

import pytest

from bot.delivery.workers import JOBS, PROCESSES, Workers
from rules.refusal import Refusal


async def test_workers_start_late_are_bounded_outlive_a_crash_and_stop():
    before, workers = set(multiprocessing.active_children()), Workers()
    assert set(multiprocessing.active_children()) == before
    with pytest.raises(Refusal, match="work-interrupted"):
        await workers.run(os._exit, 1)
    jobs = (workers.run(os.getpid) for _ in range(JOBS + 1))
    *done, refused = await asyncio.gather(*jobs, return_exceptions=True)
    assert refused.reason == "too-busy"
    assert os.getpid() not in done
    assert len(set(done)) <= PROCESSES
    await workers.close()
    assert set(multiprocessing.active_children()) <= before
