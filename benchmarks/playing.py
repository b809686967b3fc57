"""The people in the stand-in's channels, and the time that the bot takes to answer them."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass

from benchmarks.population import GM, Original, user_in
from tests.standin.driver import User
from tests.standin.server import StandIn
from tests.standin.world import LOADING, Channel, Interaction

Timed = Callable[[], Awaitable[float]]


def delay(interaction: Interaction) -> float:
    return interaction.answered_at - interaction.sent_at


@dataclass
class LiveFight:
    """One fight. Whoever the last message calls attacks next."""

    standin: StandIn
    channel: Channel
    fight_id: int
    original: Original

    def __post_init__(self) -> None:
        self.gm = user_in(self.fight_id, GM)
        self._called = user_in(self.fight_id, self.original.called)
        self._turn = asyncio.Lock()

    async def attack(self) -> float:
        """Seconds until the story is in the channel, whether or not the bot had to defer."""
        async with self._turn:
            target = self.original.hero if self._called == self.gm else self.original.foe
            told = len(self.channel.public)
            interaction = await self._user(self._called).slash("attack", target=target)
            while not (calls := self._calls_since(told)):
                waited = time.monotonic() - interaction.sent_at
                refused = interaction.reply.ephemeral and not interaction.reply.flags & LOADING
                if waited > 60 or (refused and interaction.reply.content.startswith("🚫")):
                    raise RuntimeError(f"the attack was not played: {interaction.reply.content}")
                await asyncio.sleep(0.01)
            self._called, sent_at = calls[-1]
            return sent_at - interaction.sent_at

    async def suggest(self, command: str, option: str, typed: str) -> float:
        interaction = await self._user(self.gm).autocomplete(command, option, typed)
        if not interaction.choices:
            raise RuntimeError(f"nothing was suggested for {typed!r} in /{command}")
        return delay(interaction)

    def _calls_since(self, told: int) -> list[tuple[int, float]]:
        new = self.channel.public[told:]
        return [(int(user), m.sent_at) for m in new for user in re.findall(r"<@(\d+)>", m.content)]

    def _user(self, user_id: int) -> User:
        return User(self.standin, self.channel, user_id=user_id)


async def at_rate(requests: Iterator[Timed], moments: list[float]) -> list[float]:
    """Each request leaves at its moment, however late the answers to the others are."""
    start, sent = time.monotonic(), []
    for moment, request in zip(moments, requests, strict=False):
        await asyncio.sleep(start + moment - time.monotonic())
        sent.append(asyncio.ensure_future(request()))
    return await asyncio.gather(*sent)
