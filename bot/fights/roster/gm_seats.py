"""Who runs a fight: its GM, who comes first, and their co-GMs. Undo leaves all this alone."""

from bot.events import GmChange, GmsChanged
from bot.fights.transaction import FightTransaction
from rules.copying import replace
from rules.refusal import Refusal

MOST_CO_GMS = 10


async def add_co_gm(transaction: FightTransaction, user_id: int) -> None:
    gms = _as_lead(transaction)
    if user_id in gms:
        raise Refusal("already-gm")
    if len(gms) > MOST_CO_GMS:
        raise Refusal("too-many-co-gms", limit=MOST_CO_GMS)
    _reseat(transaction, [*gms, user_id], "added")


async def remove_co_gm(transaction: FightTransaction, user_id: int) -> None:
    """A co-GM can also step down."""
    transaction.require_gm()
    gms = transaction.row.gm_ids if user_id == transaction.caller.user_id else _as_lead(transaction)
    if user_id not in gms[1:]:
        raise Refusal("not-a-co-gm")
    _reseat(transaction, [gm for gm in gms if gm != user_id], "removed")


async def hand_over(transaction: FightTransaction, user_id: int) -> None:
    _as_lead(transaction)
    _replace_lead(transaction, user_id, "handed")


async def take_over(transaction: FightTransaction) -> None:
    """Whether the fight is abandoned is the manager's call; the whole channel is told.

    Once its GM has left the server, anyone who may run a fight can take it.
    """
    if vacant := transaction.row.departed.intersection(transaction.row.gm_ids):
        transaction.caller.require_may_be_gm()
    else:
        transaction.caller.require_manager()
    if not transaction.fight.scene.refereed:
        raise Refusal("duel-has-no-gm")
    _replace_lead(transaction, transaction.caller.user_id, "succeeded" if vacant else "taken")


def drop_departed(transaction: FightTransaction, user_id: int) -> None:
    """The first co-GM takes the place of a GM who has left the server."""
    _reseat(transaction, [gm for gm in transaction.row.gm_ids if gm != user_id], "departed")


def _as_lead(transaction: FightTransaction) -> tuple[int, ...]:
    transaction.require_gm()
    if transaction.row.gm_ids[0] != transaction.caller.user_id:
        raise Refusal("lead-gm-only")
    return transaction.row.gm_ids


def _replace_lead(transaction: FightTransaction, user_id: int, change: GmChange) -> None:
    gms = transaction.row.gm_ids
    if user_id in gms[:1]:
        raise Refusal("already-gm")
    _reseat(transaction, [user_id, *(gm for gm in gms[1:] if gm != user_id)], change)


def _reseat(transaction: FightTransaction, gms: list[int], change: GmChange) -> None:
    transaction.aside = True
    players = tuple(seat for seat in transaction.row.seats if not seat.gm)
    transaction.row = replace(transaction.row, seats=players)
    for user_id in gms:
        transaction.seat(user_id, gm=True)
    transaction.note(GmsChanged(change))
