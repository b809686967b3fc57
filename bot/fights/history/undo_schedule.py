"""What undo does to the schedule and to absences.

Players change those between steps too, so only what the step itself took is given back.
"""

from collections.abc import Sequence

from bot.events import Spoke, Unprompted, Unqueued
from bot.fights.scheduling import attendance, rulings
from bot.fights.transaction import FightTransaction
from bot.storage.fights.fight_rows import FightRow, Seat
from bot.storage.fights.log import Entry
from bot.storage.fights.schedule import Misses, QueuedAction, Schedule, Taken
from rules.actions.use import is_free
from rules.copying import replace
from rules.gm.commands import Rename
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Use
from rules.model.fight import Fight
from rules.model.sheet import names_of
from rules.model.viewer import Who


def taken_by(transaction: FightTransaction, seats: Sequence[Seat], schedule: Schedule) -> Taken:
    """Since these were the seats and the schedule. Whoever came back has lost nothing."""
    after = _before_renames(transaction.schedule, transaction.entries)
    misses = {seat.number: _misses(seat) for seat in seats}
    return Taken(
        early={name: old for name, old in schedule.early.items() if after.early.get(name) != old},
        watching=schedule.watching - after.watching,
        attempts=schedule.attempts,
        misses={
            seat.number: (old, _misses(seat))
            for seat in transaction.row.seats
            if (old := misses.get(seat.number)) and seat.missed > old.count
        },
    )


def restore(
    transaction: FightTransaction, taken: Taken | None, undone: Sequence[Entry], later: Fight
) -> None:
    """The fight is already as it was before these entries, which had made it `later`."""
    fight, prompt = transaction.fight, transaction.row.prompt
    schedule = _before_renames(transaction.schedule, undone)
    taken = taken or _from_the_log(transaction.row, schedule, undone)
    # What they chose after playing was for the turn after the one that they now have again.
    played = {command.by for entry in undone if (command := _turn_in(fight, entry))}
    kept = {name: queued for name, queued in schedule.early.items() if name not in played}
    transaction.schedule = replace(
        schedule if fight.clock.round == later.clock.round else schedule.without_deadlines(),
        own=schedule.own if fight.clock == later.clock else None,
        attempts=taken.attempts,
        stalemate=None,
        ruling=None,
        held_until=None,
        early=kept | taken.early,
        watching=schedule.watching | taken.watching,
        answered=dict.fromkeys(names_of(fight.fighters), prompt),  # every older button is void
    ).after(fight, fight, prompt)
    held = rulings.holds_for_an_attempt(transaction.row)
    transaction.schedule = replace(transaction.schedule, awaits_ruling=held)
    for name, queued in schedule.early.items():
        now = transaction.schedule.early.get(name)
        lost = not now or (name in played and now != queued)
        if lost and not queued.foiled and (fighter := fight.find(name)):
            transaction.note(Unqueued(Who.of(fighter)))
    for seat in transaction.row.seats:
        before, after = taken.misses.get(seat.number, (None, None))
        if seat.user_id and before and _misses(seat) == after:
            attendance.set_missed(transaction, seat.user_id, before.count, before.last_at)


def _misses(seat: Seat) -> Misses:
    return Misses(seat.missed, seat.missed_at)


def _before_renames(schedule: Schedule, entries: Sequence[Entry]) -> Schedule:
    for entry in reversed(entries):
        if isinstance(entry.command, Rename):
            schedule = schedule.renaming(entry.command.name, entry.command.target)
    return schedule


def _turn_in(fight: Fight, entry: Entry) -> Action | Combo | None:
    """Its command, if that took up a fighter's turn."""
    command = entry.command
    if isinstance(command, Action | Combo) and (actor := fight.find(command.by)):
        return None if is_free(actor, command) else command
    return None


def _from_the_log(row: FightRow, schedule: Schedule, undone: Sequence[Entry]) -> Taken:
    """For a snapshot of the first release, which does not say. Fallbacks are not in the log."""
    restored: dict[str, QueuedAction] = {}
    late: set[int | None] = set()
    for entry in undone:
        command = entry.command
        why = next((e.why for e in entry.events[:1] if isinstance(e, Unprompted)), None)
        if not (isinstance(command, Action | Combo) and (actor := row.fight.find(command.by))):
            continue
        queued = restored.get(actor.name, QueuedAction(seat=actor.seat))
        if why == "late":
            late.add(row.user_behind(actor))
        elif why == "early" and isinstance(command, Use) and is_free(actor, command):
            restored[actor.name] = replace(queued, free=(*queued.free, command))
        elif why == "early":
            rp = next((event.text for event in entry.events if isinstance(event, Spoke)), None)
            restored[actor.name] = replace(queued, command=command, rp=rp)
    unfoiled = {name: replace(q, foiled=False) for name, q in schedule.early.items() if q.foiled}
    misses = {
        seat.number: (Misses(seat.missed - 1, None), _misses(seat))
        for seat in row.seats
        if seat.user_id in late and seat.missed_at
    }
    return Taken(early=unfoiled | restored, misses=misses)
