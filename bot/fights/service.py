"""The write path: lock the fight, load, authorise, apply, commit. Announcing comes after."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.fights import automatic
from bot.fights.caller import Caller, Stamp
from bot.fights.desk import Desk
from bot.fights.sitting import Sitting, check_stamp, viewer_for
from bot.storage import fight_rows, log, outbox, snapshots, standing_orders
from bot.storage.database import Database
from bot.storage.fight_rows import FightRow
from bot.text.notes import Opened
from rules.dice import Dice
from rules.events import Seen, seen
from rules.fight import Fight
from rules.refusal import Refusal
from rules.view import view
from rules.viewer import PUBLIC

Operation = Callable[[Desk], Awaitable[None]]


@dataclass(frozen=True, kw_only=True)
class Receipt:
    """What a committed change leaves to do."""

    fight_id: int
    last_entry: int
    announced: bool  # it put something in the outbox
    visible: bool  # the tracker may be out of date
    private: Seen | None  # its events as the caller sees them, if the channel will see less


class Fights:
    def __init__(self, database: Database, dice: Dice) -> None:
        self.database = database
        self.dice = dice

    async def sitting(self, caller: Caller, stamp: Stamp | None = None) -> Sitting:
        """The channel's fight as the caller may see it. This never takes the write lock."""
        async with self.database.read() as connection:
            row = await fight_rows.open_in(connection, caller.channel_id)
        if stamp:
            row = check_stamp(stamp, row)
        if row is None:
            raise Refusal("no-fight")
        return Sitting.of(row, viewer_for(row, caller.user_id))

    async def open(self, caller: Caller, name: str | None, fight: Fight) -> Receipt | None:
        async def opening(desk: Desk) -> None:
            await desk.seat(caller.user_id, gm=True)
            desk.note(Opened(name))

        caller.require_may_be_gm()
        return await self.create(caller, name, fight, opening)

    async def create(
        self, caller: Caller, name: str | None, fight: Fight, opening: Operation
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
            return await _store(desk, row)

    async def change(self, caller: Caller, stamp: Stamp, operation: Operation) -> Receipt | None:
        """Run an operation and the automatic play that follows. None for a repeated request."""
        # The server's lock is for the characters, which several fights may want at once.
        async with self.database.write(server=caller.guild_id, fight=stamp.fight_id) as connection:
            if await log.has_request(connection, caller.request_id):
                return None
            row = check_stamp(stamp, await fight_rows.open_in(connection, caller.channel_id))
            desk = Desk(connection, replace(row, language=caller.language), caller, self.dice)
            await operation(desk)
            await standing_orders.follow(connection, row.id, desk.entries)
            if desk.row.closed_at is not None:
                await snapshots.discard(connection, row.id)
            elif not desk.aside:
                await _carry_through(desk, row)
            return await _store(desk, row)


async def _carry_through(desk: Desk, before: FightRow) -> None:
    """What follows any move: automatic play, and one step to undo for the whole of it."""
    if not all(entry.automatic for entry in desk.entries):
        desk.row = replace(desk.row, held=False)
    await automatic.play_on(desk)
    if desk.entries:
        await snapshots.take(desk.connection, before.id, before.last_entry + 1, desk.row.last_entry)


async def _store(desk: Desk, before: FightRow) -> Receipt:
    row = desk.row
    if _awaited(row) != _awaited(before):
        row = replace(row, prompt=before.prompt + 1)
    events = [event for entry in desk.entries for event in entry.events]
    public, own = seen(events, PUBLIC), seen(events, desk.viewer)
    announced = bool(public) or row.prompt != before.prompt
    await fight_rows.save(desk.connection, row)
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
        private=own if own != public else None,
    )


def _awaited(row: FightRow) -> object:
    fight = row.fight
    called = fight.find(fight.turn)
    player = called and called.seat
    return fight.begun, fight.decided, fight.turn, player, fight.clock.calls, row.closed_at
