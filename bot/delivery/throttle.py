"""Limits on each user's requests, far above real play, so that nobody can slow the others."""

import time
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto

from bot.caller import Caller
from rules.refusal import Refusal

USERS = 10_000  # remembered at once; the one silent for longest makes room
BURST_SECONDS = 20  # this many seconds' worth of requests may come at once
WARNING_INTERVAL = 10


class Verdict(Enum):
    SERVE = auto()
    WARN = auto()
    IGNORE = auto()  # they have just been warned, and an answer is work too


@dataclass(slots=True)
class _Account:
    allowance: float
    seen_at: float
    warned_at: float = float("-inf")


class Throttle:
    """A token bucket for each user. With a limit of 0, everything is served."""

    def __init__(self, per_minute: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = per_minute / 60
        self._burst = max(1, self._rate * BURST_SECONDS)
        self._clock = clock
        self._accounts: OrderedDict[int, _Account] = OrderedDict()

    def judge(self, user_id: int) -> Verdict:
        if not self._rate:
            return Verdict.SERVE
        now = self._clock()
        account = self._account(user_id, now)
        earned = (now - account.seen_at) * self._rate
        account.allowance, account.seen_at = min(self._burst, account.allowance + earned), now
        if account.allowance >= 1:
            account.allowance -= 1
            return Verdict.SERVE
        if now - account.warned_at < WARNING_INTERVAL:
            return Verdict.IGNORE
        account.warned_at = now
        return Verdict.WARN

    def _account(self, user_id: int, now: float) -> _Account:
        account = self._accounts.pop(user_id, None) or _Account(self._burst, now)
        self._accounts[user_id] = account
        if len(self._accounts) > USERS:
            self._accounts.popitem(last=False)
        return account


class ConcurrencyLimit:
    """Shares slow work fairly: one job for each user, and at most half of all for a server."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._servers: dict[int, int] = {}  # by user

    @contextmanager
    def held_by(self, caller: Caller) -> Iterator[None]:
        if caller.user_id in self._servers:
            raise Refusal("one-at-a-time")
        servers = list(self._servers.values())
        if len(servers) >= self._count or 2 * servers.count(caller.guild_id) >= self._count:
            raise Refusal("too-busy")
        self._servers[caller.user_id] = caller.guild_id
        try:
            yield
        finally:
            del self._servers[caller.user_id]
