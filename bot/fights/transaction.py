"""A locked fight, for the length of one transaction."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from pydantic import BaseModel
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.caller import Caller
from bot.events import Spoke, says_something
from bot.fights.seen_fight import require_gm, viewer_for
from bot.storage.fights import fight_rows
from bot.storage.fights.fight_rows import FightRow, Seat
from bot.storage.fights.log import Entry
from bot.storage.fights.schedule import Schedule
from rules.dice import Dice, Purpose, RecordingDice
from rules.engine import Command, apply
from rules.gm.commands import Remove, Rename, Skip
from rules.model.commands import FighterCommand
from rules.model.events import Event, FighterEvent, Revealed, seen
from rules.model.fight import Fight
from rules.model.fighter import Fighter
from rules.model.viewer import PUBLIC, Viewer, Who
from rules.refusal import Refusal
from rules.visibility.view import FightView, view


class FightTransaction:
    """Collects entries. If anything raises, the transaction is rolled back and none is kept."""

    def __init__(
        self, connection: AsyncConnection, row: FightRow, caller: Caller, dice: Dice
    ) -> None:
        self.connection = connection
        self.row = row
        self.caller = caller
        self.entries: list[Entry] = []
        # True for a change that is not play: undo passes over it, and no automatic play follows.
        self.aside = False
        # True for one that is not play either, and leaves a hold in place, but may let play go on.
        self.upkeep = False
        self._dice = dice

    @property
    def fight(self) -> Fight:
        return self.row.fight

    @property
    def schedule(self) -> Schedule:
        return self.row.schedule

    @schedule.setter
    def schedule(self, schedule: Schedule) -> None:
        self.row = replace(self.row, schedule=schedule)

    @property
    def viewer(self) -> Viewer:
        return viewer_for(self.row, self.caller.user_id)

    @property
    def view(self) -> FightView:
        return view(self.fight, self.viewer)

    def require_gm(self) -> None:
        require_gm(self.viewer, self.fight.scene)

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
        self.row = replace(self.row, fight=fight)
        self._log(command, dice.faces, events, automatic=automatic)

    def note(self, *events: Event, automatic: bool = False) -> None:
        """Log something that the rules have no part in."""
        self._log(None, {}, events, automatic=automatic or not self.caller.user_id)

    async def seat(self, user_id: int, *, gm: bool = False) -> int:
        seat = Seat(max((seat.number for seat in self.row.seats), default=0) + 1, user_id, gm)
        await fight_rows.add_seat(self.connection, self.row.id, seat)
        self.row = replace(self.row, seats=(*self.row.seats, seat))
        return seat.number

    async def unseat_gms(self) -> None:
        await fight_rows.remove_gm_seats(self.connection, self.row.id)
        self.row = replace(self.row, seats=tuple(seat for seat in self.row.seats if not seat.gm))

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


Operation = Callable[[FightTransaction], Awaitable[None]]


def _is_public(command: Command | None, events: tuple[Event, ...]) -> bool:
    """Whether players may count an entry. An unseen fighter's turn is none, whatever follows it."""
    shown, first = seen(events, PUBLIC), next(iter(events), None)
    a_turn = isinstance(command, FighterCommand | Skip | Remove)
    if a_turn and isinstance(first, FighterEvent) and not PUBLIC.sees(first.who):
        return any(isinstance(e, Revealed) and e.who.name == first.who.name for e in shown)
    return says_something(shown)


def sets_modifiers(command: BaseModel) -> bool:
    """Whether an action, or a combo's base action, carries numbers that only the GM may set."""
    action = getattr(command, "base", command)
    return any(getattr(action, key, 0) for key in ("modifier", "aim_penalty"))
