"""Who runs a fight: its GM, who comes first, and their co-GMs. Undo leaves all this alone."""

from bot.events import GmChange, GmsChanged
from bot.fights.transaction import FightTransaction
from bot.fights.write_path import Operation
from rules.refusal import Refusal

MOST_CO_GMS = 10


def add_co_gm(user_id: int) -> Operation:
    async def operation(transaction: FightTransaction) -> None:
        gms = _as_lead(transaction)
        if user_id in gms:
            raise Refusal("already-gm")
        if len(gms) > MOST_CO_GMS:
            raise Refusal("too-many-co-gms", limit=MOST_CO_GMS)
        await _reseat(transaction, [*gms, user_id], "added")

    return operation


def remove_co_gm(user_id: int) -> Operation:
    """A co-GM can also step down."""

    async def operation(transaction: FightTransaction) -> None:
        transaction.require_gm()
        gms = (
            transaction.row.gm_ids
            if user_id == transaction.caller.user_id
            else _as_lead(transaction)
        )
        if user_id not in gms[1:]:
            raise Refusal("not-a-co-gm")
        await _reseat(transaction, [gm for gm in gms if gm != user_id], "removed")

    return operation


def hand_over(user_id: int) -> Operation:
    async def operation(transaction: FightTransaction) -> None:
        _as_lead(transaction)
        await _replace_lead(transaction, user_id, "handed")

    return operation


async def take_over(transaction: FightTransaction) -> None:
    """Whether the fight is abandoned is the manager's call; the whole channel is told."""
    transaction.caller.require_manager()
    if not transaction.fight.scene.refereed:
        raise Refusal("duel-has-no-gm")
    await _replace_lead(transaction, transaction.caller.user_id, "taken")


def _as_lead(transaction: FightTransaction) -> tuple[int, ...]:
    transaction.require_gm()
    if transaction.row.gm_ids[0] != transaction.caller.user_id:
        raise Refusal("lead-gm-only")
    return transaction.row.gm_ids


async def _replace_lead(transaction: FightTransaction, user_id: int, change: GmChange) -> None:
    gms = transaction.row.gm_ids
    if user_id in gms[:1]:
        raise Refusal("already-gm")
    await _reseat(transaction, [user_id, *(gm for gm in gms[1:] if gm != user_id)], change)


async def _reseat(transaction: FightTransaction, gms: list[int], change: GmChange) -> None:
    transaction.aside = True
    await transaction.unseat_gms()
    for user_id in gms:
        await transaction.seat(user_id, gm=True)
    transaction.note(GmsChanged(change))
