"""Who is away: by their own word, or for having missed two deadlines in a row."""

from dataclasses import replace

from bot.fights.desk import Desk
from bot.storage import fight_rows
from bot.storage.fight_rows import MISSES_TO_BE_AWAY
from bot.text.pace_notes import Attendance
from rules.refusal import Refusal


async def leave(desk: Desk) -> None:
    _require_seat(desk)
    if desk.caller.user_id in desk.row.away:
        raise Refusal("already-away")
    desk.upkeep = True
    await _set_missed(desk, desk.caller.user_id, MISSES_TO_BE_AWAY)


async def come_back(desk: Desk) -> None:
    _require_seat(desk)
    if desk.caller.user_id not in desk.row.away:
        raise Refusal("not-away")
    desk.upkeep = True
    await note_present(desk)


async def note_present(desk: Desk) -> None:
    user_id = desk.caller.user_id
    if any(seat.missed for seat in desk.row.seats if seat.user_id == user_id):
        await _set_missed(desk, user_id, 0)


async def note_missed(desk: Desk, user_id: int | None, due_at: int) -> None:
    """One deadline counts once, however many of the user's fighters it bound."""
    seats = [seat for seat in desk.row.seats if seat.user_id == user_id]
    if user_id and seats and all(seat.missed_at != due_at for seat in seats):
        await _set_missed(desk, user_id, max(seat.missed for seat in seats) + 1, due_at)


async def _set_missed(desk: Desk, user_id: int, missed: int, due_at: int | None = None) -> None:
    before = desk.row
    seats = tuple(
        replace(seat, missed=missed, missed_at=due_at) if seat.user_id == user_id else seat
        for seat in before.seats
    )
    desk.row = replace(before, seats=seats)
    await fight_rows.set_missed(desk.connection, before.id, user_id, missed, due_at)
    if desk.row.away != before.away and not (due_at and desk.fight.decided):
        own = {seat.number for seat in seats if seat.user_id == user_id}
        names = tuple(f.name for f in desk.fight.fighters if f.seat in own)
        told = Attendance(() if user_id in before.gm_ids else names, user_id in desk.row.away)
        desk.note(told, automatic=due_at is not None)


def _require_seat(desk: Desk) -> None:
    if not (desk.viewer.gm or any(map(desk.viewer.runs, desk.fight.fighters))):
        raise Refusal("not-in-fight")
