"""A limit on each user's requests, far above real play, so that nobody can slow the others."""

import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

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

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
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
