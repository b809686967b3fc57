"""When to try again. Jitter keeps what failed together from coming back together."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp

_single_attempt: ContextVar[bool] = ContextVar("single_attempt", default=False)


def jittered(seconds: float) -> float:
    return random.uniform(seconds / 2, seconds)


def delays(first: float, longest: float) -> Iterator[float]:
    while True:
        yield jittered(first)
        first = min(2 * first, longest)


@contextmanager
def single_attempt() -> Iterator[None]:
    """After a 5xx, discord.py would send a reply again, although it may have been posted."""
    before = _single_attempt.set(True)
    try:
        yield
    finally:
        _single_attempt.reset(before)


async def stop_at_server_error(
    _session: aiohttp.ClientSession, _request: object, params: aiohttp.TraceRequestEndParams
) -> None:
    """For the client's `http_trace`. The error names no address, which would hold a token."""
    if _single_attempt.get() and params.response.status >= 500:
        params.response.release()
        raise aiohttp.ClientError(f"Discord answered {params.response.status}")
