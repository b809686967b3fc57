"""The one loop that serves the deadlines of this process's servers."""

import logging
from contextlib import suppress

import discord

from bot.delivery.background import Background
from bot.delivery.outbox_sender import OutboxSender
from bot.fights.write_path import Fights
from bot.storage.fights import deadlines
from bot.storage.fights.deadlines import DueFight
from bot.storage.tables import fights as fight_table

log = logging.getLogger(__name__)

_BATCH = 50
_AFTER_A_FAULT = 60
_LONGEST_WAIT = 3600  # timers stand still while a machine sleeps, and deadlines do not
_MOVED = "deadline_moved"


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


class DeadlineLoop:
    def __init__(self, client: discord.Client, fights: Fights, outbox_sender: OutboxSender) -> None:
        self._client = client
        self._fights = fights
        self._outbox_sender = outbox_sender
        self._background = Background()
        self._listening_since: int | None = None
        self._woken = False
        self._faulty: dict[int, int] = {}  # when to try each again
        fights.on_deadline = outbox_sender.on_recovery = self.wake

    def start(self) -> None:
        """At each new connection to Discord: whatever players sent before it is lost."""
        if self._listening_since is None:
            self._background.spawn(self._run())
        self._listening_since = now()

    def wake(self) -> None:
        if self._listening_since is not None:
            self._woken = True
            self._client.dispatch(_MOVED)

    async def close(self) -> None:
        await self._background.close()

    async def _run(self) -> None:
        while True:
            self._woken = False
            try:
                wake_at = await self._serve()
            except Exception as error:
                log.warning("Deadlines will be read again: %r", error)
                wake_at = now() + _AFTER_A_FAULT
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
        database = self._fights.database
        ours = database.shards.where(fight_table.c.guild_id)
        async with database.read() as connection:
            sound = fight_table.c.id.not_in(self._faulty)
            due_fights = await deadlines.earliest(connection, _BATCH, ours, sound)
        for due in due_fights:
            if due.wake_at > now():
                break
            await self._ring(due)
        return min([*(due.wake_at for due in due_fights), *self._faulty.values()], default=None)

    async def _ring(self, due: DueFight) -> None:
        try:
            receipt = await self._fights.serve_deadline(due, now(), self._listening_since or 0)
        except Exception:
            log.exception("Fight %d: its deadline will be tried again", due.fight_id)
            self._faulty[due.fight_id] = now() + 10 * _AFTER_A_FAULT
            return
        if receipt and receipt.announced:
            self._outbox_sender.resume(due.fight_id)
