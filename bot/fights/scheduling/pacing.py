"""Deadlines: setting them, what the GM can do to them, and what happens when they come."""

from collections.abc import Collection
from zoneinfo import ZoneInfo

from bot.events import ClockPaused, Extended, Nudged, PaceSet, Reminded
from bot.fights.play import forfeits
from bot.fights.scheduling import automatic, quiet_hours
from bot.fights.scheduling.quiet_hours import QuietHours
from bot.fights.seen_fight import SeenFight, halt_of, still_to_play
from bot.fights.transaction import FightTransaction
from bot.storage.fights.schedule import Deadline, Schedule
from bot.storage.users.preferences import Preferences
from bot.text.durations import HOUR
from rules.copying import replace
from rules.model.fighter import Fighter
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal

# A deadline that is served later than this, in seconds, fell during an outage.
_LATE = 120
_SENDING = 3  # seconds


async def settle(transaction: FightTransaction) -> None:
    """Give a deadline to every decision that is awaited and has none. It ends each change."""
    row, called = transaction.row, transaction.fight.find(transaction.fight.turn)
    if not (row.schedule.pace and called) or halt_of(row) or row.closed_at is not None:
        transaction.schedule = row.schedule.without_deadlines()
        return
    if row.schedule.by_post and row.schedule.shared is None:
        await _open_round(transaction, called)
    own = transaction.schedule.own
    if called.name in transaction.schedule.choosers:
        own = None
    elif own is None or own.prompt != row.prompt:
        own = await _deadline(transaction, [called])
    transaction.schedule = replace(transaction.schedule, own=own)


async def _open_round(transaction: FightTransaction, called: Fighter) -> None:
    """A hidden fighter is never among the choosers: the prompt or its deadline would betray it."""
    row, schedule = transaction.row, transaction.schedule
    coming = [f for f in still_to_play(transaction.fight) if PUBLIC.sees(f) and not f.auto]
    preferences = await transaction.preferences_behind(coming)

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
        shared=await _deadline(transaction, choosers),
        choosers={f.name: f.seat for f in choosers},
    )


async def _deadline(transaction: FightTransaction, fighters: Collection[Fighter]) -> Deadline:
    """Each of their players has the whole pace, and a quarter of it after the reminder.

    Quiet hours only count by post: whoever plays a live game at night is awake.
    """
    now, pace = transaction.caller.now, transaction.schedule.pace or 0
    preferences = await transaction.preferences_behind(fighters) if pace >= HOUR else {}

    def after(seconds: int) -> list[int]:
        ends = [_after(now, seconds, each) for each in preferences.values()] or [now + seconds]
        return [forfeits.capped(transaction.row, now, seconds, end) for end in ends]

    return Deadline(
        prompt=transaction.row.prompt, due_at=max(after(pace)), remind_at=min(after(pace * 3 // 4))
    )


def _after(now: int, seconds: int, preferences: Preferences) -> int:
    quiet = QuietHours(*preferences.quiet) if preferences.quiet else None
    return quiet_hours.deadline(now, seconds, ZoneInfo(preferences.time_zone or "UTC"), quiet)


async def serve_deadlines(transaction: FightTransaction, listening_since: int) -> None:
    """What the clock does. Nobody loses a turn to a time when they could not have played."""
    transaction.upkeep = True
    now, schedule = transaction.caller.now, transaction.schedule
    running = [each for each in (schedule.shared, schedule.own) if each and not each.lapsed]
    overdue = [each.due_at for each in running if each.due_at <= now]
    unheard = bool(overdue) and await _is_unheard(transaction)
    if overdue and (unheard or min(overdue) < max(listening_since, now - _LATE)):
        await renew(transaction)
        if not unheard:  # or else the message that is waiting will show the new deadline
            transaction.note(Extended(None))
        return
    choosing = bool(SeenFight.of(transaction.row).choosing)
    shared = _remind_or_lapse(transaction, schedule.shared, shared=True, needed=choosing)
    own = _remind_or_lapse(transaction, schedule.own, shared=False)
    transaction.schedule = replace(schedule, shared=shared, own=own)


async def _is_unheard(transaction: FightTransaction) -> bool:
    """Whether a message is stuck, and not merely on its way."""
    unsent = await transaction.oldest_unsent()
    return unsent is not None and transaction.caller.now - unsent.created_at >= _SENDING


def _remind_or_lapse(
    transaction: FightTransaction, deadline: Deadline | None, *, shared: bool, needed: bool = True
) -> Deadline | None:
    now = transaction.caller.now
    if deadline is None or now < (deadline.remind_at or deadline.due_at):
        return deadline
    if needed and now < deadline.due_at:
        transaction.note(Reminded(shared))
    return replace(deadline, remind_at=None, lapsed=now >= deadline.due_at)


async def renew(transaction: FightTransaction) -> None:
    """The deadlines that are still running start again from now."""
    schedule = transaction.schedule
    shared = await _renewed(transaction, schedule.shared, schedule.choosers)
    own = await _renewed(transaction, schedule.own, [transaction.fight.turn])
    transaction.schedule = replace(schedule, shared=shared, own=own)


async def _renewed(
    transaction: FightTransaction, old: Deadline | None, names: Collection[str | None]
) -> Deadline | None:
    if old is None or old.lapsed:
        return old
    new = await _deadline(transaction, [f for f in transaction.fight.fighters if f.name in names])
    return replace(new, prompt=old.prompt) if new.due_at > old.due_at else old


def start(transaction: FightTransaction, pace: int | None) -> None:
    transaction.schedule = replace(transaction.schedule.without_deadlines(), pace=pace)
    transaction.note(PaceSet(pace))


async def set_pace(transaction: FightTransaction, pace: int | None) -> None:
    if _as_gm(transaction).pace == pace:
        raise Refusal("same-pace")
    start(transaction, pace)


async def pause(transaction: FightTransaction) -> None:
    if _as_gm(transaction).paused:
        raise Refusal("already-paused")
    transaction.schedule = replace(transaction.schedule, paused=True)
    transaction.note(ClockPaused())


async def resume(transaction: FightTransaction) -> None:
    transaction.require_gm()
    if not (transaction.schedule.paused or halt_of(transaction.row)):
        raise Refusal("not-paused")
    await automatic.carry_on(transaction)


async def extend(transaction: FightTransaction, seconds: int) -> None:
    schedule, now = _as_gm(transaction), transaction.caller.now
    if not (schedule.shared or schedule.own):
        raise Refusal("no-deadline")

    def later(old: Deadline) -> Deadline:
        due_at = max(old.due_at, now) + seconds
        notice = min(schedule.pace or 0, due_at - now) // 4
        return Deadline(prompt=old.prompt, due_at=due_at, remind_at=due_at - notice)

    shared, own = (each and later(each) for each in (schedule.shared, schedule.own))
    transaction.schedule = replace(schedule, shared=shared, own=own)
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
