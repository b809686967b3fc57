"""The history of characters as one member may read it, and taking a change back.

A server's GMs read all of it. A player reads only their own side of each change.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.party import members
from bot.sheets.history import applying
from bot.sheets.library import Library, typed_id
from bot.storage.sheets import changes, sheets
from bot.storage.sheets.changes import SheetChange
from bot.storage.sheets.sheets import Where
from bot.text import lookup
from rules.copying import replace
from rules.refusal import Refusal

PAGE_SIZE = 5

_CHANGES, _PARTS = changes.sheet_changes.c, changes.changed_sheets.c
_SECONDS_OF_A_RUN = 30 * 60  # between two changes of it, at most
_MOST_DELETED = 25  # that are found by name; older ones are still in the whole history


@dataclass(frozen=True)
class HistoryPage:
    changes: Sequence[SheetChange]  # those that wait, then the newest first
    number: int  # from 0
    count: int
    sheet_id: int  # 0 for every character that the reader may see
    name: str
    masters: Mapping[int, str]
    for_gm: bool


@dataclass(frozen=True)
class SeenChange:
    change: SheetChange
    masters: Mapping[int, str]
    may_revert: bool
    for_gm: bool


def _readable(library: Library) -> list[Where]:
    caller = library.caller
    return [] if caller.is_server_gm else [_PARTS.owner_id == caller.user_id]


def _as_read(library: Library, change: SheetChange, sheet_id: int = 0) -> SheetChange:
    """The character that was asked about comes first."""
    caller = library.caller
    own = (p for p in change.parts if caller.is_server_gm or p.owner_id == caller.user_id)
    return replace(change, parts=tuple(sorted(own, key=lambda part: part.sheet_id != sheet_id)))


async def page(library: Library, sheet_id: int, wanted: int) -> HistoryPage:
    connection, caller = library.connection, library.caller
    about = [_PARTS.sheet_id == sheet_id] if sheet_id else []
    where = changes.touching(*_readable(library), *about)
    count = max(1, -(-await changes.count(connection, caller.guild_id, where) // PAGE_SIZE))
    number = min(wanted, count - 1)
    found = await changes.latest(
        connection, caller.guild_id, where, most=PAGE_SIZE, skip=number * PAGE_SIZE
    )
    read, name = [_as_read(library, change, sheet_id) for change in found], ""
    if sheet_id and read:
        name = (await _names(library, {sheet_id})).get(sheet_id, read[0].parts[0].name)
    elif sheet_id:
        name = (await library.get(sheet_id)).name
    masters = await _masters(library, read)
    return HistoryPage(read, number, count, sheet_id, name, masters, caller.is_server_gm)


async def one(library: Library, change_id: int) -> SeenChange:
    change = await _whole(library, change_id)
    read = _as_read(library, change)
    may_revert = change.status == "applied" and _may_revert(library, change)
    masters = await _masters(library, [read])
    return SeenChange(read, masters, may_revert, library.caller.is_server_gm)


async def _whole(library: Library, change_id: int) -> SheetChange:
    """Someone else's is refused exactly like one that is gone."""
    where = _CHANGES.id == change_id, changes.touching(*_readable(library))
    for change in await changes.latest(library.connection, library.caller.guild_id, *where, most=1):
        return change
    raise Refusal("change-gone")


async def _masters(library: Library, read: Sequence[SheetChange]) -> dict[int, str]:
    parts = [part for change in read for part in change.parts]
    states = (state for part in parts for state in (part.before, part.after) if state)
    kept = await _names(library, {state.master_id for state in states if state.master_id})
    return {part.sheet_id: part.name for part in parts} | kept


async def _names(library: Library, sheet_ids: set[int]) -> dict[int, str]:
    here = sheets.in_collection(library.caller.guild_id, "characters")
    listed = await sheets.listed(library.connection, here & sheets.sheets.c.id.in_(sheet_ids))
    return {each.id: each.name for each in listed}


async def deleted(library: Library) -> dict[int, str]:
    """Names by id, of the characters last deleted that the caller may read about."""
    gone = changes.touching(*_readable(library), changes.of_a_deleted_character())
    found = await changes.latest(
        library.connection, library.caller.guild_id, gone, most=_MOST_DELETED
    )
    parts = (part for change in found for part in _as_read(library, change).parts)
    names = {part.sheet_id: part.name for part in parts if part.after is None}
    back = await _names(library, set(names))
    return {sheet_id: name for sheet_id, name in names.items() if sheet_id not in back}


async def find(library: Library, typed: str) -> int:
    """The id of a character, deleted or not, whose history the caller may read."""
    caller, gone = library.caller, await deleted(library)
    if (numbered := typed_id(typed)) and numbered in gone:
        return numbered
    by_name = {name: sheet_id for sheet_id, name in reversed(gone.items())}  # the last deleted
    if not caller.is_server_gm:  # whose own comes before any namesake
        own = {each.name: each.id for each in await library.listed("characters")}
        if name := lookup.one_of(typed, dict.fromkeys([*own, *by_name])):
            return (by_name | own)[name]
    try:
        record = await members.find(library, typed)
    except Refusal as refusal:
        name = lookup.one_of(typed, dict.fromkeys(by_name))
        if refusal.reason != "no-such-character" or not name:
            raise
        return by_name[name]
    if not (caller.is_server_gm or record.owner_id == caller.user_id):
        raise Refusal("history-not-yours", name=record.name)
    return record.id


def _may_revert(library: Library, change: SheetChange) -> bool:
    caller = library.caller
    own = all(part.owner_id == caller.user_id for part in change.parts)
    return caller.is_server_gm or (
        own and change.cause == "edit" and change.author_id == caller.user_id
    )


async def _revertible(library: Library, change_id: int) -> SheetChange:
    change = await _whole(library, change_id)
    if not _may_revert(library, change):
        raise Refusal("revert-for-gms")
    if change.status != "applied":
        raise Refusal("already-reverted" if change.status == "reverted" else "never-applied")
    return change


async def revert_preview(library: Library, change_id: int) -> SeenChange:
    """The change, with the parts that reverting it would now have."""
    change = await _revertible(library, change_id)
    if not (parts := await applying.planned(library, change, backwards=True)):
        raise Refusal("nothing-to-revert")
    planned = replace(change, parts=parts)
    masters = await _masters(library, [planned])
    return SeenChange(planned, masters, True, library.caller.is_server_gm)


async def revert(library: Library, change_id: int) -> SeenChange:
    """With the parts that it had. If it must wait for a GM, so does its mark on the original."""
    done = await revert_preview(library, change_id)
    change, recorder = await _whole(library, change_id), library.recorder
    recorder.cause, recorder.reverts = "revert", change.id
    await applying.apply(library, change, backwards=True)
    if not recorder.waits:
        await changes.mark_reverted(library.connection, change.id)
    return done


async def to_tell(library: Library) -> SheetChange | None:
    """What the caller's request did to others' sheets. A run of such changes is told once."""
    connection, caller = library.connection, library.caller
    asked = _CHANGES.request_id == caller.request_id
    for change in await changes.latest(connection, caller.guild_id, asked, most=1):
        earlier = (
            _CHANGES.id < change.id,
            _CHANGES.author_id == caller.user_id,
            _CHANGES.cause == change.cause,
            _CHANGES.created_at > caller.now - _SECONDS_OF_A_RUN,
        )
        parts = []
        for part in change.parts:
            same = changes.touching(_PARTS.sheet_id == part.sheet_id)
            only_freed = change.cause == "delete" and part.after  # a companion, of its master
            if part.owner_id == caller.user_id or only_freed:
                continue
            if not await changes.count(connection, caller.guild_id, same, *earlier):
                parts.append(part)
        return replace(change, parts=tuple(parts)) if parts else None
    return None
