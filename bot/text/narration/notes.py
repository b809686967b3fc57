"""Events of the table rather than of the rules. They are logged and told like any other."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from bot.text.markup import Markup
from bot.text.narration import narrate, says_something
from bot.text.narration.event_lines import line
from bot.text.words import Words
from rules.model.events import Event, FighterEvent, Seen, seen
from rules.model.fight import Scene
from rules.model.values import Mode
from rules.model.viewer import Viewer

Verdict = Literal["success", "failure"]
Proposal = Literal["undo", "stop"]
GmChange = Literal["added", "removed", "handed", "taken"]

_UNDONE_LINES = 4


@cache
def event_adapter(kind: str) -> TypeAdapter[Any]:
    return TypeAdapter(Event.kinds[kind])


def _dump_quoted(event: Event) -> dict[str, Any]:
    return {event.kind: event_adapter(event.kind).dump_python(event, mode="json")}


def _load_quoted(stored: dict[str, Any]) -> Event:
    ((kind, fields),) = stored.items()
    event: Event = event_adapter(kind).validate_python(fields)
    return event


# An event within another. Its stored shape differs, so that a search of the log passes it by.
_Quoted = Annotated[Event, PlainValidator(_load_quoted), PlainSerializer(_dump_quoted)]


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

    events: tuple[_Quoted, ...]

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


@line.register
def _(event: CalledOff, words: Words) -> Markup:
    return words("told-declined" if event.declined else "told-withdrawn")


@line.register
def _(event: Proposed, words: Words) -> Markup:
    return words(f"told-proposed-{event.what}")


@line.register
def _(event: Undone, words: Words) -> Markup:
    story = [f"~~{told}~~" for told in narrate(Seen(event.events), words) if told]
    cut = ["…"] if story[_UNDONE_LINES:] else []
    return Markup("\n".join([words("told-undone"), *story[:_UNDONE_LINES], *cut]))


@line.register
def _(event: Corrected, words: Words) -> Markup:
    return words("told-corrected", number=str(event.entry))


@line.register
def _(event: Ruled, words: Words) -> Markup:
    outcome = words(f"ruled-{event.verdict}") if event.verdict else ""
    ruling = words.join([outcome, words.italic(event.text) if event.text else ""], " ")
    return words("told-ruled", name=words.bold(event.who.name), ruling=ruling)


@line.register
def _(event: GmsChanged, words: Words) -> Markup:
    return words(f"told-gm-{event.change}")


@line.register
def _(event: Opened, words: Words) -> Markup:
    return words("told-opened", name=words.bold(event.name or words("a-fight")))


@line.register
def _(event: Spoke, words: Words) -> Markup:
    return words("told-spoke", text=words.italic(event.text))
