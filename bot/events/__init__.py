"""Events of the bot rather than of the rules. They are logged and told like any other."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from bot.events.loot import Loot
from rules.model.combo.events import Ranked, ResolutionStarted
from rules.model.events import Event, FighterEvent, RoundStarted, Seen, seen
from rules.model.fight import Scene
from rules.model.values import Mode
from rules.model.viewer import Viewer

Verdict = Literal["success", "failure"]
Proposal = Literal["undo", "stop"]
GmChange = Literal["added", "removed", "handed", "taken"]
Why = Literal["early", "late", "absent", "concentrating"]  # "early" is stored for a queued action


def says_something(events: Seen) -> bool:
    """Whether there is more to them than a new round."""
    return not all(isinstance(e, RoundStarted | ResolutionStarted | Ranked) for e in events)


def without_reminders(events: Seen) -> Seen:
    """For a story told afterwards, in which "time is nearly up" is no longer true."""
    return Seen(tuple(event for event in events if not isinstance(event, Reminded | Nudged)))


@dataclass(frozen=True)
class Opened(Event, kind="opened"):
    name: str | None
    # How the fight started, which its state forgets.
    mode: Mode | None = None
    scene: Scene | None = None


@dataclass(frozen=True)
class Closed(Event, kind="closed"):
    pass


@dataclass(frozen=True)
class CarriedOn(Event, kind="carried_on"):
    """Someone asked automatic play to go on after its pause."""


@dataclass(frozen=True)
class Spoke(FighterEvent, kind="spoke"):
    """A line of roleplay that came with an action."""

    text: str


@dataclass(frozen=True)
class Undone(Event, kind="undone"):
    """Whoever was told nothing of a command is told nothing of its undoing."""

    events: tuple[Event, ...]

    def seen_by(self, viewer: Viewer) -> Self | None:
        shown = seen(self.events, viewer)
        return replace(self, events=shown) if says_something(shown) else None


@dataclass(frozen=True)
class Corrected(Event, kind="corrected"):
    entry: int  # as the GM counts, which would tell a player how many entries are secret

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


@dataclass(frozen=True)
class Ruled(FighterEvent, kind="ruled"):
    verdict: Verdict | None
    text: str | None


@dataclass(frozen=True)
class GmsChanged(Event, kind="gms_changed"):
    change: GmChange


@dataclass(frozen=True)
class Challenged(Event, kind="challenged"):
    """To a duel."""


@dataclass(frozen=True)
class CalledOff(Event, kind="called_off"):
    declined: bool  # or else withdrawn


@dataclass(frozen=True)
class Proposed(Event, kind="proposed"):
    what: Proposal
    by: int = field(default=0, compare=False)  # 0 for the challenger, 1 for the challenged


@dataclass(frozen=True)
class Unprompted(FighterEvent, kind="unprompted"):
    """Heads a command that nobody gave at that moment. A queued action is told like any other."""

    why: Why

    def without_secrets(self, viewer: Viewer) -> Self | None:
        return None if self.why == "early" else self


@dataclass(frozen=True)
class Prepared(Event, kind="prepared"):
    """Someone changed what they will do. It explains an entry in the GM's log, and no more."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


@dataclass(frozen=True)
class Foiled(FighterEvent, kind="foiled"):
    """A queued action was illegal when its moment came."""


@dataclass(frozen=True)
class Attendance(Event, kind="attendance"):
    names: tuple[str, ...]  # the player's fighters; none for the GM
    away: bool


@dataclass(frozen=True)
class PaceSet(Event, kind="pace_set"):
    seconds: int | None


@dataclass(frozen=True)
class ClockPaused(Event, kind="clock_paused"):
    pass


@dataclass(frozen=True)
class Extended(Event, kind="extended"):
    seconds: int | None  # None after an outage


@dataclass(frozen=True)
class Reminded(Event, kind="reminded"):
    shared: bool  # of the round's deadline, or else of the called fighter's own


@dataclass(frozen=True)
class Nudged(Event, kind="nudged"):
    pass


@dataclass(frozen=True)
class Erased(Event, kind="erased"):
    """A member erased their data."""

    leaderless: bool  # the fight has no GM left


@dataclass(frozen=True)
class Looted(FighterEvent, kind="looted"):
    loot: tuple[Loot, ...]


@dataclass(frozen=True)
class KeptXp(FighterEvent, kind="kept_xp"):
    """For a character who was removed, and so is not in the summary."""

    xp: int
