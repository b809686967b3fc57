"""Taking back the last command."""

from bot.events import Spoke, Undone, Unprompted
from bot.fights.transaction import FightTransaction
from bot.storage.fights import log, snapshots, standing_orders
from bot.storage.fights.log import Entry
from bot.storage.fights.schedule import QueuedAction
from bot.storage.fights.snapshots import Snapshot
from rules.actions.use import is_free
from rules.copying import replace
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Use
from rules.model.events import Event
from rules.model.sheet import names_of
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
    transaction.row = replace(transaction.row, fight=step.fight, held=True)
    _restore_queued_actions(transaction, undone)
    transaction.note(Undone(tuple(event for entry in undone for event in entry.events)))
    await log.mark_undone(
        connection, fight_id, step.first_entry, step.last_entry, by=transaction.row.last_entry
    )
    await snapshots.discard(connection, fight_id, step.first_entry)
    await standing_orders.rewind(connection, fight_id, undone)


def _restore_queued_actions(transaction: FightTransaction, undone: list[Entry]) -> None:
    """Other players' queued actions were no part of the mistake. Every older button is void."""
    fight, prompt = transaction.fight, transaction.row.prompt
    answered = dict.fromkeys(names_of(fight.fighters), prompt)
    schedule = replace(transaction.schedule, answered=answered).after(fight, fight, prompt)
    restored: dict[str, QueuedAction] = {}
    for entry in undone:
        command, was_queued = entry.command, any(map(_heads_queued_action, entry.events[:1]))
        if was_queued and isinstance(command, Action | Combo) and (actor := fight.find(command.by)):
            queued = restored.get(actor.name, QueuedAction(seat=actor.seat))
            if isinstance(command, Use) and is_free(actor, command):
                restored[actor.name] = replace(queued, free=(*queued.free, command))
            else:
                rp = next((event.text for event in entry.events if isinstance(event, Spoke)), None)
                restored[actor.name] = replace(queued, command=command, rp=rp)
    unfoiled = {name: replace(queued, foiled=False) for name, queued in schedule.early.items()}
    transaction.schedule = replace(schedule, early=unfoiled | restored)


def _heads_queued_action(event: Event) -> bool:
    return isinstance(event, Unprompted) and event.why == "early"


async def undo(transaction: FightTransaction) -> None:
    transaction.require_gm()
    await go_back(transaction)
