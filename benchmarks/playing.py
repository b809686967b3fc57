"""The people in the stand-in's channels, and the time that the bot takes to answer them."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass

from benchmarks.population import GM, Original, user_in
from bot.text.refusals import explain
from bot.text.words import Words
from rules.refusal import Refusal
from tests.standin.driver import User
from tests.standin.server import StandIn
from tests.standin.world import LOADING, Channel, Interaction, Message

_BUSY = f"🚫 {explain(Refusal('overloaded'), Words('en'))}"
_ANSWER_WITHIN = 3


@dataclass(frozen=True)
class Outcome:
    delay: float  # in seconds
    played: bool = True  # or else refused as busy
    pictured: bool = False


Timed = Callable[[], Awaitable[Outcome]]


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
        self.played = 0

    async def attack(self) -> Outcome:
        """Until the story is in the channel, whether or not the bot had to defer."""
        async with self._turn:
            target = self.original.hero if self._called == self.gm else self.original.foe
            told = len(self.channel.public)
            interaction = await self._user(self._called).slash("attack", target=target)
            while not (calls := self._calls_since(told)):
                if interaction.reply.content == _BUSY:
                    return Outcome(delay(interaction), played=False)
                waited = time.monotonic() - interaction.sent_at
                refused = interaction.reply.ephemeral and not interaction.reply.flags & LOADING
                if waited > 60 or (refused and interaction.reply.content.startswith("🚫")):
                    raise RuntimeError(f"the attack was not played: {interaction.reply.content}")
                await asyncio.sleep(0.01)
            self._called, message = calls[-1]
            self.played += 1
            return Outcome(message.sent_at - interaction.sent_at, pictured=bool(message.files))

    async def suggest(self, command: str, option: str, typed: str) -> Outcome:
        user = self._user(self.gm)
        interaction = await user.autocomplete(command, option, typed, wait=False)
        try:
            await asyncio.wait_for(interaction.answered.wait(), _ANSWER_WITHIN)
        except TimeoutError:  # a busy bot drops it
            return Outcome(_ANSWER_WITHIN, played=False)
        if not interaction.choices:
            raise RuntimeError(f"nothing was suggested for {typed!r} in /{command}")
        return Outcome(delay(interaction))

    def _calls_since(self, told: int) -> list[tuple[int, Message]]:
        new = self.channel.public[told:]
        return [(int(user), m) for m in new for user in re.findall(r"<@(\d+)>", m.content)]

    def _user(self, user_id: int) -> User:
        return User(self.standin, self.channel, user_id=user_id)


async def at_rate(requests: Iterator[Timed], moments: list[float]) -> list[Outcome]:
    """Each request leaves at its moment, however late the answers to the others are."""
    start, sent = time.monotonic(), []
    for moment, request in zip(moments, requests, strict=False):
        await asyncio.sleep(start + moment - time.monotonic())
        sent.append(asyncio.ensure_future(request()))
    return await asyncio.gather(*sent)


async def without_pause(requests: Iterator[Timed], at_once: int, seconds: float) -> list[Outcome]:
    """Each answer lets the next request leave, so the bot sets the rate."""
    outcomes, end = [], time.monotonic() + seconds

    async def keep_asking() -> None:
        while time.monotonic() < end:
            outcomes.append(await next(requests)())

    await asyncio.gather(*(keep_asking() for _ in range(at_once)))
    return outcomes
