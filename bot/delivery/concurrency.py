"""Sharing slow work fairly."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.caller import Caller
from rules.refusal import Refusal


class ConcurrencyLimit:
    """One for each user at a time, and at most half of them for a server."""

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
