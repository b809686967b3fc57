"""Taking back the last command."""

from bot.events import Undone
from bot.fights.history import giving_back
from bot.fights.transaction import FightTransaction
from bot.storage.fights import log, snapshots, standing_orders
from bot.storage.fights.snapshots import Snapshot
from rules.copying import replace
from rules.refusal import Refusal


async def last_step(transaction: FightTransaction) -> Snapshot:
    snapshot = await snapshots.latest(transaction.connection, transaction.row.id)
    if snapshot is None:
        raise Refusal("nothing-to-undo", limit=snapshots.KEPT)
    return snapshot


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
    giving_back.restore(transaction, step.taken, undone, later)
    await standing_orders.rewind(connection, fight_id, undone)


async def undo(transaction: FightTransaction) -> None:
    transaction.require_gm()
    await go_back(transaction)
