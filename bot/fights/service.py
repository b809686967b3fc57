"""The write path: lock the fight, load, authorise, apply, commit. Announcing comes after."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.fights import attendance, automatic, pacing
from bot.fights.caller import Caller, Stamp
from bot.fights.desk import Desk
from bot.fights.desk import Operation as Operation
from bot.fights.sitting import Sitting, check_stamp, halt_of, viewer_for
from bot.storage import deadlines, fight_rows, log, outbox, snapshots, standing_orders
from bot.storage.database import Database
from bot.storage.deadlines import Alarm
from bot.storage.fight_rows import FightRow
from bot.text.notes import Opened
from rules.dice import Dice
from rules.events import Seen, seen
from rules.fight import Fight
from rules.refusal import Refusal
from rules.view import view
from rules.viewer import PUBLIC


@dataclass(frozen=True, kw_only=True)
class Receipt:
    """What a committed change leaves to do."""

    fight_id: int
    last_entry: int
    announced: bool  # it put something in the outbox
    visible: bool  # the tracker may be out of date
    timed: bool  # the fight has a deadline
    private: Seen | None  # its events as the caller sees them, if the channel will see less


class Fights:
    def __init__(self, database: Database, dice: Dice) -> None:
        self.database = database
        self.dice = dice
        self.on_deadline: Callable[[], None] = lambda: None  # called once one is committed

    async def sitting(self, caller: Caller, stamp: Stamp | None = None) -> Sitting:
        """The channel's fight as the caller may see it. This never takes the write lock."""
        async with self.database.read(brief=True) as connection:
            row = await fight_rows.open_in(connection, caller.channel_id)
        if stamp:
            row = check_stamp(stamp, row)
        if row is None:
            raise Refusal("no-fight")
        return Sitting.of(row, viewer_for(row, caller.user_id))

    async def open(
        self, caller: Caller, name: str | None, fight: Fight, pace: int | None = None
    ) -> Receipt | None:
        async def opening(desk: Desk) -> None:
            await desk.seat(caller.user_id, gm=True)
            desk.note(Opened(name, fight.mode, fight.scene))

        caller.require_may_be_gm()
        return await self.create(caller, name, fight, opening, pace)

    async def create(
        self,
        caller: Caller,
        name: str | None,
        fight: Fight,
        opening: Operation,
        pace: int | None = None,
    ) -> Receipt | None:
        async with self.database.write(server=caller.guild_id) as connection:
            if await log.has_request(connection, caller.request_id):
                return None
            if other := await fight_rows.open_in(connection, caller.channel_id):
                raise Refusal("duel-already-open" if other.duellists else "fight-already-open")
            row = await fight_rows.create(
                connection,
                guild_id=caller.guild_id,
                channel_id=caller.channel_id,
                name=name,
                language=caller.language,
                fight=fight,
                now=caller.now,
            )
            desk = Desk(connection, row, caller, self.dice)
            await opening(desk)
            if pace:
                pacing.start(desk, pace)
            return await _store(desk, row)

    async def change(self, caller: Caller, stamp: Stamp, operation: Operation) -> Receipt | None:
        """Run an operation and the automatic play that follows. None for a repeated request."""
        # The server's lock is for the characters, which several fights may want at once.
        async with self.database.write(server=caller.guild_id, fight=stamp.fight_id) as connection:
            if await log.has_request(connection, caller.request_id):
                return None
            row = check_stamp(stamp, await fight_rows.open_in(connection, caller.channel_id))
            desk = Desk(connection, replace(row, language=caller.language), caller, self.dice)
            receipt = await _run(desk, row, operation)
        if receipt.timed:
            self.on_deadline()
        return receipt

    async def ring(self, alarm: Alarm, now: int, listening_since: int) -> Receipt | None:
        """The same path for a deadline, with nobody behind it. None if the fight has moved on."""
        async with self.database.write(server=alarm.guild_id, fight=alarm.fight_id) as connection:
            row = await fight_rows.by_id(connection, alarm.fight_id)
            if row is None:
                return None
            if (row.prompt, row.tempo.wake_at) != (alarm.prompt, alarm.wake_at):
                await deadlines.save(connection, row)
                return None
            clock = Caller(
                user_id=0,
                guild_id=row.guild_id,
                channel_id=row.channel_id,
                request_id=0,
                language=row.language,
                now=now,
            )
            desk = Desk(connection, row, clock, self.dice)
            return await _run(desk, row, pacing.ring(listening_since))


async def _run(desk: Desk, before: FightRow, operation: Operation) -> Receipt:
    await operation(desk)
    await standing_orders.follow(desk.connection, before.id, desk.entries)
    if desk.row.closed_at is not None:
        await snapshots.discard(desk.connection, before.id)
    elif not desk.aside:
        await _carry_through(desk, before)
    return await _store(desk, before)


async def _carry_through(desk: Desk, before: FightRow) -> None:
    """What follows any move: automatic play, and one step to undo for the whole of it."""
    if desk.caller.user_id:
        desk.tempo = replace(desk.tempo, attended_round=max(1, desk.fight.clock.round))
    if not desk.upkeep and not all(entry.automatic for entry in desk.entries):
        desk.row = replace(desk.row, held=False)
        await attendance.note_present(desk)
    if before.undeliverable:  # the clock has stood still
        await pacing.renew(desk)
    await automatic.play_on(desk)
    if any(entry.command or not desk.upkeep for entry in desk.entries):
        await snapshots.take(desk.connection, before.id, before.last_entry + 1, desk.row.last_entry)


async def _store(desk: Desk, before: FightRow) -> Receipt:
    if _awaited(desk.row) != _awaited(before):
        desk.row = replace(desk.row, prompt=before.prompt + 1)
    await pacing.settle(desk)
    row = desk.row
    events = [event for entry in desk.entries for event in entry.events]
    public, own = seen(events, PUBLIC), seen(events, desk.viewer)
    announced = bool(public) or row.prompt != before.prompt
    await fight_rows.save(desk.connection, row)
    if row.tempo.wake_at or before.tempo.wake_at:
        await deadlines.save(desk.connection, row)
    if desk.entries:
        await log.append(desk.connection, row.id, desk.entries)
    if announced:
        await outbox.add(
            desk.connection, outbox.Unsent(row.id, before.last_entry + 1, row.last_entry)
        )
    return Receipt(
        fight_id=row.id,
        last_entry=row.last_entry,
        announced=announced,
        visible=announced or view(row.fight, PUBLIC) != view(before.fight, PUBLIC),
        timed=row.tempo.wake_at is not None,
        private=own if own != public else None,
    )


def _awaited(row: FightRow) -> object:
    fight = row.fight
    called = fight.find(fight.turn)
    player = called and called.seat
    clock = row.tempo.pace, halt_of(row)
    return clock, fight.begun, fight.decided, fight.turn, player, fight.clock.calls, row.closed_at
