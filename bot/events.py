"""Events of the bot rather than of the rules. They are logged and told like any other."""

from dataclasses import field
from typing import Annotated, Literal, Self

from pydantic import Field

from rules import limits
from rules.copying import replace
from rules.model.combo.events import Ranked, ResolutionStarted
from rules.model.events import Event, FighterEvent, RoundStarted, Seen, seen
from rules.model.fight import Scene
from rules.model.sheet import Sheet
from rules.model.values import CarriedName, Mode, Value
from rules.model.viewer import Viewer, Who

Verdict = Literal["success", "failure"]
Proposal = Literal["undo", "stop"]
GmChange = Literal["added", "removed", "handed", "taken", "departed", "succeeded"]
# "early" is stored for a queued action.
Why = Literal["early", "late", "absent", "concentrating", "hidden"]


def says_something(events: Seen) -> bool:
    """Whether there is more to them than a new round."""
    return not all(isinstance(e, RoundStarted | ResolutionStarted | Ranked) for e in events)


def without_reminders(events: Seen) -> Seen:
    """For a story told afterwards, in which "time is nearly up" is no longer true."""
    return Seen(tuple(event for event in events if not isinstance(event, Reminded | Nudged)))


def without_scheduling(events: Seen) -> Seen:
    """For a story to keep, which is about the fighters and not about when their players played."""
    clock = PaceSet, ClockPaused, CarriedOn, Extended, QuietHoursSet, RulingLapsed, RulingsAwaited
    left_out = (*clock, Attendance, LeftServer, Prepared, Foiled, Unqueued)
    return Seen(tuple(e for e in without_reminders(events) if not isinstance(e, left_out)))


class Opened(Event, kind="opened"):
    name: str | None
    # How the fight started, which its state forgets.
    mode: Mode | None = None
    scene: Scene | None = None


class Closed(Event, kind="closed"):
    pass


class CarriedOn(Event, kind="carried_on"):
    """Automatic play goes on after its pause: someone asked, or a hold has run out."""


class Spoke(FighterEvent, kind="spoke"):
    """A line of roleplay that came with an action."""

    text: str


class Narrated(Event, kind="narrated"):
    """By the GM. What an unseen fighter says reads as the GM's own."""

    text: str
    speaker: Who | None = None

    def seen_by(self, viewer: Viewer) -> Self:
        return self if self.speaker and viewer.sees(self.speaker) else replace(self, speaker=None)


class Undone(Event, kind="undone"):
    """Whoever was told nothing of a command is told nothing of its undoing."""

    events: tuple[Event, ...]

    def seen_by(self, viewer: Viewer) -> Self | None:
        shown = seen(self.events, viewer)
        return replace(self, events=shown) if says_something(shown) else None


class Corrected(Event, kind="corrected"):
    entry: int  # as the GM counts, which would tell a player how many entries are secret
    action: int | None = None  # the place of its first event in the entry; None for all of them

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


class Ruled(FighterEvent, kind="ruled"):
    verdict: Verdict | None
    text: str | None


class GmsChanged(Event, kind="gms_changed"):
    change: GmChange


class SheetRead(Event, kind="sheet_read"):
    """Heads a revision: the kept sheet that the fight's copy now stems from."""

    character: int
    sheet: Sheet
    uses_spent: dict[str, int] | None = None

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


class Challenged(Event, kind="challenged"):
    """To a duel."""


class Accepted(FighterEvent, kind="accepted"):
    """A duellist has accepted the opponent's sheets."""


class CalledOff(Event, kind="called_off"):
    declined: bool  # or else withdrawn


class Proposed(Event, kind="proposed"):
    what: Proposal
    by: int = field(default=0, compare=False)  # 0 for the challenger, 1 for the challenged


class Forfeited(FighterEvent, kind="forfeited"):
    """Heads the yielding of a duellist who has stopped playing."""


class Unprompted(FighterEvent, kind="unprompted"):
    """Heads a command that nobody gave at that moment. A queued action is told like any other."""

    why: Why

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return None if self.why == "early" else self


class Prepared(Event, kind="prepared"):
    """Someone changed what they will do. It explains an entry in the GM's log, and no more."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


class Foiled(FighterEvent, kind="foiled"):
    """A queued action was illegal when its moment came."""


class Unqueued(FighterEvent, kind="unqueued"):
    """An undo took away the turn that came before a queued action, or what made it possible."""


class Attendance(Event, kind="attendance"):
    names: tuple[str, ...]  # the player's fighters; none for the GM
    away: bool


class LeftServer(Event, kind="left_server"):
    role: Literal["player", "duellist", "gm"]  # "gm" when the fight has no other
    names: tuple[str, ...] = ()  # a player's fighters


class PaceSet(Event, kind="pace_set"):
    seconds: int | None


class ClockPaused(Event, kind="clock_paused"):
    pass


class Extended(Event, kind="extended"):
    seconds: int | None  # None after an outage


class Reminded(Event, kind="reminded"):
    shared: bool  # of the round's deadline, or else of the called fighter's own
    # The seats that it does not ping: they have had theirs, or are in their quiet hours.
    spared: tuple[int, ...] = field(default=(), compare=False)


class QuietHoursSet(Event, kind="quiet_hours_set"):
    """They put back a deadline that was running."""


class RulingLapsed(Event, kind="ruling_lapsed"):
    """Automatic play waited for a ruling until its deadline."""


class RulingsAwaited(Event, kind="rulings_awaited"):
    """From now on, a player's improvisation holds the round, or no longer does."""

    waits: bool


class Nudged(Event, kind="nudged"):
    pass


class Erased(Event, kind="erased"):
    """A member erased their data."""

    leaderless: bool  # the fight has no GM left


class Loot(Value):
    name: CarriedName
    uses: Annotated[int, Field(ge=1, le=limits.AMOUNT)] = 1


class Reward(Value):
    extra_xp: int = 0  # on top of what the fight gives, which can still change
    loot: tuple[Loot, ...] = Field((), max_length=limits.LIST)


class Looted(FighterEvent, kind="looted"):
    loot: tuple[Loot, ...]


class KeptXp(FighterEvent, kind="kept_xp"):
    """For a character who was removed, and so is not in the summary."""

    xp: int


class GainsHeld(Event, kind="gains_held"):
    """What the characters gained in the fight waits for a GM of the server."""
