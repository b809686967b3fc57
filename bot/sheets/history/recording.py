"""The record of what one transaction does to characters, and the GM's approval of it.

Both are settled once, when the transaction ends, from the rows themselves. So a new way to change
a character is recorded, and waits for approval, without having to ask for either.
"""

from collections.abc import Iterable

from bot.caller import Caller
from bot.sheets.history import holding
from bot.sheets.history.losses import given_up, with_losses_only
from bot.storage.connection import Connection
from bot.storage.sheets import changes, sheets, waiting
from bot.storage.sheets.changes import ChangeCause, ChangedSheet, ChangeStatus, SheetChange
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
        self.reverts: int | None = None  # the change that the transaction takes back
        self.cause: ChangeCause = "edit"
        self.needs_approval = caller.server.approval and not caller.is_server_gm
        self.continued: list[SheetChange] = []  # requests that are on the rows until the end
        self.granted: SheetChange | None = None  # the request that the transaction applies
        self.joining: str | None = None  # kept with the request, if there is one
        self.handed_over: set[str] = set()  # the names of what changed hands in a closing fight
        self._connection = connection
        self._caller = caller
        self._before: dict[int, Record | None] = {}

    @property
    def waits(self) -> bool:
        return bool(self.continued) or (self.needs_approval and self.cause not in _NEVER_WAIT)

    def continues(self, sheet_id: int) -> bool:
        return any(part.sheet_id == sheet_id for each in self.continued for part in each.parts)

    def withholds(self, sheet_id: int) -> bool:
        """Whether this is a new character that the end of the transaction will take back."""
        return self.waits and sheet_id in self._before and self._before[sheet_id] is None

    async def is_repeat(self) -> bool:
        return await changes.has_request(self._connection, self._caller.request_id)

    async def before_writing(self, sheet_id: int) -> None:
        if sheet_id not in self._before:
            self._before |= await self._characters([sheet_id])

    def created(self, sheet_ids: Iterable[int]) -> None:
        self._before |= dict.fromkeys(sheet_ids)

    async def finish(self) -> SheetChange | None:
        """A change that must wait is taken back from the characters, and kept as a request."""
        parts, self._before = await self._parts(), {}
        if not (parts or self.continued):
            return None
        if not self.waits:
            return await self._record(parts)
        if self.cause == "fight":
            return await self._hold_gains(parts)
        await self._take_back(parts)
        request = replace(self._change("waiting", parts), joining=self.joining)
        return await holding.hold(self._connection, request, self.continued)

    async def _record(self, parts: tuple[ChangedSheet, ...]) -> SheetChange:
        caller = self._caller
        if self.granted:
            change = replace(self.granted, status="applied", parts=parts, joining=None)
            change = replace(change, decider_id=caller.user_id, decided_at=caller.now)
            await waiting.rewrite(self._connection, change)
            return change
        for part in parts:
            if part.after is None:
                await holding.withdraw_for_deleted(self._connection, caller.guild_id, part)
        return await self._add("applied", parts)

    async def _hold_gains(self, parts: tuple[ChangedSheet, ...]) -> SheetChange | None:
        """Losses and hand-overs count at once, or a thing could serve twice, or be lost."""
        losses, gains = [], []
        states = ((part.before, part.after) for part in parts if part.before and part.after)
        handed = given_up(states, self.handed_over)
        for part in parts:
            assert part.before is not None, "a fight makes no character"
            assert part.after is not None, "and deletes none"
            poorer = with_losses_only(part.before, part.after, handed)
            losses += [replace(part, after=poorer)] if poorer != part.before else []
            gains += [replace(part, before=poorer)] if poorer != part.after else []
        await self._take_back(gains)
        applied = await self._add("applied", tuple(losses)) if losses else None
        return await self._add("waiting", tuple(gains)) if gains else applied

    async def _take_back(self, parts: Iterable[ChangedSheet]) -> None:
        guild_id = self._caller.guild_id
        for part in parts:
            await sheets.put(self._connection, guild_id, part.owner_id, part.sheet_id, part.before)

    async def _add(self, status: ChangeStatus, parts: tuple[ChangedSheet, ...]) -> SheetChange:
        change = self._change(status, parts)
        return replace(change, id=await changes.add(self._connection, change))

    def _change(self, status: ChangeStatus, parts: tuple[ChangedSheet, ...]) -> SheetChange:
        caller = self._caller
        return SheetChange(
            guild_id=caller.guild_id,
            channel_id=caller.channel_id,
            author_id=caller.user_id or None,
            request_id=caller.request_id or None,
            created_at=caller.now,
            reverts=self.reverts,
            cause=self.cause,
            status=status,
            parts=parts,
        )

    async def _parts(self) -> tuple[ChangedSheet, ...]:
        now = await self._characters(self._before) if self._before else {}
        parts = []
        for sheet_id, before in sorted(self._before.items()):
            after = now.get(sheet_id)
            if before and before.fight_id and after and not after.fight_id:
                before = before.with_items_stowed()  # as closing does, which changes nothing owned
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
