"""Keeping a player's change as a request: one that they have already made, if it is the same."""

from collections.abc import Sequence

from bot.storage.connection import Connection
from bot.storage.sheets import changes, waiting
from bot.storage.sheets.changes import ChangeCause, ChangedSheet, SheetChange
from bot.text.names import fold
from rules.copying import replace
from rules.refusal import Refusal

MOST_WAITING = 10  # for one player

# Doing one of these again to the same characters is asking for it in place of the first.
_REPLACING: tuple[ChangeCause, ...] = ("rest", "import", "copy", "companion")


async def hold(
    connection: Connection, change: SheetChange, continued: Sequence[SheetChange]
) -> SheetChange | None:
    """`change` includes the requests that it `continued`. None if it takes all of them back."""
    if not change.parts:
        for each in continued:
            await waiting.withdraw(connection, each.id)
        return None
    asked = await waiting.asked_by(connection, change.guild_id, change.author_id or 0)
    earlier = next(iter(continued or [each for each in asked if _repeats(change, each)]), None)
    for each in continued[1:]:
        await waiting.withdraw(connection, each.id)
    if earlier is None:
        if len(asked) >= MOST_WAITING:
            raise Refusal("too-many-requests", limit=MOST_WAITING)
        return replace(change, id=await changes.add(connection, change))
    gathered = replace(earlier, request_id=change.request_id)
    if _states(change) != _states(earlier):
        # An edited hero or copy must not pass for the original.
        cause = change.cause if change.cause == earlier.cause else "edit"
        gathered = replace(gathered, parts=change.parts, cause=cause, channel_id=change.channel_id)
        if {part.sheet_id for part in earlier.parts} - {part.sheet_id for part in change.parts}:
            gathered = replace(gathered, joining=None)
    if change.joining:  # which names a sheet by its id
        gathered = replace(gathered, parts=change.parts, channel_id=change.channel_id)
        gathered = replace(gathered, joining=change.joining)
    await waiting.rewrite(connection, gathered)
    return gathered


async def withdraw_for_deleted(connection: Connection, guild_id: int, gone: ChangedSheet) -> None:
    for change in await waiting.asked_by(connection, guild_id, gone.owner_id):
        masters = (part.after.master_id for part in change.parts if part.after)
        if gone.sheet_id in (*masters, *(part.sheet_id for part in change.parts)):
            await waiting.withdraw(connection, change.id)


def _repeats(change: SheetChange, earlier: SheetChange) -> bool:
    if (change.cause, _subjects(change)) != (earlier.cause, _subjects(earlier)):
        return False
    return change.cause in _REPLACING or _states(change) == _states(earlier)


def _subjects(change: SheetChange) -> set[int | str]:
    """A new character has a new id each time that it is asked for."""
    return {part.sheet_id if part.before else fold(part.name) for part in change.parts}


def _states(change: SheetChange) -> list[object]:
    return [(part.before, part.after) for part in change.parts]
