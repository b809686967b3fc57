"""A fight's pace and queued actions. They are stored beside its state, which undo replaces."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from bot.text.durations import HOUR
from rules.copying import replace
from rules.model.combo import plan
from rules.model.combo.parts import Combo
from rules.model.commands import Action, Use, UseDoor
from rules.model.fight import Fight


@dataclass(frozen=True, kw_only=True)
class Deadline:
    prompt: int  # the one that announced it
    due_at: int
    remind_at: int | None  # None once everyone has had the reminder
    lapsed: bool = False
    started_at: int | None = None  # None if it was stored before this was kept
    extension: int = 0  # seconds, on top of the pace
    reminded: frozenset[int] = frozenset()  # seats


@dataclass(frozen=True)
class FreeOptions:
    """What was given with a free ability, rather than with the turn's action."""

    rp: str | None = None
    fallback: str | None = None


def free_key(command: Use | UseDoor) -> str:
    """A turn holds one of each. No ability's name starts with a space."""
    return command.ability if isinstance(command, Use) else f" door {command.door}"


@dataclass(frozen=True, kw_only=True)
class QueuedAction:
    """What a fighter will do when it is called."""

    seat: int | None  # it does not pass to a new player with the fighter
    free: tuple[Use | UseDoor, ...] = ()
    free_options: dict[str, FreeOptions] = field(default_factory=dict)  # by `free_key`
    command: Action | Combo | None = None
    rp: str | None = None
    fallback: str | None = None
    unused_fallback: str | None = None  # of an earlier choice, and no good for this one
    foiled: bool = False  # its moment came and it was illegal; kept to tell its player why

    @property
    def ready(self) -> bool:
        return self.command is not None and not self.foiled

    def steps(self) -> list[tuple[Action | Combo, str | None, str | None]]:
        """Each command in the order of play, with its roleplay and its fallback."""
        free = ((use, self.free_options.get(free_key(use), FreeOptions())) for use in self.free)
        last = [(self.command, self.rp, self.fallback)] if self.command else []
        return [*((use, given.rp, given.fallback) for use, given in free), *last]


@dataclass(frozen=True, kw_only=True)
class Schedule:
    pace: int | None = None  # in seconds
    paused: bool = False  # by the GM
    held_until: int | None = None  # when the hold that follows an undo ends by itself
    attended_round: int = 1  # when a person last did anything
    shared: Deadline | None = None  # by post: the round's
    choosers: dict[str, int | None] = field(default_factory=dict)  # whom it binds, with their seat
    own: Deadline | None = None  # the called fighter's, unless that is a chooser
    time_kept: int = 0  # the seconds that an extended deadline had left when the clock stopped
    # Automatic play has stopped: short of closing a failed flight, or for the `attempts`.
    awaits_ruling: bool = False
    waits_for_rulings: bool = False  # the GM's choice: a player's improvisation holds the round
    attempts: tuple[str, ...] = ()  # the fighters whose improvisations do
    # Nobody can reach anybody: automatic play has stopped, or has been told to carry on.
    stalemate: Literal["halted", "waived"] | None = None
    ruling: Deadline | None = None  # of that wait; once lapsed, it stays until the next cause
    early: dict[str, QueuedAction] = field(default_factory=dict)  # the stored key of the queue
    watching: frozenset[str] = frozenset()  # who asked to wait and see, until their turn ends
    answered: dict[str, int] = field(default_factory=dict)  # the prompt that each last answered
    by_turns: bool = False  # however long the pace, each is asked at their own turn
    # By duellist, a digest of the opponent's sheets as accepted. None until the challenger joins.
    accepted: dict[int, str] | None = None

    @property
    def by_post(self) -> bool:
        return self.pace is not None and self.pace >= HOUR and not self.by_turns

    @property
    def running(self) -> list[Deadline]:
        return [each for each in (self.shared, self.own, self.ruling) if each and not each.lapsed]

    @property
    def wake_at(self) -> int | None:
        moments = (each.remind_at or each.due_at for each in self.running)
        return min(moments, default=self.held_until)  # no deadline runs during a hold

    def deadline_of(self, name: str | None) -> Deadline | None:
        return self.shared if name in self.choosers else self.own

    def with_queued(self, name: str, queued: QueuedAction | None) -> "Schedule":
        others = {other: kept for other, kept in self.early.items() if other != name}
        return replace(self, early=others | ({name: queued} if queued else {}))

    def excusing(self, name: str) -> "Schedule":
        """The fighter will have a deadline of its own when it is called."""
        return replace(self, choosers={n: seat for n, seat in self.choosers.items() if n != name})

    def holding_for(self, names: Iterable[str]) -> "Schedule":
        """Each new attempt gives the GM the whole pace again."""
        new = [name for name in dict.fromkeys(names) if name not in self.attempts]
        if not (new and self.pace and self.waits_for_rulings):
            return self
        return replace(self, attempts=(*self.attempts, *new), ruling=None)

    def without_deadlines(self) -> "Schedule":
        return replace(self, shared=None, choosers={}, own=None, time_kept=0)

    def after(self, before: Fight, fight: Fight, prompt: int) -> "Schedule":
        """Forget what a command has made void."""
        schedule, name = self, before.turn
        if name and (fight.turn, fight.clock.calls) != (name, before.clock.calls):
            schedule = replace(
                schedule.with_queued(name, None).excusing(name),
                own=None,
                time_kept=schedule.time_kept if schedule.by_post else 0,
                watching=schedule.watching - {name},
                answered={**schedule.answered, name: prompt},
            )
        if fight.clock.round != before.clock.round:
            schedule = schedule.without_deadlines()
        if schedule.attempts:
            still_in = (name for name in schedule.attempts if fight.find(name))
            schedule = replace(schedule, attempts=() if fight.decided else tuple(still_in))
        if not (schedule.early or schedule.choosers):
            return schedule
        seats = {} if fight.decided else {f.name: f.seat for f in fight.fighters if f.standing}
        return replace(
            schedule,
            early={n: e for n, e in schedule.early.items() if (n, e.seat) in seats.items()},
            choosers=dict(pair for pair in schedule.choosers.items() if pair in seats.items()),
        )

    def renaming(self, old: str, new: str) -> "Schedule":
        def name(known: str) -> str:
            return new if known == old else known

        def follow(queued: QueuedAction) -> QueuedAction:
            return replace(
                queued,
                free=tuple(plan.renamed(use, name) for use in queued.free),
                command=queued.command and plan.renamed(queued.command, name),
                fallback=queued.fallback and name(queued.fallback),
                unused_fallback=queued.unused_fallback and name(queued.unused_fallback),
                free_options={
                    ability: replace(given, fallback=given.fallback and name(given.fallback))
                    for ability, given in queued.free_options.items()
                },
            )

        return replace(
            self,
            choosers={name(n): seat for n, seat in self.choosers.items()},
            early={name(n): follow(e) for n, e in self.early.items()},
            watching=frozenset(map(name, self.watching)),
            attempts=tuple(map(name, self.attempts)),
        )


@dataclass(frozen=True)
class Misses:
    count: int
    last_at: int | None


@dataclass(frozen=True, kw_only=True)
class Taken:
    """What one step took from the players, for undo to give back."""

    early: dict[str, QueuedAction] = field(default_factory=dict)  # played, foiled or made void
    watching: frozenset[str] = frozenset()
    attempts: tuple[str, ...] = ()  # those that held the round before it
    misses: dict[int, tuple[Misses, Misses]] = field(default_factory=dict)  # by seat: before, after
