"""Discord's rate limits: 50 calls in any second, and a few of each kind in each channel."""

import math
import time
from collections import Counter, deque
from dataclasses import dataclass

from tests.standin.world import Rejection

GLOBAL = 50
# Calls and seconds. Discord does not publish these: they are what its headers usually say.
_IN_A_CHANNEL = {
    "send": (5, 5),
    "edit": (5, 5),
    "history": (5, 5),
    "pin": (5, 5),
    "unpin": (5, 5),
    "delete": (5, 1),
    "react": (1, 0.25),
}


class TooManyCalls(Rejection):
    def __init__(self, scope, wait):
        super().__init__(429, 0, "You are being rate limited.")
        self.details = {"retry_after": _seconds(wait), "global": scope == "global"}


@dataclass
class _Window:
    left: int
    ends_at: float


class RateLimits:
    def __init__(self):
        self.refused = Counter()  # by scope: "global" or "channel"
        self.busiest_second = 0  # refused calls included
        self._arrivals, self._accepted = deque(), deque()
        self._windows = {}

    def count(self, call, headers):
        """Adds the limit's headers to those of the answer, and raises if the call is too many."""
        if not call.counts_globally:
            return
        now = time.monotonic()
        for moments in (self._arrivals, self._accepted):
            while moments and moments[0] <= now - 1:
                moments.popleft()
        self._arrivals.append(now)
        self.busiest_second = max(self.busiest_second, len(self._arrivals))
        if len(self._accepted) >= GLOBAL:
            headers["X-RateLimit-Global"] = "true"
            self._refuse("global", self._accepted[0] + 1 - now, headers)
        self._accepted.append(now)
        if call.name in _IN_A_CHANNEL:
            self._count_in_channel(call, now, headers)

    def _count_in_channel(self, call, now, headers):
        (limit, seconds), key = _IN_A_CHANNEL[call.name], (call.name, call.place["channel"])
        window = self._windows.get(key)
        if window is None or window.ends_at <= now:
            window = self._windows[key] = _Window(limit, now + seconds)
        window.left -= 1
        wait = window.ends_at - now
        headers["X-RateLimit-Bucket"] = call.name
        headers["X-RateLimit-Limit"] = str(limit)
        headers["X-RateLimit-Remaining"] = str(max(0, window.left))
        headers["X-RateLimit-Reset"] = str(_seconds(time.time() + wait))
        headers["X-RateLimit-Reset-After"] = str(_seconds(wait))
        if window.left < 0:
            self._refuse("channel", wait, headers)

    def _refuse(self, scope, wait, headers):
        self.refused[scope] += 1
        headers["Retry-After"] = str(math.ceil(wait))
        headers["X-RateLimit-Scope"] = "global" if scope == "global" else "user"
        raise TooManyCalls(scope, wait)


def _seconds(exact):
    return math.ceil(exact * 1000) / 1000
