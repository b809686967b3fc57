"""What a table is told when one of its members erases their data."""

from dataclasses import dataclass

from bot.text.markup import Markup
from bot.text.narration.event_lines import line
from bot.text.words import Words
from rules.model.events import Event


@dataclass(frozen=True)
class Erased(Event, kind="erased"):
    leaderless: bool  # the fight has no GM left


@line.register
def _(event: Erased, words: Words) -> Markup:
    return words("told-erased-gm" if event.leaderless else "told-erased")
