"""Noticing that a member has left the server, of which Discord tells this bot nothing.

A doubt costs nothing: a ping that reached no member, someone looking at a fight that waits for
another, or a long wait. Only Discord's own "unknown member" settles it.
"""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Literal

import discord

from bot.caller import Caller
from bot.delivery import failures
from bot.delivery.background import Background
from bot.delivery.deadline_loop import now
from bot.delivery.outbox_sender import OutboxSender
from bot.delivery.throttle import Throttle, Verdict
from bot.fights.history.announcements import Announcements
from bot.fights.membership import Membership
from bot.fights.seen_fight import SeenFight
from bot.storage.errors import Unreadable
from bot.text.durations import DAY, HOUR
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_CALLS_A_MINUTE = 120  # of the 3,000 that Discord allows the whole bot
_FOR_ONE_COMMAND = 10
_REMEMBERED = 10_000
_Doubt = Literal["look", "ping", "party", "sweep"]
# How long an answer about one member holds, in seconds. One who cannot see the channel may seem
# absent at every ping.
_HOLDS_FOR: dict[_Doubt, int] = {"look": 60, "ping": HOUR, "party": HOUR, "sweep": HOUR}
_BETWEEN_SWEEPS = 6 * HOUR
_WEEK = 7 * DAY
_PATIENCE = 1  # of a command, which has three seconds to answer


class MemberChecks:
    def __init__(
        self,
        client: discord.Client,
        membership: Membership,
        announcements: Announcements,
        outbox_sender: OutboxSender,
    ) -> None:
        self._client = client
        self._membership = membership
        self._announcements = announcements
        self._outbox_sender = outbox_sender
        self._background = Background()
        self._budget = Throttle(_CALLS_A_MINUTE, now)
        self._asked_at: OrderedDict[tuple[int, int, _Doubt], int] = OrderedDict()
        self._pinged: dict[int, frozenset[int]] = {}  # by channel, until Discord echoes the message
        outbox_sender.on_ping = self._expect

    def start(self) -> None:
        self._background.spawn(self._keep_sweeping())

    async def close(self) -> None:
        await self._background.close()

    async def note_acting(self, caller: Caller) -> None:
        """Whoever acts on a server is a member of it."""
        guild_id, user_id = caller.guild_id, caller.user_id
        if user_id in await self._membership.departed(guild_id):
            for doubt in _HOLDS_FOR:
                self._asked_at.pop((guild_id, user_id, doubt), None)
            self._tell(await self._membership.note_back(guild_id, user_id, caller.now))

    def look_at(self, fight_id: int, user_id: int) -> None:
        """This user may be wondering why the fight does not move."""
        self._background.spawn(self._look_at(fight_id, user_id))

    async def check_players(self, guild_id: int, user_ids: Iterable[int]) -> None:
        """Before a command names the whole party. Answers that come late serve the next one."""
        due = sorted(user_ids, key=lambda user: self._asked_at.get((guild_id, user, "party"), 0))
        checks = self._background.spawn(self._check(guild_id, due[:_FOR_ONE_COMMAND], "party"))
        await asyncio.wait([checks], timeout=_PATIENCE)

    def hear_own(self, message: discord.Message) -> None:
        """Among a message's mentions, Discord omits a former member, or gives a bare user."""
        pinged = self._pinged.get(message.channel.id)
        if not (pinged and message.guild and pinged <= set(message.raw_mentions)):
            return
        del self._pinged[message.channel.id]
        reached = {each.id for each in message.mentions if isinstance(each, discord.Member)}
        if doubtful := pinged - reached:
            self._background.spawn(self._check(message.guild.id, doubtful, "ping"))

    def _expect(self, channel_id: int, user_ids: Collection[int]) -> None:
        self._pinged[channel_id] = frozenset(user_ids)

    async def _look_at(self, fight_id: int, user_id: int) -> None:
        with suppress(Refusal, Unreadable):
            if seen_fight := await self._announcements.public_fight(fight_id):
                await self._check(seen_fight.guild_id, _needed(seen_fight) - {user_id}, "look")

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(_BETWEEN_SWEEPS)
            try:
                await self._sweep()
            except Exception as error:
                log.warning("Could not look for members who have left: %r", error)

    async def _sweep(self) -> None:
        for fight_id, last_played in await self._membership.silent_fights(now() - HOUR):
            silence = now() - last_played
            if silence > _WEEK and silence % _WEEK >= _BETWEEN_SWEEPS:
                continue  # a forgotten fight is looked at once a week
            with suppress(Refusal, Unreadable):
                if seen_fight := await self._announcements.public_fight(fight_id):
                    lobby = seen_fight.players.values() if not seen_fight.view.round else ()
                    for user_id in sorted(_needed(seen_fight).union(lobby)):
                        await self._check(seen_fight.guild_id, [user_id], "sweep")
                        await asyncio.sleep(1)  # which leaves half of the budget to the others

    async def _check(self, guild_id: int, user_ids: Iterable[int], doubt: _Doubt) -> None:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return
        for user_id in user_ids:
            if self._may_ask(guild_id, user_id, doubt) and await _has_left(guild, user_id):
                try:
                    self._tell(await self._membership.note_left(guild_id, user_id, now()))
                except Refusal as refusal:
                    log.warning("A departure from server %s is not noted: %r", guild_id, refusal)

    def _may_ask(self, guild_id: int, user_id: int, doubt: _Doubt) -> bool:
        key = guild_id, user_id, doubt
        if now() < self._asked_at.get(key, 0) + _HOLDS_FOR[doubt]:
            return False
        if self._budget.judge(0) is not Verdict.SERVE:
            return False
        self._asked_at[key] = now()
        self._asked_at.move_to_end(key)
        if len(self._asked_at) > _REMEMBERED:
            self._asked_at.popitem(last=False)
        return True

    def _tell(self, fight_ids: Iterable[int]) -> None:
        for fight_id in fight_ids:
            self._outbox_sender.resume(fight_id)


def _needed(seen_fight: SeenFight) -> frozenset[int]:
    """Those without whom the fight cannot go on, and who are not known to have left."""
    if seen_fight.closed:
        return frozenset()
    return seen_fight.awaited_users().union(seen_fight.hosts()) - seen_fight.departed - {0}


async def _has_left(guild: discord.Guild, user_id: int) -> bool:
    try:
        await guild.fetch_member(user_id)
    except failures.CALL_FAILED as error:
        if isinstance(error, discord.NotFound) and error.code == failures.UNKNOWN_MEMBER:
            return True
        log.info("Could not ask about a member of server %s: %s", guild.id, error)
    return False
