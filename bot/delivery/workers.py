"""A few processes for heavy work, so that it holds up nobody's reply."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ParamSpec, TypeVar

from bot.delivery.admission.load import leave_current
from rules.refusal import Refusal

PROCESSES = 2
JOBS = 16  # running or waiting

_P = ParamSpec("_P")
_R = TypeVar("_R")


class Workers:
    """None starts before the first job. A job, its arguments and its result must pickle."""

    def __init__(self, *, yielding: bool = False) -> None:
        """With `yielding` they get only the processor time that the rest of the bot leaves."""
        self._yielding = yielding
        self._pool: ProcessPoolExecutor | None = None
        self._jobs = 0
        self._closed = False

    async def run(self, job: Callable[_P, _R], /, *args: _P.args, **kwargs: _P.kwargs) -> _R:
        if self._closed or self._jobs >= JOBS:
            raise Refusal("too-busy")
        leave_current.get()()  # `JOBS` bounds it from here on, and it must not crowd out turns
        if self._pool is None:
            # Spawn is all that Windows has, and a fork would copy the database's threads' locks.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(PROCESSES, context, _follow_the_bot, (self._yielding,))
        pool = self._pool
        self._jobs += 1
        try:
            return await asyncio.wrap_future(pool.submit(job, *args, **kwargs))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            pool.shutdown(wait=False)
            raise Refusal("work-interrupted") from None
        finally:
            self._jobs -= 1

    async def close(self) -> None:
        self._closed = True
        pool, self._pool = self._pool, None
        if pool:
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)


def _follow_the_bot(yielding: bool) -> None:
    """Ctrl+C is for the bot, which then closes the pool; if it is killed, its workers go too."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if yielding and sys.platform != "win32":
        os.nice(10)

    def watch() -> None:
        if bot := multiprocessing.parent_process():
            bot.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
