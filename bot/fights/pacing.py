"""Deadlines: setting them, what the GM can do to them, and what happens when they come."""

from collections.abc import Collection
from dataclasses import replace
from zoneinfo import ZoneInfo

from bot.fights import automatic, quiet_hours
from bot.fights.desk import Desk, Operation
from bot.fights.quiet_hours import QuietHours
from bot.fights.sitting import Sitting, halt_of, still_to_play
from bot.fights.waiting import awaited_users
from bot.storage import habits, log, outbox
from bot.storage.habits import Habits
from bot.storage.tempo import Deadline, Tempo
from bot.text.pace_notes import ClockPaused, Extended, Nudged, PaceSet, Reminded
from rules.fighter import Fighter
from rules.refusal import Refusal
from rules.viewer import PUBLIC

# A deadline that is served later than this, in seconds, fell during an outage.
_LATE = 120
_SENDING = 3  # seconds


async def settle(desk: Desk) -> None:
    """Give a deadline to every decision that is awaited and has none. It ends each change."""
    row, called = desk.row, desk.fight.find(desk.fight.turn)
    if not (row.tempo.pace and called) or halt_of(row) or row.closed_at is not None:
        desk.tempo = row.tempo.without_deadlines()
        return
    if row.tempo.by_post and row.tempo.shared is None:
        await _open_round(desk, called)
    own = desk.tempo.own
    if called.name in desk.tempo.choosers:
        own = None
    elif own is None or own.prompt != row.prompt:
        own = await _deadline(desk, [called])
    desk.tempo = replace(desk.tempo, own=own)


async def _open_round(desk: Desk, called: Fighter) -> None:
    """A hidden fighter is never among the choosers: the prompt or its deadline would betray it."""
    row, tempo = desk.row, desk.tempo
    coming = [f for f in still_to_play(desk.fight) if PUBLIC.sees(f) and not f.auto]
    usual = await _habits(desk, coming)

    def chooses(fighter: Fighter) -> bool:
        kept, user_id = tempo.early.get(fighter.name), row.user_behind(fighter)
        waits = fighter.name in tempo.watching or usual.get(user_id or 0, Habits()).wait_and_see
        provided = (kept and kept.ready) or automatic.is_concentrating(row, fighter)
        return fighter is called or not (waits or provided or user_id in row.away)

    choosers = list(filter(chooses, coming))
    desk.tempo = replace(
        tempo, shared=await _deadline(desk, choosers), choosers={f.name: f.seat for f in choosers}
    )


async def _deadline(desk: Desk, fighters: Collection[Fighter]) -> Deadline:
    """Each of their players has the whole pace, and a quarter of it after the reminder.

    Quiet hours only count by post: whoever plays a live game at night is awake.
    """
    now, pace = desk.caller.now, desk.tempo.pace or 0
    usual = (await _habits(desk, fighters)).values() if desk.tempo.by_post else ()

    def after(seconds: int) -> list[int]:
        return [_after(now, seconds, each) for each in usual] or [now + seconds]

    return Deadline(
        prompt=desk.row.prompt, due_at=max(after(pace)), remind_at=min(after(pace * 3 // 4))
    )


def _after(now: int, seconds: int, usual: Habits) -> int:
    quiet = QuietHours(*usual.quiet) if usual.quiet else None
    return quiet_hours.deadline(now, seconds, ZoneInfo(usual.time_zone or "UTC"), quiet)


async def _habits(desk: Desk, fighters: Collection[Fighter]) -> dict[int, Habits]:
    return await habits.of_users(desk.connection, filter(None, map(desk.row.user_behind, fighters)))


def ring(listening_since: int) -> Operation:
    """What the clock does. Nobody loses a turn to a time when they could not have played."""

    async def operation(desk: Desk) -> None:
        desk.upkeep = True
        now, tempo = desk.caller.now, desk.tempo
        running = [each for each in (tempo.shared, tempo.own) if each and not each.lapsed]
        overdue = [each.due_at for each in running if each.due_at <= now]
        unheard = bool(overdue) and await _is_unheard(desk)
        if overdue and (unheard or min(overdue) < max(listening_since, now - _LATE)):
            await renew(desk)
            if not unheard:  # or else the message that is waiting will show the new deadline
                desk.note(Extended(None))
            return
        shared = _rung(desk, tempo.shared, shared=True, needed=bool(Sitting.of(desk.row).choosing))
        desk.tempo = replace(tempo, shared=shared, own=_rung(desk, tempo.own, shared=False))

    return operation


async def _is_unheard(desk: Desk) -> bool:
    """Whether a message is stuck, and not merely on its way."""
    for unsent in await outbox.oldest(desk.connection, desk.row.id, 1):
        first = unsent.first_entry
        (entry,) = await log.between(desk.connection, unsent.fight_id, first, first)
        return desk.caller.now - entry.created_at >= _SENDING
    return False


def _rung(
    desk: Desk, deadline: Deadline | None, *, shared: bool, needed: bool = True
) -> Deadline | None:
    now = desk.caller.now
    if deadline is None or now < (deadline.remind_at or deadline.due_at):
        return deadline
    if needed and now < deadline.due_at:
        desk.note(Reminded(shared))
    return replace(deadline, remind_at=None, lapsed=now >= deadline.due_at)


async def renew(desk: Desk) -> None:
    """The deadlines that are still running start again from now."""

    async def afresh(old: Deadline | None, names: Collection[str | None]) -> Deadline | None:
        if old is None or old.lapsed:
            return old
        new = await _deadline(desk, [f for f in desk.fight.fighters if f.name in names])
        return replace(new, prompt=old.prompt) if new.due_at > old.due_at else old

    tempo = desk.tempo
    shared = await afresh(tempo.shared, tempo.choosers)
    desk.tempo = replace(tempo, shared=shared, own=await afresh(tempo.own, [desk.fight.turn]))


def start(desk: Desk, pace: int | None) -> None:
    desk.tempo = replace(desk.tempo.without_deadlines(), pace=pace)
    desk.note(PaceSet(pace))


def set_pace(pace: int | None) -> Operation:
    async def operation(desk: Desk) -> None:
        if _as_gm(desk).pace == pace:
            raise Refusal("same-pace")
        start(desk, pace)

    return operation


async def pause(desk: Desk) -> None:
    if _as_gm(desk).paused:
        raise Refusal("already-paused")
    desk.tempo = replace(desk.tempo, paused=True)
    desk.note(ClockPaused())


async def resume(desk: Desk) -> None:
    desk.require_gm()
    if not (desk.tempo.paused or halt_of(desk.row)):
        raise Refusal("not-paused")
    await automatic.carry_on(desk)


def extend(seconds: int) -> Operation:
    async def operation(desk: Desk) -> None:
        tempo, now = _as_gm(desk), desk.caller.now
        if not (tempo.shared or tempo.own):
            raise Refusal("no-deadline")

        def later(old: Deadline) -> Deadline:
            due_at = max(old.due_at, now) + seconds
            notice = min(tempo.pace or 0, due_at - now) // 4
            return Deadline(prompt=old.prompt, due_at=due_at, remind_at=due_at - notice)

        shared, own = (each and later(each) for each in (tempo.shared, tempo.own))
        desk.tempo = replace(tempo, shared=shared, own=own)
        desk.note(Extended(seconds))

    return operation


async def nudge(desk: Desk) -> None:
    _as_gm(desk)
    if not awaited_users(Sitting.of(desk.row)):
        raise Refusal("nobody-awaited")
    desk.note(Nudged())


def _as_gm(desk: Desk) -> Tempo:
    desk.require_gm()
    desk.upkeep = True
    return desk.tempo
