"""Taking back the last command."""

from dataclasses import dataclass

from bot.events import Undone
from bot.fights.history import undo_schedule
from bot.fights.loaded_fight import LoadedFight
from bot.fights.seen_fight import SeenFight
from bot.fights.transaction import FightTransaction
from bot.storage.fights import log, snapshots, standing_orders
from bot.storage.fights.snapshots import Snapshot
from rules.copying import replace
from rules.model.events import Seen, seen
from rules.refusal import Refusal


async def last_step(loaded: LoadedFight) -> Snapshot:
    snapshot = await snapshots.latest(loaded.connection, loaded.row.id)
    if snapshot is None:
        raise Refusal("nothing-to-undo", limit=snapshots.KEPT)
    return snapshot


@dataclass(frozen=True)
class UndoPreview:
    step: int  # its first entry
    events: Seen
    passes_over: bool  # the caller has since changed something that undo does not cover


async def preview(loaded: LoadedFight) -> UndoPreview:
    loaded.require_gm()
    step, row = await last_step(loaded), loaded.row
    entries = await log.between(loaded.connection, row.id, step.first_entry, row.last_entry)
    events = (event for e in entries if e.number <= step.last_entry for event in e.events)
    since = [
        entry
        for entry in entries
        if entry.number > step.last_entry and not entry.undone_by
        if entry.request_id and entry.author_id == loaded.caller.user_id
    ]
    passes_over = bool(since) and not any(isinstance(e, Undone) for e in since[-1].events)
    return UndoPreview(step.first_entry, seen(events, loaded.viewer), passes_over)


async def with_fight(loaded: LoadedFight) -> tuple[SeenFight, UndoPreview | None]:
    """The fight as its GM sees it and what an undo would take back, both at the same moment."""
    loaded.require_gm()
    seen_fight = SeenFight.of(loaded.row, loaded.viewer)
    try:
        return seen_fight, await preview(loaded)
    except Refusal:
        return seen_fight, None


async def forget_steps(transaction: FightTransaction) -> None:
    await snapshots.discard(transaction.connection, transaction.row.id)


async def go_back(transaction: FightTransaction) -> None:
    """Revert one command and the automatic play that it caused. The caller has been authorised."""
    step = await last_step(transaction)
    connection, fight_id = transaction.connection, transaction.row.id
    undone = await log.between(connection, fight_id, step.first_entry, step.last_entry)
    transaction.aside = True
    later = transaction.fight
    transaction.row = replace(transaction.row, fight=step.fight, held=True)
    transaction.note(Undone(tuple(event for entry in undone for event in entry.events)))
    await log.mark_undone(
        connection, fight_id, step.first_entry, step.last_entry, by=transaction.row.last_entry
    )
    await snapshots.discard(connection, fight_id, step.first_entry)
    undo_schedule.restore(transaction, step.taken, undone, later)
    await standing_orders.rewind(connection, fight_id, undone)


async def undo(transaction: FightTransaction, step: int | None = None) -> Seen:
    """Only if the last step is still that `step`. Returns what the caller is to be told."""
    transaction.require_gm()
    if step not in (None, (await last_step(transaction)).first_entry):
        raise Refusal("stale")
    await go_back(transaction)
    return seen((e for entry in transaction.entries for e in entry.events), transaction.viewer)
