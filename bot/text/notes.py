"""Events of the table rather than of the rules. They are logged and told like any other."""

from dataclasses import dataclass

from bot.text.event_lines import line
from bot.text.markup import Markup
from bot.text.words import Words
from rules.events import Event, FighterEvent


@dataclass(frozen=True)
class Opened(Event, kind="opened"):
    name: str | None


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


@line.register
def _(event: Opened, words: Words) -> Markup:
    return words("told-opened", name=words.bold(event.name or words("a-fight")))


@line.register
def _(event: Spoke, words: Words) -> Markup:
    return words("told-spoke", text=words.italic(event.text))
