"""Gathers one table's evidence while its clock may still be playing, and has it checked."""

import asyncio
import time

from sqlalchemy import select

from bot.storage.fights import fight_rows, log, outbox
from bot.storage.sheets import sheets
from bot.storage.sheets.changes import sheet_changes
from tests.soak.audit import Audited, Record, is_current
from tests.soak.purses import Purses
from tests.support.messages.reading import is_tracker


class Auditor:
    def __init__(self, table, host, weather):
        self.table, self._host, self._weather = table, host, weather
        self.record = self.purses = None
        self._audited, self._since, self._sent = Audited(), 0, 0
        self._trackers = set()

    async def faults(self, database, patience):
        """The bot has `patience` seconds to catch up, with nothing to prompt it."""
        give_up = time.monotonic() + patience
        while behind := await self._read(database):
            if time.monotonic() > give_up:
                break
            await asyncio.sleep(0.25)
        others = filter(None, (behind, *self.purses.faults()))
        found = [f"fight {self.record.row.id}: {fault}" for fault in others] + self.record.faults()
        self._audited, self._since = self.record.audited(), self._read_at
        self._sent += len(self.record.sent)
        return found

    async def _read(self, database):
        """Says what the bot has yet to do, if anything."""
        table, weather = self.table, self._weather
        async with database.read() as connection:
            row = await fight_rows.open_in(connection, table.channel.id)
            entries = await log.between(connection, row.id, self._audited.last_entry + 1, 1 << 30)
            unsent = await outbox.oldest(connection, row.id, 1)
            self.purses = await self._purses(connection)
        self._read_at, messages = time.monotonic(), table.story(self._since)
        upsets = [span for span in self._host.outages + weather.losses if span[1] >= self._since]
        evidence = row, entries, messages, table.sent[self._sent :], upsets, weather.repeated
        self.record = Record(*evidence, self._audited, self._host.returns)
        recent = (message for message in table.channel.public if message.sent_at >= self._since)
        self._trackers.update(filter(is_tracker, recent))
        async with database.read() as connection:
            moved_on = (await fight_rows.by_id(connection, row.id)).last_entry != row.last_entry
        if unsent or moved_on:
            return "stored but not announced: the outbox does not empty"
        if row.schedule.wake_at and row.schedule.wake_at < time.time() - 1:
            return "the clock has stopped"
        if len(self._trackers) != 1:
            return f"it has {len(self._trackers)} trackers"
        return None if is_current(*self._trackers, row) else "the tracker is behind"

    async def _purses(self, connection):
        table, guild_id = self.table, self.table.channel.guild.id
        kept = await sheets.records(
            connection, sheets.sheets.c.guild_id == guild_id, sheets.sheets.c.shelf == "characters"
        )
        transfers = select(sheet_changes.c.request_id).filter_by(
            guild_id=guild_id, cause="transfer"
        )
        return Purses(
            {record.name: record.sheet.coins for record in kept},
            list(await connection.scalars(transfers)),
            table.gifts,
            self._weather.repeated,
        )
