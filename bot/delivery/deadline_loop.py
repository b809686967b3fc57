"""The one loop that serves the deadlines of this process's servers."""

import asyncio
import logging
from contextlib import suppress

import discord

from bot.delivery.background import Background
from bot.delivery.calls.budget import CallBudget, Priority
from bot.delivery.calls.retries import jittered
from bot.delivery.outbox_sender import OutboxSender
from bot.delivery.party.called_tests import CalledTestMessages
from bot.events import Reminded
from bot.fights.write_path import Fights
from bot.storage.errors import StorageFailure
from bot.storage.fights import deadlines
from bot.storage.fights.deadlines import DueFight
from bot.storage.shards import Shards
from bot.storage.sheets import called_tests
from bot.storage.sheets.called_tests import DueTest
from bot.storage.tables import fights as fight_table

log = logging.getLogger(__name__)

_BATCH = 50
_AFTER_A_FAULT = 60
_AFTER_THE_DATABASE = 2  # has refused: that passes, and a fault of ours does not
_LONGEST_WAIT = 3600  # timers stand still while a machine sleeps, and deadlines do not
_MOVED = "deadline_moved"


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


def _in_about(seconds: int) -> int:
    return now() + round(jittered(seconds))


class DeadlineLoop:
    def __init__(
        self,
        client: discord.Client,
        fights: Fights,
        outbox_sender: OutboxSender,
        tests: CalledTestMessages,
        budget: CallBudget,
    ) -> None:
        self._budget = budget
        self._client = client
        self._fights = fights
        self._outbox_sender = outbox_sender
        self._tests = tests
        self._background = Background()
        self._started = False
        self._listening_since: dict[int, int] = {}  # by connected shard
        self._database_back_at = 0  # no earlier than this, after its last failure
        self._woken = False
        self._faulty: dict[int, int] = {}  # when to try each again
        self._tests_left_until: dict[int, int] = {}  # those being served, or to try again
        fights.on_deadline = outbox_sender.on_recovery = self.wake

    def connected(self, shard_id: int) -> None:
        """Whatever its players sent while it was away is lost, or has expired."""
        self._listening_since[shard_id] = now()
        if not self._started:
            self._started = True
            self._background.spawn(self._run())
        self.wake()

    def disconnected(self, shard_id: int) -> None:
        """Its servers' deadlines wait, since nobody there can play."""
        self._listening_since.pop(shard_id, None)

    def wake(self) -> None:
        if self._started:
            self._woken = True
            self._client.dispatch(_MOVED)

    async def close(self) -> None:
        await self._background.close()

    @property
    def _heard(self) -> Shards:
        return Shards(self._client.shard_count or 1, tuple(self._listening_since))

    async def _run(self) -> None:
        while True:
            self._woken = False
            try:
                wake_at = await self._serve()
            except StorageFailure:
                self._database_back_at = now() + 1
                await asyncio.sleep(jittered(_AFTER_THE_DATABASE))
                continue
            except Exception as error:
                log.warning("Deadlines will be read again: %r", error)
                wake_at = _in_about(_AFTER_A_FAULT)
            if not self._woken:
                await self._wait(wake_at)

    async def _wait(self, wake_at: int | None) -> None:
        left = wake_at and min(wake_at - discord.utils.utcnow().timestamp(), _LONGEST_WAIT)
        if left is None or left > 0:
            with suppress(TimeoutError):
                await self._client.wait_for(_MOVED, timeout=left and max(left, 0.01))

    async def _serve(self) -> int | None:
        """Serve the deadlines that are due, and say when to look again."""
        self._faulty = {fight: retry for fight, retry in self._faulty.items() if retry > now()}
        left = self._tests_left_until = {
            t: at for t, at in self._tests_left_until.items() if at > now()
        }
        database = self._fights.database
        ours = self._heard.where(fight_table.c.guild_id)
        async with database.read() as connection:
            sound = fight_table.c.id.not_in(self._faulty)
            due_fights = await deadlines.earliest(connection, _BATCH, ours, sound)
            due_tests = await called_tests.earliest(connection, _BATCH, self._heard, list(left))
        for due in due_fights:
            if due.wake_at > now():
                break
            await self._ring(due)
        for test in due_tests:
            if test.wake_at <= now():  # apart, since it calls Discord and no fight must wait
                left[test.id] = now() + 10 * _AFTER_A_FAULT
                self._background.spawn(self._ring_test(test))
        coming = [test.wake_at for test in due_tests if test.id not in left]
        retries = [*self._faulty.values(), *left.values()]
        return min([*(due.wake_at for due in due_fights), *coming, *retries], default=None)

    def _playable_since(self, guild_id: int) -> int | None:
        """A deadline that fell before then is given again."""
        since = self._listening_since.get(self._heard.shard_of(guild_id))
        return since and max(since, self._database_back_at)

    async def _ring_test(self, due: DueTest) -> None:
        try:
            async with self._budget.granted(Priority.TURN):
                since = self._playable_since(due.guild_id)
                served = since is None or await self._tests.serve_deadline(due, now(), since)
        except StorageFailure:
            self._database_back_at = now() + 1
            self._tests_left_until[due.id] = _in_about(_AFTER_THE_DATABASE)
        except Exception:
            log.exception("Test %d: its deadline will be tried again", due.id)
            return
        else:
            self._tests_left_until[due.id] = 0 if served else _in_about(_AFTER_A_FAULT)
        self.wake()

    async def _ring(self, due: DueFight) -> None:
        # The next player's time starts now, so their message must not wait behind thousands.
        await self._outbox_sender.until_queue_is_short()
        since = self._playable_since(due.guild_id)
        if since is None:
            return
        try:
            receipt = await self._fights.serve_deadline(due, now(), since)
        except StorageFailure:  # the others go first next time, in case only this one is locked
            self._faulty[due.fight_id] = now() + _AFTER_THE_DATABASE + 1
            raise
        except Exception:
            log.exception("Fight %d: its deadline will be tried again", due.fight_id)
            self._faulty[due.fight_id] = _in_about(10 * _AFTER_A_FAULT)
            return
        if receipt and receipt.announced:
            reminds = {type(event) for event in receipt.events} == {Reminded}
            self._outbox_sender.resume(
                due.fight_id, Priority.REMINDER if reminds else Priority.TURN
            )
