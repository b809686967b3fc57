"""A locked fight, for the length of one transaction."""

from collections.abc import Iterable
from itertools import takewhile
from typing import TypeVar

from pydantic import BaseModel

from bot.caller import Caller
from bot.events import Spoke, says_something
from bot.fights.loaded_fight import LoadedFight
from bot.storage.backends.sqlite_session import release_file
from bot.storage.connection import Connection
from bot.storage.fights import log, outbox, posts, standing_orders
from bot.storage.fights.fight_rows import FightRow, Seat
from bot.storage.fights.log import Entry
from bot.storage.fights.posts import Post
from bot.storage.fights.schedule import Schedule
from bot.storage.users import preferences
from bot.storage.users.preferences import Preferences
from rules.copying import replace
from rules.dice import Dice, Purpose, RecordingDice
from rules.engine import Command, apply
from rules.gm.commands import Remove, Rename, Skip
from rules.model.combo.events import ResolutionStarted
from rules.model.commands import FighterCommand
from rules.model.events import (
    EffectGained,
    Event,
    FighterEvent,
    Improvised,
    Revealed,
    RulingAwaited,
    seen,
)
from rules.model.fighter import Fighter
from rules.model.tactics_events import Noticed
from rules.model.viewer import PUBLIC, Who
from rules.orders.parts import Orders
from rules.refusal import Refusal

_E = TypeVar("_E", bound=Event)


class FightTransaction(LoadedFight):
    """Collects entries. If anything raises, the transaction is rolled back and none is kept."""

    def __init__(self, connection: Connection, row: FightRow, caller: Caller, dice: Dice) -> None:
        super().__init__(connection, row, caller)
        self.entries: list[Entry] = []
        # True for a change that is not play: undo passes over it, and no automatic play follows.
        self.aside = False
        # True for one that is not play either, and leaves a hold in place, but may let play go on.
        self.upkeep = False
        self.calls_before = row.fight.clock.calls
        self._dice = dice

    @property
    def schedule(self) -> Schedule:
        return self.row.schedule

    @schedule.setter
    def schedule(self, schedule: Schedule) -> None:
        self.row = replace(self.row, schedule=schedule)

    def play(self, command: Command, rp: str | None = None) -> None:
        """Apply a command if the caller has the right to give it."""
        if isinstance(command, FighterCommand):
            self.authorise(command)
        else:
            self.require_gm()
        self.record(command, rp=rp)

    def authorise(self, command: FighterCommand) -> Fighter:
        actor = self.fight.find(command.by)
        if actor is None or not self.viewer.runs(actor):
            if self.viewer.gm:
                raise Refusal("no-such-fighter", name=command.by)
            raise Refusal("not-yours", name=command.by, own=())
        if sets_modifiers(command) and not self.viewer.gm:
            raise Refusal("duel-has-no-gm") if self.row.duellists else Refusal("gm-modifiers")
        return actor

    def record(
        self,
        command: Command,
        *,
        rp: str | None = None,
        automatic: bool = False,
        heading: Event | None = None,
    ) -> None:
        """Apply a command that the caller's operation has authorised in its own way."""
        dice = RecordingDice(self._dice)
        fight, events = apply(self.fight, command, dice)
        speaker = fight.find(command.by) if isinstance(command, FighterCommand) else None
        events = (Spoke(Who.of(speaker), rp), *events) if rp and speaker else events
        events = (heading, *events) if heading else events
        if isinstance(command, Rename):
            self.schedule = self.schedule.renaming(command.target, command.name)
        else:
            self.schedule = self.schedule.after(self.fight, fight, self.row.prompt)
        if any(isinstance(event, RulingAwaited) for event in events):
            self.schedule = replace(self.schedule, ruling=None)  # each flight has its own time
        self.row = replace(self.row, fight=fight)
        if not fight.decided:
            self.hold_for(event.who.name for event in events if isinstance(event, Improvised))
        self._log(command, dice.faces, events, automatic=automatic)

    def hold_for(self, names: Iterable[str]) -> None:
        """The improvisations of these fighters hold the round, unless a GM plays them."""
        row = self.row
        fighters = filter(None, map(row.fight.find, names))
        players = (f.name for f in fighters if row.user_behind(f) not in row.gm_ids)
        self.schedule = self.schedule.holding_for(players)

    def note(self, *events: Event, automatic: bool = False) -> None:
        """Log something that the rules have no part in."""
        self._log(None, {}, events, automatic=automatic or not self.caller.user_id)

    def seat(self, user_id: int, *, gm: bool = False) -> int:
        seat = Seat(max((seat.number for seat in self.row.seats), default=0) + 1, user_id, gm)
        self.row = replace(self.row, seats=(*self.row.seats, seat))
        return seat.number

    async def release_file(self) -> None:
        """Other servers may write until the next statement."""
        await release_file(self.connection)

    async def give_orders(self, fighter: Fighter, orders: Orders) -> None:
        await standing_orders.save(self.connection, self.row, self.caller.user_id, fighter, orders)

    async def mark_played(self, post: Post) -> None:
        """A channel message is played once, whoever points at it."""
        if await posts.was_played(self.connection, self.row.id, post):
            raise Refusal("already-played")
        await posts.add(self.connection, self.row.id, post)

    async def last_played_by(self, name: str) -> Entry | None:
        return next(iter(await log.latest_by(self.connection, self.row.id, name)), None)

    async def events_since(self, prompt: int, kind: type[_E]) -> list[_E]:
        entries = await log.since_prompt(self.connection, self.row.id, prompt, kind)
        return [event for entry in entries for event in entry.events if isinstance(event, kind)]

    async def oldest_unsent(self) -> Entry | None:
        unsent = await outbox.oldest(self.connection, self.row.id, 1)
        # A new prompt may have no entry of its own: the one before stands for it.
        return (
            await self.entry(min(unsent[0].first_entry, unsent[0].last_entry)) if unsent else None
        )

    async def preferences_of(self, users: Iterable[int]) -> dict[int, Preferences]:
        return await preferences.of_users(self.connection, users)

    def _log(
        self,
        command: Command | None,
        dice: dict[Purpose, list[int]],
        events: tuple[Event, ...],
        *,
        automatic: bool,
    ) -> None:
        row, public = self.row, _is_public(command, events)
        self.row = replace(
            row, last_entry=row.last_entry + 1, last_public_entry=row.last_public_entry + public
        )
        entry = Entry(
            number=self.row.last_entry,
            prompt=self.row.prompt,
            author_id=None if automatic else self.caller.user_id,
            automatic=automatic,
            request_id=None if self.entries else self.caller.request_id or None,
            created_at=self.caller.now,
            command=command,
            dice=dice,
            events=events,
            public_number=self.row.last_public_entry if public else None,
        )
        self.entries.append(entry)


def _is_public(command: Command | None, events: tuple[Event, ...]) -> bool:
    """Whether players may count an entry. An unseen fighter's turn is none, whatever follows it,
    unless it shows itself, or does what must pass for a command of the GM's.
    """
    shown, first = seen(events, PUBLIC), next(iter(events), None)
    a_turn = isinstance(command, FighterCommand | Skip | Remove)
    if a_turn and isinstance(first, FighterEvent) and not PUBLIC.sees(first.who):
        own = takewhile(lambda e: not isinstance(e, ResolutionStarted), shown)
        if any(isinstance(e, EffectGained) or getattr(e, "cause", "") == "gm" for e in own):
            return True
        found = (e.who.name for e in shown if isinstance(e, Revealed | Noticed))
        return first.who.name in found
    return says_something(shown)


def sets_modifiers(command: BaseModel) -> bool:
    """Whether an action, or a combo's base action, carries numbers that only the GM may set."""
    action = getattr(command, "base", command)
    return any(getattr(action, key, 0) for key in ("modifier", "aim_penalty"))
