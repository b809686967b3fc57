"""Who is away: by their own word, for two missed deadlines in a row, or having left the server."""

from bot.events import Attendance
from bot.fights.transaction import FightTransaction
from bot.storage.fights.fight_rows import MISSES_TO_BE_AWAY
from rules.copying import replace
from rules.refusal import Refusal


async def leave(transaction: FightTransaction) -> None:
    _require_seat(transaction)
    if transaction.caller.user_id in transaction.row.away:
        raise Refusal("already-away")
    transaction.upkeep = True
    set_missed(transaction, transaction.caller.user_id, MISSES_TO_BE_AWAY)


async def come_back(transaction: FightTransaction) -> None:
    _require_seat(transaction)
    if transaction.caller.user_id not in transaction.row.away:
        raise Refusal("not-away")
    transaction.upkeep = True
    note_present(transaction)


def note_present(transaction: FightTransaction) -> None:
    user_id = transaction.caller.user_id
    if any(seat.missed for seat in transaction.row.seats if seat.user_id == user_id):
        set_missed(transaction, user_id, 0)


def note_missed(transaction: FightTransaction, user_id: int | None, due_at: int) -> None:
    """One deadline counts once, however many of the user's fighters it bound."""
    seats = [seat for seat in transaction.row.seats if seat.user_id == user_id]
    if user_id and seats and all(seat.missed_at != due_at for seat in seats):
        set_missed(transaction, user_id, max(seat.missed for seat in seats) + 1, due_at)


def set_missed(
    transaction: FightTransaction, user_id: int, missed: int, due_at: int | None = None
) -> None:
    before = transaction.row
    seats = tuple(
        replace(seat, missed=missed, missed_at=due_at) if seat.user_id == user_id else seat
        for seat in before.seats
    )
    transaction.row = replace(before, seats=seats)
    timed_out = due_at is not None and user_id in transaction.row.away
    if transaction.row.away != before.away and not (timed_out and transaction.fight.decided):
        _tell(transaction, user_id, automatic=timed_out)


def set_departed(transaction: FightTransaction, user_id: int, *, departed: bool) -> None:
    """Apart from the missed deadlines, which undo gives back. Only a return is told here."""
    before = transaction.row
    seats = tuple(
        replace(seat, departed=departed, missed=0, missed_at=None)
        if seat.user_id == user_id
        else seat
        for seat in before.seats
    )
    transaction.row = replace(before, seats=seats)
    plays = any(before.user_behind(fighter) == user_id for fighter in before.fight.fighters)
    if user_id in before.departed and not departed and (plays or user_id in before.gm_ids):
        _tell(transaction, user_id, automatic=True)


def _tell(transaction: FightTransaction, user_id: int, *, automatic: bool) -> None:
    row = transaction.row
    own = {seat.number for seat in row.seats if seat.user_id == user_id}
    names = tuple(f.name for f in row.fight.fighters if f.seat in own)
    told = Attendance(() if user_id in row.gm_ids else names, user_id in row.away)
    transaction.note(told, automatic=automatic)


def _require_seat(transaction: FightTransaction) -> None:
    if not (transaction.viewer.gm or any(map(transaction.viewer.runs, transaction.fight.fighters))):
        raise Refusal("not-in-fight")
