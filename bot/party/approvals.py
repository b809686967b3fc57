"""A change that waits for a GM: what it would do, and approving, refusing or withdrawing it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2s

from pydantic_core import to_json

from bot.sheets.history import applying, proposals
from bot.sheets.history.merging import differences
from bot.sheets.library import Library
from bot.storage.fights import fight_rows
from bot.storage.sheets import waiting
from bot.storage.sheets.changes import ChangedSheet, SheetChange
from rules.copying import replace
from rules.refusal import Refusal


@dataclass(frozen=True, kw_only=True)
class SeenRequest:
    """As far as its reader may see it."""

    change: SheetChange
    parts: tuple[ChangedSheet, ...]  # while it waits and fits, from the characters as they are now
    obstacle: Refusal | None  # to approving it
    left_out: tuple[Refusal, ...]  # a fight's gains that no longer fit their characters
    names: Mapping[int, str]  # of the characters that may be named as masters
    portrait: bytes | None
    may_decide: bool
    may_withdraw: bool
    may_edit: bool
    others: Sequence[int]  # for a GM, the other requests that wait, the next one first

    @property
    def digest(self) -> str:
        """Of what approving it would change, for a button to name what its GM was shown."""
        shown = [
            differences(part.before, part.after) if part.before and part.after else part.after
            for part in self.parts
        ]
        return blake2s(to_json([self.change.cause, shown]), digest_size=12).hexdigest()

    def is_as_shown(self, digest: str) -> bool:
        return self.change.status == "waiting" and digest == self.digest


async def seen(library: Library, change_id: int) -> SeenRequest:
    """0 is the oldest that waits. A player sees only what it does to their own characters."""
    connection, caller = library.connection, library.caller
    queue = await waiting.ids(connection, caller.guild_id) if caller.is_server_gm else []
    if not (change_id or queue):
        caller.require_server_gm()
        raise Refusal("no-request-waits")
    change = await waiting.one(connection, caller.guild_id, change_id or queue[0])
    if change and not caller.is_server_gm:
        own = tuple(part for part in change.parts if part.owner_id == caller.user_id)
        change = replace(change, parts=own)
    if not (change and change.parts):
        raise Refusal("request-gone" if caller.is_server_gm else "not-your-request")
    waits = change.status == "waiting"
    parts, obstacle, left_out = await _plan(library, change) if waits else (change.parts, None, ())
    first = change.parts[0]
    kept = await library.of_owner(first.owner_id).listed("characters")
    asked = waits and change.author_id == caller.user_id and change.cause != "fight"
    alone = first.after if all(p.owner_id == first.owner_id for p in change.parts) else None
    return SeenRequest(
        change=change,
        parts=parts,
        obstacle=obstacle,
        left_out=left_out,
        names={each.id: each.name for each in kept},
        portrait=await library.portrait(alone.sheet) if alone else None,
        may_decide=waits and caller.is_server_gm,
        may_withdraw=asked,
        may_edit=asked and library.needs_approval and proposals.takes_edits(change),
        others=sorted(set(queue) - {change.id}, key=lambda other: (other < change.id, other)),
    )


async def _plan(
    library: Library, change: SheetChange
) -> tuple[tuple[ChangedSheet, ...], Refusal | None, tuple[Refusal, ...]]:
    """After a fight, one character that has moved on must not cost the others their gains."""
    by_fight = change.cause == "fight"
    planned: list[ChangedSheet] = []
    left_out = []
    for parts in [(part,) for part in change.parts] if by_fight else [change.parts]:
        try:
            planned += await applying.planned(library, replace(change, parts=parts))
        except Refusal as refusal:
            if not by_fight or refusal.reason == "held-by-fight":  # which will pass
                return change.parts, refusal, ()
            left_out.append(refusal)
    if not planned:
        return change.parts, next(iter(left_out), Refusal("request-changes-nothing")), ()
    return tuple(planned), None, tuple(left_out)


async def approve(library: Library, change_id: int, digest: str) -> tuple[SeenRequest, bool]:
    """The request as it was found, and whether it was approved: only if it is as it was shown."""
    library.caller.require_server_gm()
    request = await seen(library, change_id)
    if request.obstacle or not request.is_as_shown(digest):
        return request, False
    await applying.apply(library, replace(request.change, parts=request.parts))
    library.recorder.granted = request.change
    return request, True


async def refuse(library: Library, change_id: int, digest: str) -> tuple[SeenRequest, bool]:
    caller = library.caller
    caller.require_server_gm()
    request = await seen(library, change_id)
    if not request.is_as_shown(digest):
        return request, False
    decision = {"decider_id": caller.user_id, "decided_at": caller.now, "joining": None}
    await waiting.set_columns(library.connection, request.change.id, status="refused", **decision)
    return request, True


async def withdraw(library: Library, change_id: int) -> SeenRequest:
    """One that was answered meanwhile stays so."""
    request = await seen(library, change_id)
    if request.may_withdraw:
        await waiting.withdraw(library.connection, request.change.id)
    elif request.change.status == "waiting":
        raise Refusal("not-your-request")
    return await seen(library, change_id)


async def count(library: Library) -> int:
    """How many wait on the server."""
    return len(await waiting.ids(library.connection, library.caller.guild_id))


async def is_open(library: Library, fight_id: int) -> bool:
    heading = await fight_rows.heading(library.connection, fight_id)
    return heading is not None and heading.closed_at is None
