"""The write path: lock the fight, load, authorise, apply, commit. Announcing comes after."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec, TypeVar

from bot.caller import Caller, FightRef
from bot.events import Challenged, Opened
from bot.fights.history import undo_schedule
from bot.fights.history.announcements import Committed
from bot.fights.loaded_fight import LoadedFight, as_meant, load_row
from bot.fights.play import hidden_turns
from bot.fights.scheduling import attendance, automatic, pacing
from bot.fights.seen_fight import SeenFight, halt_of
from bot.fights.transaction import FightTransaction
from bot.storage.connection import Connection
from bot.storage.database import Database
from bot.storage.fights import deadlines, fight_rows, log, outbox, snapshots, standing_orders
from bot.storage.fights.deadlines import DueFight
from bot.storage.fights.fight_rows import FightRow, ToChange, viewer_for
from bot.storage.fights.snapshots import Snapshot
from rules.copying import replace
from rules.dice import Dice
from rules.gm.commands import SetMap
from rules.model.battle_map import BattleMap
from rules.model.events import Seen, seen
from rules.model.fight import Fight
from rules.model.viewer import PUBLIC
from rules.refusal import Refusal
from rules.visibility.view import view

_P = ParamSpec("_P")
_R = TypeVar("_R")
_R_co = TypeVar("_R_co", covariant=True)


@dataclass(frozen=True, kw_only=True)
class Receipt(Generic[_R_co]):
    """What a committed change leaves to do."""

    fight_id: int
    last_entry: int
    announced: bool  # it put something in the outbox
    visible: bool  # the tracker may be out of date
    timed: bool  # the fight has a deadline
    events: Seen  # as the caller sees them
    has_secrets: bool  # the channel will see less than that
    by_gm: bool  # the caller runs the fight, which is still open
    hid_a_fighter: bool  # the caller is a GM, and plays it
    begun: bool
    result: _R_co  # what the operation returned
    committed: Committed | None = None  # if the outbox holds nothing else


@dataclass(frozen=True)
class _Read:
    caller: Caller
    generation: int
    found: ToChange


class Fights:
    def __init__(self, database: Database, dice: Dice) -> None:
        self.database = database
        self.dice = dice
        self.on_deadline: Callable[[], None] = lambda: None  # called once one is committed
        self._last_read: _Read | None = None  # a command reads its fight just before it changes it

    async def seen_fight(self, caller: Caller, fight_ref: FightRef | None = None) -> SeenFight:
        """The channel's fight as the caller may see it. This never takes the write lock."""
        generation = self.database.generation
        async with self.database.read(brief=True) as connection:
            found = await fight_rows.to_change(connection, caller.channel_id, caller.request_id)
        row = as_meant(found.row, fight_ref)
        if generation is not None:
            self._last_read = _Read(caller, generation, found)
        return SeenFight.of(row, viewer_for(row, caller.user_id))

    async def read(
        self,
        caller: Caller,
        fight_ref: FightRef | None,
        query: Callable[Concatenate[LoadedFight, _P], Awaitable[_R]],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _R:
        """For what needs more than the caller may see. The query decides what they get of it."""
        async with self.database.read() as connection:
            row = await load_row(connection, caller, fight_ref)
            return await query(LoadedFight(connection, row, caller), *args, **kwargs)

    async def open(
        self,
        caller: Caller,
        name: str | None,
        fight: Fight,
        pace: int | None = None,
        opponent_id: int | None = None,
        *,
        by_turns: bool = False,
        battle_map: BattleMap | None = None,
    ) -> Receipt[None] | None:
        """With the caller as its GM or, given an opponent, as the challenger in a duel."""
        if opponent_id is None:
            caller.require_may_be_gm()
        async with self.database.write(server=caller.guild_id) as connection:
            if await log.has_request(connection, caller.request_id):
                return None
            if other := await fight_rows.open_in(connection, caller.channel_id):
                raise Refusal("duel-already-open" if other.duellists else "fight-already-open")
            row = await fight_rows.create(
                connection,
                fight,
                guild_id=caller.guild_id,
                channel_id=caller.channel_id,
                name=name,
                language=caller.language,
                opened_at=caller.now,
                last_told_id=caller.request_id or None,  # ids rise with time
            )
            transaction = FightTransaction(connection, row, caller, self.dice)
            transaction.seat(caller.user_id, gm=opponent_id is None)
            if opponent_id is None:
                transaction.note(Opened(name, fight.mode, fight.scene))
            else:
                transaction.seat(opponent_id)
                transaction.note(Challenged())
            if battle_map:
                transaction.record(SetMap(map=battle_map))
            if pace:
                transaction.schedule = replace(transaction.schedule, by_turns=by_turns)
                pacing.start(transaction, pace)
            return await _store(transaction, row, None)

    async def change(
        self,
        caller: Caller,
        fight_ref: FightRef,
        operation: Callable[Concatenate[FightTransaction, _P], Awaitable[_R]],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> Receipt[_R] | None:
        """Run an operation and the automatic play that follows. None for a repeated request."""

        async def work(connection: Connection) -> Receipt[_R] | None:
            found = await self._to_change(connection, caller)
            if found.repeated:
                return None
            before = as_meant(found.row, fight_ref)
            row = replace(before, language=caller.language)
            transaction = FightTransaction(connection, row, caller, self.dice)
            result = await operation(transaction, *args, **kwargs)
            await _follow_up(transaction, before)
            receipt = await _store(transaction, before, result, all_told=not found.has_unsent)
            if found.has_unsent or not receipt.announced:
                return receipt
            watch = self.database.watch(server=caller.guild_id, fight=before.id)
            committed = Committed(transaction.row, transaction.entries, watch)
            return replace(receipt, committed=committed)

        receipt = await self.database.write_fight(caller.guild_id, fight_ref.fight_id, work)
        if receipt and receipt.timed:
            self.on_deadline()
        return receipt

    async def serve_deadline(
        self, due_fight: DueFight, now: int, listening_since: int
    ) -> Receipt[None] | None:
        """The same path for a deadline, with nobody behind it. None if the fight has moved on."""

        async def work(connection: Connection) -> Receipt[None] | None:
            row = await fight_rows.by_id(connection, due_fight.fight_id)
            if row is None:
                return None
            if (row.prompt, row.schedule.wake_at) != (due_fight.prompt, due_fight.wake_at):
                await deadlines.save(connection, row)
                return None
            clock = Caller(
                guild_id=row.guild_id, channel_id=row.channel_id, language=row.language, now=now
            )
            transaction = FightTransaction(connection, row, clock, self.dice)
            await pacing.serve_deadlines(transaction, listening_since)
            await _follow_up(transaction, row)
            return await _store(transaction, row, None)

        return await self.database.write_fight(due_fight.guild_id, due_fight.fight_id, work)

    async def _to_change(self, connection: Connection, caller: Caller) -> ToChange:
        """Under the fight's lock. What the caller has read serves if nothing was written since."""
        read = self._last_read
        if read and read.caller is caller and read.generation == self.database.generation:
            return read.found
        return await fight_rows.to_change(connection, caller.channel_id, caller.request_id)


async def _follow_up(transaction: FightTransaction, before: FightRow) -> None:
    """What follows any move: automatic play, and one step to undo for the whole of it."""
    connection = transaction.connection
    await standing_orders.follow(connection, before.id, transaction.entries)
    if transaction.row.closed_at is not None:
        await snapshots.discard(connection, before.id)
        return
    if transaction.aside:
        return
    # An action that has just been queued may be played at once, and is then given back too.
    chosen = transaction.schedule if transaction.upkeep else before.schedule
    if transaction.caller.user_id and (transaction.upkeep or _is_noticed(transaction, before)):
        attended_round = max(1, transaction.fight.clock.round)
        transaction.schedule = replace(transaction.schedule, attended_round=attended_round)
        if not transaction.upkeep and not all(entry.automatic for entry in transaction.entries):
            transaction.row = replace(transaction.row, held=False)
            attendance.note_present(transaction)
    if before.undeliverable:  # the clock has stood still
        await pacing.renew(transaction)
    await automatic.play_on(transaction)
    if any(entry.command or not transaction.upkeep for entry in transaction.entries):
        first, last = before.last_entry + 1, transaction.row.last_entry
        taken = undo_schedule.taken_by(transaction, before.seats, chosen)
        await snapshots.add(connection, before.id, Snapshot(first, last, before.fight, taken))


def _is_noticed(transaction: FightTransaction, before: FightRow) -> bool:
    """A secret command ends no absence, hold or pause: the channel would be told of that."""
    events = (event for entry in transaction.entries for event in entry.events)
    return bool(seen(events, PUBLIC)) or _awaited(transaction.row) != _awaited(before)


async def _store(
    transaction: FightTransaction, before: FightRow, result: _R, *, all_told: bool = False
) -> Receipt[_R]:
    if _awaited(transaction.row) != _awaited(before):
        transaction.row = replace(transaction.row, prompt=before.prompt + 1)
    if transaction.player_as_gm and transaction.entries:
        transaction.row = replace(transaction.row, run_by_player=True)
    await pacing.settle(transaction)
    change = await transaction.library.recorder.finish()
    if change and change.status == "waiting":
        raise Refusal("needs-approval")  # the fight would go on with what was not granted
    connection, row = transaction.connection, transaction.row
    events = [event for entry in transaction.entries for event in entry.events]
    public, own = seen(events, PUBLIC), seen(events, transaction.viewer)
    announced = bool(public) or row.prompt != before.prompt
    visible = announced or view(row.fight, PUBLIC) != view(before.fight, PUBLIC)
    transaction.row = row = replace(row, revision=row.revision + visible)
    await fight_rows.save(connection, row)
    if row.seats != before.seats:
        await fight_rows.save_seats(connection, row.id, before.seats, row.seats)
    if row.schedule.wake_at or before.schedule.wake_at:
        await deadlines.save(connection, row)
    if transaction.entries:
        await log.append(connection, row.id, transaction.entries)
    if announced:
        if not all_told:
            await outbox.remove_bare_prompt(connection, row.id, before.last_entry)
        await outbox.add(connection, outbox.Unsent(row.id, before.last_entry + 1, row.last_entry))
    return Receipt(
        fight_id=row.id,
        last_entry=row.last_entry,
        announced=announced,
        visible=visible,
        timed=row.schedule.wake_at is not None,
        events=own,
        has_secrets=own != public,
        by_gm=transaction.viewer.gm and row.closed_at is None,
        hid_a_fighter=transaction.viewer.gm
        and hidden_turns.count(row) > hidden_turns.count(before),
        begun=row.fight.begun,
        result=result,
    )


def _awaited(row: FightRow) -> object:
    fight = row.fight
    called = fight.find(fight.turn)
    player = called and called.seat
    clock = row.schedule.pace, halt_of(row)
    idle_since = None if fight.turn else fight.clock.round  # more idle rounds are a new wait
    return (
        clock,
        idle_since,
        fight.begun,
        fight.decided,
        fight.turn,
        player,
        fight.clock.calls,
        row.closed_at,
    )
