"""When to try again. Jitter keeps what failed together from coming back together."""

import random
from collections.abc import Iterator


def jittered(seconds: float) -> float:
    return random.uniform(seconds / 2, seconds)


def delays(first: float, longest: float) -> Iterator[float]:
    while True:
        yield jittered(first)
        first = min(2 * first, longest)
