"""A bound on the work under way, which follows the pace at which that work gets done.

By Little's law, a request takes as long as the number under way divided by the rate at which they
finish. So no more are let in than have lately finished in the time allowed, whatever is slow: the
processor, the disk, the database or Discord.
"""

import time
from collections import Counter, deque
from collections.abc import Callable
from contextvars import ContextVar
from itertools import count

LEAST = 20  # under way at once, since an idle bot has no pace to go by
_WINDOW = 2.0  # seconds, over which the pace is measured and a strain is remembered
_STRAINED = 0.6  # of the bound
_SHARE = 3  # a server may hold this many times the room that is left: alone, three quarters
_LONG_JOB = 10.0  # seconds, after which a request no longer counts
_CLOCK_MEMORY = 60.0  # seconds

Clock = Callable[[], float]

# What ends the count of the request that this task serves, if there is one.
leave_current: ContextVar[Callable[[], None]] = ContextVar("leave_current", default=lambda: None)


class Workload:
    """Requests of one kind that are under way. With an allowed `wait` of 0, there is no bound."""

    def __init__(self, wait: float, clock: Clock) -> None:
        self._wait, self._clock = wait, clock
        self._numbers = count()
        self._under_way: dict[int, tuple[float, int | None]] = {}  # oldest first: start, server
        self._by_server: Counter[int | None] = Counter()
        self._finished: deque[float] = deque()
        self._strained_at = float("-inf")

    @property
    def strained(self) -> bool:
        """The bound is near, or has just been."""
        return self._clock() - self._strained_at < _WINDOW

    def enter(self, server: int | None) -> Callable[[], None] | None:
        """What to call when the request is over, or None if there is no room for it."""
        if not self._wait:
            return lambda: None
        now = self._clock()
        self._forget_before(now)
        bound = max(LEAST, len(self._finished) * self._wait / _WINDOW)
        if len(self._under_way) >= _STRAINED * bound:
            self._strained_at = now
        if self._by_server[server] >= _SHARE * (bound - len(self._under_way)):
            return None
        number = next(self._numbers)
        self._under_way[number] = now, server
        self._by_server[server] += 1

        def leave() -> None:
            if number in self._under_way:
                self._drop(number)
                self._finished.append(self._clock())

        return leave

    def _forget_before(self, now: float) -> None:
        while self._finished and self._finished[0] < now - _WINDOW:
            self._finished.popleft()
        while self._under_way:
            number, (started, _) = next(iter(self._under_way.items()))
            if started > now - _LONG_JOB:
                return
            self._drop(number)

    def _drop(self, number: int) -> None:
        _, server = self._under_way.pop(number)
        self._by_server[server] -= 1
        if not self._by_server[server]:
            del self._by_server[server]


class Load:
    """The whole process's. `wait` is the time in seconds that a request may take on average."""

    def __init__(self, wait: float, clock: Clock = time.monotonic) -> None:
        self.requests = Workload(wait, clock)
        self.typing = Workload(wait / 2, clock)
        self.refused: Counter[str] = Counter()  # by kind
        self.refusing: Counter[str] = Counter()  # refusals on their way to Discord, by kind
        self._wait, self._clock = wait, clock
        self._least_ages = (float("inf"), float("inf"))  # in the last period, and in this one
        self._period_began = clock()

    def lateness(self, created_at: float) -> float:
        """How long an event waited to be read because the bot is busy, by Discord's timestamp.

        The clocks may differ, so its age is compared with the least that has lately been seen.
        A bot under no strain is not the cause: the gateway is replaying what it had missed.
        """
        now = self._clock()
        age, (last, current) = now - created_at, self._least_ages
        if now - self._period_began > _CLOCK_MEMORY:
            last, current, self._period_began = current, age, now
        self._least_ages = last, min(current, age)
        return age - min(self._least_ages) if self.requests.strained else 0

    def enter(self, server: int | None, late: float, *, typing: bool) -> Callable[[], None] | None:
        if late > self._wait or (typing and self.requests.strained):
            return None
        return (self.typing if typing else self.requests).enter(server)
