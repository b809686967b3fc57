"""The write path: lock the fight, load, authorise, apply, commit. Announcing comes after."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.caller import Caller, FightRef
from bot.events import Opened
from bot.fights.scheduling import attendance, automatic, pacing
from bot.fights.seen_fight import SeenFight, check_ref, halt_of, viewer_for
from bot.fights.transaction import FightTransaction
from bot.fights.transaction import Operation as Operation
from bot.storage.database import Database
from bot.storage.fights import deadlines, fight_rows, log, outbox, snapshots, standing_orders
from bot.storage.fights.deadlines import DueFight
from bot.storage.fights.fight_rows import FightRow
from rules.dice import Dice
from rules.model.events import Seen, seen
from rules.model.fight import Fight
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.visibility.view import view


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

    async def seen_fight(self, caller: Caller, fight_ref: FightRef | None = None) -> SeenFight:
        """The channel's fight as the caller may see it. This never takes the write lock."""
        async with self.database.read(brief=True) as connection:
            row = await fight_rows.open_in(connection, caller.channel_id)
        if fight_ref:
            row = check_ref(fight_ref, row)
        if row is None:
            raise Refusal("no-fight")
        return SeenFight.of(row, viewer_for(row, caller.user_id))

    async def open(
        self, caller: Caller, name: str | None, fight: Fight, pace: int | None = None
    ) -> Receipt | None:
        async def opening(transaction: FightTransaction) -> None:
            await transaction.seat(caller.user_id, gm=True)
            transaction.note(Opened(name, fight.mode, fight.scene))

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
            transaction = FightTransaction(connection, row, caller, self.dice)
            await opening(transaction)
            if pace:
                pacing.start(transaction, pace)
            return await _store(transaction, row)

    async def change(
        self, caller: Caller, fight_ref: FightRef, operation: Operation
    ) -> Receipt | None:
        """Run an operation and the automatic play that follows. None for a repeated request."""
        # The server's lock is for the characters, which several fights may want at once.
        async with self.database.write(
            server=caller.guild_id, fight=fight_ref.fight_id
        ) as connection:
            if await log.has_request(connection, caller.request_id):
                return None
            row = check_ref(fight_ref, await fight_rows.open_in(connection, caller.channel_id))
            transaction = FightTransaction(
                connection, replace(row, language=caller.language), caller, self.dice
            )
            receipt = await _run(transaction, row, operation)
        if receipt.timed:
            self.on_deadline()
        return receipt

    async def ring(self, due: DueFight, now: int, listening_since: int) -> Receipt | None:
        """The same path for a deadline, with nobody behind it. None if the fight has moved on."""
        async with self.database.write(server=due.guild_id, fight=due.fight_id) as connection:
            row = await fight_rows.by_id(connection, due.fight_id)
            if row is None:
                return None
            if (row.prompt, row.schedule.wake_at) != (due.prompt, due.wake_at):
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
            transaction = FightTransaction(connection, row, clock, self.dice)
            return await _run(transaction, row, pacing.ring(listening_since))


async def _run(transaction: FightTransaction, before: FightRow, operation: Operation) -> Receipt:
    await operation(transaction)
    await standing_orders.follow(transaction.connection, before.id, transaction.entries)
    if transaction.row.closed_at is not None:
        await snapshots.discard(transaction.connection, before.id)
    elif not transaction.aside:
        await _carry_through(transaction, before)
    return await _store(transaction, before)


async def _carry_through(transaction: FightTransaction, before: FightRow) -> None:
    """What follows any move: automatic play, and one step to undo for the whole of it."""
    if transaction.caller.user_id:
        transaction.schedule = replace(
            transaction.schedule, attended_round=max(1, transaction.fight.clock.round)
        )
    if not transaction.upkeep and not all(entry.automatic for entry in transaction.entries):
        transaction.row = replace(transaction.row, held=False)
        await attendance.note_present(transaction)
    if before.undeliverable:  # the clock has stood still
        await pacing.renew(transaction)
    await automatic.play_on(transaction)
    if any(entry.command or not transaction.upkeep for entry in transaction.entries):
        await snapshots.take(
            transaction.connection, before.id, before.last_entry + 1, transaction.row.last_entry
        )


async def _store(transaction: FightTransaction, before: FightRow) -> Receipt:
    if _awaited(transaction.row) != _awaited(before):
        transaction.row = replace(transaction.row, prompt=before.prompt + 1)
    await pacing.settle(transaction)
    row = transaction.row
    events = [event for entry in transaction.entries for event in entry.events]
    public, own = seen(events, PUBLIC), seen(events, transaction.viewer)
    announced = bool(public) or row.prompt != before.prompt
    await fight_rows.save(transaction.connection, row)
    if row.schedule.wake_at or before.schedule.wake_at:
        await deadlines.save(transaction.connection, row)
    if transaction.entries:
        await log.append(transaction.connection, row.id, transaction.entries)
    if announced:
        await outbox.add(
            transaction.connection, outbox.Unsent(row.id, before.last_entry + 1, row.last_entry)
        )
    return Receipt(
        fight_id=row.id,
        last_entry=row.last_entry,
        announced=announced,
        visible=announced or view(row.fight, PUBLIC) != view(before.fight, PUBLIC),
        timed=row.schedule.wake_at is not None,
        private=own if own != public else None,
    )


def _awaited(row: FightRow) -> object:
    fight = row.fight
    called = fight.find(fight.turn)
    player = called and called.seat
    clock = row.schedule.pace, halt_of(row)
    return clock, fight.begun, fight.decided, fight.turn, player, fight.clock.calls, row.closed_at
