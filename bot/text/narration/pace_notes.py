"""Events of the clock, and of play that goes on without its players."""

from dataclasses import dataclass
from typing import Literal, Self

from bot.text.durations import duration_in_words
from bot.text.markup import Markup
from bot.text.narration.event_lines import line
from bot.text.words import Words
from rules.model.events import Event, FighterEvent, Seen
from rules.model.viewer import Viewer

Why = Literal["early", "late", "absent", "concentrating"]


@dataclass(frozen=True)
class Unprompted(FighterEvent, kind="unprompted"):
    """Heads a command that nobody gave at that moment. An early action is told like any other."""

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
    """An early action was illegal when its moment came."""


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


def without_reminders(events: Seen) -> Seen:
    """For a story told afterwards, in which "time is nearly up" is no longer true."""
    return Seen(tuple(event for event in events if not isinstance(event, Reminded | Nudged)))


@line.register
def _(event: Unprompted, words: Words) -> Markup:
    return words(f"told-unprompted-{event.why}", name=words.bold(event.who.name))


@line.register
def _(event: Attendance, words: Words) -> Markup:
    who = words.some_of([words.bold(name) for name in event.names]) or words("the-gm")
    return words("told-away" if event.away else "told-back", who=who)


@line.register
def _(event: PaceSet, words: Words) -> Markup:
    if event.seconds is None:
        return words("told-no-pace")
    return words("told-pace", time=duration_in_words(event.seconds, words))


@line.register
def _(event: Extended, words: Words) -> Markup:
    if event.seconds is None:
        return words("told-outage")
    return words("told-extended", time=duration_in_words(event.seconds, words))
