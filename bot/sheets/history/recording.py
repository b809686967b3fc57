"""The record of what one transaction does to characters, and the GM's approval of it.

Both are settled once, when the transaction ends, from the rows themselves. So a new way to change
a character is recorded, and waits for approval, without having to ask for either.
"""

from collections.abc import Iterable

from bot.caller import Caller
from bot.storage.connection import Connection
from bot.storage.sheets import changes, sheets
from bot.storage.sheets.changes import ChangeCause, ChangedSheet, SheetChange
from bot.storage.sheets.sheets import Record
from rules.copying import replace

# These give a character nothing that the party did not already have.
_NEVER_WAIT: tuple[ChangeCause, ...] = ("transfer", "use", "delete")


class AwaitsApproval(Exception):
    """Raised once the request is committed, so that no caller goes on as if it had been granted."""

    def __init__(self, change: SheetChange) -> None:
        super().__init__(change.id)
        self.change = change


class Recorder:
    def __init__(self, connection: Connection, caller: Caller) -> None:
        self.cause: ChangeCause = "edit"
        self.by_gm = caller.is_server_gm
        self._connection = connection
        self._caller = caller
        self._before: dict[int, Record | None] = {}

    @property
    def waits(self) -> bool:
        return self._caller.server.approval and not (self.by_gm or self.cause in _NEVER_WAIT)

    async def is_repeat(self) -> bool:
        return await changes.has_request(self._connection, self._caller.request_id)

    async def before_writing(self, sheet_id: int) -> None:
        if sheet_id not in self._before:
            self._before |= await self._characters([sheet_id])

    def created(self, sheet_ids: Iterable[int]) -> None:
        self._before |= dict.fromkeys(sheet_ids)

    async def finish(self) -> SheetChange | None:
        """A change that must wait is taken back from the characters, and kept as a request."""
        parts, caller = await self._parts(), self._caller
        self._before = {}
        if not parts:
            return None
        if self.waits:
            for part in parts:
                await sheets.put(
                    self._connection, caller.guild_id, part.owner_id, part.sheet_id, part.before
                )
        change = SheetChange(
            guild_id=caller.guild_id,
            channel_id=caller.channel_id,
            author_id=caller.user_id or None,
            request_id=caller.request_id or None,
            created_at=caller.now,
            cause=self.cause,
            status="waiting" if self.waits else "applied",
            parts=parts,
        )
        return replace(change, id=await changes.add(self._connection, change))

    async def _parts(self) -> tuple[ChangedSheet, ...]:
        now = await self._characters(self._before) if self._before else {}
        parts = []
        for sheet_id, before in sorted(self._before.items()):
            after = now.get(sheet_id)
            was, became = (record.state if record else None for record in (before, after))
            if was != became and (record := before or after) and record.owner_id:
                parts.append(ChangedSheet(sheet_id, record.owner_id, was, became))
        return tuple(parts)

    async def _characters(self, sheet_ids: Iterable[int]) -> dict[int, Record]:
        here = sheets.in_collection(self._caller.guild_id, "characters")
        found = await sheets.records(
            self._connection, here, sheets.sheets.c.id.in_(list(sheet_ids))
        )
        return {record.id: record for record in found}
