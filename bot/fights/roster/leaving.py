"""What a fight does when one of its members leaves the server, or comes back to it."""

from bot.events import CalledOff, LeftServer
from bot.fights.play import forfeits, operations
from bot.fights.roster import gm_seats
from bot.fights.scheduling import attendance
from bot.fights.transaction import FightTransaction
from rules.copying import replace
from rules.model.viewer import PUBLIC


async def note_left(transaction: FightTransaction, user_id: int) -> None:
    """They are away until they come back. Noticing it again changes nothing."""
    row = transaction.row
    own = {seat.number for seat in row.seats if seat.user_id == user_id and not seat.departed}
    if not own:
        transaction.aside = True
        return
    attendance.set_departed(transaction, user_id, departed=True)
    names = tuple(f.name for f in row.fight.fighters if f.seat in own and PUBLIC.sees(f))
    if row.duellists:
        transaction.note(LeftServer("duellist"))
        await _settle_duel(transaction, user_id)
    else:
        if names:
            transaction.note(LeftServer("player", names))
        if user_id in row.gm_ids:
            _do_without_gm(transaction, user_id)
    transaction.aside, transaction.upkeep = False, True


async def note_back(transaction: FightTransaction, user_id: int) -> None:
    transaction.aside = True
    attendance.set_departed(transaction, user_id, departed=False)


def _do_without_gm(transaction: FightTransaction, user_id: int) -> None:
    if len(transaction.row.gm_ids) > 1:
        gm_seats.drop_departed(transaction, user_id)
        return
    transaction.note(LeftServer("gm"))
    transaction.schedule = replace(transaction.schedule, paused=False)  # nobody else could end it


async def _settle_duel(transaction: FightTransaction, user_id: int) -> None:
    """A challenge lapses, and a duel under way is forfeited. Whoever is left then ends it."""
    row, fight = transaction.row, transaction.fight
    if not fight.begun:
        await operations.close(transaction, CalledOff(declined=False))
    elif all(seat.departed for seat in row.seats):
        await operations.close(transaction)
    elif not fight.decided:
        own = (f for f in fight.fighters if f.standing and row.user_behind(f) == user_id)
        if loser := next(own, None):
            forfeits.declare(transaction, loser, automatic=True)
