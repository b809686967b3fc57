"""Deadlines: setting them, what the GM can do to them, and what happens when they come."""

from collections.abc import Awaitable, Callable, Collection, Iterable

from bot.events import (
    CarriedOn,
    ClockPaused,
    Extended,
    Nudged,
    PaceSet,
    QuietHoursSet,
    RulingLapsed,
    RulingsAwaited,
)
from bot.fights.history import attempts
from bot.fights.scheduling import attendance, automatic, player_clocks, reminders
from bot.fights.seen_fight import SeenFight, halt_of, held_for, still_to_play
from bot.fights.transaction import FightTransaction
from bot.storage.fights.fight_rows import FightRow
from bot.storage.fights.schedule import Deadline, Schedule
from bot.storage.users.preferences import Preferences
from rules.copying import replace
from rules.model.fighter import Fighter
from rules.model.sheet import names_of
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal

# A deadline that is served later than this, in seconds, fell during an outage.
_LATE = 120
_SENDING = 3  # seconds


async def settle(transaction: FightTransaction) -> None:
    """Give a deadline to every decision that is awaited and has none. It ends each change."""
    row, called = transaction.row, transaction.fight.find(transaction.fight.turn)
    halt, ruling = halt_of(row), row.schedule.ruling
    if not (row.schedule.pace and called) or row.closed_at is not None:
        transaction.schedule = transaction.schedule.without_deadlines()
    elif halt == "ruling":
        await _await_ruling(transaction)
    elif halt:
        _stop_the_clock(transaction)
    else:
        await _await_players(transaction, called)
    if halt != "ruling" and ruling and not ruling.lapsed:
        transaction.schedule = replace(transaction.schedule, ruling=None)
    pace, held_until = row.schedule.pace, None
    if pace and halt == "held" and row.closed_at is None:
        held_until = row.schedule.held_until or transaction.caller.now + pace
    transaction.schedule = replace(transaction.schedule, held_until=held_until)


async def _await_ruling(transaction: FightTransaction) -> None:
    """For a flight, a player who was late stays late, and the round's deadline goes on running."""
    if transaction.schedule.attempts and not transaction.schedule.ruling:
        _stop_the_clock(transaction)
    schedule = transaction.schedule
    transaction.schedule = replace(
        schedule,
        own=schedule.own if schedule.own and schedule.own.lapsed else None,
        ruling=schedule.ruling or await _deadline(transaction, transaction.row.gm_ids[:1]),
    )
    if schedule.ruling is None:
        await _give_time_kept(transaction)


def _stop_the_clock(transaction: FightTransaction) -> None:
    schedule, now = transaction.schedule, transaction.caller.now
    left = [each.due_at - now for each in schedule.running if each.extension]
    kept = max([schedule.time_kept, *left])
    transaction.schedule = replace(schedule.without_deadlines(), time_kept=kept)


async def _await_players(transaction: FightTransaction, called: Fighter) -> None:
    row = transaction.row
    if row.schedule.by_post and row.schedule.shared is None:
        await _open_round(transaction, called)
    own = transaction.schedule.own
    if called.name in transaction.schedule.choosers:
        own = None
    elif own is None or own.prompt != row.prompt:
        own = await _deadline(transaction, _users_behind(row, [called.name]))
    transaction.schedule = replace(transaction.schedule, own=own)
    await _give_time_kept(transaction)
    transaction.schedule = replace(transaction.schedule, time_kept=0)


async def _give_time_kept(transaction: FightTransaction) -> None:
    """Fresh deadlines leave at least the time that an extended one had left."""
    kept = transaction.schedule.time_kept

    async def with_time_kept(new: Deadline, users: Collection[int]) -> Deadline:
        short_by = transaction.caller.now + kept - new.due_at
        return await _extended(transaction, new, users, short_by) if short_by > 0 else new

    if kept:
        await _change_each(transaction, with_time_kept)


async def _open_round(transaction: FightTransaction, called: Fighter) -> None:
    """A hidden fighter is never among the choosers: the prompt or its deadline would betray it."""
    row, schedule = transaction.row, transaction.schedule
    coming = [f for f in still_to_play(transaction.fight) if PUBLIC.sees(f) and not f.auto]
    preferences = await transaction.preferences_of(_users_behind(row, names_of(coming)))

    def chooses(fighter: Fighter) -> bool:
        queued, user_id = schedule.early.get(fighter.name), row.user_behind(fighter)
        waits = (
            fighter.name in schedule.watching
            or preferences.get(user_id or 0, Preferences()).wait_and_see
        )
        provided = (queued and queued.ready) or automatic.is_concentrating(row, fighter)
        return fighter is called or not (waits or provided or user_id in row.away)

    choosers = list(filter(chooses, coming))
    transaction.schedule = replace(
        schedule,
        shared=await _deadline(transaction, _users_behind(row, names_of(choosers))),
        choosers={f.name: f.seat for f in choosers},
    )


def _users_behind(row: FightRow, names: Iterable[str | None]) -> set[int]:
    return set(filter(None, map(row.user_behind, filter(None, map(row.fight.find, names)))))


async def _deadline(
    transaction: FightTransaction,
    users: Collection[int],
    started_at: int | None = None,
    extension: int = 0,
) -> Deadline:
    """Each of them has the whole pace, and a quarter of it after the reminder."""
    start, pace = started_at or transaction.caller.now, transaction.schedule.pace or 0
    clocks = (await player_clocks.clocks_of(transaction, users)).values()

    def after(seconds: int) -> list[int]:
        ends = [clock.after(start, seconds) for clock in clocks] or [start + seconds]
        return [player_clocks.capped(transaction.row, start, seconds, end) for end in ends]

    due_at, usual = max(after(extension + pace)), min(after(extension + pace * 3 // 4))
    return Deadline(
        prompt=transaction.row.prompt,
        due_at=due_at,
        remind_at=await reminders.moment(transaction, due_at, users, usual),
        started_at=start,
        extension=extension,
    )


async def _change_each(
    transaction: FightTransaction,
    change: Callable[[Deadline, Collection[int]], Awaitable[Deadline]],
) -> None:
    """`change` is given each deadline, and the users that it binds."""
    row, schedule = transaction.row, transaction.schedule
    ruling = schedule.ruling
    if ruling and schedule.awaits_ruling:
        ruling = await change(ruling, row.gm_ids[:1])
    shared = schedule.shared and await change(
        schedule.shared, _users_behind(row, schedule.choosers)
    )
    own = schedule.own and await change(schedule.own, _users_behind(row, [row.fight.turn]))
    transaction.schedule = replace(schedule, shared=shared, own=own, ruling=ruling)


async def serve_deadlines(transaction: FightTransaction, listening_since: int) -> None:
    """What the clock does. Nobody loses a turn to a time when they could not have played."""
    transaction.upkeep = True
    now, schedule = transaction.caller.now, transaction.schedule
    if schedule.held_until and now >= schedule.held_until:
        transaction.row = replace(transaction.row, held=False)
        transaction.note(CarriedOn())
        return
    overdue = [each.due_at for each in schedule.running if each.due_at <= now]
    unheard = bool(overdue) and await _is_unheard(transaction)
    if overdue and (unheard or min(overdue) < max(listening_since, now - _LATE)):
        await renew(transaction)
        if not unheard:  # or else the message that is waiting will show the new deadline
            transaction.note(Extended(None))
        return
    choosing = SeenFight.of(transaction.row).choosing_users()

    async def remind_or_lapse(deadline: Deadline, users: Collection[int]) -> Deadline:
        if now >= deadline.due_at:
            return replace(deadline, remind_at=None, lapsed=True)
        if now < (deadline.remind_at or deadline.due_at):
            return deadline
        shared = deadline is schedule.shared
        return await reminders.give(
            transaction, deadline, choosing if shared else users, shared=shared
        )

    await _change_each(transaction, remind_or_lapse)
    if schedule.awaits_ruling and schedule.ruling and now >= schedule.ruling.due_at:
        transaction.note(RulingLapsed())
        transaction.schedule = replace(transaction.schedule, attempts=())
        gm_id = next(iter(transaction.row.gm_ids), None)
        attendance.note_missed(transaction, gm_id, schedule.ruling.due_at)


async def _is_unheard(transaction: FightTransaction) -> bool:
    """Whether a message is stuck, and not merely on its way."""
    unsent = await transaction.oldest_unsent()
    return unsent is not None and transaction.caller.now - unsent.created_at >= _SENDING


async def renew(transaction: FightTransaction) -> None:
    """The deadlines that are still running start again from now."""

    async def renewed(old: Deadline, users: Collection[int]) -> Deadline:
        new = old if old.lapsed else await _deadline(transaction, users)
        return replace(new, prompt=old.prompt) if new.due_at > old.due_at else old

    await _change_each(transaction, renewed)


async def follow_quiet_hours(transaction: FightTransaction) -> None:
    """The caller's have changed. No deadline is brought forward: others may count on it."""
    transaction.aside = True
    now, user_id, before = transaction.caller.now, transaction.caller.user_id, transaction.schedule
    choosing = SeenFight.of(transaction.row).choosing_users()

    async def recounted(old: Deadline, users: Collection[int]) -> Deadline:
        if old.lapsed or user_id not in (choosing if old is before.shared else users):
            return old
        new = await _deadline(transaction, users, _start_of(transaction, old), old.extension)
        return replace(new, prompt=old.prompt) if new.due_at > max(old.due_at, now) else old

    await _change_each(transaction, recounted)
    if transaction.schedule != before:
        transaction.note(QuietHoursSet())


def _start_of(transaction: FightTransaction, deadline: Deadline) -> int:
    pace = transaction.schedule.pace or 0
    return deadline.started_at or min(deadline.due_at - pace, transaction.caller.now)


async def _extended(
    transaction: FightTransaction, old: Deadline, users: Collection[int], seconds: int
) -> Deadline:
    overdue = max(0, transaction.caller.now - old.due_at)
    due_at = old.due_at + overdue + seconds
    return Deadline(
        prompt=old.prompt,
        due_at=due_at,
        remind_at=await reminders.moment(transaction, due_at, users),
        started_at=_start_of(transaction, old) + overdue,
        extension=old.extension + seconds,
    )


def start(transaction: FightTransaction, pace: int | None) -> None:
    transaction.schedule = replace(
        transaction.schedule.without_deadlines(), pace=pace, ruling=None, held_until=None
    )
    transaction.note(PaceSet(pace))


async def set_pace(
    transaction: FightTransaction, pace: int | None, waits: bool | None = None
) -> None:
    """Changing only whether improvisations hold the round leaves the deadlines as they are."""
    schedule = _as_gm(transaction)
    switches = waits is not None and waits != schedule.waits_for_rulings
    if pace != schedule.pace or not switches:
        start(transaction, pace)
    if switches:
        await wait_for_rulings(transaction, bool(waits))


async def wait_for_rulings(transaction: FightTransaction, waits: bool) -> None:
    """It applies at once to the improvisations that are still to be ruled on."""
    schedule = _as_gm(transaction)
    if waits == schedule.waits_for_rulings:
        raise Refusal("already-waits" if waits else "already-goes-on")
    if waits and not schedule.pace:
        raise Refusal("hold-needs-pace")
    transaction.schedule = replace(schedule, waits_for_rulings=waits)
    transaction.hold_for(await attempts.pending(transaction))
    transaction.note(RulingsAwaited(waits))


async def pause(transaction: FightTransaction) -> None:
    if _as_gm(transaction).paused:
        raise Refusal("already-paused")
    transaction.schedule = replace(transaction.schedule, paused=True)
    transaction.note(ClockPaused())


async def resume(transaction: FightTransaction) -> None:
    transaction.require_gm()
    row = transaction.row
    if not (row.schedule.paused or held_for(row)) and halt_of(row) in (None, "ruling"):
        raise Refusal("not-paused")
    await automatic.carry_on(transaction)


async def extend(transaction: FightTransaction, seconds: int) -> None:
    schedule = _as_gm(transaction)
    if not (schedule.shared or schedule.running):
        raise Refusal("no-deadline")
    await _change_each(transaction, lambda old, users: _extended(transaction, old, users, seconds))
    transaction.note(Extended(seconds))


async def nudge(transaction: FightTransaction) -> None:
    _as_gm(transaction)
    if not SeenFight.of(transaction.row).awaited_users():
        raise Refusal("nobody-awaited")
    transaction.note(Nudged())


def _as_gm(transaction: FightTransaction) -> Schedule:
    transaction.require_gm()
    transaction.upkeep = True
    return transaction.schedule
