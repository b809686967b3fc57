"""Discord misbehaving, at random."""

import asyncio
import time
from collections import Counter

from tests.standin.world import Rejection

CALLS = ("429", "5xx", "lost reply", "expired interaction")
EVENTS = ("dropped gateway", "repeated event")
_IN_PLAY = ("answer", "send", "edit", "follow_up", "edit_reply")
_LATEST_REPEAT = 0.3  # seconds


class Weather:
    """Each call and each interaction meets a mishap with the probability `severity`."""

    def __init__(self, standin, random):
        self.severity = 0
        self.mishaps = Counter()
        self.losses = []  # when a request took effect and was reported as failed
        self.repeated = set()  # interactions' ids
        self._standin, self._random = standin, random
        self._repeats = set()
        self._dispatch, standin.gateway.dispatch = standin.gateway.dispatch, self._on_event
        standin.faults.append(self._on_call)

    async def clear(self):
        self.severity = 0
        await asyncio.gather(*self._repeats)

    def _draw(self, kinds):
        """The rarest so far, so that a short run meets them all."""
        if self._random.random() >= self.severity:
            return None
        kind = min(kinds, key=self.mishaps.__getitem__)
        self.mishaps[kind] += 1
        return kind

    async def _on_call(self, call, proceed):
        kinds = CALLS if call.name == "answer" else CALLS[:-1]
        match call.name in _IN_PLAY and self._draw(kinds):
            case "429":
                raise Rejection(429)
            case "5xx":
                raise Rejection(self._random.choice((500, 502, 503, 504)))
            case "lost reply":
                began = time.monotonic()
                await proceed()
                self.losses.append((began, time.monotonic()))
                raise Rejection(self._random.choice((502, 503)))
            case "expired interaction":
                raise Rejection(404, 10062, "Unknown interaction")
        return await proceed()

    async def _on_event(self, guild, name, data):
        await self._dispatch(guild, name, data)
        if name != "INTERACTION_CREATE":
            return
        if self._draw(EVENTS[1:]):
            self.repeated.add(int(data["id"]))
            self._repeats.add(asyncio.create_task(self._repeat(guild, name, data)))
        elif self._random.random() < 0.3 and self._draw(EVENTS[:1]):
            await asyncio.shield(self._standin.gateway.hang_up())

    async def _repeat(self, *event):
        await asyncio.sleep(self._random.choice((0, self._random.uniform(0, _LATEST_REPEAT))))
        await self._dispatch(*event)
