"""What keeps a duellist from stalling: a deadline, a cap on quiet hours, and the forfeit."""

from bot.events import Forfeited
from bot.fights.transaction import FightTransaction
from bot.storage.fights.fight_rows import MISSES_TO_BE_AWAY
from bot.text.durations import DAY
from rules.gm.commands import Yield
from rules.model.fighter import Fighter
from rules.model.viewer import Who

DEFAULT_PACE = DAY
QUIET_HOURS_A_DAY = 10


def declare_if_due(transaction: FightTransaction, called: Fighter) -> bool:
    """Two deadlines missed in a row lose the duel, to an opponent who has not missed their own."""
    row = transaction.row
    if not row.duellists:
        return False
    user_id, deadline = row.user_behind(called), row.schedule.deadline_of(called.name)
    own = next((seat for seat in row.seats if seat.user_id == user_id), None)
    if own is None or own.missed_at is None:  # to say that one is away is to miss nothing
        return False
    again = bool(deadline and deadline.lapsed and deadline.due_at != own.missed_at)
    if own.missed + again < MISSES_TO_BE_AWAY:
        return False
    if any(seat.missed for seat in row.seats if seat.user_id != user_id):
        return False
    declare(transaction, called, automatic=True)
    return True


def declare(transaction: FightTransaction, loser: Fighter, *, automatic: bool = False) -> None:
    """Companions included."""
    heading: Forfeited | None = Forfeited(Who.of(loser))
    for fighter in transaction.fight.fighters:
        if fighter.side == loser.side and fighter.standing:
            transaction.record(Yield(target=fighter.name), automatic=automatic, heading=heading)
            heading = None
