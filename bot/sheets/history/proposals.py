"""A character as its player has asked for it to be. The editor shows that one, and edits it."""

from dataclasses import dataclass

from bot.sheets.history.merging import carried_over
from bot.sheets.library import Library
from bot.storage.sheets import sheets, waiting
from bot.storage.sheets.changes import ChangedSheet, SheetChange
from bot.storage.sheets.sheets import Record
from bot.text.names import fold
from rules.copying import replace
from rules.refusal import Refusal


@dataclass(frozen=True)
class ProposedSheet:
    record: Record
    request: SheetChange


def takes_edits(request: SheetChange) -> bool:
    """A rest, a purchase or a revert is judged by itself."""
    return request.cause not in ("rest", "purchase", "revert")


async def get(library: Library, sheet_id: int) -> Record:
    """As `Library.get`, with the changes that the caller has asked for."""
    proposed = await _fitting(library, sheet_id)
    return proposed.record if proposed else await library.get(sheet_id)


async def request_for(library: Library, sheet_id: int) -> SheetChange | None:
    proposed = await _fitting(library, sheet_id)
    return proposed.request if proposed else None


async def _fitting(library: Library, sheet_id: int) -> ProposedSheet | None:
    """A request that no longer fits its character is left for a GM or its player to drop."""
    for request in await _own(library):
        if takes_edits(request) and any(part.sheet_id == sheet_id for part in request.parts):
            try:
                records = {part.sheet_id: await _asked(library, part) for part in request.parts}
            except Refusal:
                continue
            return ProposedSheet(records[sheet_id], request)
    return None


async def to_change(library: Library, sheet_id: int) -> Record:
    """As `get`, to save: what the transaction does to it then joins the request."""
    recorder, caller = library.recorder, library.caller
    request = None if recorder.continues(sheet_id) else await request_for(library, sheet_id)
    if request is None:
        return await library.get(sheet_id)
    recorder.continued.append(request)
    for part in request.parts:
        state = (await _asked(library, part)).state
        if part.before:
            await recorder.before_writing(part.sheet_id)
        else:
            recorder.created([part.sheet_id])
        await sheets.put(library.connection, caller.guild_id, part.owner_id, part.sheet_id, state)
    return replace(await library.get(sheet_id), request_id=request.request_id)


async def newcomer(
    library: Library, *, name: str | None = None, hero: str | None = None
) -> ProposedSheet | None:
    """The caller's latest character that exists only as a request, by name or hero if given."""
    for request in await _own(library):
        for part in request.parts:
            if part.before or not part.after or (hero and part.after.hero != hero):
                continue
            if not name or fold(name) == fold(part.name):
                return ProposedSheet(await _asked(library, part), request)
    return None


async def _own(library: Library) -> list[SheetChange]:
    caller = library.caller
    if not library.needs_approval:
        return []
    return await waiting.asked_by(library.connection, caller.guild_id, caller.user_id)


async def _asked(library: Library, part: ChangedSheet) -> Record:
    assert part.after is not None, "a deletion never waits"
    if part.before is None:
        owner_id, state = part.owner_id, dict(part.after)
        return Record(id=part.sheet_id, owner_id=owner_id, collection="characters", **state)
    kept = await library.get(part.sheet_id)
    return replace(kept, **dict(carried_over(kept.state, part.before, part.after)))
